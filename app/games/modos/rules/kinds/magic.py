"""Powers: spells and the like."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, StrictBool, model_validator
from typing_extensions import TypeAliasType

from app.common.models import AnyCase, Name, Signed
from app.engine.references import Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import Harmful
from app.games.modos.rules.kinds.inline import Inline
from app.games.modos.rules.kinds.wares import Cures, Ware
from app.games.modos.rules.names import Attribute, Band, Die, Few, Span

Aim = TypeAliasType("Aim", Annotated[Literal["self", "single", "multi"], AnyCase, Field(title="ModosPowerTarget")])
Half = TypeAliasType("Half", Annotated[Literal["halved", "full", "none"], AnyCase, Field(title="ModosHalfEffect")])


class PowerFacts(Harmful):
    level: Few
    """Adds to its cost, and is the number of actions to cast it and of defenses to cancel it."""
    difficulty: Signed | None = None
    """Added to the caster's roll. Default: 8, less 4 for each level."""
    range: Band = "short"
    """How far it reaches."""
    target: Aim = "single"
    """Whom it can affect."""
    welcome: StrictBool = False
    """Whether it helps its target, who then defends only if the call says so."""
    defense: Attribute = "physical"
    """What a target defends with."""
    half: Half = "halved"
    """What is left after some defenses but too few. `halved` also drops poison, stagger and disease."""
    half_bonus: Signed = 0
    """Added to a target's later defenses once one has succeeded."""
    damage: Die | None = None
    """Its damage die."""
    heals: Die | None = None
    """Its healing die."""
    cures: Annotated[Cures, Field(exclude_if=lambda cures: not cures)] = ()
    """What it ends in its targets."""
    maintainable: StrictBool = False
    """Whether it lasts. While it does, its `effects` apply to its targets."""
    duration: Span | None = None
    """How long a maintainable power lasts where powers run on a timer. Default: a round."""

    @model_validator(mode="after")
    def _only_what_lasts_has_effects(self) -> Self:
        has_effects = isinstance(self, Rule | Inline) and bool(self.effects)
        if (self.duration or has_effects) and not self.maintainable:
            raise ValueError("A power with a duration or effects needs maintainable: true")
        return self


class Power(PowerFacts, Ware):
    kind: Literal["power"] = "power"


class InlinePower(PowerFacts, Inline):
    """A power that the ruleset does not list. The caster is taken to know it."""

    id: ClassVar[str] = handles.POWER.id


AnyPower = Power | InlinePower
PowerGiven = Annotated[Name, Ref("power", needs=handles.POWER.id)] | InlinePower


def power_of(rules: Ruleset[Any], given: PowerGiven) -> AnyPower:
    return rules.get(Power, given) if isinstance(given, str) else given
