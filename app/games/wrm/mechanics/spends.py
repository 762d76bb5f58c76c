"""Fate and Lucky Devil: what can be spent on a roll once it has been seen."""

from app.dice.formula import Formula
from app.engine.effects import Effects
from app.engine.mechanics.spends import UNLIMITED, Purse, refuse_unaffordable
from app.engine.rules import Handle, Held, Rule
from app.engine.table import refusal
from app.games.wrm.mechanics.limited import mark_used
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Talent
from app.games.wrm.sheet import WrmSeat, WrmSheet
from app.games.wrm.traits import traits

SPENDS = {
    "fate_reroll": "A Fate point rerolls one die of the spender's roll, and the better total stands.",
    "fate_bonus": "A Fate point adds 2 to the spender's check.",
    "fate_survive": "A Fate point turns an attack that would bring the spender to 0 HP into a miss.",
    "lucky_devil": "Once in a scene or combat, the spender's whole roll is made again, and the new total stands.",
}
_FATE_RULES: dict[str, Handle[Rule]] = {
    "fate_reroll": handles.FATE_REROLL,
    "fate_bonus": handles.FATE_BONUS,
    "fate_survive": handles.FATE_SURVIVE,
}

PURSES: list[Purse[WrmSheet]] = [
    Purse(
        _FATE_RULES,
        holds=lambda seat: seat.sheet.fate,
        too_few=lambda seat, _: refusal(handles.FATE, f"{seat} has too few Fate points."),
    ),
    Purse(
        {"lucky_devil": handles.TALENTS},
        holds=lambda seat: UNLIMITED if traits(seat).allows("reroll") else len(_luck_left(seat)),
        too_few=lambda seat, _: refusal(
            handles.TALENTS, f"{seat} has no unspent talent that rerolls, such as Lucky Devil."
        ),
    ),
]


def roll(seat: WrmSeat, formula: Formula, purpose: str, plus: int = 0, *, is_check: bool = False) -> int:
    """Roll, and apply what the roller spends on it in the order asked. One Fate point is the most for a roll."""
    table = seat.table
    refuse_unaffordable(table, PURSES)
    total, bonus = seat.roll(formula, purpose, plus), 0
    open_to = {"lucky_devil", "fate_reroll", "fate_bonus"} if is_check else {"lucky_devil", "fate_reroll"}
    for name in seat.wishes:
        if name not in open_to or not (spend := seat.spend(name)):
            continue
        open_to -= set(_FATE_RULES) if name in _FATE_RULES else {name}
        if name == "lucky_devil":
            total = table.reroll()
            _spend_luck(seat, total)
        elif name == "fate_reroll":
            total = max(total, table.reroll(spend.die or 0))
            pay_fate(seat, handles.FATE_REROLL, f"rerolls a die, and the better total is {total}")
        else:
            bonus = table.rule(handles.FATE_BONUS).amount
            pay_fate(seat, handles.FATE_BONUS, f"adds {bonus}")
    return total + bonus


def cheats_death(seat: WrmSeat, damage: int) -> bool:
    """Whether this damage would bring them to 0 HP, and they spend a Fate point on it."""
    if "fate_survive" in seat.wishes and 0 < seat.sheet.hp <= damage and seat.spend("fate_survive"):
        pay_fate(seat, handles.FATE_SURVIVE, "turns the killing blow into a miss")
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
    if unlimited := own.first("allow", "reroll"):
        seat.note(unlimited.rule, f"{unlimited.name}: rolled again for {total}")
        return
    held = _luck_left(seat)[0]
    seat.note(held.rule, f"{held.name}: rolled again for {total}")
    mark_used(seat, held)
