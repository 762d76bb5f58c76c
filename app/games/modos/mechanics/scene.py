"""What holds for the whole of one call."""

from app.common.models import Report
from app.engine.mechanics.spends import refuse_unaffordable
from app.games.modos.mechanics.ability import senseless
from app.games.modos.mechanics.spends import PURSES
from app.games.modos.sheet import ModosTable


class Earned(Report):
    """A skill point that a contest earned."""

    actor: str
    """The request's name for who earned it."""
    skill: str
    """The skill."""
    points: int
    """The points that it now has."""
    level: int
    """The character's level now."""
    leveled_up: bool
    """Whether that is a new level. `advance` takes what it grants."""


class Scene:
    """Made before anything is rolled, which is when spends that cannot be paid for are refused."""

    def __init__(self, table: ModosTable, *, combat: bool = True, override: bool = False) -> None:
        self.table = table
        self.rules = table.rules
        self.combat = combat
        self.override = override
        self.earned: list[Earned] = []
        refuse_unaffordable(table, PURSES)
        for seat in table.seats if table.unspent and not override else ():
            if seat.wishes and (refused := senseless(seat)):
                raise refused
