"""What time does to one character: poison works, spells run out or are paid for, and talents come back."""

from typing import NamedTuple

from app.games.wrm.character.sheet import Condition, WrmSeat
from app.games.wrm.mechanics.conditions import can_act, has_condition, impose, lasting, lift, stop_sustaining
from app.games.wrm.mechanics.hazards import endure
from app.games.wrm.rules.kinds import ConditionRule, Hazard
from app.games.wrm.rules.names import LASTING, named
from app.games.wrm.rules.procedures import RELOAD, SUSTAINING, TALENTS, TIME
from app.games.wrm.rules.spell import Spell, Upkeep

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Toll(NamedTuple):
    damage: int
    upkeep: int


def elapse(seat: WrmSeat, seconds: int) -> Toll:
    if not (seconds and seat.sheet.conditions):
        return Toll(0, 0)
    damage = _linger(seat, seconds // seat.table.rule(TIME).round_seconds)
    if not can_act(seat):
        stop_sustaining(seat, SUSTAINING)
    return Toll(damage, sum(_run_down(seat, condition, seconds) for condition in seat.sheet.conditions))


def close_combat(seat: WrmSeat) -> None:
    for condition in seat.sheet.conditions:
        rule = named(seat.table.rules, LASTING, condition.name)
        if isinstance(rule, Spell) and rule.until == "combat_ends":
            lift(seat, condition.name, rule, f"{rule.name} ends with the combat")
    if seat.sheet.used:
        seat.change(TALENTS, "Once-per-combat talents are ready again", used=())
    if seat.sheet.unloaded:
        seat.change(RELOAD, "Loads every weapon", unloaded=())


def lingering(seat: WrmSeat) -> list[Hazard]:
    rules = [named(seat.table.rules, LASTING, condition.name) for condition in seat.sheet.conditions]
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


def _run_down(seat: WrmSeat, condition: Condition, seconds: int) -> int:
    """Returns the upkeep paid."""
    rule = named(seat.table.rules, LASTING, condition.name)
    if condition.sustained and isinstance(rule, Spell) and rule.upkeep:
        return _keep_up(seat, condition, rule, rule.upkeep, seconds)
    if condition.seconds is None:
        return 0
    if (left := condition.seconds - seconds) > 0:
        impose(seat, condition.but(seconds=left), rule, f"{rule.name}: {left} seconds left")
        return 0
    lift(seat, condition.name, rule, f"{rule.name} ends")
    if isinstance(rule, ConditionRule) and rule.followed_by and not has_condition(seat, rule.followed_by):
        sequel = seat.table.rules.get(ConditionRule, rule.followed_by)
        impose(seat, lasting(sequel.key), sequel, f"Is now: {sequel.name}")
    return 0


def _keep_up(seat: WrmSeat, condition: Condition, spell: Spell, upkeep: Upkeep, seconds: int) -> int:
    """Each period is paid for as it begins, for as long as the mana lasts."""
    period, left = upkeep.minutes * MINUTE, (condition.seconds or 0) - seconds
    due = max(0, -(left // period))
    periods = min(due, seat.sheet.mana // upkeep.mana)
    paid, left = periods * upkeep.mana, left + periods * period
    if paid:
        seat.change(SUSTAINING, f"Pays {paid} mana to sustain {spell.name}", mana=seat.sheet.mana - paid)
    if periods < due:
        lift(seat, condition.name, SUSTAINING, f"{spell.name} ends for want of mana")
    else:
        impose(seat, condition.but(seconds=left), spell, f"{spell.name}: upkeep is due in {left} seconds")
    return paid
