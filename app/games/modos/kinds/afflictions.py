"""What a hit can carry besides damage."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import StrictBool

from app.common.models import Model, Name, Signed
from app.engine.references import Checked, Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.games.modos.catalog import DISEASE, PARALYSIS, POISON_DAMAGE, STAGGER
from app.games.modos.kinds.inline import Inline
from app.games.modos.words import Attribute, Rating, Span


class DiseaseFacts(Checked):
    difficulty: Signed = 0
    """Added to the d20 that the victim's defense must match."""


class ListedDisease(DiseaseFacts, Rule):
    kind: Literal["disease"] = "disease"


class InlineDisease(DiseaseFacts, Inline):
    """A disease that the ruleset does not list. Its `effects` apply until it is cured."""

    id: ClassVar[str] = DISEASE.id


DiseaseGiven = Annotated[Name, Ref("disease", needs=DISEASE.id)] | InlineDisease


def disease_of(rules: Ruleset[Any], given: DiseaseGiven) -> ListedDisease | InlineDisease:
    return rules.get(ListedDisease, given) if isinstance(given, str) else given


class Paralyzing(Model):
    """How an attack paralyzes. `{}` is an ordinary paralysis, which lasts until it is escaped."""

    attribute: Attribute | None = None
    """What the victim defends with. Default: Physical."""
    duration: Span | None = None
    """When it wears off by itself."""


class Carrier(Checked):
    """A weapon, a power, or one attack."""

    poison: Rating | None = None
    """The rating of the poison that a hit delivers."""
    stagger: StrictBool = False
    """Whether a hit staggers."""
    paralysis: Paralyzing | None = None
    """The paralysis that a hit causes."""
    disease: DiseaseGiven | None = None
    """The disease that a hit exposes the target to."""

    @property
    def afflicts(self) -> bool:
        return bool(self.poison or self.stagger or self.paralysis or self.disease)

    def require_rules(self, rules: Ruleset[Any]) -> None:
        """Refuse what the ruleset has no rule for, before anything is rolled."""
        if not self.afflicts:
            return
        carried = (self.poison, self.stagger, self.paralysis, self.disease)
        for affliction, handle in zip(carried, (POISON_DAMAGE, STAGGER, PARALYSIS, DISEASE), strict=True):
            if affliction and not rules.has(handle):
                raise rules.lacking(handle.id)
