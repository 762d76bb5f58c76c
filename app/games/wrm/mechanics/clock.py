"""What time does to one character: poison works, spells run out or are paid for, and talents come back."""

from collections.abc import Sequence
from typing import NamedTuple

from app.common.models import Report
from app.engine.action import Secret
from app.engine.mechanics.conditions import alter, lift, run_down
from app.games.common.custom import age_custom_conditions
from app.games.wrm.conditions import Condition
from app.games.wrm.mechanics.ability import can_act
from app.games.wrm.mechanics.conditions import inflict, lasting, stop_sustaining
from app.games.wrm.mechanics.hazards import endure
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.conditions import ConditionRule, Hazard
from app.games.wrm.rules.kinds.magic import Spell, Upkeep
from app.games.wrm.rules.names import LASTING
from app.games.wrm.sheet import WrmSeat, WrmTable

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Toll(NamedTuple):
    damage: int
    upkeep: int


def elapse(seat: WrmSeat, seconds: int) -> Toll:
    if not seconds:
        return Toll(0, 0)
    rounds = seconds // seat.table.rule(handles.TIME).round_seconds
    damage = _linger(seat, rounds)
    if not can_act(seat):
        stop_sustaining(seat, handles.SUSTAINING)
    return Toll(damage, _age_all(seat, seconds))


def run_timers(seat: WrmSeat) -> list[str]:
    before = _names(seat)
    _age_all(seat, seat.table.rule(handles.TIME).round_seconds)
    return [name.replace("_", " ") for name in before if name not in _names(seat)]


def _age_all(seat: WrmSeat, seconds: int) -> int:
    """Returns the upkeep paid."""
    age_custom_conditions(seat, seconds // seat.table.rule(handles.TIME).round_seconds, handles.TIME)
    return sum(_age(seat, one, seconds) for one in seat.sheet.conditions if seat.clock_runs(one.name))


def close_combat(seat: WrmSeat) -> None:
    for condition in seat.sheet.conditions:
        rule = seat.table.rules.named(LASTING, condition.name)
        if isinstance(rule, Spell) and rule.until == "combat_ends":
            lift(seat, [condition], rule, f"{rule.name} ends with the combat")
    if seat.sheet.used:
        seat.change(handles.TALENTS, "Once-per-combat talents are ready again", used=())
    if seat.sheet.unloaded:
        seat.change(handles.RELOAD, "Loads every weapon", unloaded=())


def lingering(seat: WrmSeat) -> list[Hazard]:
    rules = [seat.table.rules.named(LASTING, condition.name) for condition in seat.sheet.conditions]
    return [rule for rule in rules if isinstance(rule, Hazard) and rule.lingers]


def _linger(seat: WrmSeat, rounds: int) -> int:
    """Every round rolls a die, so the limit on dice bounds this loop."""
    damage = 0
    for number in range(1, rounds + 1):
        hazards = lingering(seat)
        if not hazards or seat.sheet.hp <= 0:
            break
        with seat.table.step(f"round{number}"):
            damage += sum(endure(seat, hazard, hazard.lingers) for hazard in hazards if hazard.lingers)
    return damage


def _age(seat: WrmSeat, condition: Condition, seconds: int) -> int:
    """Returns the upkeep paid."""
    rule = seat.table.rules.named(LASTING, condition.name)
    if condition.sustained and isinstance(rule, Spell) and rule.upkeep:
        return _keep_up(seat, condition, rule, rule.upkeep, seconds)
    ended = run_down(
        seat,
        condition,
        seconds,
        rule,
        ends=f"{rule.name} ends",
        goes_on=lambda left: f"{rule.name}: {left} seconds left",
    )
    if ended and isinstance(rule, ConditionRule) and rule.followed_by and not seat.sheet.under(rule.followed_by):
        sequel = seat.table.rules.get(ConditionRule, rule.followed_by)
        inflict(seat, lasting(sequel.key), sequel, f"Is now: {sequel.name}")
    return 0


def _keep_up(seat: WrmSeat, condition: Condition, spell: Spell, upkeep: Upkeep, seconds: int) -> int:
    """Each period is paid for as it begins, for as long as the mana lasts."""
    period, left = upkeep.minutes * MINUTE, (condition.seconds or 0) - seconds
    due = max(0, -(left // period))
    periods = min(due, seat.sheet.mana // upkeep.mana)
    paid, left = periods * upkeep.mana, left + periods * period
    if paid:
        seat.change(handles.SUSTAINING, f"Pays {paid} mana to sustain {spell.name}", mana=seat.sheet.mana - paid)
    if periods < due:
        lift(seat, [condition], handles.SUSTAINING, f"{spell.name} ends for want of mana")
    else:
        alter(seat, condition, condition.but(seconds=left), spell, f"{spell.name}: upkeep is due in {left} seconds")
    return paid


class Passage(Report):
    """What the time did to one character."""

    actor: str
    """The request's name for them."""
    damage: int
    """What poison did."""
    upkeep: Secret[int]
    """The mana paid to sustain spells."""
    ended: Secret[list[str]]
    """The conditions that are gone."""


def pass_for_all(table: WrmTable, seats: Sequence[WrmSeat], seconds: int, end_combat: bool) -> list[Passage]:
    table.note(handles.TIME, f"{seconds} seconds pass")
    passages = []
    for seat in seats:
        before = _names(seat)
        toll = elapse(seat, seconds)
        if end_combat:
            close_combat(seat)
        after = _names(seat)
        ended = [name for name in before if name not in after]
        news = [f"takes {toll.damage} damage"] if toll.damage else []
        if news := news + [f"{name.replace('_', ' ')} ends" for name in ended]:
            table.say(f"{seat}: {', '.join(news)}.")
        passages.append(Passage(actor=seat.role, damage=toll.damage, upkeep=toll.upkeep, ended=ended))
    return passages


def _names(seat: WrmSeat) -> list[str]:
    return [one.name for one in seat.sheet.conditions] + [one.name for one in seat.sheet.custom_conditions]
