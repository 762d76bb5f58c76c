"""The kinds of rule for what a character is and tries."""

from typing import Annotated, Any, Literal

from pydantic import StrictBool

from app.common.models import Name, Several, Signed
from app.engine.references import Flaws, Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.games.wrm.rules.names import Attribute, TalentName

_SINGLE_USES = ("check", "damage", "reroll")


class Skill(Rule):
    """Something that a character knows or does not. There are no ranks."""

    kind: Literal["skill"] = "skill"
    attribute: Attribute
    """The attribute that it is rolled with."""


class Talent(Rule):
    """A knack or a drawback, made of effects."""

    kind: Literal["talent"] = "talent"
    repeatable: StrictBool = False
    """Whether it can be picked again. If it has a choice, each pick needs a different one."""
    once_per_combat: StrictBool = False
    """Whether it works only when a request calls on it, and then not again until the combat or scene ends."""
    requires: Several[Annotated[Name, Ref("talent", bare=True, acyclic=True)]] = ()
    """The talents that must be held first."""
    racial: StrictBool = False
    """Whether it belongs to a race, so that anyone else needs the GM's approval."""
    needs_approval: StrictBool = False
    """Whether anyone who picks it needs the GM's approval."""
    advanced: StrictBool = False
    """Whether it can only be gained by an advance."""
    magical: StrictBool = False
    """Whether the low-magic variant keeps it for spellcasters."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        targets = {effect.target for effect in self.effects}
        if self.once_per_combat and not (len(targets) == 1 and targets.issubset(_SINGLE_USES)):
            yield ("effects",), f"A once-per-combat talent acts on just one of: {', '.join(_SINGLE_USES)}."


class Race(Rule):
    """A people, and the talents that all of them have."""

    kind: Literal["race"] = "race"
    grants: Several[TalentName] = ()
    """Its talents. Where one lacks its choice, the player makes it by listing that talent on the sheet."""


class Difficulty(Rule):
    """A name for a difficulty level."""

    kind: Literal["difficulty"] = "difficulty"
    level: Signed
    """The total to reach."""


class Maneuver(Rule):
    """A move on a mount or in a vehicle."""

    kind: Literal["maneuver"] = "maneuver"
    difficulty: Signed | None = None
    """The total to reach. With none, it needs no check."""
    straight: StrictBool = False
    """Whether it is only a pace in a straight line."""
