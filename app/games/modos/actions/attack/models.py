"""What an attack asks, and what it answers."""

from typing import Annotated

from pydantic import Field, StrictBool

from app.common.models import Count, Name, Report
from app.engine.action import Secret
from app.engine.actors import Acting, Targeted
from app.engine.fields import Key
from app.games.modos.kinds.afflictions import Carrier
from app.games.modos.kinds.gear import InlineWeapon
from app.games.modos.mechanics.afflictions.carried import Afflicted
from app.games.modos.mechanics.reach import Stance
from app.games.modos.mechanics.scene import Earned
from app.games.modos.requests import Deed, Defense, Skilled
from app.games.modos.sheet import ModosSheet
from app.games.modos.words import Attribute, Band, Few, Result


class Resistance(Skilled):
    """How a target resists stagger and paralysis."""


class Attack(Carrier, Skilled, Deed):
    """One character attacks another. Poison, stagger, paralysis and disease here add to the weapon's own."""

    attacker: Acting[ModosSheet]
    """Who attacks."""
    target: Targeted[ModosSheet]
    """Who is attacked."""
    weapon: Annotated[Name, Field(json_schema_extra={"x-rule-kinds": ["weapon"]})] | InlineWeapon | None = None
    """A name from the ruleset or the attacker's sheet, or a description. Default: the first in hand, or unarmed."""
    skill: Key | None = None
    """Default: armed, or unarmed for a weapon of that size."""
    attribute: Attribute | None = None
    """Default: Physical."""
    defend: StrictBool = True
    """Whether the target spends an action on a defense against each blow, when it can."""
    defense: Defense = Defense()
    """How the target defends."""
    resistance: Resistance = Resistance()
    """How the target resists stagger and paralysis."""
    power: Count = 0
    """Makes each blow a power attack: this much more damage, for as much Stamina, hit or miss."""
    attacks: Few = 1
    """How many blows to strike, at an action each. They stop once the target goes down."""
    combined: StrictBool = False
    """True has the later blows reuse the total of the first."""
    distance: Band | None = None
    """Default: what the two postures give."""
    stance: Stance | None = None
    """The posture that a rider or a flyer attacks from. Default: offensive."""


class Blow(Report):
    """One swing or shot."""

    result: Result
    """For the attacker."""
    hit: bool
    """Whether it is a Pro."""
    total: int
    """The attacker's total."""
    opposing: Secret[int]
    """The defense's total. Null if there was no defense."""
    damage: int
    """After protection, and without poison."""
    protection: Secret[int]
    """What the target's protection came to."""
    excess: Secret[int]
    """The damage that the pool could not hold."""
    afflicted: Afflicted
    """What else it did."""


class AttackOutcome(Report):
    """How the attack went."""

    result: Result
    """Of the first blow."""
    hit: bool
    """Whether any blow was a Pro."""
    total: int
    """Of the first blow."""
    opposing: Secret[int]
    """The total of the defense against the first blow. Null if there was none."""
    damage: int
    """Of all the blows, without poison."""
    disabled: Secret[bool]
    """Whether the pool that was attacked has overflowed. For Health, this is Mostly Dead."""
    staggered: bool
    """Whether any blow staggered."""
    paralyzed: bool
    """Whether any blow paralyzed."""
    skill_earned: bool
    """Whether the attacker earned a skill point."""
    earned: Secret[list[Earned]]
    """Every skill point earned, by either side."""
    blows: list[Blow]
    """In order."""
