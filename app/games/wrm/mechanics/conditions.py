"""Reading and changing the state that a character is in."""

from app.engine.table import Cited, refusal
from app.games.wrm.character.derived import max_hp
from app.games.wrm.character.sheet import Condition, WrmSeat
from app.games.wrm.character.traits import NO_TAGS, Tags, Traits, traits_of
from app.games.wrm.rules.procedures import DYING


def traits(seat: WrmSeat) -> Traits:
    return seat.work_out(traits_of)


def full_hp(seat: WrmSeat) -> int:
    """As it is now, which a rage or an advance may have changed since the call began."""
    return max_hp(seat.table.rules, traits(seat), seat.sheet.listed, seat.sheet.gained_hp)


def ready(seat: WrmSeat, tags: Tags = NO_TAGS) -> Traits:
    """The traits of someone who is about to act, or a refusal if they cannot."""
    own = traits(seat)
    own.effects.refuse_if_forbidden("act", own.tags | tags, f"{seat} to act")
    if seat.sheet.hp <= 0:
        raise refusal(DYING, f"{seat} is dead or dying, and cannot act.")
    return own


def can_act(seat: WrmSeat) -> bool:
    own = traits(seat)
    return not own.effects.first("forbid", "act", own.tags) and seat.sheet.hp > 0


def has_condition(seat: WrmSeat, name: str) -> bool:
    return any(condition.name == name for condition in seat.sheet.conditions)


def impose(seat: WrmSeat, condition: Condition, rule: Cited, text: str) -> None:
    """A condition never stacks with itself: the new one takes the old one's place."""
    conditions = {one.name: one for one in (*seat.sheet.conditions, condition)}
    seat.change(rule, text, conditions=tuple(conditions.values()))


def lasting(name: str, seconds: int | None = None, **fields: object) -> Condition:
    """Its numbers may be rolled ones, which validation would have to look at."""
    return Condition(name=name).but(seconds=seconds, **fields)


def lift(seat: WrmSeat, name: str, rule: Cited, text: str) -> None:
    if has_condition(seat, name):
        seat.change(rule, text, conditions=tuple(one for one in seat.sheet.conditions if one.name != name))


def stop_sustaining(seat: WrmSeat, rule: Cited) -> None:
    for condition in seat.sheet.conditions:
        if condition.sustained:
            lift(seat, condition.name, rule, f"No longer sustains {condition.name.replace('_', ' ')}")
