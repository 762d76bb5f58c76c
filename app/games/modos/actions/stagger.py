"""Knocking an action out of someone."""

from app.common.models import Report
from app.engine.action import Action, Public, Secret
from app.games.modos.mechanics.afflictions.resisting import strength_of
from app.games.modos.mechanics.afflictions.stagger import (
    actions_left,
    against_stagger,
    can_be_staggered,
    lose_actions,
    resist_stagger,
)
from app.games.modos.mechanics.requests import Threat
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.rules import handles
from app.games.modos.rules.names import Result
from app.games.modos.sheet import ModosTable


class Stagger(Threat):
    """Something staggers a character. Give `attack_total` or `difficulty`."""


class StaggerOutcome(Report):
    """Whether an action was lost."""

    staggered: Public[bool]
    """Whether the target lost an action."""
    actions_left: Secret[int]
    """This round, bonus actions included."""
    result: Public[Result | None]
    """For the target. Null if it did not roll."""
    total: Secret[int]
    """The target's total. Null if it did not roll."""
    opposing: int | None
    """What it rolled against."""
    earned: Secret[list[Earned]]
    """The skill point that the target earned, if it did."""


def stagger(request: Stagger, table: ModosTable) -> StaggerOutcome:
    """The target resists for free with Physical. A Con costs one of this round's actions, if it has any left.

    Dice: the target's d20; with a difficulty, the GM's d20; a d8 if a natural 20 may earn a skill point.
    """
    scene, target = Scene(table), table.seat(request.target)
    effort = against_stagger(scene, target, request)
    result = total = opposing = None
    staggered = can_be_staggered(target)
    if staggered and request.resist:
        result, total, opposing = resist_stagger(effort, strength_of(request))
        staggered = result == "con"
    elif staggered:
        lose_actions(target)
    table.said.insert(0, f"{target} {'is staggered, and loses an action' if staggered else 'is not staggered'}.")
    return StaggerOutcome(
        staggered=staggered,
        actions_left=actions_left(target.sheet),
        result=result,
        total=total,
        opposing=opposing,
        earned=scene.earned,
    )


ACTION = Action(
    stagger,
    needs=handles.STAGGER,
    example={"target": {"name": "Raider", "attributes": {"physical": 12}, "actions": 2}, "attack_total": 14},
)
