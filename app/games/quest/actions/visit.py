"""Staying in a settlement."""

from typing import Annotated

from pydantic import Field

from app.common.models import Name, Report
from app.engine.action import Action, Secret
from app.engine.references import Ref
from app.engine.timing import between_fights
from app.engine.trust import Trusted, Untrusted
from app.games.quest.mechanics.party import PartyCall, gather
from app.games.quest.mechanics.settlements import pass_day, seek_entry
from app.games.quest.mechanics.tables import TableRoll
from app.games.quest.mechanics.triggers import require_for
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.places import Settlement
from app.games.quest.rules.names import RaceName
from app.games.quest.sheet import QuestTable


class Visit(PartyCall):
    """A party enters a settlement, and spends some days there. Whoever is in it already just stays on."""

    settlement: Trusted[Annotated[Name, Ref("settlement", needs=handles.SETTLEMENTS.id)]]
    """Such as `village`, `town` or `city`."""
    race: Untrusted[RaceName | None] = None
    """Whose it is. Default: as the ruleset has it."""
    days: Trusted[Annotated[int, Field(strict=True, ge=1, le=30)]] = 1
    """How many. Default: 1."""


class Visitor(Report):
    """How the visit went for one warrior."""

    actor: str
    """The request's name for them."""
    admitted: bool
    """Whether they got in."""
    expelled: bool
    """Whether they were then thrown out."""
    gold: Secret[int]
    """What they gained or, if negative, spent and lost."""


class VisitOutcome(Report):
    """What the settlement brought."""

    admitted: int
    """How many got in."""
    expelled: int
    """How many of them were thrown out."""
    visitors: list[Visitor]
    """The actor, and then the companions."""
    results: Secret[list[TableRoll]]
    """Bribes, the rolls of flaws, and Settlement Events."""


def visit(request: Visit, table: QuestTable) -> VisitOutcome:
    """Seek admission, then pay for each day and roll its Settlement Event. Those who are still in can then shop.

    Dice: for each warrior who is not yet in, a disguise, a bribe and any fashions; then for each day everyone's flaws,
    and everyone's event.
    """
    settlement = table.rules.get(Settlement, request.settlement)
    settlement = settlement.but(race=request.race or settlement.race)
    party = gather(request, table, "visit a settlement")
    for one in party:
        require_for(one, "new_day", [settlement.size])
    table.note(handles.SETTLEMENTS, f"{settlement.name}, days: {request.days}")
    gold, results, admitted = [one.sheet.gold for one in party], [], []
    for one in party:
        is_in, rolled = (True, []) if one.sheet.settlement == settlement.key else seek_entry(one, settlement)
        if one.sheet.settlement and not is_in:
            one.seat.change(handles.SETTLEMENTS, "Has left the last settlement", settlement=None)
        results += rolled
        admitted += [one] * is_in
    if admitted:
        table.said.insert(0, f"In the {settlement.name}: {', '.join(map(str, admitted))}.")
    for day in range(1, request.days + 1):
        with table.step(f"day{day}"):
            results += pass_day([one for one in admitted if one.sheet.settlement])
    visitors = [
        Visitor(
            actor=one.seat.role,
            admitted=one in admitted,
            expelled=one in admitted and not one.sheet.settlement,
            gold=one.sheet.gold - before,
        )
        for one, before in zip(party, gold, strict=True)
    ]
    expelled = sum(one.expelled for one in visitors)
    return VisitOutcome(admitted=len(admitted), expelled=expelled, visitors=visitors, results=results)


ACTION = Action(
    visit,
    needs=handles.SETTLEMENTS,
    example={"ruleset": "quest@1.1.0", "actor": "npc:barbarian", "settlement": "town"},
    timing=between_fights,
)
