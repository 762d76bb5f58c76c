"""What fits in one turn. No source counts it, so it is assumed: one attack, spell or the like, and one maneuver."""

from app.engine.timing import once_a_turn

DEED, MANEUVER = "attack, spell, potion or reloading", "maneuver"
as_the_turns_deed = once_a_turn(DEED)
