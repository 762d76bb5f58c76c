"""What a hit can do besides damage, and what weapons and powers have in common."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import StrictBool, model_validator

from app.common.models import Model, Name, Signed
from app.engine.references import Checked, Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.engine.trust import Untrusted
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.inline import Inline
from app.games.modos.rules.names import Attribute, ElementName, Rating, Span


class DiseaseFacts(Checked):
    difficulty: Signed = 0
    """Added to the d20 that the victim's defense must match."""


class ListedDisease(DiseaseFacts, Rule):
    kind: Literal["disease"] = "disease"


class InlineDisease(DiseaseFacts, Inline):
    """A disease that the ruleset does not list. Its `effects` apply until it is cured."""

    id: ClassVar[str] = handles.DISEASE.id


DiseaseGiven = Annotated[Name, Ref("disease", needs=handles.DISEASE.id)] | InlineDisease


def disease_of(rules: Ruleset[Any], given: DiseaseGiven) -> ListedDisease | InlineDisease:
    return rules.get(ListedDisease, given) if isinstance(given, str) else given


class Paralyzing(Model):
    """How an attack paralyzes. `{}` is an ordinary paralysis, which lasts until it is escaped."""

    attribute: Untrusted[Attribute | None] = None
    """What the victim defends with. Default: Physical."""
    duration: Untrusted[Span | None] = None
    """When it wears off by itself."""


class Carrier(Checked):
    """A weapon, a power, or one attack."""

    poison: Untrusted[Rating | None] = None
    """The rating of the poison that a hit delivers."""
    stagger: Untrusted[StrictBool] = False
    """Whether a hit staggers."""
    paralysis: Untrusted[Paralyzing | None] = None
    """The paralysis that a hit causes."""
    disease: Untrusted[DiseaseGiven | None] = None
    """The disease that a hit exposes the target to."""

    @property
    def afflicts(self) -> bool:
        return bool(self.poison or self.stagger or self.paralysis or self.disease)

    def require_rules(self, rules: Ruleset[Any]) -> None:
        """Refuse what the ruleset has no rule for, before anything is rolled."""
        if not self.afflicts:
            return
        carried = (self.poison, self.stagger, self.paralysis, self.disease)
        for affliction, handle in zip(
            carried, (handles.POISON_DAMAGE, handles.STAGGER, handles.PARALYSIS, handles.DISEASE), strict=True
        ):
            if affliction and not rules.has(handle):
                raise rules.lacking(handle.id)


class Harmful(Carrier):
    pool: Attribute = "physical"
    """The pool that its die goes to."""
    element: ElementName | None = None
    """Makes its damage elemental, which is always Physical."""

    @model_validator(mode="after")
    def _elemental_damage_is_physical(self) -> Self:
        if self.element and self.pool != "physical":
            raise ValueError("Elemental damage goes to the physical pool")
        return self
