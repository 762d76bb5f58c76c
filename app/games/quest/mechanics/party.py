"""Warriors who go somewhere together."""

from typing import Annotated

from pydantic import Field

from app.engine.action import Call
from app.engine.actors import Acting, Paying
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.table import refusal
from app.engine.trust import Untrusted
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.creature import Circumstances, Creature, creatures
from app.games.quest.mechanics.equipment import party_violations
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.triggers import require_for
from app.games.quest.sheet import QuestSheet, QuestTable


class PartyCall(Call):
    actor: Acting[QuestSheet]
    """Who sets out."""
    companions: Annotated[tuple[Paying[QuestSheet], ...], Field(max_length=20)] = ()
    """Who goes with them. Any who have fallen are carried."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts, such as `abandoning`."""


def gather(request: PartyCall, table: QuestTable, what: str) -> list[Creature]:
    """The party, or a refusal if any of them will not keep that company."""
    party = creatures(table, (request.actor, *request.companions), request.circumstances)
    require_able(party[0], what, calm=True)
    for one in party:
        others = (other.sheet.race for other in party if other is not one and other.sheet.race)
        for found in party_violations(one.sheet, one.traits.build, one.sheet.figures.stats.willpower, others):
            raise refusal(found.rule, f"{one} will not go: {found.detail}")
        one.require("wounds")
        require_for(one, "new_day")
    refuse_unaffordable(table, PURSES)
    party[0].note_circumstances()
    return party
