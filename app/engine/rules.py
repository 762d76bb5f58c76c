"""What every rule has, whatever its game."""

from __future__ import annotations

from dataclasses import dataclass
from types import ModuleType
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BeforeValidator

from app.common.models import Model, Name, Prose, Several
from app.engine.effect import CHOICE, Effect
from app.engine.fields import Key, RuleId
from app.engine.references import Checked, Flaws, Ref

Origin = Literal["published", "assumed", "house"]
Automation = Literal["full", "assisted", "reminder"]
_NUMBER_AS_TEXT = BeforeValidator(lambda word: str(word) if type(word) is int else word, str | int)


class Choice(Model):
    """What follows the colon when a rule is picked, as in `champion:undead`. Free text unless narrowed."""

    of: Name
    """What is being chosen: `cause`, `attribute`."""
    among: Several[Annotated[Key, _NUMBER_AS_TEXT]] = ()
    """The only values allowed."""
    kind: Name | None = None
    """The choice names a rule of this kind."""
    number: bool = False
    """The choice is a whole number."""

    @property
    def is_number(self) -> bool:
        if self.among:
            return not self.kind and all(word.isascii() and word.isdigit() for word in self.among)
        return not self.kind and self.number


class Rule(Checked):
    id: RuleId
    """Dotted and lower case. Its last part is the key that sheets and requests use."""
    kind: str
    name: Name
    """What players call it."""
    text: Prose = ""
    """The rule, in plain words."""
    origin: Origin = "house"
    """`published` by the game's author, `assumed` where no source settles it, or a table's `house` rule."""
    automation: Automation = "full"
    """`full`: applied. `assisted`: applied once the caller states a fact. `reminder`: nothing to compute."""
    assumed: Several[Prose] = ()
    """The parts of a published rule that no source settles, and what is done about each."""
    aliases: Several[Name] = ()
    """Other spellings to accept."""
    depends: Several[Annotated[str, Ref()]] = ()
    """Ids of the rules that this one builds on. They cannot be removed while it stays."""
    choice: Choice | None = None
    effects: Several[Effect] = ()
    """What it does to the rolls and numbers of whoever has it."""

    @property
    def key(self) -> str:
        return self.id.rpartition(".")[2]

    def flaws(self, ruleset: Any) -> Flaws:
        choice = self.choice
        if choice and choice.kind and choice.kind not in ruleset.vocabulary.models:
            yield ("choice", "kind"), f"There is no kind of rule '{choice.kind}'."
        for index, effect in enumerate(self.effects):
            if effect.amount == CHOICE and not (choice and choice.is_number):
                yield ("effects", index, "amount"), f"{CHOICE} needs the rule to have a choice of numbers."
            elif not choice and any(CHOICE in tag for tag in effect.tags):
                yield ("effects", index), f"{CHOICE} needs the rule to have a choice."

    def slips(self) -> Flaws:
        """Mistakes that a published ruleset may already hold. So they are refused only in a new one."""
        yield from ()


class Procedure(Rule):
    """A step of play that the game's code carries out. Its numbers, if it has any, are a subclass's fields."""

    kind: Literal["procedure"] = "procedure"


class Circumstance(Rule):
    """A fact that a caller can state, such as `social` or `tunnel`. Its key is a tag that effects can ask for."""

    kind: Literal["circumstance"] = "circumstance"


CircumstanceName = Annotated[Name, Ref("circumstance")]
R = TypeVar("R", bound=Rule, covariant=True)


@dataclass(frozen=True, slots=True)
class Handle(Generic[R]):
    """How a game's code names a rule that it reads or cites.

    A ruleset must have the rule, unless it is `optional`, or is `part_of` an optional one that is absent too.
    """

    id: str
    model: type[R]
    optional: bool = False
    part_of: Handle[Rule] | None = None


def handles_in(*modules: ModuleType) -> list[Handle[Rule]]:
    return [value for module in modules for value in vars(module).values() if isinstance(value, Handle)]


class Held(NamedTuple, Generic[R]):
    """A rule that someone has, with the choice they made."""

    rule: R
    choice: str | None = None

    @property
    def pick(self) -> str:
        return f"{self.rule.key}:{self.choice}" if self.choice else self.rule.key

    @property
    def name(self) -> str:
        return f"{self.rule.name} ({self.choice.replace('_', ' ')})" if self.choice else self.rule.name
