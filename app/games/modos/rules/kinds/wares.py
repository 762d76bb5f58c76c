"""What a ruleset can put a price on, and what potions and powers can cure."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from app.common.models import AnyCase, Large
from app.engine.rules import Rule

WARES = ("weapon", "armor", "helmet", "shield", "item", "power")

Ailment = TypeAliasType("Ailment", Annotated[Literal["disease", "poison"], AnyCase, Field(title="ModosAilment")])
Cures = Annotated[tuple[Ailment, ...], Field(max_length=2)]


class Ware(Rule):
    price: Large | None = None
    """In coins. With none, it is not for sale."""
