"""What fits in one turn: a count of attacks, which may be split between calls, and any deathblow that is earned."""

from app.engine.timing import NotNow, Turn

LEFT, DEATHBLOW = "attacks left", "deathblow"


def attacks_left(turn: Turn, allotted: int) -> int:
    """A change of weapon can lower the count, and never raise it."""
    left = min(allotted, turn.tally.get(LEFT, allotted))
    if LEFT in turn.tally and left < 1:
        raise NotNow("They have made this turn's attacks.")
    return left


def require_fresh(turn: Turn, skill: str) -> None:
    if LEFT in turn.tally:
        raise NotNow(f"{skill} takes the whole turn's attacks, and some are made.")
