"""A later defense against a power that is still working."""

from pydantic import StrictBool

from app.common.models import Name, Report
from app.engine.action import Action, Public
from app.engine.actors import Acting
from app.engine.mechanics.conditions import alter, lift
from app.engine.trust import Trusted
from app.games.modos.mechanics.casting import defense_bonus, potency_after, power_tags
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.conditions import lasting_on
from app.games.modos.mechanics.contest import Fixed, settle
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.pools import resettle
from app.games.modos.mechanics.requests import Deed, Defense
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.mechanics.turns import as_a_defense, halving_claims
from app.games.modos.rules import handles
from app.games.modos.rules.names import Result
from app.games.modos.sheet import ModosSheet, ModosTable


class Resist(Defense, Deed):
    """A character defends against a power that is on them."""

    actor: Acting[ModosSheet]
    """Who defends."""
    power: Trusted[Name]
    """The power's name."""
    combat: Trusted[StrictBool] = True
    """False counts no action."""


class ResistOutcome(Report):
    """How the defense went."""

    result: Public[Result]
    """For the defender."""
    success: Public[bool]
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
    skill = table.rule(handles.DEFENSE).skills.get(attribute)
    tags = {*power_tags(power), "defense"}
    effort = Effort(scene, actor, attribute, request, usual_skill=skill, tags=tags, nature=power.defense)
    effort.require()
    effort.act()
    effort.roll("defense", defense_bonus(effort, power, condition.defenses))
    result = settle(effort, Fixed(condition.total))
    defenses = condition.defenses + (result == "pro")
    ended = result == "pro" and potency_after(power, defenses) == "none"
    if ended:
        lift(actor, [condition], handles.POWER_DEFENSE, f"{power.name} ends")
    elif result == "pro":
        text = f"Defenses won: {defenses} of {power.level}"
        alter(actor, condition, condition.but(defenses=defenses), handles.POWER_DEFENSE, text)
    verb = "throws off" if ended else "weakens" if result == "pro" else "stays under"
    table.say(f"{actor} {verb} {power.name}: {effort.total} against {condition.total}.")
    if ended:
        resettle(actor)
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
    needs=handles.POWER,
    example={
        "actor": {
            "name": "Raider",
            "conditions": [{"kind": "affected", "power": "blind_3", "total": 12, "seconds": 12}],
        },
        "power": "blind_3",
    },
    timing=as_a_defense,
    claims=halving_claims,
)
