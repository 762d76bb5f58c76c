"""The character sheet. Creatures use it too."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool

from app.common.models import Count, Large, Model, Name, Positive, Report, Several
from app.engine.fields import Notation
from app.engine.references import Checked, Flaws, Ref
from app.engine.ruleset import Ruleset
from app.engine.sheet import FULL, Recomputed, StatLine
from app.engine.table import Seat, Table
from app.games.common.custom import CommonSheet, CustomItem
from app.games.wrm.conditions import Condition
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import (
    Attribute,
    GoodsName,
    HazardName,
    RaceName,
    SkillName,
    SpellName,
    TalentName,
    TalentPick,
    WeaponName,
)
from app.games.wrm.rules.options import Options


class Attributes(Model):
    """The three attributes."""

    warrior: Count
    """Strength, stamina and close combat."""
    rogue: Count
    """Agility, stealth and aim."""
    mage: Count
    """Wits, learning and magic."""


class Implement(Checked):
    """A staff, ring or the like that holds mana and spells."""

    level: Positive
    """Sets how much it holds, and its bonus."""
    mana: Count = 0
    """The mana in it."""
    spells: Several[SpellName] = ()
    """The spells stored in it."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not ruleset.has(handles.IMPLEMENT):
            yield (), f"{ruleset.ref} has no rule '{handles.IMPLEMENT.id}'."
            return
        rule = ruleset.rule(handles.IMPLEMENT)
        if self.level > len(rule.prices):
            yield ("level",), f"Implements go up to level {len(rule.prices)}."
        if self.mana > (capacity := self.level * rule.mana_per_level):
            yield ("mana",), f"It holds at most {capacity} mana."
        if sum(ruleset.get(Spell, name).circle for name in self.spells) > (most := self.level * rule.circles_per_level):
            yield ("spells",), f"The circles of its spells may add up to {most}."


class NaturalAttack(Model):
    """One of a creature's own attacks."""

    weapon: Annotated[Name, Ref("natural_weapon")]
    """What it attacks with, such as `bite`."""
    attribute: Attribute
    """What the attack is rolled with."""
    damage: Notation
    """Its damage dice."""
    least_damage: Count | None = None
    """The least that those dice count for."""
    count: Annotated[int, Field(strict=True, ge=1, le=10)] = 1
    """How many times a turn it is made."""
    explodes: StrictBool = True
    """Whether the attack and damage dice explode."""
    range: Positive | None = None
    """In yards, the limit of a ranged natural weapon."""
    poison: HazardName | None = None
    """The hazard that a wound from it brings."""


class Listed(Model):
    """A stat line's own numbers, which stand in for the formulas."""

    hp: Positive
    """Full HP."""
    mana: Count = 0
    """Full mana."""
    defense: Count
    """Defense with no armor."""
    hide: Count = 0
    """What the creature's own hide, shell or plating adds to Defense."""


class Derived(Report):
    """What follows from the rest of the sheet."""

    warrior: int
    """Warrior as it counts now, as in a rage."""
    rogue: int
    """Rogue as it counts now."""
    mage: int
    """Mage as it counts now."""
    max_hp: int
    """Full HP."""
    max_mana: int
    """Full mana."""
    base_defense: int
    """Defense with no armor."""
    defense: int
    """The total that an attack must reach."""
    armor_penalty: int
    """The mana that armor and shield add to each spell."""
    talents: list[str]
    """Every talent held, the race's included."""
    reminders: list[str]
    """The ids of the rules held that have nothing to compute."""
    seriously_wounded: bool
    """Whether checks take the penalty of the `serious_wounds` option."""
    dead_or_dying: bool
    """Whether HP is 0."""


class WrmSheet(CommonSheet):
    """A Warrior, Rogue & Mage character or creature. Only `attributes` is required."""

    game: Literal["wrm"] = "wrm"
    """Tells this sheet from another game's."""
    race: RaceName | None = None
    """Default: human."""
    attributes: Attributes
    """Warrior, Rogue and Mage."""
    skills: Several[SkillName] = ()
    """The skills known."""
    talents: Several[TalentPick] = ()
    """The talents picked. The race's come by themselves; list one only to make its choice: `craftsman:smith`."""
    approved: Several[TalentName] = ()
    """The talents that the GM has approved, of those that need it."""
    spells: Several[SpellName] = ()
    """The spells in the spellbook."""
    armor: Annotated[Name, Ref("armor")] | None = None
    """The suit worn."""
    armor_fitted: StrictBool = True
    """False if the suit was made for someone else, which matters for plate."""
    shield: Annotated[Name, Ref("shield")] | None = None
    """The shield in hand."""
    weapons: Several[WeaponName] = ()
    """The weapons carried, the usual one first. An attack may name any other too."""
    gear: Annotated[dict[GoodsName, Count], Field(max_length=200)] = Field(default_factory=dict)
    """How many of each thing are carried. Ammunition is counted only if it is listed."""
    implement: Implement | None = None
    """The magic implement in use."""
    spare_implements: Several[Implement] = ()
    """Any others that are carried."""
    custom_items: Several[CustomItem] = ()
    """Things carried that the ruleset does not list."""
    silver: Large = FULL
    """Money in hand. Default: what is left of the starting money after buying all that is on the sheet."""
    hp: Count = FULL
    """Current HP. Default: full."""
    mana: Count = FULL
    """Current mana. Default: full."""
    fate: Count = FULL
    """Fate points. Default: a new character's."""
    advances: Count = 0
    """How many advances have been taken."""
    gained_hp: Count = 0
    """What advances have added to full HP."""
    gained_mana: Count = 0
    """What advances have added to full mana."""
    conditions: Annotated[tuple[Condition, ...], Field(max_length=30)] = ()
    """States, spells and poisons that are still at work."""
    deferred_damage: Count = 0
    """Damage taken in a rage, which lands when it ends."""
    used: Several[TalentName] = ()
    """The once-per-combat talents that are spent."""
    unloaded: Several[WeaponName] = ()
    """The weapons that were fired and are not yet loaded again."""
    attacks: Annotated[tuple[NaturalAttack, ...], Field(max_length=5)] = ()
    """A creature's own attacks."""
    listed: Listed | None = None
    """A stat line's own numbers."""
    derived: Recomputed[Derived] = None
    """Worked out afresh each time. Anything sent here is replaced."""

    @property
    def figures(self) -> Derived:
        """`derived`, as it stood when the call began."""
        assert self.derived, "a sheet is completed before it is played"
        return self.derived

    def under(self, name: str) -> list[Condition]:
        return [condition for condition in self.conditions if condition.name == name]

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if len(self.conditions) > len({condition.name for condition in self.conditions}):
            yield ("conditions",), "A condition is listed twice."


WrmTable = Table[WrmSheet, Options]
WrmSeat = Seat[WrmSheet]


class Npc(StatLine[WrmSheet]):
    """A stat line. Where the book gives dice, the sheet holds their average and `recruit` rolls them."""

    rolled_hp: Notation | None = None
    """Dice for its full HP."""
    rolled_gear: Annotated[dict[GoodsName, Notation], Field(max_length=20)] = Field(default_factory=dict)
    """Dice for how many of something it carries."""
