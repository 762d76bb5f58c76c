"""A journey."""

from typing import Annotated

from app.common.models import Name, Report
from app.engine.action import Action, Public, Secret
from app.engine.references import Ref
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.quest.mechanics.ability import is_aware
from app.games.quest.mechanics.conditions import relieve
from app.games.quest.mechanics.party import PartyCall, gather
from app.games.quest.mechanics.settlements import a_day_in, pass_day
from app.games.quest.mechanics.tables import TableRoll
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.places import Terrain
from app.games.quest.sheet import QuestTable


class Travel(PartyCall):
    """A party crosses some country, to a dungeon or to another settlement."""

    terrain: Trusted[Annotated[Name, Ref("terrain", needs=handles.TRAVEL.id)]]
    """Such as `road`, `forest` or `mountains`."""


class TravelOutcome(Report):
    """How the journey went."""

    days: Public[int]
    """How long it took, with any delays."""
    damage: Public[int]
    """Wounds lost, by everyone together."""
    guide: str
    """The request's name for whoever rolled."""
    results: Secret[list[TableRoll]]
    """Each day's hazard, and the rolls of any daily feats and flaws."""


def travel(request: Travel, table: QuestTable) -> TravelOutcome:
    """Leave any settlement, and roll a hazard for each of the terrain's days. Whoever knows it best is the guide.

    Dice, for each day: the guide's roll, and then those of its result for each of the party in turn.
    """
    terrain, party = table.rules.get(Terrain, request.terrain), gather(request, table, "travel")
    tags = [f"terrain:{terrain.key}"]
    for one in party:
        one.refuse_if_forbidden("travel", "set out", tags)
        if one.sheet.settlement:
            one.seat.change(handles.TRAVEL, "Leaves the settlement", settlement=None)
        if table.has(handles.SETTLEMENTS):
            relieve(one, table.rule(handles.BARRED).key, handles.TRAVEL)
    guide = max(filter(is_aware, party), key=lambda one: one.traits.adjust(0, "check", tags), default=party[0])
    guide.seat.note(handles.TRAVEL, f"Guides the party for {terrain.days} days: {terrain.name}")
    days, results = terrain.days, []
    for day in range(1, terrain.days + 1):
        with table.step(f"day{day}"):
            results += pass_day(party)
            results += (hazards := a_day_in(terrain, guide, party, tags))
        days += sum(one.value or 0 for one in hazards)
    table.say(f"The journey takes {days} days.")
    return TravelOutcome(days=days, damage=sum(one.damage for one in results), guide=guide.seat.role, results=results)


ACTION = Action(
    travel,
    needs=handles.TRAVEL,
    example={"ruleset": "quest@1.1.0", "actor": "npc:elf", "terrain": "forest"},
    timing=between_fights,
)
