"""A maneuver on a mount or in a vehicle."""

from pydantic import StrictBool

from app.engine.action import Action
from app.engine.actors import Acting
from app.engine.timing import once_a_turn
from app.engine.trust import Untrusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.checks import Attempt, stated
from app.games.wrm.mechanics.limited import call_on
from app.games.wrm.mechanics.riding import ManeuverOutcome, Move, perform, setback, start_afresh, trial_for
from app.games.wrm.mechanics.turns import MANEUVER
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable


class Maneuvering(Move, Attempt):
    """A rider or driver makes a move. It needs a `maneuver`, a `difficulty`, or both."""

    actor: Acting[WrmSheet]
    """The rider or driver."""
    fighting: Untrusted[StrictBool] = True
    """Whether they are in a fight. If not, going straight needs no check."""


def maneuver(request: Maneuvering, table: WrmTable) -> ManeuverOutcome:
    """A Riding or Driving check. A failure bars attacking, casting and reloading until the next round or maneuver.

    Dice: the check, if one is needed.
    """
    actor, facts = table.seat(request.actor), stated(request.circumstances, table)
    start_afresh(actor)
    require_able(actor, facts)
    called = call_on(actor, request.use, [("check", trial_for(actor, request, facts).facts | {"skilled"})])
    outcome = perform(actor, request, facts, fighting=request.fighting, called=called)
    if outcome.total is None:
        table.say(f"{actor} moves on with no need for a check.")
    elif outcome.success:
        table.say(f"{actor} makes the maneuver: {outcome.total} against {outcome.difficulty}.")
    else:
        table.say(f"{actor} fails the maneuver, {outcome.total} against {outcome.difficulty}, and {setback(outcome)}.")
    return outcome


ACTION = Action(
    maneuver,
    example={"actor": "npc:knight", "maneuver": "gallop"},
    needs=handles.MOUNTED,
    timing=once_a_turn(MANEUVER),
)
