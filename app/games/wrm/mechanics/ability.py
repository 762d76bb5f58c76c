"""The one check of what the dying, the unconscious and the raging can still do or contribute."""

from app.engine.mechanics.traits import NO_TAGS
from app.engine.table import refusal
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import Tags, WrmTraits, traits


def require_able(seat: WrmSeat, tags: Tags = NO_TAGS, *, calm: bool = False) -> WrmTraits:
    """The traits of someone who is about to act, or a refusal if they cannot. A rage rules out what takes `calm`."""
    own = traits(seat)
    own.refuse_if_forbidden("act", f"{seat} to act", tags)
    if seat.sheet.hp <= 0:
        raise refusal(handles.DYING, f"{seat} is dead or dying, and cannot act.")
    if calm and seat.table.has(handles.BERSERK) and seat.sheet.under(seat.table.rule(handles.BERSERK).key):
        raise refusal(handles.TARGETING, f"{seat} is in a rage, and must attack.")
    return own


def can_act(seat: WrmSeat) -> bool:
    """Whoever cannot also notices nothing, and lends nobody a talent."""
    return not traits(seat).first("forbid", "act") and seat.sheet.hp > 0


def require_alive(seat: WrmSeat) -> None:
    """For what takes no action at all."""
    if seat.sheet.hp <= 0 or seat.sheet.under(seat.table.rule(handles.DEAD).key):
        raise refusal(handles.DYING, f"{seat} is dead or dying, and can take no part.")
