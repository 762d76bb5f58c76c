"""A later defense against a power that is still working."""

from pydantic import StrictBool

from app.common.models import Name, Report
from app.engine.action import Action
from app.engine.actors import Acting
from app.games.modos import catalog
from app.games.modos.mechanics.contest import Fixed, settle
from app.games.modos.mechanics.effort import Effort
from app.games.modos.mechanics.landing import defense_bonus, potency_after, power_tags
from app.games.modos.mechanics.lasting import lasting_on
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.requests import Deed, Defense
from app.games.modos.sheet import ModosSheet, ModosTable
from app.games.modos.words import Result


class Resist(Defense, Deed):
    """A character defends against a power that is on them."""

    actor: Acting[ModosSheet]
    """Who defends."""
    power: Name
    """The power's name."""
    combat: StrictBool = True
    """False counts no action."""


class ResistOutcome(Report):
    """How the defense went."""

    result: Result
    """For the defender."""
    success: bool
    """Whether it is a Pro."""
    total: int
    """The defender's total."""
    opposing: int
    """The casting total."""
    defenses: int
    """The defenses that have succeeded so far."""
    ended: bool
    """Whether they are enough to end the power."""
    earned: list[Earned]
    """The skill point that it earned, if it did."""


def resist(request: Resist, table: ModosTable) -> ResistOutcome:
    """Spend an action on a defense against the casting total. As many Pros as the power's level end it.

    Dice: the defender's d20; a d8 if its natural roll may earn a skill point.
    """
    scene, actor = Scene(table, combat=request.combat, override=request.override), table.seat(request.actor)
    condition, power = lasting_on(actor, request.power)
    attribute = request.attribute or power.defense
    skill = table.rule(catalog.DEFENSE).skills.get(attribute)
    effort = Effort(scene, actor, attribute, request, usual_skill=skill, tags={*power_tags(power), "defense"})
    effort.require()
    effort.act()
    effort.roll("defense", defense_bonus(effort, power, condition.defenses))
    result = settle(effort, Fixed(condition.total))
    defenses = condition.defenses + (result == "pro")
    ended = result == "pro" and potency_after(power, defenses) == "none"
    if result == "pro":
        conditions = actor.sheet.without(condition) + (() if ended else (condition.but(defenses=defenses),))
        text = f"{power.name} ends" if ended else f"Defenses won: {defenses} of {power.level}"
        actor.change(catalog.POWER_DEFENSE, text, conditions=conditions)
    verb = "throws off" if ended else "weakens" if result == "pro" else "stays under"
    table.say(f"{actor} {verb} {power.name}: {effort.total} against {condition.total}.")
    learn(effort)
    return ResistOutcome(
        result=result,
        success=result == "pro",
        total=effort.total,
        opposing=condition.total,
        defenses=defenses,
        ended=ended,
        earned=scene.earned,
    )


ACTION = Action(
    resist,
    needs=catalog.POWER,
    example={
        "actor": {
            "name": "Raider",
            "conditions": [{"kind": "affected", "power": "blind_3", "total": 12, "seconds": 12}],
        },
        "power": "blind_3",
    },
)
