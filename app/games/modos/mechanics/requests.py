"""The parts that many requests share."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictBool, model_validator
from typing_extensions import TypeAliasType

from app.common.models import AnyCase, Several, Signed
from app.engine.action import Call
from app.engine.actors import Actor, Part, Targeted
from app.engine.fields import Key, Notation
from app.engine.references import Checked, Flaws
from app.engine.rules import CircumstanceName
from app.engine.ruleset import Ruleset
from app.engine.trust import Trusted, Untrusted
from app.games.modos.rules.names import Attribute, DifficultyGiven
from app.games.modos.sheet import ModosSheet

RollWord = Literal["contest", "opposition", "damage", "protection", "cost"]
HalvedRoll = TypeAliasType("HalvedRoll", Annotated[RollWord, AnyCase, Field(title="ModosHalvedRoll")])


class Approach(Checked):
    """How one character goes about a contest."""

    modifier: Untrusted[Signed] = 0
    """Added to the contest, for the situation."""
    modifier_dice: Untrusted[Notation | None] = None
    """Rolled and added to the contest."""
    take_half: Trusted[StrictBool | Annotated[tuple[HalvedRoll, ...], Field(max_length=5)]] = False
    """The rolls to take half on. `true` is `["contest"]`. `opposition` is the GM's d20; `damage` is also progress;
    `protection` is also regress, and a caster's ward."""
    circumstances: Untrusted[Several[CircumstanceName]] = ()
    """Facts that the caller states, such as `good_roleplay`."""

    def halves(self, roll: RollWord) -> bool:
        if isinstance(self.take_half, bool):
            return self.take_half and roll == "contest"
        return roll in self.take_half


class Skilled(Approach):
    """How one character goes about a contest that can use a skill."""

    skill: Untrusted[Key | None] = None
    """A skill from the ruleset or the character's sheet."""


class Defense(Skilled):
    """How a target defends. The default skill is parry, concentration or willpower, by attribute."""

    attribute: Untrusted[Attribute | None] = None
    """Default: the one that the attack or power calls for."""


class Opponent(Skilled):
    """Whoever opposes a contest."""

    actor: Targeted[ModosSheet]
    """Who opposes."""
    attribute: Attribute | None = None
    """Default: the same as the other side's."""


class Deed(Call):
    """A call in which someone takes an action."""

    override: Untrusted[StrictBool] = False
    """The GM lets disabled characters act and defend. Only a GM can commit this."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.TARGET if self.override else actor.part


class Threat(Skilled, Call):
    """Something to be resisted, whose strength is an attack's total or a difficulty."""

    target: Targeted[ModosSheet]
    """Who suffers it."""
    attack_total: Untrusted[Signed | None] = None
    """The total of the attack that caused it."""
    difficulty: Untrusted[DifficultyGiven | None] = None
    """With no attack: a number or a name, which the GM adds to a d20."""
    resist: Untrusted[StrictBool] = True
    """False declines the roll, and suffers it."""

    @model_validator(mode="after")
    def _has_one_strength(self) -> Self:
        if self.attack_total is not None and self.difficulty is not None:
            raise ValueError("Give attack_total or difficulty, and not both")
        return self

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if self.attack_total is None and self.difficulty is None:
            yield ("attack_total",), "Give attack_total or difficulty."


class Resistance(Skilled):
    """How a target resists stagger and paralysis."""
