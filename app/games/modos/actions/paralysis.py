"""Being paralyzed, and breaking free."""

from typing import Any

from pydantic import StrictBool

from app.common.models import Report
from app.engine.action import Action, Public, Secret
from app.engine.actors import Actor, Part
from app.engine.mechanics.conditions import lift
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.timing import any_time
from app.engine.trust import Trusted
from app.games.modos.conditions import Paralyzed
from app.games.modos.mechanics.afflictions.paralysis import against_paralysis, paralyze, resist_paralysis
from app.games.modos.mechanics.afflictions.resisting import Resisted, give_in, strength_of
from app.games.modos.mechanics.contest import Fixed, settle
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.requests import Deed, Threat
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.mechanics.turns import halving_claims
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import Paralyzing
from app.games.modos.rules.names import Result
from app.games.modos.sheet import ModosSeat, ModosTable


class Paralysis(Paralyzing, Threat, Deed):
    """Something paralyzes a character: give `attack_total` or `difficulty`. Or one tries to `escape`."""

    escape: Trusted[StrictBool] = False
    """True has a paralyzed target spend an action on breaking free. The target's owner can commit this."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.ACTS if self.escape and not self.override else Part.TARGET

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not self.escape:
            yield from super().flaws(ruleset)
            return
        for field in ("attack_total", "difficulty", "attribute", "duration"):
            if getattr(self, field) is not None:
                yield (field,), "An escape takes this from the paralysis on the sheet."
        if not self.resist:
            yield ("resist",), "An escape is always rolled."


class ParalysisOutcome(Report):
    """Whether the target is held."""

    paralyzed: bool
    """Whether the target is paralyzed now."""
    result: Public[Result]
    """For the target. Declining to roll is a Con."""
    total: Secret[int]
    """The target's total. Null if it did not roll."""
    opposing: int
    """What it rolled against, and what any later escape must beat."""
    actions_left: Secret[int]
    """This round."""
    earned: Secret[list[Earned]]
    """The skill point that the target earned, if it did."""


def paralysis(request: Paralysis, table: ModosTable) -> ParalysisOutcome:
    """The first defense is free, and a Con paralyzes. Each escape costs an action, and only a Pro ends it.

    Dice: the target's d20; with a difficulty, the GM's d20; a d8 if a natural 20 may earn a skill point.
    """
    scene, target = Scene(table, override=request.override), table.seat(request.target)
    result, total, opposing = (_escape if request.escape else _suffer)(scene, target, request)
    paralyzed = bool(target.sheet.under(Paralyzed))
    if request.escape:
        table.said.insert(0, f"{target} {'is still paralyzed' if paralyzed else 'breaks free of the paralysis'}.")
    else:
        spared = "shakes off this paralysis, and is still held by another" if paralyzed else "shakes off the paralysis"
        table.said.insert(0, f"{target} {'is paralyzed' if result == 'con' else spared}.")
    return ParalysisOutcome(
        paralyzed=paralyzed,
        result=result,
        total=total,
        opposing=opposing,
        actions_left=target.sheet.actions,
        earned=scene.earned,
    )


def _suffer(scene: Scene, target: ModosSeat, request: Paralysis) -> Resisted:
    effort, strength = against_paralysis(scene, target, request, request), strength_of(request)
    resisted = resist_paralysis(effort, strength) if request.resist else give_in(effort, strength)
    if resisted.result == "con":
        paralyze(effort, request, resisted.opposing)
    return resisted


def _escape(scene: Scene, target: ModosSeat, request: Paralysis) -> Resisted:
    holds = target.sheet.under(Paralyzed)
    if not holds:
        raise refusal(handles.PARALYSIS, f"{target} is not paralyzed.")
    hold = max(holds, key=lambda one: one.total)
    effort = against_paralysis(scene, target, Paralyzing(attribute=hold.attribute), request)
    effort.require(escaping=True)
    effort.act()
    effort.roll("escape")
    result = settle(effort, Fixed(hold.total))
    if result == "pro":
        lift(target, holds, handles.PARALYSIS, f"Beats {hold.total}, and is free")
    else:
        target.note(handles.PARALYSIS, f"Does not beat {hold.total}, and is still held")
    learn(effort)
    return Resisted(result, effort.total, hold.total)


ACTION = Action(
    paralysis,
    needs=handles.PARALYSIS,
    example={"target": {"name": "Ysolde"}, "attack_total": 15},
    timing=any_time,
    claims=halving_claims,
)
