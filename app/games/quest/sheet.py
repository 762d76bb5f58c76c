"""The sheet of a warrior or a monster."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, model_validator

from app.common.models import Count, Large, Name, Positive, Report, Several
from app.engine.fields import Key, Notation
from app.engine.references import Checked, Ref
from app.engine.sheet import FULL, Recomputed, StatLine
from app.engine.table import Seat, Table
from app.games.common.custom import CommonSheet, CustomItem
from app.games.quest.conditions import HeldCondition
from app.games.quest.rules.kinds.gear import OwnWeapon
from app.games.quest.rules.kinds.magic import Harm
from app.games.quest.rules.kinds.stats import Stats
from app.games.quest.rules.names import (
    BookName,
    ClassName,
    RaceName,
    SkillName,
    SupplyName,
    TraitName,
    WeaponName,
)
from app.games.quest.rules.options import Options

Face = Annotated[int, Field(strict=True, ge=1, le=6)]
Arm = WeaponName | OwnWeapon


class PreparedSpell(Checked):
    """A spell chosen for the adventure."""

    name: Name
    """What it is called."""
    book: BookName
    """The book that it is from."""
    difficulty: Count | None = None
    """For a spell that the ruleset lacks. Default: it is given with each casting."""
    damage: Harm | None = None
    """For a spell that the ruleset lacks, what it does to each target."""
    healing: Notation | None = None
    """For a spell that the ruleset lacks, the Wounds that it restores to each target."""


class Stowed(Checked):
    """Some of one weapon or piece of armor. Give one of `weapon` and `armor`."""

    weapon: Arm | None = None
    """By name, or by its numbers."""
    armor: Annotated[Name, Ref("armor")] | None = None
    """By name."""
    count: Positive = 1
    """How many there are."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.weapon is None) == (self.armor is None):
            raise ValueError("Give exactly one of weapon and armor")
        return self


class Derived(Report):
    """What follows from the rest of the sheet."""

    title: str
    """By battle level: `novice`, `champion`, `hero` or `lord`."""
    stats: Stats
    """The statistics after feats, flaws and equipment. `wounds` is the most that healing can restore."""
    granted: list[str]
    """The feats, flaws and skills that come with the career."""
    categories: list[str]
    """Every monster category that it is in."""
    down: bool
    """At 0 Wounds: a monster is dead, and a warrior unconscious."""
    reminders: list[str]
    """The ids of its rules that have nothing to compute, for the table to keep in mind."""


class QuestSheet(CommonSheet):
    """A Warhammer Quest warrior or monster."""

    game: Literal["quest"] = "quest"
    """Always `quest`."""
    race: RaceName | None = None
    """Human, dwarf, elf, halfling or ogre."""
    class_: ClassName | None = Field(default=None, alias="class")
    """Academic, rogue, fighter or ranger."""
    points: Count | None = None
    """The points left for feats, skills and a career once statistics are bought. Default: the race's, or 0."""
    battle_level: Annotated[int, Field(strict=True, ge=1, le=100)] = 1
    """A warrior's level, or the level of the table that a monster is from. Default: 1."""
    career: Annotated[Name, Ref("career", bare=True)] | None = None
    """With its choice, if it takes one: `colour_wizard:fire`."""
    feats: Several[Annotated[Name, Ref("feat", bare=True)]] = ()
    """Those that were chosen, not those that the career grants: `lucky`, `expert:undead`."""
    flaws_: Several[Annotated[Name, Ref("flaw", bare=True)]] = Field(default=(), alias="flaws")
    """Those that were chosen: `coward`, `armour_restriction:2`."""
    skills: Several[SkillName] = ()
    """Those that were chosen."""
    stats: Stats = Stats()
    """The profile, before feats, flaws and equipment."""
    leader: StrictBool = False
    """This warrior leads the party, and so acts first."""
    monster: Key | None = None
    """Makes this a monster, and names its type: `orc`. Psychology is tested once for each type."""
    categories: Several[Annotated[Name, Ref("monster_category")]] = ()
    """A monster's categories, besides those that its abilities and Toughness give it."""
    abilities: Several[Annotated[Name, Ref("ability")]] = ()
    """Special rules: `fear:5`, `regenerate:2`."""
    weapon: Arm | None = None
    """The weapon in hand, by name or by its numbers. Default: a plain hand weapon."""
    off_hand_weapon: Arm | None = None
    """A second one-handed weapon."""
    armor: Several[Annotated[Name, Ref("armor")]] = ()
    """The pieces worn, shield included."""
    supplies: Annotated[dict[SupplyName, Count], Field(max_length=200)] = Field(default_factory=dict)
    """How many of each are carried: `{"bandage": 2}`."""
    stowed: Several[Stowed] = ()
    """Weapons and armor that are carried, and neither in hand nor worn."""
    custom_items: Several[CustomItem] = ()
    """Things carried that the ruleset does not list."""
    spells: Several[PreparedSpell] = ()
    """The spells chosen for this adventure."""
    casting: Annotated[Name, Ref("casting")] | None = None
    """For one with no career, how it works magic. Default: a monster that has `spells` casts as a High Mage does."""
    settlement: Annotated[Name, Ref("settlement")] | None = None
    """Where the warrior is staying. `visit` sets it."""
    gold: Large = FULL
    """A warrior's purse, or what a monster is worth. Default: a new warrior's gold, less any that the ruleset
    charges for equipment; for a monster, 0."""
    wounds: Count | None = None
    """Wounds left, which are never more than starting Wounds. Default: all."""
    luck: Count = FULL
    """Luck points left. Default: the profile's."""
    faith: Count = 0
    """Faith Points left."""
    stored_power: Count = 0
    """Power points left in store."""
    unlucky_number: Count = 0
    """The face of the power die that jinxes an Unlucky warrior this adventure, or 0."""
    power_die: Face | None = None
    """This turn's power die. `pass_time` and an encounter's rounds set it."""
    power_spent: Count = 0
    """How much of this turn's power is gone."""
    spells_cast: Count = 0
    """Attempts to cast this turn."""
    kills: Count = 0
    """Monsters killed in this combat."""
    conditions: Several[HeldCondition] = ()
    """What it is under."""
    used: Annotated[dict[TraitName, Count], Field(max_length=200)] = Field(default_factory=dict)
    """Uses spent of each limited feat or skill, until its turn, combat, day, visit or adventure ends."""
    derived: Recomputed[Derived] = None
    """Worked out by the service. Ignored on input."""

    @property
    def figures(self) -> Derived:
        """`derived`, as it stood when the call began."""
        assert self.derived, "a sheet is completed before it is played"
        return self.derived

    def under(self, name: str) -> list[HeldCondition]:
        return [condition for condition in self.conditions if condition.name == name]

    @property
    def is_monster(self) -> bool:
        return bool(self.monster or self.categories)


class Npc(StatLine[QuestSheet]):
    """A ready-made warrior or monster."""

    wounds_roll: Notation | None = None
    """What `recruit` rolls for its starting Wounds."""


QuestTable = Table[QuestSheet, Options]
QuestSeat = Seat[QuestSheet]
