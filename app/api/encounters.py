"""Routes for encounters."""

import time
from typing import Annotated

from fastapi import Body, Query, Response

from app.api import routing
from app.api.bodies import Json
from app.api.context import Conditional, Reader, Writer, answer, respond
from app.play import encounters, turns
from app.play.encounter import Encounter
from app.play.encounters import EncounterPage, EncounterPatch, EncounterQuery, NewEncounter
from app.play.prospects import EncounterOddsRequest, prospects
from app.play.turns import Delay, EncounterStep, Joining, Leaving, Step
from app.simulation.fight_odds import FightOdds

router = routing.router("Encounters")

OptionalStep = Annotated[Json[Step], Body(default_factory=Step)]


@router.get("/encounters", response_model=EncounterPage)
async def list_encounters(context: Reader, query: Annotated[EncounterQuery, Query()]) -> Response:
    """The campaign's encounters."""
    return await context.read(encounters.list_encounters, query)


@router.post("/encounters", status_code=201, response_model=Encounter)
async def create_encounter(context: Writer, new: Json[NewEncounter]) -> Response:
    """Gather an encounter. Each stat line or sheet in it becomes a stored character. For a GM."""
    return await context.write(encounters.create_encounter, new, status=201)


@router.get("/encounters/{encounter_id}", response_model=Encounter)
async def get_encounter(context: Reader, encounter_id: str) -> Response:
    """One encounter."""
    return await context.read(encounters.get_encounter, encounter_id)


@router.patch("/encounters/{encounter_id}", response_model=Encounter)
async def patch_encounter(
    context: Writer, encounter_id: str, patch: Json[EncounterPatch], preconditions: Conditional
) -> Response:
    """Rename, hide or reorder it, give someone the turn, or reveal the unseen. For a GM."""
    return await context.write(encounters.patch_encounter, encounter_id, patch, preconditions)


@router.delete("/encounters/{encounter_id}", status_code=204)
async def delete_encounter(context: Writer, encounter_id: str, preconditions: Conditional) -> Response:
    """Delete an encounter. Its characters stay. For a GM."""
    return await context.write(encounters.delete_encounter, encounter_id, preconditions)


@router.post("/encounters/{encounter_id}/initiative", response_model=EncounterStep)
async def roll_initiative(
    context: Writer, encounter_id: str, step: OptionalStep, preconditions: Conditional
) -> Response:
    """Roll initiative by the game's rule, and start round 1. For a GM."""
    return await context.write(turns.roll_initiative, encounter_id, step, preconditions)


@router.post("/encounters/{encounter_id}/next", response_model=EncounterStep)
async def next_turn(context: Writer, encounter_id: str, step: OptionalStep, preconditions: Conditional) -> Response:
    """End the turn. After the last, a round of time passes for everyone. For a GM, or whoever's turn it is."""
    return await context.write(turns.next_turn, encounter_id, step, preconditions)


@router.post("/encounters/{encounter_id}/delay", response_model=EncounterStep)
async def delay_turn(
    context: Writer,
    encounter_id: str,
    step: Annotated[Json[Delay], Body(default_factory=Delay)],
    preconditions: Conditional,
) -> Response:
    """Act later in the round. For a GM, or whoever's turn it is."""
    return await context.write(turns.delay, encounter_id, step, preconditions)


@router.post("/encounters/{encounter_id}/join", response_model=EncounterStep)
async def join_encounter(
    context: Writer, encounter_id: str, joining: Json[Joining], preconditions: Conditional
) -> Response:
    """Add characters or stat lines. For a GM."""
    return await context.write(turns.join, encounter_id, joining, preconditions)


@router.post("/encounters/{encounter_id}/leave", response_model=EncounterStep)
async def leave_encounter(
    context: Writer, encounter_id: str, leaving: Json[Leaving], preconditions: Conditional
) -> Response:
    """Take a character out. The combat ends for it. For a GM."""
    return await context.write(turns.leave, encounter_id, leaving, preconditions)


@router.post("/encounters/{encounter_id}/end", response_model=EncounterStep)
async def end_encounter(context: Writer, encounter_id: str, step: OptionalStep, preconditions: Conditional) -> Response:
    """End the fight, and whatever lasts for a combat. For a GM."""
    return await context.write(turns.end, encounter_id, step, preconditions)


@router.post("/encounters/{encounter_id}/odds", response_model=FightOdds)
async def encounter_odds(
    context: Reader,
    encounter_id: str,
    request: Annotated[Json[EncounterOddsRequest], Body(default_factory=EncounterOddsRequest)],
) -> Response:
    """Play it out many times from where it stands, and tell who wins. Nothing is stored. For a GM."""
    arrived = time.monotonic()
    play_out = await context.run(lambda session: prospects(session, encounter_id, request))
    return respond(answer(await context.request.app.state.odds_pool.odds(play_out, arrived)))
