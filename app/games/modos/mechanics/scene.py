"""What holds for the whole of one call."""

from app.common.models import Report
from app.engine.table import refusal
from app.games.modos.catalog import HERO_POINTS
from app.games.modos.mechanics.outfit import outfit_of
from app.games.modos.sheet import ModosSeat, ModosTable

HERO_POINT, DIEHARD = "hero_point", "diehard"
SPENDS = {
    HERO_POINT: "Adds a d6 to one of the spender's contests, at most once a roll.",
    DIEHARD: "A hero point that adds a d6 to a protection roll. It needs the Diehard perk.",
}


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
        if table.unspent:
            for seat in table.seats:
                self._check_spends(seat)

    def _check_spends(self, seat: ModosSeat) -> None:
        wished = [spend.spend for spend in self.table.unspent if spend.actor in seat.roles]
        if not wished:
            return
        rule = self.rules.rule(HERO_POINTS)
        if len(wished) > seat.sheet.hero_points:
            raise refusal(rule, f"{seat} has too few hero points to spend {len(wished)}.")
        if DIEHARD in wished and not outfit_of(self.rules, seat.sheet).effects.first("allow", "heroic_protection"):
            raise refusal(rule, f"{seat} has no perk that lets a hero point add to protection.")
