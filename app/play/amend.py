"""Amending an event: spending a point on a roll after it has been seen."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from app.common.errors import Conflict, Forbidden, Invalid, RefereeError, Refused, UnknownName
from app.common.models import Name
from app.common.names import hint
from app.common.validation import read
from app.dice.sources import DiceChoice, Replayed, Source, source_for
from app.engine.action import Action
from app.engine.calls.bodies import request_type
from app.engine.calls.resolve import Resolution
from app.engine.game import Game
from app.engine.sheet import Sheet
from app.engine.table import Spend
from app.play import history
from app.play.calls import StoredCall
from app.play.event import Event, logged_action
from app.play.history import Past
from app.play.log import readable_event, scanning_since
from app.play.naming import character_id
from app.play.session import CampaignSession
from app.play.sheets import checked
from app.play.shown import shown
from app.play.undo import blocked_by, is_current, require_unchanged_since, reverse
from app.store.tables import CharacterRow


class Amendment(Spend):
    """A point to spend on one of an event's rolls."""

    actor: Name
    """Whoever spends it: the request's name for them, such as `attacker`, or their id, `me` or `name:Grom`."""
    dice: DiceChoice | None = None
    """For the rolls that are new. Default: random."""


class Replay(NamedTuple):
    """An event's call, on the sheets as they were then."""

    call: StoredCall
    body: dict[str, Any]
    sheets: dict[str, Sheet]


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
    row, record = readable_event(session, event_id)
    event = record.event
    spender = character_id(session, amendment.actor, None, "/actor")
    role = next((role for role, one in event.actors.items() if one == spender), spender)
    if not session.controls(session.find(CharacterRow, event.actors.get(role, ""))):
        raise Forbidden("A player spends only their own character's points.", at="/actor")
    session.require_own_dice(amendment.dice)
    found = logged_action(session.rulesets, event)
    if not (found and event.request):
        raise Conflict(f"An event of kind {event.kind} has no rolls to spend on.")
    game, action = found
    if row.undone_by:
        raise Conflict(f"{event.id} was already undone or amended, by {row.undone_by}.")
    if amendment.spend not in game.spends:
        detail = f"{game.name} has no spend '{amendment.spend}'.{hint(amendment.spend, game.spends)}"
        raise UnknownName(detail, at="/spend")
    rolls = {roll.id: roll.faces for roll in event.rolls}
    if amendment.roll and amendment.roll not in rolls:
        raise Invalid(f"The event has no roll '{amendment.roll}'.{hint(amendment.roll, rolls)}", at="/roll")

    spend = Spend(actor=role, spend=amendment.spend, roll=amendment.roll, die=amendment.die)
    call, body, sheets = replay(session, game, action, event, spend)
    played = call.play(_Amended(rolls, source_for(amendment.dice)))
    if spend in played.resolution.unspent:
        name = call.call.name_of(role)
        raise Refused(f"No roll of this event can take '{spend.spend}' from {name}.", at="/spend")
    require_unchanged_since(session, event, _disputed(event, played.resolution))
    # What the call used of a turn is counted afresh only if that turn is as the call left it. Otherwise it stays used.
    used = [edit for edit in record.clocks if edit.field.startswith("/tally")]
    is_fresh = call.now() == record.moment and all(is_current(session, edit) for edit in used)
    undone = record if is_fresh else record.but(clocks=[edit for edit in record.clocks if edit not in used])
    reverse(session, row, undone, is_checked=True)
    if used and is_fresh:
        call.count_again()
    entry = call.new_entry(body, secret=record.secret)
    entry.event.amends, entry.moment = event.id, record.moment
    entry.unseen |= set(record.unseen)
    call.save(entry, played, sheets)
    amended = call.close(entry, played.resolution, amendment.dice or DiceChoice(rolls=rolls))
    return shown(session, [amended])[0]


def replay(session: CampaignSession, game: Game[Any, Any], action: Action, event: Event, *more: Spend) -> Replay:
    """Refused if something since the event has made its result another."""
    asked = event.request or {}
    spends = [one.model_dump(exclude_none=True) for one in (*read(request_type(game, action), asked).spends, *more)]
    rolls = {roll.id: roll.faces for roll in event.rolls}
    body = asked | {"ruleset": event.ruleset, "spends": spends, "dice": {"rolls": rolls}}
    request = read(request_type(game, action), body)
    require_unchanged_since(session, event, dict.fromkeys(event.actors.values(), ("/ruleset",)))  # or a deletion
    past = scanning_since(session, event, "past", lambda reader: history.before(reader, event), len(event.actors))
    _require_same_result(session, game, action, event, past)
    sheets = {
        one: checked(session, session.rulesets.get(event.ruleset or ""), sheet) for one, sheet in past.sheets.items()
    }
    return Replay(StoredCall(session, game, action, request, sheets, amending=True), body, sheets)


def _require_same_result(
    session: CampaignSession, game: Game[Any, Any], action: Action, event: Event, past: Past
) -> None:
    """It is resolved again on the sheets as they were. Later play leaves that true, and a later edit may not."""

    def outcome(sheets: dict[str, Any]) -> object:
        request = read(request_type(game, action), (event.request or {}) | {"ruleset": event.ruleset})
        given = {one: read(game.sheet, sheet) for one, sheet in sheets.items()}
        call = StoredCall(session, game, action, request, given, amending=True)
        return call.play(Replayed({roll.id: roll.faces for roll in event.rolls})).resolution.outcome

    if past.correction:
        with suppress(RefereeError):
            if outcome(past.corrected) == outcome(past.sheets):
                return
        raise blocked_by(session, past.correction, "edited a sheet in a way that bears on it")


def _disputed(event: Event, resolution: Resolution) -> dict[str, list[str]]:
    """By character, the fields that nothing may have changed since. A number that both results move alike is free."""
    old = {(edit.id, edit.field): edit.after for edit in event.edits}
    new = {(one.character, f"/sheet{one.field}"): one.after for one in resolution.changes if one.character}
    fields = defaultdict(list)
    for key in old | new:
        if not (type(old.get(key)) is int and old[key] == new.get(key)):
            fields[key[0]].append(key[1])
    return fields
