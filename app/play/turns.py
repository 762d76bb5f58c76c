"""The steps of an encounter. Initiative and the passing of time are the game's own rules."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import StrictBool

from app.common.errors import Conflict, Forbidden, Invalid, RefereeError
from app.common.models import Model, Name, Report, Several
from app.common.names import hint, slug
from app.common.work import metered
from app.dice.sources import DiceChoice
from app.engine.calls.resolve import Resolution
from app.engine.fields import Key
from app.engine.turns.order import ids_in
from app.play.encounter import Encounter
from app.play.encounters import come_into_view, encounter_in, not_in_encounter, readable
from app.play.etags import Preconditions
from app.play.event import Event
from app.play.fight import Fight
from app.play.ledger import Entry
from app.play.naming import character_id
from app.play.newcomers import Newcomers, admit
from app.play.order import places_elsewhere, present, under_way, whose_turn
from app.play.redaction import redacted_error
from app.play.session import CampaignSession
from app.play.shown import shown
from app.store.tables import EncounterRow


class Rolling(Model):
    dice: DiceChoice | None = None
    """For whatever the step rolls. Default: random."""


class Step(Rolling):
    """One step of an encounter. Each option is for the step that it names."""

    reroll: StrictBool = False
    """`initiative`: true orders a running encounter afresh. The turn goes to the first, and no time passes."""
    first_side: Key | None = None
    """`initiative`: the side that obviously goes first."""
    surprised: Several[Name] | Name = ()
    """`initiative`: the sides, or the combatants by id or `name:`, that are caught unawares and so go last."""
    skip_down: StrictBool = False
    """`next`: true passes over those who are down."""
    remove_npcs: StrictBool = False
    """`end`: true deletes the characters that the encounter made, unless they have an owner or another fight."""

    def take_only(self, *options: str) -> None:
        for name in self.model_dump(exclude={"dice", *options}, exclude_defaults=True):
            raise Invalid(f"This step takes no '{name}'.", at=f"/{name}")


class Joining(Rolling):
    """Who enters an encounter."""

    combatants: Newcomers
    """If it is running, they take their places by the game's initiative rule."""


class Leaving(Rolling):
    """Who leaves an encounter."""

    character: Name
    """Its id, or its `name:`. If it is its turn, the turn passes on."""


class Delay(Rolling):
    """Whoever has the turn waits, and keeps their new place from then on."""

    after: Name | None = None
    """The later combatant to act after, by id or `name:`. Default: the next."""


class EncounterStep(Report):
    """An encounter after a step, and what the step did."""

    revision: int
    """The encounter's, for the next step's `If-Match`."""
    encounter: Encounter
    """As it stands now."""
    event: Event
    """The step's rolls, trace and edits. It can be undone."""


@metered()
def roll_initiative(
    session: CampaignSession, encounter_id: str, step: Step, preconditions: Preconditions
) -> EncounterStep:
    session.require_gm("roll initiative")
    step.take_only("reroll", "first_side", "surprised")
    row = _at(session, encounter_id, preconditions, "gathering", *["running"] * step.reroll)
    fight = Fight(Entry(session, "encounter.initiative", step), row, step.dice)
    if not fight.combatants:
        raise Conflict("Nobody has joined this encounter yet.")
    sides = dict.fromkeys(one.side for one in fight.combatants.values())
    if step.first_side not in (None, *sides):
        raise Invalid(f"No one is on a side '{step.first_side}'.{hint(step.first_side or '', sides)}", at="/first_side")
    surprised: set[str] = set()
    for index, name in enumerate([step.surprised] if isinstance(step.surprised, str) else step.surprised):
        on_side = {one for one, each in fight.combatants.items() if each.side == slug(name)}
        surprised |= on_side or {_combatant(fight, name, f"/surprised/{index}")}
    escapes = {one: fight.lineup.escapes_surprise(one) for one in fight.combatants if one in surprised}
    fight.rank_all(step.first_side, escapes)
    if row.status == "gathering":
        fight.begin(under_way(session))
    fight.pass_turn(0)
    return _told(fight, fight.save(status="running"))


@metered()
def next_turn(session: CampaignSession, encounter_id: str, step: Step, preconditions: Preconditions) -> EncounterStep:
    step.take_only("skip_down")
    with _own_turn(session, _at(session, encounter_id, preconditions, "running"), "encounter.next", step) as fight:
        fight.end_turn(skip_down=step.skip_down)
        return _told(fight, fight.save())


@metered()
def delay(session: CampaignSession, encounter_id: str, step: Delay, preconditions: Preconditions) -> EncounterStep:
    with _own_turn(session, _at(session, encounter_id, preconditions, "running"), "encounter.delay", step) as fight:
        index = fight.place_of(fight.turn) if fight.turn else len(fight.places)
        later = [
            one
            for one in ids_in(fight.places[index + 1 :])
            if one in fight.combatants and (session.is_gm or one not in fight.unseen)
        ]
        after = _combatant(fight, step.after, "/after") if step.after else next(iter(later), None)
        if not (fight.turn and after and after in later):
            raise Conflict("Only someone who is still to act in this round can be waited for.", at="/after")
        fight.postpone(waiting := fight.turn, after)
        fight.pass_turn(index)
        return _told(fight, fight.save(), *_listing(fight, "Waiting", [waiting]))


@contextmanager
def _own_turn(session: CampaignSession, row: EncounterRow, kind: str, step: Rolling) -> Iterator[Fight]:
    characters = present(session, row)
    if not session.controls(characters.get(whose_turn(session, row, characters) or "")):
        raise Forbidden("A player may end only their own character's turn.")
    session.require_own_dice(step.dice)
    try:
        yield Fight(Entry(session, kind, step), row, step.dice)
    except RefereeError as error:
        hidden = [one.id for one in characters.values() if not session.sees(one)]
        raise (redacted_error(error, session.rulesets.get(row.ruleset), hidden) if hidden else error) from None


@metered()
def join(session: CampaignSession, encounter_id: str, joining: Joining, preconditions: Preconditions) -> EncounterStep:
    session.require_gm("add to an encounter")
    row = _at(session, encounter_id, preconditions, "gathering", "running")
    entry = Entry(session, "encounter.join", joining)
    places, made = admit(entry, row, joining.combatants)
    new = ids_in(places[len(row.combatants) :])
    fight = Fight(entry, row, joining.dice, places)
    if row.status == "running":
        was_empty = fight.combatants.keys() <= set(new)
        fight.rank_newcomers(len(new))
        fight.enter(new, under_way(session))
        if was_empty:
            fight.pass_turn(0)
    entry.secret = bool(new) and fight.unseen.issuperset(new)
    return _told(fight, fight.save(made=made), *_listing(fight, "Joining", new))


def leave(session: CampaignSession, encounter_id: str, leaving: Leaving, preconditions: Preconditions) -> EncounterStep:
    session.require_gm("remove from an encounter")
    row = _at(session, encounter_id, preconditions, "gathering", "running")
    fight = Fight(Entry(session, "encounter.leave", leaving), row, leaving.dice, skip_misfits=True)
    leaver = _combatant(fight, leaving.character, "/character")
    had_turn, place = fight.turn == leaver, fight.places[index := fight.place_of(leaver)]
    if row.status == "running":
        fight.finish({leaver} & fight.combatants.keys())
    fight.remove(leaver)
    if had_turn:
        fight.pass_turn(index)
    come_into_view(fight.entry, row, [place])
    fight.entry.secret = leaver in fight.unseen and not had_turn
    name = fight.characters[leaver].name if leaver in fight.characters else "A deleted character"
    return _told(fight, fight.save(), f"{name} leaves.", "" if leaver in fight.unseen else f"{name} leaves.")


def end(session: CampaignSession, encounter_id: str, step: Step, preconditions: Preconditions) -> EncounterStep:
    session.require_gm("end an encounter")
    step.take_only("remove_npcs")
    row = _at(session, encounter_id, preconditions, "gathering", "running")
    fight = Fight(Entry(session, "encounter.end", step), row, step.dice, skip_misfits=True)
    if row.status == "running":
        fight.finish(fight.combatants)
    fight.turn = None
    resolution = fight.save(status="ended")
    come_into_view(fight.entry, row, fight.places)
    if step.remove_npcs:
        busy = ids_in(places_elsewhere(session, row))
        for one in session.characters(row.made).values():
            if not one.owner and one.id not in busy:
                fight.entry.delete(one)
    return _told(fight, resolution, f"{row.name} ends.", f"{row.name} ends.")


def carry_on_without(entry: Entry, row: EncounterRow, deleted: str) -> None:
    """The turn is the next one's by itself. Only a new round has to be played, and made part of the deletion."""
    fight = Fight(entry, row, skip_misfits=True)
    index = fight.place_of(deleted)
    if fight.combatants and fight.combatants.keys().isdisjoint(ids_in(fight.places[index:])):
        fight.pass_turn(index)
        fight.save()


def _at(session: CampaignSession, encounter_id: str, preconditions: Preconditions, *statuses: str) -> EncounterRow:
    row = readable(session, encounter_id, preconditions)
    if row.status not in statuses:
        state = {"gathering": "has not begun: roll initiative", "running": "is already running", "ended": "has ended"}
        raise Conflict(f"{row.name} {state[row.status]}.")
    return row


def _combatant(fight: Fight, given: str, at: str) -> str:
    session = fight.entry.session
    one = character_id(session, given, fight.row.game, at)
    if one not in ids_in(fight.places) or (one in fight.unseen and not session.is_gm):
        raise not_in_encounter(session, one, given, at)
    return one


def _listing(fight: Fight, heading: str, ids: list[str]) -> tuple[str, str]:
    """A sentence, and the same without the unseen."""
    everyone, seen = ([fight.characters[one].name for one in ids if one not in out] for out in ((), fight.unseen))
    return f"{heading}: {', '.join(everyone) or 'nobody'}.", f"{heading}: {', '.join(seen)}." if seen else ""


def _told(fight: Fight, resolution: Resolution, news: str = "", public_news: str = "") -> EncounterStep:
    session, acting = fight.entry.session, fight.characters.get(fight.turn or "")
    turn = f"Round {fight.round}: {acting.name} acts." if acting else ""
    public_turn = f"Round {fight.round}." if fight.turn in fight.unseen else turn
    record = fight.entry.close(_sentences(news, resolution.summary, turn), _sentences(public_news, public_turn))
    [event] = shown(session, [record])
    return EncounterStep(revision=fight.row.revision, encounter=encounter_in(session, fight.row), event=event)


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts)) or "Nobody is left to act."
