"""What weapons and powers have in common."""

from typing import Self

from pydantic import model_validator

from app.games.modos.kinds.afflictions import Carrier
from app.games.modos.kinds.traits import ElementName
from app.games.modos.words import Attribute


class Harmful(Carrier):
    pool: Attribute = "physical"
    """The pool that its die goes to."""
    element: ElementName | None = None
    """Makes its damage elemental, which is always Physical."""

    @model_validator(mode="after")
    def _elemental_damage_is_physical(self) -> Self:
        if self.element and self.pool != "physical":
            raise ValueError("Elemental damage goes to the physical pool")
        return self
