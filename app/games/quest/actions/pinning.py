"""Getting away from a fight."""

from app.common.models import Report, Signed
from app.engine.action import Action, Call, Public
from app.engine.actors import Acting
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.timing import once_a_turn
from app.engine.trust import Untrusted
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.checks import roll
from app.games.quest.mechanics.creature import Circumstances, Creature
from app.games.quest.mechanics.dice import D6
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.rules import handles
from app.games.quest.sheet import QuestSheet, QuestTable


class Pinning(Call):
    """Someone next to an enemy tries to move."""

    actor: Acting[QuestSheet]
    """Who is pinned."""
    modifier: Untrusted[Signed] = 0
    """Added to the roll."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts."""


class PinningOutcome(Report):
    """Whether they get away."""

    success: Public[bool]
    """Whether they may move."""
    total: int | None
    """The roll. Null if none was needed."""
    difficulty: int | None
    """Their pinning score. Null if no roll was needed."""


def pinning(request: Pinning, table: QuestTable) -> PinningOutcome:
    """Break from pinning. Dice: one d6, unless the actor is never pinned or has a pinning score of 1."""
    actor = Creature(table.seat(request.actor), request.circumstances)
    refuse_unaffordable(table, PURSES)
    require_able(actor, "break from pinning", ("moving",))
    actor.refuse_if_forbidden("break_pinning", "break from pinning")
    actor.note_circumstances()
    free = actor.traits.first("allow", "break_pinning")
    if free or (score := actor.stat("pinning")) <= 1:
        actor.seat.note(free.rule if free else handles.PINNING, "Breaks away with no roll")
        table.say(f"{actor} moves freely.")
        return PinningOutcome(success=True, total=None, difficulty=None)
    if request.modifier:
        actor.seat.note(handles.PINNING, f"Modifier {request.modifier:+}")
    total = roll(actor, D6, "pinning", actor.adjust(request.modifier, "break_pinning")).total
    success = total >= score
    actor.seat.note(handles.PINNING, f"{total} against pinning score {score}")
    table.say(f"{actor} {'breaks away' if success else 'stays pinned'}: {total} against {score}.")
    return PinningOutcome(success=success, total=total, difficulty=score)


ACTION = Action(
    pinning,
    needs=handles.PINNING,
    example={"actor": "npc:dwarf"},
    timing=once_a_turn("try at breaking away"),
)
