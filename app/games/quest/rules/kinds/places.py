"""Where warriors are between dungeons."""

from typing import Annotated, Any, Literal

from pydantic import Field

from app.common.models import Count, Signed
from app.engine.references import Flaws
from app.engine.rules import CircumstanceName
from app.engine.ruleset import Ruleset
from app.games.quest.rules.kinds.tables import Feature
from app.games.quest.rules.names import RaceName


class Place(Feature):
    """Its tables are rolled for each day spent there."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        for index, table in enumerate(self.tables):
            if table.trigger or table.deed or table.costs or table.minimums or table.targets not in ("none", "any"):
                yield (
                    ("tables", index),
                    "It is rolled each day, so it has no trigger, deed, costs, minimums or one target.",
                )


class Settlement(Place):
    """A kind of settlement. Each warrior rolls its table, the Settlement Event, each day."""

    kind: Literal["settlement"] = "settlement"
    size: CircumstanceName
    """The tag that holds for everyone in it: `village`, `town` or `city`."""
    race: RaceName
    """Whose it is."""
    living_cost: Count
    """The gold that a warrior spends a day."""
    stock_dice: Annotated[int, Field(strict=True, ge=1, le=20)]
    """The dice of its shops' stock rolls."""
    disguise: Signed
    """What an outlaw's d6 must reach to get in."""


class Terrain(Place):
    """Country to cross. The guide rolls its table each day, with the party as targets. A row's `value` is days lost."""

    kind: Literal["terrain"] = "terrain"
    days: Annotated[int, Field(strict=True, ge=1, le=30)]
    """How long a journey through it takes, if nothing goes wrong."""
