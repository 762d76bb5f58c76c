"""BCDice-API v2. These routes follow that project's contract, errors included, so ours leaves them out."""

from urllib.parse import parse_qsl

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from app import __version__
from app.api.bodies import media_type, read_body
from app.common.errors import RefereeError
from app.dice.sources import Source
from app.integrations.bcdice.command import NotACommand, Rands
from app.integrations.bcdice.systems import System, systems
from app.integrations.bcdice.tables import roll_table
from app.integrations.escaping import inert

router = APIRouter(prefix="/v2", include_in_schema=False)


@router.get("/version")
async def version() -> JSONResponse:
    return JSONResponse({"api": __version__, "bcdice": __version__})


@router.get("/admin")
async def admin() -> JSONResponse:
    return JSONResponse({"name": "", "url": "", "email": ""})


@router.get("/game_system")
async def list_game_systems(request: Request) -> JSONResponse:
    return JSONResponse({"game_system": [_listing(system) for system in _systems(request).values()]})


@router.get("/game_system/{system_id}")
async def get_game_system(system_id: str, request: Request) -> JSONResponse:
    if not (system := _systems(request).get(system_id)):
        return _refusal("unsupported game system")
    details = {"command_pattern": system.command_pattern, "help_message": system.help_message}
    return JSONResponse({"ok": True, **_listing(system), **details})


@router.api_route("/game_system/{system_id}/roll", methods=["GET", "POST"])
async def roll_command(system_id: str, request: Request) -> JSONResponse:
    if not (system := _systems(request).get(system_id)):
        return _refusal("unsupported game system")
    command, rands = await _parameter(request, "command"), Rands(Source())
    try:
        reply = system.roll(command, rands)
    except NotACommand:
        return _refusal("unsupported command")
    except RefereeError as error:
        return _refusal("unsupported command", error)
    return JSONResponse({"ok": True, **reply._asdict(), "rands": rands.drawn})


@router.post("/original_table")
async def roll_original_table(request: Request) -> JSONResponse:
    table, rands = await _parameter(request, "table"), Rands(Source())
    try:
        text = roll_table(table, rands)
    except RefereeError as error:
        return _refusal("unsupported table", error)
    return JSONResponse({"ok": True, "text": text, "rands": rands.drawn})


@router.api_route("/{rest:path}", methods=["GET", "POST", "PUT", "PATCH", "DELETE"])
async def not_found() -> JSONResponse:
    return JSONResponse({"ok": False, "reason": "not found"}, status_code=404)


def _systems(request: Request) -> dict[str, System]:
    return systems(request.app.state.library)


def _listing(system: System) -> dict[str, str]:
    return {"id": system.id, "name": system.name, "sort_key": system.sort_key}


async def _parameter(request: Request, name: str) -> str:
    """From a form body, or else from the query string."""
    form: dict[str, str] = {}
    if media_type(request.scope) == "application/x-www-form-urlencoded":
        body = await read_body(request.scope, request.receive)
        form = dict(parse_qsl(body.decode(errors="replace")))
    return form.get(name) or request.query_params.get(name, "")


def _refusal(reason: str, cause: RefereeError | None = None) -> JSONResponse:
    detail = {"detail": inert(cause.detail)} if cause else {}
    return JSONResponse({"ok": False, "reason": reason, **detail}, status_code=400)
