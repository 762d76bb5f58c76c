"""An effect, as a ruleset writes it: do something to a target, when some tags hold."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple, Protocol, Self

from pydantic import AfterValidator, model_validator

from app.common.models import AnyCase, Name, Several, Signed
from app.common.names import hint, slug
from app.engine.fields import Key, Notation
from app.engine.references import Checked, Flaws, Ref

CHOICE = "$choice"

Verb = Literal[
    "set",  # the number becomes `amount`
    "add",
    "multiply",
    "divide",  # rounding down
    "at_least",
    "at_most",
    "step",  # the die moves `amount` types up or down its ladder
    "add_dice",  # `amount` more of the roll's own dice
    "roll",  # `dice` are rolled for the target
    "keep_highest",
    "keep_lowest",
    "forbid",
    "allow",
]
ARITHMETIC: tuple[Verb, ...] = ("set", "add", "multiply", "divide", "at_least", "at_most")
_WITH_AMOUNT = (*ARITHMETIC, "step", "add_dice")
_LARGEST_FACTOR = 100

Tag = Annotated[Name, AfterValidator(lambda tag: ":".join(slug(part) for part in tag.split(":")))]


class Target(NamedTuple):
    """A number or roll that effects can act on, the verbs that the code honours there, and its named amounts."""

    text: str
    verbs: tuple[Verb, ...] = ARITHMETIC
    quantities: tuple[str, ...] = ()


class Terms(Protocol):
    """What a ruleset lets its effects speak of."""

    @property
    def targets(self) -> Mapping[str, Target]: ...

    def wrong_tag(self, tag: str) -> str | None: ...


class Effect(Checked):
    """One thing that a rule does."""

    do: Annotated[Verb, AnyCase]
    """What it does. Arithmetic is applied in the order set, add, multiply, divide, at_least, at_most."""
    target: Key
    """The number or roll that it acts on. Each game lists its targets."""
    amount: Signed | Key | None = None
    """A whole number, one of the game's quantities such as `warrior`, or `$choice`."""
    dice: Notation | None = None
    """With `do: roll`, the dice."""
    when: Several[Tag | Several[Tag]] = ()
    """Tags that must all hold. Of an inner list, any one is enough. `$choice` stands for the holder's choice."""
    unless: Several[Tag] = ()
    """Tags of which none may hold."""
    group: Key | None = None
    """Effects of one group do not stack: only the strongest counts."""
    rule: Annotated[str, Ref()] | None = None
    """The id to cite in traces, if not that of the rule it stands in."""

    @property
    def tags(self) -> Iterator[str]:
        for condition in (*self.when, *self.unless):
            yield from (condition,) if isinstance(condition, str) else condition

    @model_validator(mode="after")
    def _has_what_its_verb_takes(self) -> Self:
        for field, wanted in (("amount", self.do in _WITH_AMOUNT), ("dice", self.do == "roll")):
            if wanted != (getattr(self, field) is not None):
                raise ValueError(f"'{self.do}' {'needs' if wanted else 'takes no'} {field}")
        if self.do in ("multiply", "divide"):
            least = int(self.do == "divide")
            if not (isinstance(self.amount, int) and least <= self.amount <= _LARGEST_FACTOR):
                raise ValueError(f"'{self.do}' needs a whole number from {least} to {_LARGEST_FACTOR}")
        return self

    def flaws(self, ruleset: Terms) -> Flaws:
        target = ruleset.targets.get(self.target)
        if target is None:
            yield ("target",), f"Unknown target '{self.target}'.{hint(self.target, ruleset.targets)}"
        elif self.do not in target.verbs:
            yield ("do",), f"'{self.target}' takes only: {', '.join(target.verbs)}."
        elif isinstance(self.amount, str) and self.amount not in (CHOICE, *target.quantities):
            known = hint(self.amount, target.quantities)
            yield ("amount",), f"'{self.target}' has no quantity '{self.amount}'.{known}"
        for field in ("when", "unless"):
            for index, condition in enumerate(getattr(self, field)):
                for tag in (condition,) if isinstance(condition, str) else condition:
                    if tag != CHOICE and (wrong := ruleset.wrong_tag(tag)):
                        yield (field, index), wrong
