"""The game's optional rules, and the readings of the rules that can be read in more than one way."""

from typing import Annotated, Literal

from pydantic import StrictBool

from app.common.models import AnyCase, Model
from app.engine.ruleset import Ruleset


class Options(Model):
    """Optional rules and close calls."""

    serious_wounds: StrictBool = False
    """Whether checks take a penalty below half HP."""
    second_skill: StrictBool = True
    """Whether a check may name a second skill for a further bonus."""
    static_opposition: StrictBool = False
    """Whether an opponent sets a fixed difficulty and does not roll, unless the request says otherwise."""
    awareness_initiative: StrictBool = False
    """Whether Awareness adds to a side's initiative."""
    flat_advancement: StrictBool = False
    """Whether an advance gives a fixed number of HP or mana in place of a roll."""
    low_magic: StrictBool = False
    """Whether Mage is called Scholar, and casting needs the Spellcaster talents."""
    exploding_pair: Annotated[Literal["keep_first", "explode_both", "pair_again"], AnyCase] = "keep_first"
    """A skilled check with two dice: keep one and let it explode, explode both and keep one total, or roll
    each explosion as a pair too."""
    tinkerer_firearm_attacks: StrictBool = True
    """Whether Tinkerer counts when shooting a firearm."""
    natural_armor_with_shield: StrictBool = True
    """Whether Natural Armor still counts behind a shield."""
    berserk_end_mage: Annotated[Literal["normal", "zero"], AnyCase] = "normal"
    """The Mage that a berserker adds to the check that ends the rage."""
    berserk_derived_values: StrictBool = False
    """Whether the rage's Warrior bonus raises HP and Defense too."""
    no_talent_enhancement: Annotated[Literal["plain", "from_doubled", "doubled"], AnyCase] = "plain"
    """With No Talent for Magic, a level of enhancement costs as usual, is priced from the doubled base cost,
    or is itself doubled."""
    no_talent_with_exceptional: Annotated[Literal["cancel", "lowest", "highest"], AnyCase] = "cancel"
    """A check that should keep both the higher and the lower die rolls one die, keeps the lower, or keeps
    the higher."""
    no_talent_in_ritual: Annotated[Literal["leader", "half", "anyone"], AnyCase] = "leader"
    """No Talent for Magic matters only in the leader, also halves a helper's mana, or doubles the cost
    whoever has it."""
    ritual_time: Annotated[Literal["doubling", "linear"], AnyCase] = "doubling"
    """A ritual gets one step easier each time its length doubles, or for each multiple of the minimum."""
    sacrifice_yield: Annotated[Literal["hp", "hp_and_mana", "mana", "all_blood"], AnyCase] = "hp"
    """What is doubled: the victim's HP, HP and mana, mana alone, or every HP that anyone gives."""
    straight_line_fall: StrictBool = False
    """Whether failing a maneuver in a straight line risks a fall or crash as well as forcing a slower pace."""


FLAGS = tuple(name for name, field in Options.model_fields.items() if field.annotation is bool)

Rules = Ruleset[Options]
