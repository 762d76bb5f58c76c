"""Reading and changing the state that a character is in."""

from app.engine.mechanics.conditions import alter, begin, impose, lift
from app.engine.table import Cited
from app.games.wrm.conditions import Condition
from app.games.wrm.derived import max_hp
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import traits


def full_hp(seat: WrmSeat) -> int:
    """As it is now, which a rage or an advance may have changed since the call began."""
    return max_hp(seat.table.rules, traits(seat), seat.sheet.listed, seat.sheet.gained_hp)


def inflict(seat: WrmSeat, condition: Condition, rule: Cited, text: str) -> None:
    """A condition never stacks with itself: the new one takes the old one's place."""
    if earlier := seat.sheet.under(condition.name):
        begin(seat, condition)
        alter(seat, earlier[0], condition, rule, text)
    else:
        impose(seat, condition, rule, text)


def lasting(name: str, seconds: int | None = None, **fields: object) -> Condition:
    """Its numbers may be rolled ones, which validation would have to look at."""
    return Condition(name=name).but(seconds=seconds, **fields)


def stop_sustaining(seat: WrmSeat, rule: Cited) -> None:
    for condition in seat.sheet.conditions:
        if condition.sustained:
            lift(seat, [condition], rule, f"No longer sustains {condition.name.replace('_', ' ')}")
