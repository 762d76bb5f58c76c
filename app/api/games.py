"""Routes about games: which there are, their contracts, and the schemas that editors use."""

import json
from typing import Annotated, Any

from anyio import to_thread
from fastapi import FastAPI, Query, Response

from app.api import routing
from app.api.calls import add_call_routes
from app.api.context import OPTIONAL_TOKEN, Anyone, answer, respond
from app.api.contract import contract
from app.api.fights import add_fight_routes
from app.common.errors import NotFound, UnknownName
from app.common.models import Report
from app.common.names import hint
from app.common.weak_cache import cached_by_last
from app.engine.game import Game
from app.engine.rulesets.document import version_order
from app.engine.rulesets.editor_schema import definition_schema, editor_schema
from app.games.defined.format import Definition
from app.play.paging import Page, Paging, page_of
from app.play.rulesets import CampaignRulesets

router = routing.router("Games")
# A tag is a module in a generated client, so a released route keeps its own.
rulesets_router = routing.router("Rulesets")


class GameSummary(Report):
    """A game that can be played here."""

    id: str
    """What paths and sheets call it."""
    name: str
    """Its title."""
    house: bool
    """True if this campaign defines it."""
    rulesets: list[str]
    """The `id@version` of each of its rulesets. Any of them lists its actions."""


class GamePage(Page):
    """A page of games."""

    items: list[GameSummary]
    """By id."""


@router.get("/games", response_model=GamePage, openapi_extra=OPTIONAL_TOKEN)
async def list_games(context: Anyone, paging: Annotated[Paging, Query()]) -> Response:
    """The games that everyone has and, with a token, those that the campaign defines."""
    items, following = page_of(await context.with_rulesets(_summaries, "*"), paging, lambda one: one.id)
    return respond(answer(GamePage(items=items, next=following)))


@router.get(
    "/rulesets/{ruleset_id}/{version}/openapi.json", response_model=dict[str, Any], openapi_extra=OPTIONAL_TOKEN
)
async def get_ruleset_contract(context: Anyone, ruleset_id: str, version: str) -> Response:
    """The OpenAPI document of the calls of a ruleset's game. That of a campaign's own game is nowhere else."""
    ref = f"{ruleset_id}@{version}"
    game = await context.with_rulesets(lambda rulesets: _game_of(rulesets, ref), ref)
    return Response(await context.at_length(_contract_of, game), media_type="application/json")


@rulesets_router.get("/schemas/rulesets/{game}", response_model=dict[str, Any], openapi_extra=OPTIONAL_TOKEN)
async def get_ruleset_schema(context: Anyone, game: str) -> Response:
    """The JSON Schema of a game's rulesets, which gives editors completion."""

    def find(rulesets: CampaignRulesets) -> Game[Any, Any]:
        games = rulesets.library.games
        if game not in (known := (*games, *rulesets.own_games)):
            raise NotFound(f"There is no game '{game[:100]}'.{hint(game, known)}")
        return rulesets.game_of(game) if game in rulesets.own_games else games[game]

    return respond(answer(await to_thread.run_sync(editor_schema, await context.with_rulesets(find, game))))


@router.get("/schemas/game", response_model=dict[str, Any])
async def get_game_schema() -> Response:
    """The JSON Schema of a ruleset that defines a game."""
    return respond(answer(await to_thread.run_sync(definition_schema, Definition)))


def _summaries(rulesets: CampaignRulesets) -> list[GameSummary]:
    headers = sorted(rulesets.headers().items(), key=lambda item: (item[1].id, version_order(item[1].version)))
    own = {one.id: one.name for _, one in headers if one.id in rulesets.own_games}
    names = {one.id: one.name for one in rulesets.library.games.values()} | own
    return [
        GameSummary(id=game, name=name, house=game in own, rulesets=[ref for ref, one in headers if one.game == game])
        for game, name in sorted(names.items())
    ]


def _game_of(rulesets: CampaignRulesets, ref: str) -> Game[Any, Any]:
    try:
        return rulesets.game_of(ref)
    except UnknownName as error:
        raise NotFound(error.detail) from None


@cached_by_last
def _contract_of(game: Game[Any, Any]) -> bytes:
    app = FastAPI(openapi_url=None, generate_unique_id_function=lambda route: route.name)
    add_call_routes(app, game)
    add_fight_routes(app, game)
    return json.dumps(contract(app, [game]), ensure_ascii=False).encode()
