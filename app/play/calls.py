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
from app.engine.free_roll import FreeRoll, resolve_roll
from app.engine.game import Game
from app.engine.resolve import Resolution, resolve
from app.engine.ruleset import Ruleset
from app.engine.seating import Seating, Stored, seat
from app.play.event import Record
from app.play.ledger import Entry
from app.play.sheets import checked, ruleset_for
from app.play.veil import public_summary, veiled_error, veiled_resolution
from app.play.visit import Visit
from app.store.tables import CharacterRow


def stored_actors(actors: Actors) -> dict[Path, str]:
    """The id of each stored character, by where it stands in the request."""
    return {at: one.given for at, one in actors if isinstance(one.given, str) and one.given.startswith(STORED)}


class StoredCall:
    """A call with its stored actors read and seated."""

    def __init__(self, visit: Visit, game: Game[Any, Any], action: Action, request: Call) -> None:
        self.visit = visit
        self._given = actors_in(request)
        wanted = stored_actors(self._given)
        self.rows = visit.characters(set(wanted.values()))
        for at, character_id in wanted.items():
            row = self.rows.get(character_id) or visit.get(CharacterRow, character_id, pointer(at))
            if row.game != game.id:
                raise Invalid(f"{row.name} is a character of {row.game}, not of {game.id}.", at=pointer(at))
        self.ruleset = shared_ruleset(visit, game, request.ruleset, self.rows.values())
        self.hidden = {role_at(at) for at, one in wanted.items() if not visit.sees(self.rows[one])}
        """The roles whose sheets this member may not see."""
        stored = {row.id: Stored(row.name, read(game.sheet, row.sheet), row.revision) for row in self.rows.values()}
        with self._discreetly():
            self.seating: Seating = seat(game, action, self.ruleset, request, stored, self._given)
        self.actors = {
            role: self.rows[player.character]
            for player in self.seating.players
            if player.character
            for role in player.roles
        }
        self.hidden = {role for role, row in self.actors.items() if not visit.sees(row)}

    def in_the_open(self) -> Seating:
        """For odds and uncommitted calls, which leave no event and so could measure a hidden sheet unseen."""
        if self.hidden:
            raise Forbidden("A player's call on a hidden character must be committed, and has no odds.")
        return self.seating

    def commit(self, body: dict[str, Any], dice: DiceChoice | None) -> Resolution:
        self._require_rights()
        self.visit.require_own_dice(dice)
        resolution, record = self.record(body, dice, source_for(dice))
        return veiled_resolution(resolution, self.hidden, record.public_summary) if self.hidden else resolution

    def record(
        self, body: dict[str, Any], dice: DiceChoice | None, source: Source, amends: str | None = None
    ) -> tuple[Resolution, Record]:
        """Resolve, save and log the call. Whoever asks has checked the member's rights."""
        seating = self.seating
        entry = Entry(self.visit, f"{seating.game.id}.{seating.action.name}", body)
        entry.cast(self.actors)
        with self._discreetly():
            resolution = resolve(seating, source)
            save_sheets(entry, resolution)
        entry.resolved(resolution, dice)
        entry.event.amends, resolution.event = amends, entry.event.id
        names = (player.name for player in seating.players)
        return resolution, entry.close(
            resolution.summary, public_summary(seating.action.name, names, resolution.outcome)
        )

    def _require_rights(self) -> None:
        visit, request = self.visit, self.seating.request
        if visit.is_gm:
            return
        parts = {role_at(path): (pointer(path), request.part_of(role_at(path), one)) for path, one in self._given}
        if all(part is not Part.ACTS for _, part in parts.values()):
            visit.require_gm("commit a call in which no character acts")
        for role, (at, part) in parts.items():
            row = self.actors.get(role)
            if part is Part.ACTS and not visit.controls(row):
                raise Forbidden(f"A player commits only with their own stored character as {role}.", at=at)
            consents = row and visit.sees(row) and visit.member.id in row.consent
            if part is Part.PAYS and not (visit.controls(row) or consents):
                raise Forbidden(f"The {role} must be your own stored character, or have you in its consent.", at=at)
        for index, spend in enumerate(request.spends):
            if not visit.controls(self.actors.get(spend.actor)):
                raise Forbidden("A player spends only their own character's points.", at=f"/spends/{index}/actor")
            if spend.die and not visit.campaign.players_may_supply_dice:
                # A die that exists only after an explosion would get every other result refused, and so rolled again.
                raise Forbidden("To reroll one die of several, commit and then amend.", at=f"/spends/{index}/die")
        if all(row.ruleset != self.ruleset.ref for row in self.rows.values()):
            raise Forbidden("A player commits only under a ruleset that an actor is pinned to.", at="/ruleset")

    @contextmanager
    def _discreetly(self) -> Iterator[None]:
        try:
            yield
        except RefereeError as error:
            raise (veiled_error(error, self.ruleset, self.hidden) if self.hidden else error) from None


def shared_ruleset(visit: Visit, game: Game[Any, Any], ref: str | None, rows: Iterable[CharacterRow]) -> Ruleset[Any]:
    """The stated ruleset, or else the one that the characters are all pinned to."""
    pinned = sorted({row.ruleset for row in rows})
    if ref is None and len(pinned) > 1:
        raise Invalid(f"The actors are pinned to {' and '.join(pinned)}. State which ruleset to use.", at="/ruleset")
    return ruleset_for(visit, game, ref or next(iter(pinned), None))


def save_sheets(entry: Entry, resolution: Resolution) -> None:
    """Write the stored actors' new sheets, and bring the revisions in `changes` up to date."""
    visit = entry.visit
    changed = {change.character: change.actor for change in resolution.changes if change.character}
    rows = {character_id: visit.get(CharacterRow, character_id) for character_id in changed}
    for character_id, role in changed.items():
        row, sheet, at = rows[character_id], resolution.sheets[role], tuple(role.split("."))
        if row.ruleset != resolution.ruleset:  # it stays pinned, so it must still fit there
            sheet = checked(visit, visit.rulebooks.get(row.ruleset), sheet.stored(), at)
        stored = sheet.stored()
        read(type(sheet), stored, at)  # never store what could not be read back
        entry.update(row, sheet=stored)
    for change in resolution.changes:
        if change.character:
            change.revision = rows[change.character].revision


def commit_roll(visit: Visit, request: FreeRoll, body: dict[str, Any], dice: DiceChoice | None) -> Resolution:
    visit.require_own_dice(dice)
    resolution = resolve_roll(request, source_for(dice))
    entry = Entry(visit, "roll", body)
    entry.resolved(resolution, dice)
    resolution.event = entry.close(resolution.summary).event.id
    return resolution
