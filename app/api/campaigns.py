"""Routes for campaigns and their members."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from typing import Annotated

from anyio import to_thread
from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from pydantic_core import from_json, to_json

from app.api import routing
from app.api.bodies import BODY, Json, json_body, pieces_of, require_json
from app.api.context import OPTIONAL_TOKEN, Creator, Reader, RequestContext, Writer, answer, respond
from app.common import limits
from app.common.errors import Unavailable
from app.common.json_file import JsonFile
from app.play import campaigns, discarding, importing, members, repinning, transfer
from app.play.campaigns import Campaign, CampaignPatch, CreatedCampaign, NewCampaign
from app.play.members import Member, MemberPage, MemberPatch, MemberWithToken, NewMember
from app.play.paging import Paging
from app.play.repinning import Move, MoveReport
from app.play.session import CampaignSession
from app.play.tokens import token_from
from app.play.transfer import CampaignExport

router = routing.router("Campaigns")


@router.post("/campaigns", status_code=201, response_model=CreatedCampaign, openapi_extra=OPTIONAL_TOKEN)
async def create_campaign(context: Creator, new: Json[NewCampaign]) -> Response:
    """Start a campaign, and get its first GM's token. Needs the admin token, unless sign-up is open."""
    return respond(answer(await to_thread.run_sync(campaigns.create_campaign, context.services, new), 201))


@router.post(
    "/campaigns/import",
    status_code=201,
    response_model=CreatedCampaign,
    openapi_extra=OPTIONAL_TOKEN | json_body("CampaignExport"),
)
async def import_campaign(context: Creator) -> Response:
    """Start a campaign from an export. Everything in it keeps its id. Needs what starting a campaign needs."""
    require_json(context.request.scope)
    with tempfile.TemporaryFile() as file:
        async for piece in pieces_of(context.request.scope, context.request.receive, context.settings.max_import_bytes):
            await to_thread.run_sync(file.write, piece)
        export = JsonFile(file, most_held=limits.IMPORT_BYTES_HELD)
        return respond(answer(await context.at_length(importing.import_campaign, context.services, export), 201))


@router.get("/campaign", response_model=Campaign)
async def get_campaign(context: Reader) -> Response:
    """The token's own campaign."""
    return await context.read(campaigns.get_campaign)


@router.patch("/campaign", response_model=Campaign)
async def patch_campaign(context: Writer, patch: Json[CampaignPatch]) -> Response:
    """Rename the campaign, or set its policies and default rulesets. For a GM."""
    return await context.write(campaigns.patch_campaign, patch)


@router.delete("/campaign", status_code=204)
async def delete_campaign(context: Reader) -> Response:
    """Delete the campaign and all that is in it, for good. For a GM."""
    campaign_id = await context.run(discarding.close_campaign, write=True)
    with suppress(Unavailable):  # it is gone for good, and the next start clears away what is left
        await context.at_length(discarding.discard, context.services, campaign_id)
    return Response(status_code=204)


@router.get("/campaign/export", response_model=CampaignExport)
async def export_campaign(
    context: Reader, events: Annotated[bool, Query(description="False leaves the log out.")] = True
) -> Response:
    """The whole campaign, less its tokens. For a GM."""
    pieces = transfer.export_campaign(context.services, context.credentials, events=events)
    first = await to_thread.run_sync(next, pieces)
    return StreamingResponse(
        chain([first], pieces), headers={"Cache-Control": "no-store"}, media_type="application/json"
    )


@router.post("/campaign/move", response_model=MoveReport)
async def move_campaign(context: Writer, move: Json[Move]) -> Response:
    """Pin every character and unfinished encounter of a game to another ruleset: all of them, or none. For a GM."""
    return await (context.read if move.dry_run else context.write)(repinning.move_campaign, move)


@router.get("/members", response_model=MemberPage)
async def list_members(context: Reader, paging: Annotated[Paging, Query()]) -> Response:
    """The campaign's members. For a GM."""
    return await context.read(members.list_members, paging)


@router.post("/members", status_code=201, response_model=MemberWithToken)
async def create_member(context: Writer, new: Json[NewMember]) -> Response:
    """Add a member, and get their token. For a GM."""
    return await _issue(context, lambda session: members.add_member(session, new, context.token), 201)


@router.patch("/members/{member_id}", response_model=Member)
async def patch_member(context: Writer, member_id: str, patch: Json[MemberPatch]) -> Response:
    """Change a member, named by id, as `external:<id>` or as `me`. A player may set their own `active_character`."""
    return await context.write(members.patch_member, member_id, patch)


@router.post("/members/{member_id}/rotate", response_model=MemberWithToken)
async def rotate_token(context: Writer, member_id: str) -> Response:
    """Give a member a new token. The old one stops at once, on open streams too. For a GM."""
    return await _issue(context, lambda session: members.rotate_token(session, member_id, context.token), 200)


@router.delete("/members/{member_id}", status_code=204)
async def delete_member(context: Writer, member_id: str) -> Response:
    """Remove a member. Their characters stay, with no owner. For a GM."""
    return await context.write(members.remove_member, member_id)


async def _issue(context: RequestContext, work: Callable[[CampaignSession], MemberWithToken], status: int) -> Response:
    # The new token is made from the caller's, so only the same caller can repeat the request.
    saved = await context.once(
        lambda session: answer(work(session), status), [context.request.scope.get(BODY), context.token]
    )
    member = from_json(saved.body)
    return respond(saved._replace(body=to_json(member | {"token": token_from(context.token, member["token"])})))
