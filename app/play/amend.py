"""Amending an event: spending a point on a roll after it has been seen."""

from collections.abc import Mapping, Sequence

from app.common.errors import Conflict, Forbidden, Invalid, Refused, UnknownName
from app.common.models import Name
from app.common.names import hint
from app.common.validation import read
from app.dice.sources import DiceChoice, Replayed, Source, source_for
from app.engine.calls.bodies import request_type
from app.engine.table import Spend
from app.play.calls import StoredCall
from app.play.event import Event, logged_action
from app.play.log import find_event
from app.play.naming import character_id
from app.play.redaction import shown
from app.play.session import CampaignSession
from app.play.undo import require_unchanged_since, reverse
from app.store.tables import CharacterRow


class Amendment(Spend):
    """A point to spend on one of an event's rolls."""

    actor: Name
    """Whoever spends it: the request's name for them, such as `attacker`, or their id, `me` or `name:Grom`."""
    dice: DiceChoice | None = None
    """For the rolls that are new. Default: random."""


class _Amended(Source):
    """The event's own rolls fall as they did. New ones come from another source."""

    def __init__(self, rolls: Mapping[str, Sequence[int]], fresh: Source) -> None:
        self._rolls = rolls
        self._replayed = Replayed(rolls)
        self._fresh = fresh

    def face(self, sides: int, roll: str, purpose: str) -> int:
        return (self._replayed if roll in self._rolls else self._fresh).face(sides, roll, purpose)

    def finish(self) -> None:
        self._fresh.finish()


def amend(session: CampaignSession, event_id: str, amendment: Amendment) -> Event:
    row, record = find_event(session, event_id)
    event = record.event
    spender = character_id(session, amendment.actor, None, "/actor")
    role = next((role for role, one in event.actors.items() if one == spender), spender)
    if not session.controls(session.find(CharacterRow, event.actors.get(role, ""))):
        raise Forbidden("A player spends only their own character's points.", at="/actor")
    session.require_own_dice(amendment.dice)
    found = logged_action(session.services.library, event)
    if not (found and event.request):
        raise Conflict(f"An event of kind {event.kind} has no rolls to spend on.")
    game, action = found
    if row.undone_by:
        raise Conflict(f"{event.id} was already undone or amended, by {row.undone_by}.")
    if amendment.spend not in game.spends:
        detail = f"{game.name} has no spend '{amendment.spend}'.{hint(amendment.spend, game.spends)}"
        raise UnknownName(detail, at="/spend")
    earlier = read(request_type(game, action), event.request).spends
    rolls = {roll.id: roll.faces for roll in event.rolls}
    if amendment.roll and amendment.roll not in rolls:
        raise Invalid(f"The event has no roll '{amendment.roll}'.{hint(amendment.roll, rolls)}", at="/roll")

    spend = Spend(actor=role, spend=amendment.spend, roll=amendment.roll, die=amendment.die)
    spends = [one.model_dump(exclude_none=True) for one in (*earlier, spend)]
    body = event.request | {"ruleset": event.ruleset, "spends": spends, "dice": {"rolls": rolls}}
    request = read(request_type(game, action), body)
    # It is resolved again on the sheets as they are, so they must be as they were.
    require_unchanged_since(session, event, dict.fromkeys(event.actors.values(), ("/sheet",)))
    reverse(session, row, record)
    source = _Amended(rolls, source_for(amendment.dice))
    resolution, amended = StoredCall(session, game, action, request).record(
        body, amendment.dice or request.dice, source, event.id
    )
    if spend in resolution.unspent:
        raise Refused(f"No roll of this event can take '{spend.spend}' from {role}.", at="/spend")
    return shown(session, [amended])[0]
