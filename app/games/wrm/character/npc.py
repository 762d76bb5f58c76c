"""The kind of rule for a ready-made person or creature."""

from typing import Annotated

from pydantic import Field

from app.engine.fields import Notation
from app.engine.sheet import StatLine
from app.games.wrm.character.sheet import WrmSheet
from app.games.wrm.rules.names import GoodsName


class Npc(StatLine[WrmSheet]):
    """A stat line. Where the book gives dice, the sheet holds their average and `recruit` rolls them."""

    rolled_hp: Notation | None = None
    """Dice for its full HP."""
    rolled_gear: Annotated[dict[GoodsName, Notation], Field(max_length=20)] = Field(default_factory=dict)
    """Dice for how many of something it carries."""
