"""Free-text conditions and items, which a sheet holds beside the ruleset's own."""

from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

from pydantic import Field

from app.common.models import Count, Model, Name, Positive, Prose
from app.common.names import loosely
from app.engine.effect import CHOICE, Effect
from app.engine.references import Checked, Flaws
from app.engine.rules import Handle, Held, Rule
from app.engine.sheet import Sheet
from app.engine.table import Seat

OwnEffects = Annotated[tuple[Effect, ...], Field(max_length=20)]
# Left out of a sheet while there is none.
Remark = Annotated[Prose | None, Field(exclude_if=lambda note: note is None)]


def choice_flaws(effects: OwnEffects) -> Flaws:
    for index, effect in enumerate(effects):
        if effect.amount == CHOICE or any(CHOICE in tag for tag in effect.tags):
            yield ("effects", index), f"Only a ruleset's rule can use {CHOICE}."


class CustomCondition(Checked):
    """A condition that the ruleset does not list."""

    name: Name
    """What to call it."""
    rounds: Positive | None = None
    """The rounds left. With none, it stays until it is removed."""
    effects: OwnEffects = ()
    """What it does to the rolls and numbers of whoever has it, written as in a ruleset."""
    note: Remark = None
    """Anything to remember about it."""

    @property
    def timer(self) -> str:
        return f"custom:{loosely(self.name)}"

    def flaws(self, ruleset: Any) -> Flaws:
        return choice_flaws(self.effects)


class CustomItem(Model):
    """Something that the ruleset does not list."""

    name: Name
    """What to call it."""
    count: Positive = 1
    """How many there are."""
    weight: Count = 0
    """Of each, for a game that counts weight."""


CustomConditions = Annotated[tuple[CustomCondition, ...], Field(max_length=30)]


class CommonSheet(Sheet):
    """The sheet of a game that has the common actions."""

    custom_conditions: CustomConditions = ()
    """Conditions that the ruleset does not list."""

    def custom_rules(self, cited: Handle[Rule]) -> Iterator[Held[Rule]]:
        """Its free-text conditions as rules, whose effects cite a general one."""
        for one in self.custom_conditions:
            if one.effects:
                yield Held(Rule.model_construct(id=cited.id, kind="condition", name=one.name, effects=one.effects))


C = TypeVar("C", bound=CommonSheet)


def age_custom_conditions(seat: Seat[C], rounds: int | None, rule: Handle[Rule]) -> list[str]:
    """Returns the names of those that end. None is more rounds than any has."""
    kept, ended = [], []
    for one in seat.sheet.custom_conditions:
        if one.rounds is None or not seat.clock_runs(one.timer):
            kept.append(one)
        elif rounds is not None and one.rounds > rounds:
            kept.append(one.but(rounds=one.rounds - rounds))
        else:
            ended.append(one.name)
            seat.note(rule, f"{one.name} ends")
    if tuple(kept) != seat.sheet.custom_conditions:
        seat.change(rule, None, custom_conditions=tuple(kept))
    return ended
