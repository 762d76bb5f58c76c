"""Spending hero points on a roll that has been seen."""

from app.engine.table import refusal
from app.games.modos import catalog
from app.games.modos.mechanics.dice import dice_of
from app.games.modos.mechanics.outfit import outfit_of
from app.games.modos.sheet import ModosSeat

HERO_POINT, DIEHARD = "hero_point", "diehard"
SPENDS = {
    HERO_POINT: "Adds a d6 to one of the spender's contests, at most once a roll.",
    DIEHARD: "A hero point that adds a d6 to a protection roll. It needs the Diehard perk.",
}


def require_hero_points(seat: ModosSeat) -> None:
    """Refuse the character's spends unless all of them can be paid for."""
    rules, wished = seat.table.rules, [spend.spend for spend in seat.table.unspent if spend.actor in seat.roles]
    if not wished:
        return
    rule = rules.rule(catalog.HERO_POINTS)
    if len(wished) > seat.sheet.hero_points:
        raise refusal(rule, f"{seat} has too few hero points to spend {len(wished)}.")
    if DIEHARD in wished and not outfit_of(rules, seat.sheet).effects.first("allow", "heroic_protection"):
        raise refusal(rule, f"{seat} has no perk that lets a hero point add to protection.")


def heroic_die(seat: ModosSeat, spend: str, purpose: str) -> int:
    """What a hero point adds to the roll just made, if the caller spends one on it."""
    if not seat.spend(spend):
        return 0
    rule = seat.table.rule(catalog.HERO_POINTS)
    rolled = seat.roll(dice_of(rule.die), f"{purpose} hero point")
    seat.change(rule, f"Hero point {rolled:+}", hero_points=seat.sheet.hero_points - 1)
    return rolled
