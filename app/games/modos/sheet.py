"""A Modos character."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field, StrictBool

from app.common.models import Count, Large, Model, Prose, Report, Several
from app.common.names import fold
from app.engine.fields import Key
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.sheet import FULL, Recomputed, StatLine
from app.engine.table import Seat, Table
from app.games.common.custom import CommonSheet
from app.games.modos.conditions import AnyCondition, Condition
from app.games.modos.rules.kinds.gear import (
    ArmorGiven,
    HelmetGiven,
    Item,
    NaturalArmor,
    ShieldGiven,
    Stowed,
    WeaponGiven,
)
from app.games.modos.rules.kinds.magic import PowerGiven
from app.games.modos.rules.names import AttributeWord, PerkName, Posture
from app.games.modos.rules.options import Options

C = TypeVar("C", bound=AnyCondition)
MOST_CONDITIONS = 50


class PerAttribute(Model):
    """A number for each attribute. One that is left out is 0."""

    physical: Count = 0
    """For Physical, and its pool, Health."""
    mental: Count = 0
    """For Mental, and its pool, Stamina."""
    metaphysical: Count = 0
    """For Metaphysical, and its pool, Magicka."""

    def __getitem__(self, attribute: AttributeWord) -> int:
        number: int = getattr(self, attribute)
        return number

    def having(self, attribute: AttributeWord, number: int) -> "PerAttribute":
        return self.but(**{attribute: number})

    def plus(self, attribute: AttributeWord, number: int) -> "PerAttribute":
        return self.having(attribute, self[attribute] + number)


class Attributes(PerAttribute):
    """The three scores, before perks and penalties. One that is left out is 10."""

    physical: Count = 10
    """Strength, speed and health."""
    mental: Count = 10
    """Reason, perception and stamina."""
    metaphysical: Count = 10
    """Spirit, charm and magic."""


class Mending(Model):
    """Time that counts towards a pool's next point of natural healing."""

    seconds: Large
    """How much."""
    step: Count
    """The regeneration step that it was gathered at. It is lost if the step changes."""


class Carry(Model):
    """Time that has passed without yet amounting to anything. `pass_time` keeps it."""

    round: Large = 0
    """Seconds into the current round."""
    hero_points: Large = 0
    """Seconds towards the day after which spent hero points return."""
    physical: Mending | None = None
    """Towards a point of Health."""
    mental: Mending | None = None
    """Towards a point of Stamina."""
    metaphysical: Mending | None = None
    """Towards a point of Magicka."""


class Standing(Report):
    """One attribute and its pool, as they stand."""

    score: int
    """After perks, armor and encumbrance."""
    bonus: int
    """What it adds to contests."""
    pool: str
    """What the ruleset calls its damage pool."""
    max_damage: int
    """The most that the pool can hold."""
    remaining: int
    """The room left in the pool."""
    regeneration_step: int
    """From 0, the slowest."""
    bonus_actions: int
    """Extra actions each round, for the skills that a perk names."""


class Unspent(Report):
    """What the character's level grants and the sheet has not taken. Negative if it has taken too much."""

    attribute_points: int
    """Points for the three scores."""
    skill_points: int
    """Always 0 where skill points come from play."""
    perks: int
    """Standard perks, of which a racial perk is one."""
    pool_perks: int
    """Always 0 where damage pool perks are standard perks."""


class Derived(Report):
    """What follows from the rest of the sheet."""

    level: int
    """The level in play."""
    physical: Standing
    """Physical, and Health."""
    mental: Standing
    """Mental, and Stamina."""
    metaphysical: Standing
    """Metaphysical, and Magicka."""
    protection: str | None
    """The body armor's roll, with helmet and training, such as `d8-1`."""
    armor_penalty: int
    """What armor takes off the Physical score."""
    weight: int
    """Of everything carried."""
    items: int
    """How many things are carried, besides body armor."""
    encumbered: bool
    """Whether the load is too much."""
    poison_resistance: int
    """From every source."""
    magic_resistance: int
    """From every source."""
    actions_per_round: int
    """Without bonus actions."""
    daily_hero_points: int
    """What a day brings the hero points back up to."""
    unspent: Unspent
    """What `advance` can still take."""
    reminders: list[str]
    """The perks that have nothing to compute, each with its text."""


def _no_skill_twice(skills: object) -> object:
    if isinstance(skills, dict) and len(skills) > 1 and len({fold(str(name)) for name in skills}) < len(skills):
        raise ValueError("A skill is given twice, in different spellings")
    return skills


class ModosSheet(CommonSheet):
    """A Modos character. Damage counts up from 0."""

    game: Literal["modos"] = "modos"
    """Which game this sheet is for."""
    concept: Prose = ""
    """Who the character is."""
    goals: Several[Prose] = ()
    """What the character wants."""
    flaws_: Annotated[Several[Prose], Field(alias="flaws")] = ()
    """What gets in the way."""
    npc: StrictBool = False
    """An NPC earns no skill points in play, has at least the `level` that it states, and needs no racial perk."""
    level: Count | None = None
    """For an NPC, and where the GM awards levels. Default: one for each skill point. See `derived.level`."""
    attributes: Attributes = Attributes()
    """The three scores."""
    skills: Annotated[dict[Key, Count], Field(max_length=200), BeforeValidator(_no_skill_twice)] = Field(
        default_factory=dict
    )
    """Points by skill. A skill need not be in the ruleset, and a power's name is a skill too."""
    perks: Several[PerkName] = ()
    """In the order taken. A perk taken twice is listed twice."""
    powers: Several[PowerGiven] = ()
    """The powers known, named or described. A listed power with skill points of its own is known too."""
    weapons: Annotated[tuple[WeaponGiven, ...], Field(max_length=10)] = ()
    """The weapons in hand."""
    armor: ArmorGiven | None = None
    """The body armor worn."""
    helmet: HelmetGiven | None = None
    """The helmet worn."""
    shield: ShieldGiven | None = None
    """The shield in hand."""
    natural_armor: NaturalArmor | None = None
    """A creature's own protection."""
    stowed: Several[Stowed] = ()
    """Weapons, armor, helmets and shields that are carried, and neither in hand nor worn."""
    items: Several[Item] = ()
    """Everything else that is carried."""
    coins: Large = 0
    """Money, which weighs nothing."""
    poison_resistance: Count = 0
    """A rating, on top of any from perks and items."""
    magic_resistance: Count = 0
    """A rating, on top of any from perks and items."""
    regeneration: PerAttribute = PerAttribute()
    """Steps by which each pool heals faster than the ruleset's base."""
    damage: PerAttribute = PerAttribute()
    """The damage in each pool. More than a pool holds fills it, and disables as a blow would."""
    actions: Count = FULL
    """Left this round, and never more than a round has. Default: all."""
    used: PerAttribute = PerAttribute()
    """The bonus actions spent this round."""
    hero_points: Count = FULL
    """Left today. Default: the daily stock."""
    posture: Posture = "offensive"
    """Where the character stands in a fight."""
    conditions: Annotated[tuple[Condition, ...], Field(max_length=MOST_CONDITIONS)] = ()
    """What lasts from call to call."""
    carry: Carry = Carry()
    """Time left over from `pass_time`."""
    derived: Recomputed[Derived] = None
    """Worked out afresh on every call."""

    @property
    def figures(self) -> Derived:
        """`derived`, as it stood when it was last worked out."""
        assert self.derived, "a sheet is completed before it is played"
        return self.derived

    @property
    def arms(self) -> tuple[WeaponGiven, ...]:
        """Every weapon that is carried, those in hand first."""
        return (*self.weapons, *(one.weapon for one in self.stowed if one.weapon))

    def standing(self, attribute: AttributeWord) -> Standing:
        standing: Standing = getattr(self.derived, attribute)
        return standing

    def bonus_actions_left(self, attribute: AttributeWord) -> int:
        granted = self.standing(attribute).bonus_actions
        return granted and max(0, granted - self.used[attribute])

    def under(self, kind: type[C]) -> list[C]:
        return [condition for condition in self.conditions if type(condition) is kind]

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        for index, condition in enumerate(self.conditions):
            if condition.needs not in ruleset.rules:
                yield ("conditions", index), f"Being {condition.kind} needs the rule '{condition.needs}'."


class Npc(StatLine[ModosSheet]):
    """A ready-made creature."""


ModosTable = Table[ModosSheet, Options]
ModosSeat = Seat[ModosSheet]
