"""Making one individual from a stat line."""

from app.common.models import Name
from app.engine.action import Action, Call
from app.engine.sheet import FULL
from app.engine.trust import Untrusted
from app.games.common.building import Recruited, StatLineName, recruited
from app.games.wrm.derived import MOST, complete
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Race
from app.games.wrm.rules.names import RaceName
from app.games.wrm.sheet import Npc, WrmSheet, WrmTable
from app.games.wrm.status import status


class Recruit(Call):
    """A stat line to make an individual of."""

    npc: Untrusted[StatLineName]
    """The stat line, such as `warhorse`."""
    name: Untrusted[Name | None] = None
    """What to call this one. Default: the stat line's name."""
    race: Untrusted[RaceName | None] = None
    """A race, whose talents are added to the line."""


class RecruitOutcome(Recruited):
    """The individual."""

    hp: int
    """Its HP."""
    sheet: WrmSheet
    """Its sheet, to send with later calls or to store."""


def recruit(request: Recruit, table: WrmTable) -> RecruitOutcome:
    """Make a sheet from a stat line, rolling what the line gives as dice. Dice: HP, then gear. None explode."""
    line = table.rules.get(Npc, request.npc)
    sheet = line.sheet.but(name=request.name or line.sheet.name or line.name, race=request.race or line.sheet.race)
    table.note(line, f"Uses the stat line of {line.name}")
    if request.race:
        race = table.rules.get(Race, request.race)
        table.note(race, f"{race.name} grants: {', '.join(race.grants) or 'nothing'}")
    if line.rolled_hp and sheet.listed:
        hp = min(MOST, max(1, int(table.roll(line.rolled_hp, "hp"))))
        table.note(handles.STAT_LINES, f"Rolls {hp} HP")
        sheet = sheet.but(listed=sheet.listed.but(hp=hp), hp=FULL)
    for name, dice in line.rolled_gear.items():
        number = min(MOST, max(0, int(table.roll(dice, "gear"))))
        table.note(handles.STAT_LINES, f"Carries {number} x {name.replace('_', ' ')}")
        sheet = sheet.but(gear=sheet.gear | {name: number})
    sheet = complete(table.rules, sheet)
    table.say(f"{sheet.name} is ready, with {sheet.hp} HP.")
    return RecruitOutcome(hp=sheet.hp, sheet=sheet, **recruited(sheet, status(table.rules, sheet)))


ACTION = Action(recruit, example={"npc": "warhorse", "name": "Thunder"})
