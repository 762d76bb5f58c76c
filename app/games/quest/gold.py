"""Paying gold, and the most that can be kept."""

from app.engine.table import Cited
from app.games.quest.figure import Figure
from app.games.quest.kit import Traits


def gold_cap(traits: Traits) -> tuple[int, str] | None:
    """The most gold that can be kept, and the id of the rule that says so."""
    effects, tags, quantities = traits.effects, traits.tags, traits.quantities
    if (cap := effects.adjust(0, "gold_cap", tags, quantities)) <= 0:
        return None
    cap += effects.adjust(0, "gold_cap_per_level", tags, quantities) * quantities["battle_level"]
    return max(cap, 0), effects.on("gold_cap", tags, quantities)[0].rule


def pay(figure: Figure, gold: int, rule: Cited) -> int:
    """Returns what was paid, which is no more than there was."""
    paid = min(gold, figure.sheet.gold)
    figure.seat.change(rule, f"Pays {paid} of {gold} gold", gold=figure.sheet.gold - paid)
    return paid


def discard_excess_gold(figure: Figure) -> None:
    if (limit := gold_cap(figure.kit.traits)) and figure.sheet.gold > limit[0]:
        figure.seat.change(limit[1], f"Discards all gold above {limit[0]}", gold=limit[0])
