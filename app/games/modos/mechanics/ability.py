"""The one check of what the Mostly Dead, the unconscious, the catatonic and the paralyzed can still do."""

from collections.abc import Collection

from app.common.errors import Refused
from app.engine.effects import Tags
from app.engine.mechanics.traits import Traits
from app.engine.table import refusal
from app.games.modos.conditions import Disabled, Paralyzed
from app.games.modos.rules import handles
from app.games.modos.rules.names import ATTRIBUTES, TAGS_OF, AttributeWord
from app.games.modos.rules.options import Rules
from app.games.modos.rules.procedures import State
from app.games.modos.sheet import ModosSeat, ModosSheet
from app.games.modos.traits import traits


def hindrance(
    rules: Rules,
    sheet: ModosSheet,
    own: Traits,
    exerts: Collection[AttributeWord],
    tags: Tags = (),
    *,
    who: str = "The character",
    escaping: bool = False,
    override: bool = False,
) -> Refused | None:
    """Why an action that calls on these attributes cannot be taken, if it cannot."""
    if sheet.under(Paralyzed) and not escaping:
        return refusal(handles.PARALYSIS, f"{who} is paralyzed, and can act only to escape.")
    if not override and (barred := barring(rules, sheet, exerts)):
        state, attribute = barred
        return refusal(
            handles.DISABLED, f"{who} is {state.name}, and cannot act: this is a {attribute.title()} action."
        )
    if ban := own.first("forbid", "action", tags):
        return refusal(ban.rule, f"{ban.name} forbids {who} this action.")
    return None


def barring(rules: Rules, sheet: ModosSheet, exerts: Collection[AttributeWord]) -> tuple[State, AttributeWord] | None:
    return next(((state, one) for state in _states(rules, sheet) for one in exerts if one in state.bars), None)


def require_able(seat: ModosSeat, *, calm: bool = False) -> None:
    """For what has no contest, such as trade and training. It takes the body, and nothing in Modos rages."""
    rules, tags = seat.table.rules, TAGS_OF["physical"]
    if refused := hindrance(rules, seat.sheet, traits(seat), ["physical"], tags, who=seat.name):
        raise refused


def senseless(seat: ModosSeat) -> Refused | None:
    """A state that bars every action leaves no non-action either, and no will to spend a hero point."""
    for state in _states(seat.table.rules, seat.sheet):
        if set(state.bars).issuperset(ATTRIBUTES):
            return refusal(handles.DISABLED, f"{seat} is {state.name}, and can take no part.")
    return None


def _states(rules: Rules, sheet: ModosSheet) -> list[State]:
    states = rules.rule(handles.DISABLED).states
    return [states[one.pool] for one in sheet.under(Disabled) if one.pool in states]
