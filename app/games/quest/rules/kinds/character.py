"""What a warrior is built from: a race, a class, feats, flaws, skills and a career."""

from typing import Annotated, Any, Literal

from pydantic import Field

from app.common.models import AnyCase, Count, Name, Several
from app.engine.fields import Key
from app.engine.references import Flaws, Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.games.quest.rules.kinds.gear import Quality
from app.games.quest.rules.kinds.magic import Allowance
from app.games.quest.rules.kinds.stats import Minimum, Stats
from app.games.quest.rules.kinds.tables import Conditional, Feature, Limit
from app.games.quest.rules.names import PICKS, TRAITS, BareConditionName, ClassName, RaceName, TraitName


class Race(Rule):
    """A people, with its profile and its budget if the ruleset has them."""

    kind: Literal["race"] = "race"
    stats: Stats = Stats()
    """Used for any statistic that a sheet leaves out."""
    points: Count | None = None
    """Used when a sheet gives no points."""


class Class(Rule):
    """A walk of life. It decides which feats and flaws are open."""

    kind: Literal["class"] = "class"
    points: Count = 0
    """Added to the race's."""


class Trait(Feature):
    """Anything that is bought with points, or that yields them."""

    classes: Several[ClassName] = ()
    """The classes that may take it. Default: all."""
    races: Several[RaceName] = ()
    """The races that may take it. Default: all."""
    not_races: Several[RaceName] = ()
    """The races that may not."""
    not_own_race: bool = False
    """Its choice may not be the warrior's own race."""
    minimums: Several[Minimum] = ()
    """Statistics that it needs, read after feats and flaws and before equipment."""
    requires: Several[Annotated[tuple[TraitName, ...], Field(min_length=1, max_length=200)]] = ()
    """For each inner list, the warrior must have one of its entries."""
    conflicts: Several[TraitName] = ()
    """What it is illegal to have with it."""
    at_odds_with: Several[TraitName] = ()
    """What draws a warning with it. Both still apply."""
    gear: Annotated[Literal[Quality, "one_handed", "shield"], AnyCase] | None = None
    """What it is no use without. A warning is given if the warrior may use nothing of the kind."""
    repeatable: bool = False
    """It can be taken again with another choice."""
    limit: Limit | None = None
    """How often it can be used."""

    def price(self, choice: str | None) -> int:
        """The points that taking it costs. A flaw's are negative."""
        raise NotImplementedError

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        for kind in TRAITS:
            other = ruleset.find((kind,), self.key)
            if other and kind != self.kind:
                yield (), f"It answers to the same name as '{other.id}'."


class Bought(Trait):
    """A trait with a price."""

    cost: Count
    """Its price in points."""

    def price(self, choice: str | None) -> int:
        return self.cost


class Feat(Bought):
    """Something that a warrior is good at."""

    kind: Literal["feat"] = "feat"


class Flaw(Trait):
    """Something that a warrior suffers from, in return for points."""

    kind: Literal["flaw"] = "flaw"
    gain: Count
    """The points that it yields."""
    gain_by_choice: Annotated[dict[Key, Count], Field(max_length=200)] = Field(default_factory=dict)
    """The points in place of `gain`, for some choices."""

    def price(self, choice: str | None) -> int:
        return -self.gain_by_choice.get(choice or "", self.gain)


class Strike(Conditional):
    """Makes a skill one that is declared in `attack`. The first blow then has the tag `declared:<skill>`."""

    trades: bool = False
    """Attacks are given up for a damage die each."""
    single: bool = False
    """It is the only blow of the call, and no other skill is declared with it."""
    unarmed: bool = False
    """It is made with no weapon."""
    instinctive: bool = False
    """It has the tag `instinctive`, which keeps psychology out of it."""
    damage: Annotated[Literal["normal", "per_level", "slay"], AnyCase] = "normal"
    """`per_level`: one die times the battle level. `slay`: one die plus Strength kills if above Toughness."""
    leaves: BareConditionName | None = None
    """A condition that the target then holds against the attacker, who cannot use the skill on it again."""

    @property
    def tags(self) -> set[str]:
        """What it adds to its blow."""
        return {tag for tag, holds in (("unarmed", self.unarmed), ("instinctive", self.instinctive)) if holds}


class Skill(Bought):
    """A proficiency."""

    kind: Literal["skill"] = "skill"
    strike: Strike | None = None
    """How it is used in an attack, if it must be declared."""


class Career(Bought):
    """A calling, with what comes free with it."""

    kind: Literal["career"] = "career"
    grants: Several[Annotated[Name, Ref(*PICKS, bare=True)]] = ()
    """Feats, flaws and skills that come with it. They cost and yield nothing, and have no prerequisites."""
    waives: Several[TraitName] = ()
    """Picks that a grant makes pointless. If listed anyway, they count for nothing."""
    casting: Annotated[Name, Ref("casting")] | None = None
    """How it works magic."""
    books: Several[Allowance] = ()
    """The books that it opens."""
    extras: Several[Name] = ()
    """What else comes with it that the ruleset has no rule for."""
