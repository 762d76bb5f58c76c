"""The kind of rule for a state that someone can be under."""

from typing import Annotated, Any, Literal

from app.common.models import AnyCase
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.games.quest.rules.kinds.tables import Feature, Period


class Condition(Feature):
    """A state that lasts on a sheet."""

    kind: Literal["condition"] = "condition"
    lasts: Annotated[Literal[Period, "until_healed", "until_lifted"], AnyCase]
    """When it ends, unless it was given a number of turns."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        if self.choice and (self.choice.among or self.choice.kind or self.choice.number):
            yield ("choice",), "A condition's choice is whoever it is held against, so it takes only 'of'."


class PlainCondition(Condition):
    """One that the code imposes with nobody to hold it against."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        if self.choice:
            yield ("choice",), f"{self.name} takes no choice."
