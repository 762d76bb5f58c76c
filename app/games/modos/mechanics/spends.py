"""Spending hero points on a roll that has been seen."""

from app.engine.mechanics.spends import UNLIMITED, Purse
from app.engine.table import refusal
from app.games.modos.rules import handles
from app.games.modos.rules.names import dice_of
from app.games.modos.sheet import ModosSeat, ModosSheet
from app.games.modos.traits import traits

HERO_POINT, DIEHARD = "hero_point", "diehard"
SPENDS = {
    HERO_POINT: "Adds a d6 to one of the spender's contests, at most once a roll.",
    DIEHARD: "A hero point that adds a d6 to a protection roll. It needs the Diehard perk.",
}
PURSES: list[Purse[ModosSheet]] = [
    Purse(
        dict.fromkeys(SPENDS, handles.HERO_POINTS),
        holds=lambda seat: seat.sheet.hero_points,
        too_few=lambda seat, count: refusal(handles.HERO_POINTS, f"{seat} has too few hero points to spend {count}."),
    ),
    Purse(
        {DIEHARD: handles.HERO_POINTS},
        holds=lambda seat: UNLIMITED if traits(seat).allows("heroic_protection") else 0,
        too_few=lambda seat, _: refusal(
            handles.HERO_POINTS, f"{seat} has no perk that lets a hero point add to protection."
        ),
    ),
]


def heroic_die(seat: ModosSeat, spend: str, purpose: str) -> int:
    """What a hero point adds to the roll just made, if the caller spends one on it."""
    if not seat.spend(spend):
        return 0
    rule = seat.table.rule(handles.HERO_POINTS)
    rolled = seat.roll(dice_of(rule.die), f"{purpose} hero point")
    seat.change(rule, f"Hero point {rolled:+}", hero_points=seat.sheet.hero_points - 1)
    return rolled
