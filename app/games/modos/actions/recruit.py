"""Making one individual from a stat line."""

from app.common.models import Name
from app.engine.action import Action, Call
from app.engine.trust import Untrusted
from app.games.common.building import Recruited, StatLineName, recruited
from app.games.modos.derived import complete
from app.games.modos.sheet import ModosSheet, ModosTable, Npc
from app.games.modos.status import status


class Recruit(Call):
    """A stat line to make an individual of."""

    npc: Untrusted[StatLineName]
    """The stat line, such as `nogan`."""
    name: Untrusted[Name | None] = None
    """What to call this one. Default: the stat line's name."""


class RecruitOutcome(Recruited):
    """The individual."""

    sheet: ModosSheet
    """Its sheet, to send with later calls or to store."""


def recruit(request: Recruit, table: ModosTable) -> RecruitOutcome:
    """Make a sheet from a stat line. No dice."""
    line = table.rules.get(Npc, request.npc)
    sheet = complete(table.rules, line.sheet.but(name=request.name or line.sheet.name or line.name))
    table.note(line, f"Uses the stat line of {line.name}")
    table.say(f"{sheet.name} is ready.")
    return RecruitOutcome(sheet=sheet, **recruited(sheet, status(table.rules, sheet)))


ACTION = Action(recruit, rolls=False, example={"npc": "nogan", "name": "Hrolf"})
