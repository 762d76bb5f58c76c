"""Keeping a hidden character's sheet from players.

They learn the dice, and what the outcome's marks allow. Text is withheld whole, since any line may quote a sheet.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from app.common.errors import Conflict, DiceNeeded, Invalid, InvalidDice, RefereeError, Refused
from app.common.models import Report
from app.common.pointers import steps
from app.common.validation import read
from app.dice.roller import Roll
from app.engine.action import Action
from app.engine.actors import Part, actors_in, role_at
from app.engine.calls.resolve import Resolution
from app.engine.ruleset import Ruleset
from app.engine.rulesets.library import Library
from app.play.disclosure import public_fields, without_secrets
from app.play.encounter import Encounter
from app.play.event import BATCH, Edit, Event, Record, logged_action
from app.play.session import CampaignSession

HIDDEN = "hidden"


def public_summary(action: Action, names: Iterable[str], outcome: Report) -> str:
    told = {name: getattr(outcome, name) for name in public_fields(action.outcome)}
    words = {name: ("yes" if value else "no") if type(value) is bool else value for name, value in told.items()}
    facts = "".join(f" {_spoken(name)}: {word}." for name, word in words.items() if word is not None)
    return f"{_spoken(action.name)} ({', '.join(names)}).{facts}"


def _spoken(name: str) -> str:
    return name.replace("_", " ").capitalize()


def redacted_resolution(resolution: Resolution, hidden_roles: Collection[str], summary: str) -> Resolution:
    return replace(
        resolution,
        outcome=without_secrets(resolution.outcome, type(resolution.outcome)),
        summary=summary,
        trace=[],
        rolls=_bare(resolution.rolls, hidden_roles),
        changes=[change for change in resolution.changes if change.actor not in hidden_roles],
        sheets={role: sheet for role, sheet in resolution.sheets.items() if role not in hidden_roles},
    )


def redacted_error(error: RefereeError, ruleset: Ruleset[Any], hidden_roles: Collection[str]) -> RefereeError:
    """An error about the caller's own fields stands. A refusal may quote any sheet."""
    places = tuple(f"/{role.replace('.', '/')}/" for role in hidden_roles)
    about_hidden = any(f"{fault.pointer}/".startswith(places) for fault in error.errors)
    if isinstance(error, DiceNeeded | InvalidDice | Conflict) or (error.errors and not about_hidden):
        return error
    rule = ruleset.rules.get(error.rule or "")
    if rule and rule.kind == "procedure":
        return Refused(f"The rule '{rule.name}' forbids this. The GM can see why.", rule=rule.id)
    return Refused("The rules forbid this. The GM can see why.")


def shown(session: CampaignSession, records: list[Record]) -> list[Event]:
    """The events as this member may see them. A character counts as hidden if it was then, or is now."""
    if session.is_gm:
        return [record.event for record in records]
    actors = session.characters({one for record in records for one in record.event.actors.values()})
    hidden_now = {row.id for row in actors.values() if not session.sees(row)}
    return [
        _redacted_event(session, one, hidden_now.intersection(one.event.actors.values()).union(one.hidden))
        for one in records
    ]


def _redacted_event(session: CampaignSession, record: Record, hidden: set[str]) -> Event:
    event = record.event
    if not hidden:
        return event
    edits = [edit for edit in event.edits if _is_public(edit, hidden)]
    if hidden.issuperset(event.actors.values()) and not edits:
        summary = "Something happened out of sight."
        return Event(
            id=event.id, number=event.number, kind=HIDDEN, at=event.at, by=event.by, summary=summary, redacted=True
        )
    hidden_roles = {role for role, one in event.actors.items() if one in hidden}
    library = session.services.library
    if event.kind == BATCH or event.undoes:
        event = _without_unseen_calls(event, hidden_roles)
    return replace(
        event,
        summary=record.public_summary,
        request=None,
        outcome=(_logged_results if event.kind == BATCH else _logged_outcome)(library, event, hidden_roles),
        trace=[],
        rolls=_bare(event.rolls, {None, *hidden_roles}),  # a roll with no actor is a side's, and may be a hidden one's
        edits=edits,
        redacted=True,
    )


def _call_of(name: str) -> str:
    """In a batch, the name of a role or a roll starts with its call's place: `0.attacker`."""
    return name.partition(".")[0]


def _unseen_calls(roles: Iterable[str], hidden_roles: set[str]) -> set[str]:
    """A batch's calls that are about hidden characters alone."""
    seen = {_call_of(role) for role in roles if role not in hidden_roles}
    return {call for call in map(_call_of, hidden_roles) if call.isdecimal() and call not in seen}


def _without_unseen_calls(event: Event, hidden_roles: set[str]) -> Event:
    unseen = _unseen_calls(event.actors, hidden_roles)
    return replace(
        event,
        actors={role: one for role, one in event.actors.items() if _call_of(role) not in unseen},
        rolls=[roll for roll in event.rolls if _call_of(roll.id) not in unseen],
    )


def _logged_results(library: Library, event: Event, hidden_roles: set[str]) -> dict[str, Any] | None:
    """Each call of a batch, as it would be shown had it been an event of its own."""
    unseen, results = _unseen_calls(event.actors, hidden_roles), []
    try:
        calls = zip((event.outcome or {})["results"], (event.request or {})["calls"], strict=True)
        for index, (result, call) in enumerate(calls):
            roles = {role.partition(".")[2] for role in hidden_roles if _call_of(role) == str(index)}
            own = replace(event, kind=result["kind"], outcome=result["outcome"], request=call["body"])
            if str(index) not in unseen:
                results.append(result | {"outcome": _logged_outcome(library, own, roles)} if roles else result)
    except (AttributeError, KeyError, TypeError, ValueError):  # an imported log may hold anything
        return None
    return {"results": results}


def _logged_outcome(library: Library, event: Event, hidden_roles: set[str]) -> dict[str, Any] | None:
    """If only its targets are hidden, the same as a player who made the call is told.

    Not so for a blind action, which a player plays on a stand-in, and a GM on the sheet itself.
    """
    if not (event.outcome and (found := logged_action(library, event))):
        return None
    _, action = found
    outcome: dict[str, Any] = without_secrets(event.outcome, action.outcome)
    if not action.blind and _only_targeted(action, event, hidden_roles):
        return outcome
    return {name: outcome[name] for name in public_fields(action.outcome) if name in outcome}


def _only_targeted(action: Action, event: Event, roles: set[str]) -> bool:
    """Whether someone else acted, and these neither acted nor paid."""
    try:
        request = read(action.request, event.request, extra="ignore")
    except Invalid:  # an imported log may hold anything
        return False
    parts = {role_at(path): request.part_of(role_at(path), actor) for path, actor in actors_in(request)}
    return Part.ACTS in parts.values() and all(parts.get(role) is Part.TARGET for role in roles)


def _is_public(edit: Edit, hidden: set[str]) -> bool:
    if edit.subject == "encounter":
        return next(iter(steps(edit.field)), None) in public_fields(Encounter)
    return edit.id not in hidden and not (edit.subject == "member" and edit.field in ("", "/active_character"))


def _bare(rolls: list[Roll], hidden_roles: Collection[str | None]) -> list[Roll]:
    def bare(roll: Roll) -> Roll:
        notation = roll.notation.removesuffix(f"{roll.modifier:+}")
        return replace(roll, notation=notation, modifier=0, total=roll.total - roll.modifier)

    return [bare(roll) if roll.actor in hidden_roles else roll for roll in rolls]
