"""Calls that involve the store: stored actors, a house ruleset, or a commit."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from typing import Any

from app.common.errors import Forbidden, Invalid, RefereeError, UnknownName
from app.common.pointers import pointer
from app.common.validation import read
from app.dice.sources import DiceChoice, Source, source_for
from app.engine.action import Action, Call
from app.engine.actors import Part, actors_in, role_at
from app.engine.calls.free_roll import FreeRoll, resolve_roll
from app.engine.calls.prepare import PreparedCall, StoredCharacter, prepare_call
from app.engine.calls.resolve import Resolution, resolve
from app.engine.calls.sheets import stand_in
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.sheet import Sheet
from app.play.event import Record
from app.play.ledger import Entry
from app.play.naming import character_id
from app.play.redaction import public_summary, redacted_error, redacted_resolution
from app.play.rights import by_role, require_rights
from app.play.session import CampaignSession
from app.play.sheets import checked, ruleset_for
from app.store.tables import CharacterRow


class StoredCall:
    """A call with its stored actors read and seated. Those that it names as `me` or `name:` become ids."""

    def __init__(
        self,
        session: CampaignSession,
        game: Game[Any, Any],
        action: Action,
        request: Call,
        unsaved: Mapping[str, Sheet] | None = None,
    ) -> None:
        """`unsaved` has the sheets that an uncommitted batch has changed so far."""
        self.session = session
        given = {at: one for at, one in actors_in(request) if one.is_stored}
        self._ids = {at: character_id(session, str(one.given), game.id, pointer(at)) for at, one in given.items()}
        self.rows = session.characters(set(self._ids.values()))
        for at, row_id in self._ids.items():
            row = self.rows.get(row_id) or session.get(CharacterRow, row_id, pointer(at))
            if row.game != game.id:
                raise Invalid(f"{row.name} is a character of {row.game}, not of {game.id}.", at=pointer(at))
            given[at].given = row_id
        ref = request.ruleset or (None if self.rows else game.default_ruleset)
        self.ruleset = shared_ruleset(session, game, ref, self.rows.values())
        self.hidden = {role_at(at) for at, one in self._ids.items() if not session.sees(self.rows[one])}
        """The roles whose sheets this member may not see."""
        sheets = {row.id: (unsaved or {}).get(row.id) or read(game.sheet, row.sheet) for row in self.rows.values()}
        if action.blind:
            sheets |= {row.id: stand_in(game, self.ruleset) for row in self.rows.values() if not session.sees(row)}
        stored = {row.id: StoredCharacter(row.name, sheets[row.id], row.revision) for row in self.rows.values()}
        with self._redacting_errors():
            call = self._prepared(game, action, request, stored)
        self.call = call._replace(permit=partial(require_rights, session, self.rows))
        self.actors = by_role(call, self.rows)
        self.hidden = {role for role, row in self.actors.items() if not session.sees(row)}

    def _prepared(
        self, game: Game[Any, Any], action: Action, request: Call, stored: Mapping[str, StoredCharacter]
    ) -> PreparedCall:
        """A call with no ruleset and no stored actor keeps 1.0.0, unless it names what only the campaign's has."""
        try:
            return prepare_call(game, action, self.ruleset, request, stored)
        except UnknownName:
            if request.ruleset or stored or game.id not in self.session.campaign.rulesets:
                raise
        self.ruleset = ruleset_for(self.session, game, None)
        return prepare_call(game, action, self.ruleset, request)

    def uncommitted(self) -> PreparedCall:
        """For odds and uncommitted calls, which leave no event and so could measure a hidden sheet unseen."""
        if self.hidden and not (self.call.action.blind and self._only_targets_are_hidden()):
            raise Forbidden("A player's call on a hidden character must be committed, and has no odds.")
        return self.call

    def _only_targets_are_hidden(self) -> bool:
        return all(one.part is Part.TARGET for at, one in self.call.actors if role_at(at) in self.hidden)

    def commit(self, body: dict[str, Any], dice: DiceChoice | None) -> Resolution:
        self.require_rights(dice)
        resolution, _ = self.record(body, dice, source_for(dice))
        return self.as_shown(resolution)

    def require_rights(self, dice: DiceChoice | None) -> None:
        require_rights(self.session, self.rows, self.call)
        self.session.require_own_dice(dice)

    def record(
        self, body: dict[str, Any], dice: DiceChoice | None, source: Source, amends: str | None = None
    ) -> tuple[Resolution, Record]:
        """Resolve, save and log the call. Whoever asks has checked the member's rights."""
        entry = Entry(self.session, self.kind, self.with_ids(body))
        entry.involve(self.actors)
        resolution = self.save(entry, source)
        entry.resolved(resolution, dice)
        entry.event.amends = amends
        return resolution, entry.close(resolution.summary, self._public_summary(resolution))

    def save(self, entry: Entry, source: Source) -> Resolution:
        """Resolve the call, and write its changes as part of an event."""
        with self._redacting_errors():
            resolution = resolve(self.call, source)
            save_sheets(entry, resolution)
        resolution.event = entry.event.id
        return resolution

    def as_shown(self, resolution: Resolution) -> Resolution:
        if not self.hidden:
            return resolution
        return redacted_resolution(resolution, self.hidden, self._public_summary(resolution))

    @property
    def kind(self) -> str:
        return f"{self.call.game.id}.{self.call.action.name}"

    def with_ids(self, body: dict[str, Any]) -> dict[str, Any]:
        """For the log: by the time of an amendment, `me` or a name could be someone else."""
        body = deepcopy(body)
        for at, row_id in self._ids.items():
            holder: Any = body
            for step in at[:-1]:
                holder = holder[step]
            holder[at[-1]] = row_id
        return body

    def _public_summary(self, resolution: Resolution) -> str:
        return public_summary(self.call.action, (one.name for one in self.call.participants), resolution.outcome)

    @contextmanager
    def _redacting_errors(self) -> Iterator[None]:
        try:
            yield
        except RefereeError as error:
            raise (redacted_error(error, self.ruleset, self.hidden) if self.hidden else error) from None


def shared_ruleset(
    session: CampaignSession, game: Game[Any, Any], ref: str | None, rows: Iterable[CharacterRow]
) -> Ruleset[Any]:
    """The stated ruleset, or else the one that the characters are all pinned to, or else the campaign's."""
    pinned = sorted({row.ruleset for row in rows})
    if ref is None and len(pinned) > 1:
        raise Invalid(f"The actors are pinned to {' and '.join(pinned)}. State which ruleset to use.", at="/ruleset")
    return ruleset_for(session, game, ref or next(iter(pinned), None))


def save_sheets(entry: Entry, resolution: Resolution) -> None:
    """Write the stored actors' new sheets, and bring the revisions in `changes` up to date."""
    session = entry.session
    changed = {change.character: change.actor for change in resolution.changes if change.character}
    rows = {row_id: session.get(CharacterRow, row_id) for row_id in changed}
    for row_id, role in changed.items():
        row, sheet, at = rows[row_id], resolution.sheets[role], tuple(role.split("."))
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
