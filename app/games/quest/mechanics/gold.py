"""Paying gold, and the most that can be kept."""

from app.engine.table import Cited
from app.games.quest.mechanics.creature import Creature
from app.games.quest.traits import Build


def gold_cap(build: Build) -> tuple[int, str] | None:
    """The most gold that can be kept, and the id of the rule that says so."""
    if (cap := build.adjust(0, "gold_cap")) <= 0:
        return None
    cap += build.adjust(0, "gold_cap_per_level") * build.quantities["battle_level"]
    return max(cap, 0), build.on("gold_cap")[0].rule


def pay(creature: Creature, gold: int, rule: Cited) -> int:
    """Returns what was paid, which is no more than there was."""
    paid = min(gold, creature.sheet.gold)
    creature.seat.change(rule, f"Pays {paid} of {gold} gold", gold=creature.sheet.gold - paid)
    return paid


def discard_excess_gold(creature: Creature) -> None:
    if (limit := gold_cap(creature.traits.build)) and creature.sheet.gold > limit[0]:
        creature.seat.change(limit[1], f"Discards all gold above {limit[0]}", gold=limit[0])
