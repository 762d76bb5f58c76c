"""The close calls, which a ruleset settles."""

from typing import Annotated, Literal

from app.common.models import AnyCase, Model
from app.engine.ruleset import Ruleset

SelfHealing = Literal["die_over_5", "toughness_5", "total_over_5", "needs_toughness_6"]


class Options(Model):
    """Readings of the rules where the text allows more than one."""

    career_picks: Annotated[Literal["two_besides_required", "two_in_all", "four_then_two"], AnyCase] = (
        "two_besides_required"
    )
    """How many feats and flaws go with a career: two besides those it requires (and four at most), two in all, or
    the usual four and then two more."""
    two_weapons: Annotated[Literal["trained", "anyone", "stacking"], AnyCase] = "trained"
    """Who gains attacks from a second weapon: those with the feat or the skill, taking the better; also anyone else,
    who gains one; or those with the feat or the skill, adding both."""
    self_healing: Annotated[SelfHealing, AnyCase] = "die_over_5"
    """Emergency Healing on oneself: the bare die must be over 5; the usual roll is made with Toughness 5; die plus
    Toughness must be over 5; or the usual roll is open only to Toughness 6 and up."""
    casting_ties: Annotated[Literal["fail", "succeed"], AnyCase] = "fail"
    """What a casting total equal to the difficulty does."""
    deathblow: Annotated[Literal["overpowering", "unhurt_victim", "any_kill"], AnyCase] = "overpowering"
    """Which melee kills earn a deathblow: those where Strength is above Toughness plus armor; those that fell an
    unhurt monster; or all."""


Rules = Ruleset[Options]
