"""What fits in one turn. The sheet counts actions, so in a fight a call must only not opt out of that."""

from typing import Any

from app.engine.references import Flaws
from app.engine.timing import Allowed, NotNow, Turn
from app.games.modos.mechanics.requests import Approach
from app.games.modos.sheet import ModosTable


def as_a_defense(request: Any, table: ModosTable, turn: Turn) -> Allowed:
    """For a request that has `combat`."""
    if "combat" in request.model_fields_set and not request.combat:
        raise NotNow("In a fight, actions are counted: leave `combat` out.")
    return Allowed({"combat": True})


def as_an_action(request: Any, table: ModosTable, turn: Turn) -> Allowed:
    turn.require_own()
    return as_a_defense(request, table, turn)


def halving_claims(request: Approach, table: ModosTable) -> Flaws:
    if request.halves("opposition") or request.halves("protection"):
        yield ("take_half",), "Only the other side takes half on its own rolls."
