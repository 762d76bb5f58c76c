"""Keeping a hidden character's sheet from players.

They learn the dice, whether they hit, and the damage. Text is withheld whole, since any line may quote a sheet.
"""

from collections.abc import Collection, Iterable
from dataclasses import fields, replace
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from app.common.errors import Conflict, DiceNeeded, InvalidDice, RefereeError, Refused
from app.common.models import Report
from app.dice.roller import Roll
from app.engine.action import SECRET
from app.engine.resolve import Resolution
from app.engine.ruleset import Ruleset
from app.play.event import Edit, Event, Record
from app.play.visit import Visit

HIDDEN = "hidden"
_PUBLIC_OUTCOME = ("success", "result", "hit", "damage", "staggered")
_PUBLIC_IN_ENCOUNTERS = ("/name", "/status", "/round", "/turn", "/party")


def public_summary(action: str, names: Iterable[str], outcome: object) -> str:
    told = {name: getattr(outcome, name, None) for name in _PUBLIC_OUTCOME}
    words = {name: ("yes" if value else "no") if type(value) is bool else value for name, value in told.items()}
    facts = "".join(f" {name.capitalize()}: {word}." for name, word in words.items() if word is not None)
    return f"{action.replace('_', ' ').capitalize()} ({', '.join(names)}).{facts}"


def veiled_resolution(resolution: Resolution, hidden_roles: Collection[str], summary: str) -> Resolution:
    return replace(
        resolution,
        outcome=_without_secrets(resolution.outcome),
        summary=summary,
        trace=[],
        rolls=_bare(resolution.rolls, hidden_roles),
        changes=[change for change in resolution.changes if change.actor not in hidden_roles],
        sheets={role: sheet for role, sheet in resolution.sheets.items() if role not in hidden_roles},
    )


def veiled_error(error: RefereeError, ruleset: Ruleset[Any], hidden_roles: Collection[str]) -> RefereeError:
    """An error about the caller's own fields stands. A refusal may quote any sheet."""
    places = tuple(f"/{role.replace('.', '/')}/" for role in hidden_roles)
    about_hidden = any(f"{fault.pointer}/".startswith(places) for fault in error.errors)
    if isinstance(error, DiceNeeded | InvalidDice | Conflict) or (error.errors and not about_hidden):
        return error
    rule = ruleset.rules.get(error.rule or "")
    if rule and rule.kind == "procedure":
        return Refused(f"The rule '{rule.name}' forbids this. The GM can see why.", rule=rule.id)
    return Refused("The rules forbid this. The GM can see why.")


def shown(visit: Visit, records: list[Record]) -> list[Event]:
    """The events as this member may see them. A character counts as hidden if it was then, or is now."""
    if visit.is_gm:
        return [record.event for record in records]
    actors = visit.characters({one for record in records for one in record.event.actors.values()})
    hidden_now = {row.id for row in actors.values() if not visit.sees(row)}
    return [_veiled(one, hidden_now.intersection(one.event.actors.values()).union(one.hidden)) for one in records]


def _veiled(record: Record, hidden: set[str]) -> Event:
    event = record.event
    if not hidden:
        return event
    edits = [edit for edit in event.edits if _is_public(edit, hidden)]
    event = replace(event, request=None, trace=[], edits=edits, redacted=True)
    if hidden.issuperset(event.actors.values()) and not edits:
        summary = "Something happened out of sight."
        return Event(
            id=event.id, number=event.number, kind=HIDDEN, at=event.at, by=event.by, summary=summary, redacted=True
        )
    return replace(
        event,
        summary=record.public_summary,
        outcome=event.outcome and {name: event.outcome[name] for name in _PUBLIC_OUTCOME if name in event.outcome},
        # A roll with no actor is a side's, and may be a hidden one's.
        rolls=_bare(event.rolls, {None, *(role for role, one in event.actors.items() if one in hidden)}),
    )


def _is_public(edit: Edit, hidden: set[str]) -> bool:
    return edit.field.startswith(_PUBLIC_IN_ENCOUNTERS) if edit.subject == "encounter" else edit.id not in hidden


def _bare(rolls: list[Roll], hidden_roles: Collection[str | None]) -> list[Roll]:
    def bare(roll: Roll) -> Roll:
        notation = roll.notation.removesuffix(f"{roll.modifier:+}")
        return replace(roll, notation=notation, modifier=0, total=roll.total - roll.modifier)

    return [bare(roll) if roll.actor in hidden_roles else roll for roll in rolls]


def _without_secrets(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_secrets(item) for item in value]
    if not isinstance(value, Report):
        return value
    report: type = type(value)
    secret = _secret_fields(report)
    kept = {
        one.name: None if one.name in secret else _without_secrets(getattr(value, one.name)) for one in fields(value)
    }
    return report(**kept)


@cache
def _secret_fields(report: type) -> set[str]:
    hints = get_type_hints(report, include_extras=True)
    return {name for name, hint in hints.items() if get_origin(hint) is Annotated and SECRET in get_args(hint)}
