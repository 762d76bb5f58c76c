"""The game's words, and the fields that name one of a ruleset's rules."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field
from typing_extensions import TypeAliasType

from app.common.models import AnyCase, Name, Signed
from app.dice.formula import Dice, d
from app.engine.references import Ref

AttributeWord = Literal["physical", "mental", "metaphysical"]
SizeWord = Literal["unarmed", "tiny", "light", "medium", "heavy"]
BandWord = Literal["close", "short", "medium", "long"]
SpanWord = Literal["action", "round", "minute", "four_minutes", "hour", "day"]
PostureWord = Literal["offensive", "defensive", "flanking", "mounted", "flying", "fled"]
Result = Literal["pro", "con", "tie"]

ATTRIBUTES: tuple[AttributeWord, ...] = get_args(AttributeWord)
SIZES: tuple[SizeWord, ...] = get_args(SizeWord)
BANDS: tuple[BandWord, ...] = get_args(BandWord)
TAGS_OF = {attribute: frozenset({f"attribute:{attribute}"}) for attribute in ATTRIBUTES}

# The contract names a set of words after each field that takes it, unless it is a type with a title of its own.
Attribute = TypeAliasType("Attribute", Annotated[AttributeWord, AnyCase, Field(title="ModosAttribute")])
Band = TypeAliasType("Band", Annotated[BandWord, AnyCase, Field(title="ModosRange")])
Size = Annotated[SizeWord, AnyCase]
Span = Annotated[SpanWord, AnyCase]
Posture = Annotated[PostureWord, AnyCase]

ListedSkill = Annotated[Name, Ref("skill")]
# Poison is worked out round by round, so its length is bounded.
Rating = Annotated[int, Field(strict=True, ge=1, le=100)]
Few = Annotated[int, Field(strict=True, ge=1, le=10)]

_DIE = r"^d([2-9]|[1-9][0-9]|100)$"


def _die(given: object) -> object:
    die = given.strip().lower().removeprefix("1") if isinstance(given, str) else ""
    if not re.fullmatch(_DIE, die):
        raise ValueError("Input should be one die from d2 to d100, such as 'd8'")
    return die


Die = Annotated[str, Field(pattern=_DIE, examples=["d8"]), BeforeValidator(_die)]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def spoken(key: str) -> str:
    return key.replace("_", " ")


PerkName = Annotated[Name, Ref("perk")]
ElementName = Annotated[Name, Ref("element")]
# The names that every game takes. Which of this game's they stand for is assumed.
_COMMON_DIFFICULTIES = {"routine": "easy", "hard": "difficult", "extreme": "arduous"}
DifficultyGiven = Signed | Annotated[Name, Ref("difficulty", synonyms=_COMMON_DIFFICULTIES)]


def dice_of(die: str) -> Dice:
    return d(int(die[1:]))
