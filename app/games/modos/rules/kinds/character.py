"""Skills, perks, difficulties and elements."""

from typing import Annotated, Literal

from pydantic import StrictBool

from app.common.models import AnyCase, Signed
from app.engine.rules import Rule
from app.games.modos.rules.names import Attribute


class Skill(Rule):
    kind: Literal["skill"] = "skill"
    attribute: Attribute


class Perk(Rule):
    kind: Literal["perk"] = "perk"
    slot: Annotated[Literal["standard", "pool", "racial"], AnyCase] = "standard"
    repeatable: StrictBool = False
    """Whether it can be taken again with the same choice."""


class Difficulty(Rule):
    kind: Literal["difficulty"] = "difficulty"
    bonus: Signed


class Element(Rule):
    kind: Literal["element"] = "element"
