"""Routes for campaigns and their members."""

from collections.abc import Callable
from itertools import chain
from typing import Annotated

from anyio import to_thread
from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from pydantic_core import from_json, to_json

from app.api import routing
from app.api.bodies import BODY, as_json, json_body, read_body
from app.api.desk import OPTIONAL_TOKEN, Desk, Founder, Reader, Writer, answer, respond
from app.play import campaigns, members, moves, transfer
from app.play.campaigns import Campaign, CampaignPatch, CreatedCampaign, NewCampaign
from app.play.members import MemberPage, MemberWithToken, NewMember
from app.play.moves import Move, MoveReport
from app.play.paging import Paging
from app.play.tokens import token_from
from app.play.transfer import CampaignExport
from app.play.visit import Visit

router = routing.router("Campaigns")


@router.post("/campaigns", status_code=201, response_model=CreatedCampaign, openapi_extra=OPTIONAL_TOKEN)
async def create_campaign(desk: Founder, new: NewCampaign) -> Response:
    """Start a campaign, and get its first GM's token. Needs the admin token, unless sign-up is open."""
    return respond(answer(await to_thread.run_sync(campaigns.create_campaign, desk.venue, new), 201))


@router.post(
    "/campaigns/import",
    status_code=201,
    response_model=CreatedCampaign,
    openapi_extra=OPTIONAL_TOKEN | json_body("CampaignExport"),
)
async def import_campaign(desk: Founder) -> Response:
    """Start a campaign from an export. Everything in it keeps its id. Needs what starting a campaign needs."""
    scope = desk.request.scope
    body = await read_body(scope, desk.request.receive, desk.settings.max_import_bytes)

    def work() -> CreatedCampaign:
        return transfer.import_campaign(desk.venue, as_json(scope, body, export=True))

    return respond(answer(await to_thread.run_sync(work), 201))


@router.get("/campaign", response_model=Campaign)
async def get_campaign(desk: Reader) -> Response:
    """The token's own campaign."""
    return await desk.read(campaigns.get_campaign)


@router.patch("/campaign", response_model=Campaign)
async def patch_campaign(desk: Writer, patch: CampaignPatch) -> Response:
    """Rename the campaign, or set its policies. For a GM."""
    return await desk.write(campaigns.patch_campaign, patch)


@router.delete("/campaign", status_code=204)
async def delete_campaign(desk: Reader) -> Response:
    """Delete the campaign and all that is in it, for good. For a GM."""
    await desk.run(campaigns.delete_campaign, write=True)
    return Response(status_code=204)


@router.get("/campaign/export", response_model=CampaignExport)
async def export_campaign(
    desk: Reader, events: Annotated[bool, Query(description="False leaves the log out.")] = True
) -> Response:
    """The whole campaign, less its tokens. For a GM."""
    pieces = transfer.export_campaign(desk.venue, desk.credentials, events=events)
    first = await to_thread.run_sync(next, pieces)
    return StreamingResponse(
        chain([first], pieces), headers={"Cache-Control": "no-store"}, media_type="application/json"
    )


@router.post("/campaign/move", response_model=MoveReport)
async def move_campaign(desk: Writer, move: Move) -> Response:
    """Pin every character and unfinished encounter of a game to another ruleset: all of them, or none. For a GM."""
    return await desk.write(moves.move_campaign, move)


@router.get("/members", response_model=MemberPage)
async def list_members(desk: Reader, paging: Annotated[Paging, Query()]) -> Response:
    """The campaign's members. For a GM."""
    return await desk.read(members.list_members, paging)


@router.post("/members", status_code=201, response_model=MemberWithToken)
async def create_member(desk: Writer, new: NewMember) -> Response:
    """Add a member, and get their token. For a GM."""
    return await _issue(desk, lambda visit: members.add_member(visit, new, desk.token), 201)


@router.post("/members/{member_id}/rotate", response_model=MemberWithToken)
async def rotate_token(desk: Writer, member_id: str) -> Response:
    """Give a member a new token. The old one stops at once, on open streams too. For a GM."""
    return await _issue(desk, lambda visit: members.rotate_token(visit, member_id, desk.token), 200)


@router.delete("/members/{member_id}", status_code=204)
async def delete_member(desk: Writer, member_id: str) -> Response:
    """Remove a member. Their characters stay, with no owner. For a GM."""
    return await desk.write(members.remove_member, member_id)


async def _issue(desk: Desk, work: Callable[[Visit], MemberWithToken], status: int) -> Response:
    # The new token is made from the caller's, so only the same caller can repeat the request.
    saved = await desk.once(lambda visit: answer(work(visit), status), [desk.request.scope.get(BODY), desk.token])
    member = from_json(saved.body)
    return respond(saved._replace(body=to_json(member | {"token": token_from(desk.token, member["token"])})))
