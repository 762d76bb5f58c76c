"""The kinds of rule for what befalls a character."""

from typing import Literal

from pydantic import StrictBool

from app.common.models import Count, Model, Positive, Signed
from app.engine.fields import Notation
from app.engine.rules import Rule
from app.games.wrm.rules.names import Attribute, ConditionName


class ConditionRule(Rule):
    """A state that a character can be in. Its effects hold for as long as it is on the sheet."""

    kind: Literal["condition"] = "condition"
    followed_by: ConditionName | None = None
    """What takes its place when its time runs out."""


class Lingering(Model):
    """Harm that goes on each round until a check shakes it off."""

    damage: Count
    """What each failed check costs."""
    attribute: Attribute
    """What the check is rolled with."""
    difficulty: Signed
    """The total that ends it."""


class Hazard(Rule):
    """Harm that is not an attack."""

    kind: Literal["hazard"] = "hazard"
    damage: Notation
    """The dice for one exposure."""
    explodes: StrictBool = True
    """Whether those dice explode."""
    per_yards: Positive | None = None
    """The dice are rolled once for each whole stretch of this many yards."""
    per_round: StrictBool = False
    """Whether the dice are rolled once for each round of exposure."""
    lingers: Lingering | None = None
    """What it goes on doing afterwards."""
