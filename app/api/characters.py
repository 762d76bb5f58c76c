"""Routes for stored characters."""

from typing import Annotated

from fastapi import Query, Response

from app.api import routing
from app.api.bodies import Json, as_json, json_body, read_body
from app.api.context import Conditional, Reader, Writer, answer, respond
from app.common import limits
from app.common.validation import read
from app.games.common.actions.moves import MovesOutcome
from app.play import characters, etags, moves, repinning, transfer
from app.play.characters import (
    Character,
    CharacterPage,
    CharacterPatch,
    CharacterQuery,
    CharacterReplacement,
    NewCharacter,
)
from app.play.moves import MovesQuery
from app.play.repinning import Move, MoveReport
from app.play.transfer import CharacterExport

router = routing.router("Characters")


@router.get("/characters", response_model=CharacterPage)
async def list_characters(context: Reader, query: Annotated[CharacterQuery, Query()]) -> Response:
    """The campaign's characters. A player's list leaves out hidden ones."""
    return await context.read(characters.list_characters, query)


@router.post("/characters", status_code=201, response_model=Character)
async def create_character(context: Writer, new: Json[NewCharacter]) -> Response:
    """Store a character, pinned to a ruleset version. Its id can then stand as an actor in any call."""
    return await context.write(characters.create_character, new, status=201)


@router.post(
    "/characters/import", status_code=201, response_model=Character, openapi_extra=json_body("CharacterExport")
)
async def import_character(context: Writer) -> Response:
    """Store a character from an export. House rulesets that it brings are published, which takes a GM."""
    request = context.request
    body = as_json(
        request.scope, await read_body(request.scope, request.receive, limits.RULESET_BYTES + limits.BODY_BYTES)
    )
    return await context.write(transfer.import_character, read(CharacterExport, body), status=201)


@router.get("/characters/{character_id}", response_model=Character)
async def get_character(context: Reader, character_id: str) -> Response:
    """One character, with its ETag. In place of its id, it can be `me` or `name:Bandit 1`."""
    character = await context.run(lambda session: characters.get_character(session, character_id))
    held = context.request.headers.get("If-None-Match", "")
    # The revision does not say which character `me` or a name stood for when that copy was read.
    is_current = character_id == character.id and etags.names(held, character.revision)
    return respond(answer(character)._replace(status=304, body=b"") if is_current else answer(character))


@router.get("/characters/{character_id}/moves", response_model=MovesOutcome)
async def list_moves(context: Reader, character_id: str, query: Annotated[MovesQuery, Query()]) -> Response:
    """What a character can do now, each as a request that is ready to send."""
    return await context.read(moves.moves_of, character_id, query)


@router.put("/characters/{character_id}", response_model=Character)
async def replace_character(
    context: Writer, character_id: str, new: Json[CharacterReplacement], preconditions: Conditional
) -> Response:
    """Replace a character's name and sheet. Needs `If-Match`. For its owner or a GM."""
    return await context.write(characters.replace_character, character_id, new, preconditions)


@router.patch("/characters/{character_id}", response_model=Character)
async def patch_character(
    context: Writer, character_id: str, patch: Json[CharacterPatch], preconditions: Conditional
) -> Response:
    """Change some of a character's fields. For its owner or a GM."""
    return await context.write(characters.patch_character, character_id, patch, preconditions)


@router.delete("/characters/{character_id}", status_code=204)
async def delete_character(context: Writer, character_id: str, preconditions: Conditional) -> Response:
    """Delete a character. The event can be undone. For its owner or a GM."""
    return await context.write(characters.delete_character, character_id, preconditions)


@router.get("/characters/{character_id}/export", response_model=CharacterExport)
async def export_character(context: Reader, character_id: str) -> Response:
    """A character, with any house rulesets that it needs, to import into another campaign."""
    return await context.read(transfer.export_character, character_id)


@router.post("/characters/{character_id}/move", response_model=MoveReport)
async def move_character(context: Writer, character_id: str, move: Json[Move]) -> Response:
    """Pin a character to another ruleset version. For a GM."""
    return await (context.read if move.dry_run else context.write)(repinning.move_character, character_id, move)
