"""Maintainable powers, while they last on a target."""

from app.common.names import by_name, hint
from app.engine.mechanics.conditions import impose
from app.engine.table import refusal
from app.games.modos.conditions import Affected
from app.games.modos.mechanics.pools import resettle
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.magic import AnyPower, Power, PowerGiven, power_of
from app.games.modos.rules.names import spoken
from app.games.modos.sheet import ModosSeat

_SIZES = ("score", "max_damage", "weight_limit", "actions")


def lifetime(seat: ModosSeat, power: AnyPower) -> tuple[int, str]:
    """How long the power lasts on this target from now, in seconds and in words."""
    rules = seat.table.rules
    rule = rules.rule(handles.POWER_DURATION)
    if rule.upkeep:
        round_length = seconds_in(rules, "round")
        return 2 * round_length - seat.sheet.carry.round % round_length, "through the next round, unless maintained"
    span = power.duration or rule.default
    return seconds_in(rules, span), f"for {'' if span == 'four_minutes' else 'one '}{spoken(span)}"


def lay_on(seat: ModosSeat, given: PowerGiven, total: int, defenses: int) -> None:
    """Casting a power again restarts it."""
    rules = seat.table.rules
    power = power_of(rules, given)
    seconds, words = lifetime(seat, power)
    earlier = [one for one in seat.sheet.under(Affected) if power_of(rules, one.power).key == power.key]
    # Not validated, as that would look at a total which the odds keep unknown.
    affected = Affected.model_construct(kind="affected", power=given, total=total, seconds=seconds, defenses=defenses)
    impose(seat, affected, handles.POWER_DURATION, f"{power.name} lasts {words}", ending=earlier)
    if any(effect.target in _SIZES for effect in power.effects):
        resettle(seat)


def lasting_on(seat: ModosSeat, name: str) -> tuple[Affected, AnyPower]:
    """The power of this name that is on a character, or a refusal."""
    rules = seat.table.rules
    listed, powers = rules.find(("power",), name), [(c, power_of(rules, c.power)) for c in seat.sheet.under(Affected)]
    if found := by_name(name, powers, lambda one: one[1].name) or next(
        (one for one in powers if one[1] is listed), None
    ):
        return found
    known = hint(name, [power.key for power in rules.all(Power)]) if listed is None else ""
    raise refusal(handles.POWER_DURATION, f"{seat} is under no power called '{name}'.{known}")
