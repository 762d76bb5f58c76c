"""The game's words, and the fields that name one of a ruleset's rules."""

from typing import Annotated, Literal, get_args

from app.common.models import AnyCase, Name
from app.engine.references import Ref

AttributeWord = Literal["warrior", "rogue", "mage"]
ATTRIBUTES: tuple[AttributeWord, ...] = get_args(AttributeWord)
Attribute = Annotated[AttributeWord, AnyCase]

GOODS = ("item", "weapon", "armor", "shield")
LASTING = ("condition", "spell", "hazard")
UNARMED = "unarmed"
ARMS = ("weapon", "natural_weapon")

RaceName = Annotated[Name, Ref("race", needs="wrm.race")]
SkillName = Annotated[Name, Ref("skill")]
TalentPick = Annotated[Name, Ref("talent")]
TalentName = Annotated[Name, Ref("talent", bare=True)]
SpellName = Annotated[Name, Ref("spell")]
WeaponName = Annotated[Name, Ref("weapon")]
ItemName = Annotated[Name, Ref("item")]
GoodsName = Annotated[Name, Ref(*GOODS)]
HazardName = Annotated[Name, Ref("hazard")]
ConditionName = Annotated[Name, Ref("condition")]
DifficultyName = Annotated[Name, Ref("difficulty")]
NpcName = Annotated[Name, Ref("npc")]
