"""What monsters are, and what they can do."""

from typing import Annotated, Any, Literal

from app.common.models import Name, Positive, Several
from app.engine.references import Checked, Flaws, Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.games.quest.rules.kinds.tables import Feature
from app.games.quest.rules.names import BareConditionName, ConditionName, RaceName


class Dread(Checked):
    """What failing a psychology test against an ability leaves a warrior with."""

    failed: BareConditionName
    """The condition, held against that type of monster."""
    milder: BareConditionName | None = None
    """The condition in its place, for one whose effects allow `milder_dread`."""
    natural_1: ConditionName | None = None
    """If given, a natural 1 always fails, and brings this condition too."""


class Ability(Feature):
    """A monster's special rule. Its number follows a colon: `fear:5`."""

    kind: Literal["ability"] = "ability"
    dread: Dread | None = None
    """It forces a psychology test against its number."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        if self.dread and not (self.choice and self.choice.is_number):
            yield ("dread",), "An ability that forces a test needs a choice of numbers, to be the test's value."


class MonsterCategory(Rule):
    """A group of monsters that a feat or flaw can name. A monster is in those its sheet lists, and any it fits."""

    kind: Literal["monster_category"] = "monster_category"
    abilities: Several[Annotated[Name, Ref("ability", bare=True)]] = ()
    """Any of these abilities puts a monster in it."""
    toughness: Positive | None = None
    """So does this much Toughness."""
    spells: Positive | None = None
    """So do this many spells."""
    race: RaceName | None = None
    """The race that its members count as."""
