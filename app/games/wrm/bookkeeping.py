"""How pools and conditions change with no roll."""

from collections.abc import Iterator

from app.common.errors import Invalid
from app.engine.mechanics.conditions import lift
from app.engine.status import HEALTH
from app.games.common.bookkeeping import Borne, Conditions, Pools, Wanted
from app.games.wrm.mechanics.ability import can_act
from app.games.wrm.mechanics.clock import MINUTE
from app.games.wrm.mechanics.conditions import inflict, lasting, stop_sustaining
from app.games.wrm.mechanics.harm import take_damage
from app.games.wrm.mechanics.healing import restore_hp, restore_mana
from app.games.wrm.mechanics.rage import begin_rage, end_rage
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.conditions import ConditionRule, Hazard
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import LASTING
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import WrmSeat, WrmSheet
from app.games.wrm.traits import traits


def _harm(seat: WrmSeat, pool: str, amount: int) -> None:
    if pool == HEALTH:
        take_damage(seat, amount)
    elif pool == "mana":
        seat.change(handles.DERIVED, f"Loses {amount} mana", mana=max(0, seat.sheet.mana - amount))
    else:
        seat.change(handles.FATE, f"Fate {-amount:+}", fate=max(0, seat.sheet.fate - amount))


def _restore(seat: WrmSeat, pool: str, amount: int) -> None:
    if pool == "mana":
        restore_mana(seat, amount, handles.MANA_RECOVERY)
    elif pool != HEALTH:
        seat.change(handles.FATE, f"Fate {amount:+}", fate=seat.sheet.fate + amount)
    elif ban := traits(seat).first("forbid", "healing"):
        seat.note(ban.rule, f"{ban.name}: is not healed")
    else:
        restore_hp(seat, amount)


def borne(rules: Rules, sheet: WrmSheet) -> Iterator[Borne]:
    for one in sheet.conditions:
        rounds = None if one.seconds is None else -(-one.seconds // rules.rule(handles.TIME).round_seconds)
        yield Borne(rules.named(LASTING, one.name).name, one.name, one, rounds, one.note)


def _add(seat: WrmSeat, wanted: Wanted) -> str | None:
    table = seat.table
    rule = table.rules.find(LASTING, wanted.name)
    lasts = isinstance(rule, Spell) and bool(rule.lasts or rule.upkeep)
    if not (rule and (lasts or isinstance(rule, ConditionRule) or (isinstance(rule, Hazard) and rule.lingers))):
        return None
    if rule.id == handles.BERSERK.id:
        if wanted.rounds:
            raise Invalid(f"{rule.name} ends by its check, and not by the clock.", at="/rounds")
        begin_rage(seat, wanted.note)
        return rule.name
    seconds = rule.minutes * MINUTE if isinstance(rule, Spell) and rule.minutes else None
    if wanted.rounds:
        seconds = wanted.rounds * table.rule(handles.TIME).round_seconds
    inflict(seat, lasting(rule.key, seconds, note=wanted.note), rule, f"Is now: {rule.name}")
    if not can_act(seat):
        stop_sustaining(seat, handles.SUSTAINING)
    return rule.name


def _remove(seat: WrmSeat, one: Borne) -> None:
    rule = seat.table.rules.named(LASTING, one.key)
    if rule.id == handles.BERSERK.id:
        end_rage(seat, rule)
    else:
        lift(seat, [one.record], rule, f"{rule.name} ends")


POOLS = Pools(harm=_harm, restore=_restore, rule=handles.DERIVED)
CONDITIONS = Conditions(borne=borne, add=_add, remove=_remove, rule=handles.TIME)
