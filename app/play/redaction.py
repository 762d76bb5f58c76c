"""Keeping a hidden character's sheet from players.

They learn the dice, and what the outcome's marks allow. Text is withheld whole, since any line may quote a sheet.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from app.common.errors import Conflict, DiceNeeded, Forbidden, InvalidDice, RefereeError, Refused
from app.common.models import Report
from app.dice.roller import Roll
from app.engine.action import Action
from app.engine.calls.resolve import Resolution
from app.engine.ruleset import Ruleset
from app.play.disclosure import public_fields, without_secrets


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
        rolls=bare_rolls(resolution.rolls, hidden_roles),
        changes=[change for change in resolution.changes if change.actor not in hidden_roles],
        sheets={role: sheet for role, sheet in resolution.sheets.items() if role not in hidden_roles},
    )


def redacted_error(error: RefereeError, ruleset: Ruleset[Any], hidden_roles: Collection[str]) -> RefereeError:
    """An error about the caller's own fields stands. A refusal may quote any sheet."""
    places = tuple(f"/{role.replace('.', '/')}/" for role in hidden_roles)
    about_hidden = any(f"{fault.pointer}/".startswith(places) for fault in error.errors)
    if isinstance(error, DiceNeeded | InvalidDice | Conflict | Forbidden) or (error.errors and not about_hidden):
        return error
    rule = ruleset.rules.get(error.rule or "")
    if rule and rule.kind == "procedure":
        return Refused(f"The rule '{rule.name}' forbids this. The GM can see why.", rule=rule.id)
    return Refused("The rules forbid this. The GM can see why.")


def bare_rolls(rolls: list[Roll], hidden_roles: Collection[str | None]) -> list[Roll]:
    def bare(roll: Roll) -> Roll:
        notation = roll.notation.removesuffix(f"{roll.modifier:+}")
        return replace(roll, notation=notation, modifier=0, total=roll.total - roll.modifier)

    return [bare(roll) if roll.actor in hidden_roles else roll for roll in rolls]
