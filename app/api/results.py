"""A call's result as JSON, with the extra forms that its request asks for."""

from collections.abc import Collection

from app.common.work import BYTES_A_STEP, charge
from app.engine.calls.bodies import ROLL_WRITER, ResultOptions, response_writer
from app.engine.calls.prepare import PreparedCall
from app.engine.calls.resolve import Resolution
from app.integrations.foundry import foundry_rolls
from app.integrations.markdown import markdown


def written(
    request: ResultOptions, call: PreparedCall | None, resolution: Resolution, unseen: Collection[str] = ()
) -> bytes:
    """A plain roll has no call. `unseen` has the roles that the reader must not know of."""
    if "markdown" in request.include:
        present = call.participants if call else ()
        names = {role: one.name for one in present for role in one.roles if role not in unseen}
        resolution.markdown = markdown(resolution, names)
    if "foundry" in request.include:
        resolution.foundry = foundry_rolls(resolution)
    if "status" in request.include:
        resolution.statuses = {}
        if call and call.game.status:
            resolution.statuses = {role: call.game.status(call.ruleset, one) for role, one in resolution.sheets.items()}
    text = (response_writer(call.game, call.action) if call else ROLL_WRITER).dump_json(resolution)
    charge(len(text) // BYTES_A_STEP)
    return text
