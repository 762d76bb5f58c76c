"""The steps of an encounter. Initiative and the passing of time are the game's own rules."""

from contextlib import nullcontext, suppress
from typing import Any

from app.common.errors import Conflict, Forbidden, Invalid, RefereeError
from app.common.models import Model, Name, Report
from app.dice.roller import Roller
from app.dice.sources import DiceChoice, source_for
from app.engine.calls.resolve import resolution_of
from app.engine.game import Combatant
from app.engine.table import Participant, Table
from app.play.calls import save_sheets
from app.play.encounter import Encounter
from app.play.encounters import Newcomers, admit, encounter_in, present
from app.play.event import Event
from app.play.ledger import Entry
from app.play.redaction import redacted_error, shown
from app.play.session import CampaignSession
from app.play.sheets import checked
from app.store.tables import CharacterRow, EncounterRow


class Step(Model):
    """One step of an encounter."""

    dice: DiceChoice | None = None
    """For whatever the step rolls. Default: random."""


class Joining(Step):
    """Who enters an encounter."""

    combatants: Newcomers
    """If it is running, they take their places by the game's initiative rule."""


class Leaving(Step):
    """Who leaves an encounter."""

    character: Name
    """Its id. If it is its turn, the turn passes on."""


class EncounterStep(Report):
    """An encounter after a step, and what the step did."""

    encounter: Encounter
    """As it stands now."""
    event: Event
    """The step's rolls, trace and edits. It can be undone."""


def roll_initiative(session: CampaignSession, encounter_id: str, step: Step) -> EncounterStep:
    session.require_gm("roll initiative")
    row = _at(session, encounter_id, "gathering")
    fight = _Fight(Entry(session, "encounter.initiative", step), row, row.combatants, step)
    if not fight.combatants:
        raise Conflict("Nobody has joined this encounter yet.")
    fight.rank()
    fight.start_round()
    return fight.close(status="running")


def next_turn(session: CampaignSession, encounter_id: str, step: Step) -> EncounterStep:
    row = _at(session, encounter_id, "running")
    characters = present(session, row)
    if not session.controls(characters.get(row.turn or "")):
        raise Forbidden("A player may end only their own character's turn.")
    session.require_own_dice(step.dice)
    try:
        fight = _Fight(Entry(session, "encounter.next", step), row, row.combatants, step, characters=characters)
        fight.pass_turn(fight.after_this_turn())
        return fight.close()
    except RefereeError as error:
        hidden = [one.id for one in characters.values() if not session.sees(one)]
        raise (redacted_error(error, session.rulesets.get(row.ruleset), hidden) if hidden else error) from None


def join(session: CampaignSession, encounter_id: str, joining: Joining) -> EncounterStep:
    session.require_gm("add to an encounter")
    row = _at(session, encounter_id, "gathering", "running")
    entry = Entry(session, "encounter.join", joining)
    places = admit(entry, row, joining.combatants)
    fight = _Fight(entry, row, places, joining)
    names = ", ".join(fight.characters[place["character"]].name for place in places[len(row.combatants) :])
    if row.status == "running":
        fight.rank()
    return fight.close(f"Joining: {names or 'nobody'}.")


def leave(session: CampaignSession, encounter_id: str, leaving: Leaving) -> EncounterStep:
    session.require_gm("remove from an encounter")
    row = _at(session, encounter_id, "gathering", "running")
    fight = _Fight(Entry(session, "encounter.leave", leaving), row, row.combatants, leaving, skip_misfits=True)
    if all(place["character"] != leaving.character for place in fight.places):
        raise Invalid(f"{leaving.character} is not in this encounter.", at="/character")
    following = fight.after_this_turn()
    leaver = fight.combatants.pop(leaving.character, None)
    fight.places = [place for place in fight.places if place["character"] != leaving.character]
    if leaver and row.status == "running":
        fight.game.fight.end([leaver], fight.table)  # the combat is over for this one
    if row.turn == leaving.character:
        fight.pass_turn(following)
    character = fight.characters.get(leaving.character)
    return fight.close(f"{character.name if character else 'A deleted character'} leaves.")


def end(session: CampaignSession, encounter_id: str, step: Step) -> EncounterStep:
    session.require_gm("end an encounter")
    row = _at(session, encounter_id, "gathering", "running")
    fight = _Fight(Entry(session, "encounter.end", step), row, row.combatants, step, skip_misfits=True)
    if row.status == "running" and fight.combatants:
        fight.game.fight.end(list(fight.combatants.values()), fight.table)
    fight.turn = None
    return fight.close(f"{row.name} ends.", status="ended")


def _at(session: CampaignSession, encounter_id: str, *statuses: str) -> EncounterRow:
    row = session.get(EncounterRow, encounter_id)
    if row.status not in statuses:
        state = {"gathering": "has not begun: roll initiative", "running": "is already running", "ended": "has ended"}
        raise Conflict(f"{row.name} {state[row.status]}.")
    return row


class _Fight:
    """An encounter laid out on a table for one step."""

    def __init__(
        self,
        entry: Entry,
        row: EncounterRow,
        places: list[dict[str, Any]],
        step: Step,
        *,
        characters: dict[str, CharacterRow] | None = None,
        skip_misfits: bool = False,
    ) -> None:
        """A misfit's sheet has changed, and no longer fits the encounter's ruleset. It must not stop anyone leaving."""
        session = entry.session
        self.entry, self.row, self.places, self.dice = entry, row, places, step.dice
        self.round, self.turn, self.party = row.round, row.turn, row.party
        self.game, ruleset = session.services.library.games[row.game], session.rulesets.get(row.ruleset)
        self.characters = characters or present(session, row, places)
        sheets = {}
        for one in self.characters.values():
            with suppress(RefereeError) if skip_misfits else nullcontext():
                sheets[one.id] = checked(session, ruleset, one.sheet, (one.id,))
        here = [place for place in places if place["character"] in sheets]
        self.participants = [
            Participant([one.id], one.name, sheets[one.id], None, one.id, one.revision)
            for one in (self.characters[place["character"]] for place in here)
        ]
        self.source = source_for(step.dice)
        self.roller = Roller(self.source)
        self.table: Table[Any, Any] = Table(ruleset, self.roller, self.participants, {})
        self.combatants = {
            seat.role: Combatant(seat, place["side"], None if place["rank"] is None else tuple(place["rank"]))
            for seat, place in zip(self.table.seats, here, strict=True)
        }

    def rank(self) -> None:
        ranks = dict(
            zip(self.combatants, self.game.fight.rank(list(self.combatants.values()), self.table), strict=True)
        )
        self.combatants = {one: combatant._replace(rank=ranks[one]) for one, combatant in self.combatants.items()}
        ranked = [place | {"rank": list(ranks.get(place["character"], place["rank"] or ()))} for place in self.places]
        self.places = sorted(ranked, key=lambda place: place["rank"], reverse=True)

    def after_this_turn(self) -> str | None:
        order = [place["character"] for place in self.places]
        later = order[order.index(self.turn) + 1 :] if self.turn in order else []
        return next((one for one in later if one in self.combatants), None)

    def pass_turn(self, to: str | None) -> None:
        self.turn = to
        if to is None and self.combatants:
            self.start_round()

    def start_round(self) -> None:
        self.round += 1
        self.party = self.game.fight.start_round(list(self.combatants.values()), self.round, self.table)
        self.turn = next(place["character"] for place in self.places if place["character"] in self.combatants)

    def close(self, news: str = "", **fields: object) -> EncounterStep:
        entry, session = self.entry, self.entry.session
        self.source.finish()
        resolution = resolution_of(self.game, self.table, self.participants, self.roller, None)
        if resolution.trace or resolution.rolls or self.places != self.row.combatants:
            entry.involve(self.characters)
            entry.resolved(resolution, self.dice)
        save_sheets(entry, resolution)
        entry.update(self.row, combatants=self.places, round=self.round, turn=self.turn, party=self.party, **fields)
        acting = self.characters.get(self.turn or "")
        turn = f"Round {self.round}: {acting.name} acts." if acting else ""
        record = entry.close(_sentences(news, resolution.summary, turn), _sentences(news, turn))
        encounter = encounter_in(session, self.row, self.characters)
        return EncounterStep(encounter=encounter, event=shown(session, [record])[0])


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts)) or "Nobody is left to act."
