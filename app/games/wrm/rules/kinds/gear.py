"""The kinds of rule for what is carried, worn and swung."""

from typing import Any, Literal

from pydantic import StrictBool

from app.common.models import Count, Positive
from app.engine.fields import Notation
from app.engine.references import Flaws
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.games.wrm.rules.names import ItemName, SkillName


class Goods(Rule):
    """Anything that can be owned."""

    price: Count | None = None
    """In silver pieces. With none, it is not for sale."""
    bundle: Positive = 1
    """How many the price buys."""


class Item(Goods):
    """Gear or a magic item. Its effects hold while it is in `gear`."""

    kind: Literal["item"] = "item"
    heals: Notation | None = None
    """The HP that using it up restores."""
    restores_mana: Notation | None = None
    """The mana that using it up restores."""
    spellbook: StrictBool = False
    """Whether spells can be copied into it."""


class Protection(Goods):
    """What armor and shields have in common."""

    defense: Count
    """What it adds to Defense."""
    penalty: Count = 0
    """What it adds to the cost of every spell."""


class Armor(Protection):
    """A suit. One that adds no Defense counts as no armor."""

    kind: Literal["armor"] = "armor"


class Shield(Protection):
    """A shield, which takes up one hand."""

    kind: Literal["shield"] = "shield"


class Weapon(Goods):
    """A weapon. Its effects hold for the attacks made with it."""

    kind: Literal["weapon"] = "weapon"
    skill: SkillName
    """The skill that it uses, which also gives the attribute."""
    damage: Notation
    """Its dice, which explode."""
    least_damage: Count | None = None
    """The least that those dice count for, before bonuses."""
    reach: Count | None = None
    """In yards, if it strikes from further off than other melee weapons."""
    range: Positive | None = None
    """Its longest shot or throw, in yards. With no `thrown_skill`, this makes it a ranged weapon."""
    thrown_skill: SkillName | None = None
    """The skill for throwing it, if it is a melee weapon that can be thrown."""
    two_handed: StrictBool = False
    """Whether it needs both hands."""
    reload_rounds: Count = 0
    """How long it takes to load after each shot."""
    ammunition: ItemName | None = None
    """What each shot uses up."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        if self.thrown_skill and not self.range:
            yield ("range",), "A weapon that can be thrown needs a range."


class NaturalWeapon(Rule):
    """A creature's way of attacking, such as a bite. Its numbers are in that creature's `attacks`."""

    kind: Literal["natural_weapon"] = "natural_weapon"
    ranged: StrictBool = False
    """Whether it strikes from afar."""
