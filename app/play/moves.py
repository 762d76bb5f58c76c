"""A stored character's moves."""

from typing import Annotated

from pydantic import Field

from app.common.errors import NotFound
from app.common.models import Model
from app.common.validation import read
from app.dice.sources import Source
from app.engine.calls.resolve import resolve
from app.games.common.actions.moves import MovesOutcome
from app.play.calls import StoredCall
from app.play.characters import visible
from app.play.session import CampaignSession


class MovesQuery(Model):
    target: Annotated[str | None, Field(description="Whom the moves are aimed at: any actor but a sheet.")] = None


def moves_of(session: CampaignSession, given: str, query: MovesQuery) -> MovesOutcome:
    row = visible(session, given)
    game = session.rulesets.game_of(row.ruleset)
    if (action := game.action_by_name.get("moves")) is None:
        raise NotFound(f"{game.name} lists no moves.")
    request = read(action.request, {"actor": row.id, "target": query.target})
    outcome: MovesOutcome = resolve(StoredCall(session, game, action, request).uncommitted(), Source()).outcome
    return outcome
