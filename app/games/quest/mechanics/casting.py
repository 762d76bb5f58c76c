"""Raising the power for a spell, by each method."""

from typing import NamedTuple

from app.engine.effects import Tags
from app.engine.table import refusal
from app.games.quest.mechanics.checks import roll
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules.kinds.magic import Casting


class Raised(NamedTuple):
    success: bool
    total: int
    cost: int = 0


def turn_power(caster: Creature, method: Casting, power_die: int) -> int:
    return power_die + method.power_per_level * caster.sheet.battle_level


def power_at_hand(caster: Creature, method: Casting, power_die: int) -> int:
    return max(0, turn_power(caster, method, power_die) - caster.sheet.power_spent) + caster.sheet.stored_power


def refuse_without_power(caster: Creature, method: Casting, power_die: int, difficulty: int) -> None:
    needed = max(method.least_power, difficulty if method.method == "pay" else 0)
    if method.method != "roll" and (at_hand := power_at_hand(caster, method, power_die)) < needed:
        raise refusal(method, f"{caster} has {at_hand} power, and needs {needed}.")


def raise_power(caster: Creature, method: Casting, power_die: int, difficulty: int, plus: int, tags: Tags) -> Raised:
    needed = difficulty + (caster.table.options.casting_ties == "fail")
    power, at_hand = turn_power(caster, method, power_die), power_at_hand(caster, method, power_die)
    caster.seat.note(method, f"{method.name}: the turn's power is {power}")
    if method.method == "pay":
        cost = max(difficulty, method.least_power)
        return Raised(True, cost, _spend(caster, method, power, cost)) if cost <= at_hand else Raised(False, at_hand)
    plus = caster.adjust(plus, "cast", tags)
    if method.method == "roll":
        total = roll(caster, method.roll, "cast", plus + power, tags).total
        return Raised(total >= needed, total)
    rolled = roll(caster, method.roll, "cast", plus, tags).total
    cost = max(needed - rolled, method.least_power)
    if not (success := cost <= at_hand):
        caster.seat.note(method, f"Needs {cost} power, and has {at_hand}")
        cost = min(method.least_power, at_hand)
    return Raised(success, rolled + cost, _spend(caster, method, power, cost))


def _spend(caster: Creature, method: Casting, power: int, cost: int) -> int:
    sheet = caster.sheet
    from_turn = min(cost, max(0, power - sheet.power_spent))
    caster.seat.change(
        method,
        f"Spends {from_turn} of the turn's power and {cost - from_turn} from store",
        power_spent=sheet.power_spent + from_turn,
        stored_power=sheet.stored_power - (cost - from_turn),
    )
    return cost
