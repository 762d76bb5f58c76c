"""The close calls that a ruleset settles."""

from typing import Annotated, Literal

from pydantic import StrictBool

from app.common.models import AnyCase, Model
from app.engine.ruleset import Ruleset


class Options(Model):
    """Readings that the Modos texts leave open."""

    tie_policy: Annotated[Literal["neutral", "reroll", "pro"], AnyCase] = "neutral"
    """A Tie changes nothing, is rolled again, or is a Pro for the side that acts."""
    minimum_result: Literal[1, 11] = 1
    """An acting total below this is a Con, whatever the other side has."""
    skill_cap: StrictBool = True
    """Whether the points in one skill are limited to the character's level."""
    encumbrance_mode: Annotated[Literal["score", "contest"], AnyCase] = "score"
    """Whether the penalty for encumbrance comes off the Physical score or off Physical contests."""
    poison_stacking: Annotated[Literal["independent", "refresh"], AnyCase] = "independent"
    """Whether doses of poison run side by side, or only the longest runs."""
    power_attack_cap: Annotated[Literal["none", "level", "physical_bonus"], AnyCase] = "none"
    """What limits a power attack, besides the Stamina that is left."""
    base_regeneration_step: Literal[0, 1, 2, 3, 4, 5] = 0
    """The step at which every pool starts, from 0 (a point a day) to 5 (a point an action)."""
    magic_resistance_mode: Annotated[Literal["auto", "damage", "defense"], AnyCase] = "auto"
    """`auto` reduces damaging magic and aids defenses against the rest. The others do only the one thing."""


Rules = Ruleset[Options]
