"""The rest between two adventures."""

from typing import Annotated

from pydantic import Field

from app.common.models import Name, Report, Several
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.references import Ref
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.quest.mechanics import clock
from app.games.quest.mechanics.ability import require_standing
from app.games.quest.mechanics.books import prepare
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.settlements import pass_day
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.tables import TableRoll
from app.games.quest.mechanics.triggers import require_for
from app.games.quest.rules import handles
from app.games.quest.sheet import QuestSheet, QuestTable


class Rest(Call):
    """One warrior sits out some days, and is then ready for the next adventure."""

    actor: Acting[QuestSheet]
    """Who rests."""
    days: Trusted[Annotated[int, Field(strict=True, ge=1, le=30)]] = 1
    """How many. Default: 1."""
    spells: Trusted[Several[Annotated[Name, Ref("spell")]] | None] = None
    """The spells to prepare for the next adventure, in place of the last one's. Default: the same again."""


class RestOutcome(Report):
    """What came back."""

    healed: Secret[int]
    """Wounds regained."""
    results: Secret[list[TableRoll]]
    """The rolls of feats and flaws, such as Lucky and Absent Minded."""


def rest(request: Rest, table: QuestTable) -> RestOutcome:
    """As `pass_time` with `days` and `new_adventure`: days heal nothing, and a new adventure restores all Wounds.

    Dice: each day's flaws, and then the adventure's feats, flaws and stored power.
    """
    actor = Creature(table.seat(request.actor))
    require_standing(actor, "rest")
    if request.spells is not None:
        prepare(actor.seat, request.spells)
    refuse_unaffordable(table, PURSES)
    require_for(actor, "new_day")
    require_for(actor, "new_adventure")
    actor.seat.note(handles.TIME, f"Days of rest: {request.days}")
    before, results = actor.sheet.wounds or 0, []
    for day in range(1, request.days + 1):
        with table.step(f"day{day}"):
            results += pass_day([actor])
    results += clock.start_adventure([actor])
    healed = max(0, (actor.sheet.wounds or 0) - before)
    table.say(f"{actor} rests until the next adventure, and regains {healed} Wounds.")
    return RestOutcome(healed=healed, results=results)


ACTION = Action(
    rest,
    example={"actor": {"feats": ["lucky"], "stats": {"wounds": 12}, "wounds": 5}},
    timing=between_fights,
)
