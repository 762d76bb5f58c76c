"""Calls that involve the store: stored actors, a house ruleset, or a commit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from app.common.errors import Forbidden, Invalid, RefereeError
from app.common.pointers import Path, pointer
from app.common.validation import read
from app.dice.sources import DiceChoice, Source, source_for
from app.engine.action import Action, Call
from app.engine.actors import STORED, Actors, Part, actors_in, role_at
from app.engine.calls.free_roll import FreeRoll, resolve_roll
from app.engine.calls.prepare import PreparedCall, StoredCharacter, prepare_call
from app.engine.calls.resolve import Resolution, resolve
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.play.event import Record
from app.play.ledger import Entry
from app.play.redaction import public_summary, redacted_error, redacted_resolution
from app.play.session import CampaignSession
from app.play.sheets import checked, ruleset_for
from app.store.tables import CharacterRow


def stored_actors(actors: Actors) -> dict[Path, str]:
    """The id of each stored character, by where it stands in the request."""
    return {at: one.given for at, one in actors if isinstance(one.given, str) and one.given.startswith(STORED)}


class StoredCall:
    """A call with its stored actors read and seated."""

    def __init__(self, session: CampaignSession, game: Game[Any, Any], action: Action, request: Call) -> None:
        self.session = session
        self._given = actors_in(request)
        wanted = stored_actors(self._given)
        self.rows = session.characters(set(wanted.values()))
        for at, character_id in wanted.items():
            row = self.rows.get(character_id) or session.get(CharacterRow, character_id, pointer(at))
            if row.game != game.id:
                raise Invalid(f"{row.name} is a character of {row.game}, not of {game.id}.", at=pointer(at))
        self.ruleset = shared_ruleset(session, game, request.ruleset, self.rows.values())
        self.hidden = {role_at(at) for at, one in wanted.items() if not session.sees(self.rows[one])}
        """The roles whose sheets this member may not see."""
        stored = {
            row.id: StoredCharacter(row.name, read(game.sheet, row.sheet), row.revision) for row in self.rows.values()
        }
        with self._redacting_errors():
            self.call: PreparedCall = prepare_call(game, action, self.ruleset, request, stored, self._given)
        self.actors = {
            role: self.rows[participant.character]
            for participant in self.call.participants
            if participant.character
            for role in participant.roles
        }
        self.hidden = {role for role, row in self.actors.items() if not session.sees(row)}

    def uncommitted(self) -> PreparedCall:
        """For odds and uncommitted calls, which leave no event and so could measure a hidden sheet unseen."""
        if self.hidden:
            raise Forbidden("A player's call on a hidden character must be committed, and has no odds.")
        return self.call

    def commit(self, body: dict[str, Any], dice: DiceChoice | None) -> Resolution:
        self._require_rights()
        self.session.require_own_dice(dice)
        resolution, record = self.record(body, dice, source_for(dice))
        return redacted_resolution(resolution, self.hidden, record.public_summary) if self.hidden else resolution

    def record(
        self, body: dict[str, Any], dice: DiceChoice | None, source: Source, amends: str | None = None
    ) -> tuple[Resolution, Record]:
        """Resolve, save and log the call. Whoever asks has checked the member's rights."""
        call = self.call
        entry = Entry(self.session, f"{call.game.id}.{call.action.name}", body)
        entry.involve(self.actors)
        with self._redacting_errors():
            resolution = resolve(call, source)
            save_sheets(entry, resolution)
        entry.resolved(resolution, dice)
        entry.event.amends, resolution.event = amends, entry.event.id
        names = (participant.name for participant in call.participants)
        return resolution, entry.close(resolution.summary, public_summary(call.action, names, resolution.outcome))

    def _require_rights(self) -> None:
        session, request = self.session, self.call.request
        if session.is_gm:
            return
        parts = {role_at(path): (pointer(path), request.part_of(role_at(path), one)) for path, one in self._given}
        if all(part is not Part.ACTS for _, part in parts.values()):
            session.require_gm("commit a call in which no character acts")
        for role, (at, part) in parts.items():
            row = self.actors.get(role)
            if part is Part.ACTS and not session.controls(row):
                raise Forbidden(f"A player commits only with their own stored character as {role}.", at=at)
            consents = row and session.sees(row) and session.member.id in row.consent
            if part is Part.PAYS and not (session.controls(row) or consents):
                raise Forbidden(f"The {role} must be your own stored character, or have you in its consent.", at=at)
        for index, spend in enumerate(request.spends):
            if not session.controls(self.actors.get(spend.actor)):
                raise Forbidden("A player spends only their own character's points.", at=f"/spends/{index}/actor")
            if spend.die and not session.campaign.players_may_supply_dice:
                # A die that exists only after an explosion would get every other result refused, and so rolled again.
                raise Forbidden("To reroll one die of several, commit and then amend.", at=f"/spends/{index}/die")
        if all(row.ruleset != self.ruleset.ref for row in self.rows.values()):
            raise Forbidden("A player commits only under a ruleset that an actor is pinned to.", at="/ruleset")

    @contextmanager
    def _redacting_errors(self) -> Iterator[None]:
        try:
            yield
        except RefereeError as error:
            raise (redacted_error(error, self.ruleset, self.hidden) if self.hidden else error) from None


def shared_ruleset(
    session: CampaignSession, game: Game[Any, Any], ref: str | None, rows: Iterable[CharacterRow]
) -> Ruleset[Any]:
    """The stated ruleset, or else the one that the characters are all pinned to."""
    pinned = sorted({row.ruleset for row in rows})
    if ref is None and len(pinned) > 1:
        raise Invalid(f"The actors are pinned to {' and '.join(pinned)}. State which ruleset to use.", at="/ruleset")
    return ruleset_for(session, game, ref or next(iter(pinned), None))


def save_sheets(entry: Entry, resolution: Resolution) -> None:
    """Write the stored actors' new sheets, and bring the revisions in `changes` up to date."""
    session = entry.session
    changed = {change.character: change.actor for change in resolution.changes if change.character}
    rows = {character_id: session.get(CharacterRow, character_id) for character_id in changed}
    for character_id, role in changed.items():
        row, sheet, at = rows[character_id], resolution.sheets[role], tuple(role.split("."))
        if row.ruleset != resolution.ruleset:  # it stays pinned, so it must still fit there
            sheet = checked(session, session.rulesets.get(row.ruleset), sheet.stored(), at)
        stored = sheet.stored()
        read(type(sheet), stored, at)  # never store what could not be read back
        entry.update(row, sheet=stored)
    for change in resolution.changes:
        if change.character:
            change.revision = rows[change.character].revision


def commit_roll(
    session: CampaignSession, request: FreeRoll, body: dict[str, Any], dice: DiceChoice | None
) -> Resolution:
    session.require_own_dice(dice)
    resolution = resolve_roll(request, source_for(dice))
    entry = Entry(session, "roll", body)
    entry.resolved(resolution, dice)
    resolution.event = entry.close(resolution.summary).event.id
    return resolution
