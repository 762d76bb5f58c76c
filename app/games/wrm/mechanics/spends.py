"""Fate and Lucky Devil: what can be spent on a roll once it has been seen."""

from app.dice.formula import Formula
from app.engine.effects import Effects
from app.engine.rules import Handle, Held, Rule
from app.engine.table import refusal
from app.games.wrm.character.sheet import WrmSeat, WrmTable
from app.games.wrm.mechanics.conditions import traits
from app.games.wrm.mechanics.limited import mark_used
from app.games.wrm.rules.kinds import Talent
from app.games.wrm.rules.procedures import FATE, FATE_BONUS, FATE_REROLL, FATE_SURVIVE, TALENTS

SPENDS = {
    "fate_reroll": "A Fate point rerolls one die of the spender's roll, and the better total stands.",
    "fate_bonus": "A Fate point adds 2 to the spender's check.",
    "fate_survive": "A Fate point turns an attack that would bring the spender to 0 HP into a miss.",
    "lucky_devil": "Once in a scene or combat, the spender's whole roll is made again, and the new total stands.",
}
_FATE_RULES: dict[str, Handle[Rule]] = {
    "fate_reroll": FATE_REROLL,
    "fate_bonus": FATE_BONUS,
    "fate_survive": FATE_SURVIVE,
}


def roll(seat: WrmSeat, formula: Formula, purpose: str, plus: int = 0, *, is_check: bool = False) -> int:
    """Roll, and apply what the roller spends on it in the order asked. One Fate point is the most for a roll."""
    table = seat.table
    if not table.unspent:
        return seat.roll(formula, purpose, plus)
    _refuse_what_cannot_be_paid(table)
    total, bonus = seat.roll(formula, purpose, plus), 0
    open_to = {"lucky_devil", "fate_reroll", "fate_bonus"} if is_check else {"lucky_devil", "fate_reroll"}
    for name in [spend.spend for spend in table.unspent if spend.actor in seat.roles]:
        if name not in open_to or not (spend := seat.spend(name)):
            continue
        open_to -= set(_FATE_RULES) if name in _FATE_RULES else {name}
        if name == "lucky_devil":
            total = table.reroll()
            _spend_luck(seat, total)
        elif name == "fate_reroll":
            total = max(total, table.reroll(spend.die or 0))
            pay_fate(seat, FATE_REROLL, f"rerolls a die, and the better total is {total}")
        else:
            bonus = table.rule(FATE_BONUS).amount
            pay_fate(seat, FATE_BONUS, f"adds {bonus}")
    return total + bonus


def cheats_death(seat: WrmSeat, damage: int) -> bool:
    """Whether this damage would bring them to 0 HP, and they spend a Fate point on it."""
    wants_to = any(spend.spend == "fate_survive" and spend.actor in seat.roles for spend in seat.table.unspent)
    if wants_to and 0 < seat.sheet.hp <= damage and seat.spend("fate_survive"):
        pay_fate(seat, FATE_SURVIVE, "turns the killing blow into a miss")
        return True
    return False


def pay_fate(seat: WrmSeat, rule: Handle[Rule], what: str) -> None:
    seat.change(rule, f"A Fate point {what}", fate=seat.sheet.fate - 1)


def _luck_left(seat: WrmSeat) -> list[Held[Talent]]:
    own = traits(seat)
    fresh = [held for held in own.talents if held.rule.once_per_combat and held.rule.key not in seat.sheet.used]
    return [held for held in fresh if Effects([held]).first("allow", "reroll", own.tags)]


def _spend_luck(seat: WrmSeat, total: int) -> None:
    own = traits(seat)
    if unlimited := own.effects.first("allow", "reroll", own.tags):
        seat.note(unlimited.rule, f"{unlimited.name}: rolled again for {total}")
        return
    held = _luck_left(seat)[0]
    seat.note(held.rule, f"{held.name}: rolled again for {total}")
    mark_used(seat, held)


def _refuse_what_cannot_be_paid(table: WrmTable) -> None:
    for seat in table.seats:
        names = [spend.spend for spend in table.unspent if spend.actor in seat.roles]
        fate = [table.rule(_FATE_RULES[name]) for name in names if name in _FATE_RULES]
        if len(fate) > seat.sheet.fate:
            raise refusal(FATE, f"{seat} has too few Fate points.")
        rerolls = names.count("lucky_devil")
        if rerolls and rerolls > len(_luck_left(seat)) and not traits(seat).allows("reroll"):
            raise refusal(TALENTS, f"{seat} has no unspent talent that rerolls, such as Lucky Devil.")
