"""A contest against the GM or another character."""

from typing import Self

from pydantic import StrictBool, model_validator

from app.common.errors import Invalid
from app.common.models import Count, Model, Report, Signed
from app.common.names import hint
from app.engine.action import Action, Public, Secret
from app.engine.actors import Acting
from app.engine.fields import Key, Notation
from app.engine.references import Flaws
from app.engine.trust import Trusted, Untrusted
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.contest import Fixed, GmRoll, Opposition, opposed_by, rival_of, settle
from app.games.modos.mechanics.dice import half, roll_or_half
from app.games.modos.mechanics.harm import at_least_the_limit
from app.games.modos.mechanics.knowledge import knows
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.pools import strain
from app.games.modos.mechanics.requests import Deed, Opponent, Skilled
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.mechanics.turns import as_an_action, halving_claims
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Skill
from app.games.modos.rules.kinds.magic import Power
from app.games.modos.rules.names import Attribute, AttributeWord, Die, DifficultyGiven, Result, dice_of, spoken
from app.games.modos.sheet import ModosSheet, ModosTable


class Progress(Model):
    """An extended conflict, such as a chase or a debate. The caller keeps its pool."""

    maximum: Count
    """The conflict is won when the pool goes over this."""
    pool: Count = 0
    """The progress so far."""
    die: Die | None = None
    """The progress die. Default: d8."""
    regress: Notation | None = None
    """What the other side takes off each Pro's progress."""


class Check(Skilled, Deed):
    """One character tries something. With no `difficulty`, `opponent` or `opposing_total`, there is no verdict."""

    actor: Acting[ModosSheet]
    """Who tries."""
    attribute: Trusted[Attribute | None] = None
    """Whose bonus is added. Default: the skill's own."""
    skill: Trusted[Key | None] = None
    """A skill from the ruleset or the character's sheet."""
    difficulty: Trusted[DifficultyGiven | None] = None
    """A number or a name, which the GM adds to a d20."""
    opponent: Untrusted[Opponent | None] = None
    """The character who opposes it."""
    opposing_total: Untrusted[Signed | None] = None
    """A total that was rolled earlier, such as that of a disguise."""
    combat: Trusted[StrictBool] = False
    """True spends an action of each side, and earns a skill point only on a 20."""
    non_action: Untrusted[StrictBool] = False
    """True if it takes no action of either side, so that even the paralyzed and the Mostly Dead can roll it."""
    strenuous: Trusted[StrictBool] = False
    """True for a sprint, a climb or the like, which costs Stamina."""
    progress: Untrusted[Progress | None] = None
    """The extended conflict that a Pro advances."""

    @property
    def oppositions(self) -> int:
        return sum(given is not None for given in (self.difficulty, self.opponent, self.opposing_total))

    @model_validator(mode="after")
    def _has_one_opposition(self) -> Self:
        if self.oppositions > 1 or (self.progress and not self.oppositions):
            raise ValueError("Give exactly one of difficulty, opponent and opposing_total")
        if self.strenuous and self.non_action:
            raise ValueError("Only an action can be strenuous")
        return self


class CheckOutcome(Report):
    """How the contest went."""

    result: Public[Result | None]
    """For the actor. Null if there was nothing to beat."""
    success: Public[bool | None]
    """Whether it is a Pro. Null if there was nothing to beat."""
    total: int | None = None
    """Null after an automatic Con."""
    opposing: Secret[int] = None
    """The other side's total. Null if it made none."""
    cost: int = 0
    """The Stamina that a strenuous action called for."""
    progress: int = 0
    """What this contest added to an extended conflict."""
    pool: int | None = None
    """That conflict's progress now."""
    won: bool = False
    """Whether that is over its maximum."""
    skill_earned: bool = False
    """Whether the actor earned a skill point."""
    earned: Secret[list[Earned]]
    """Every skill point earned, by either side."""


def check(request: Check, table: ModosTable) -> CheckOutcome:
    """Roll a d20, an attribute's bonus and a skill against the GM's d20 and a difficulty, or against an opponent.

    Dice: a strenuous action's cost; the actor's d20; the opposition's d20; on a Pro, progress and regress;
    a d8 for each side whose natural roll may earn a skill point.
    """
    scene, actor = Scene(table, combat=request.combat, override=request.override), table.seat(request.actor)
    attribute = request.attribute or _attribute_of(table, request.skill)
    effort = Effort(scene, actor, attribute, request, tags=["strenuous"] if request.strenuous else [])
    rival = rival_of(effort, request.opponent)
    if request.non_action:
        if refused := effort.obstacle_to_non_action():
            raise refused
        actor.note(handles.NON_ACTION, "Takes no action")
    else:
        effort.require()
        effort.act()

    pool = request.progress.pool if request.progress else None
    outcome = CheckOutcome(result="con", success=False, pool=pool, earned=scene.earned)
    if request.strenuous:
        outcome.cost, able = strain(effort)
        if not able:
            table.say(f"{actor} is too tired: an automatic Con.")
            return outcome

    effort.roll("check")
    what = spoken(effort.skill) if effort.skill else attribute.title()
    if not request.oppositions:
        table.say(f"{actor} rolls {effort.total} on {what}.")
        return outcome.but(result=None, success=None, total=effort.total, skill_earned=learn(effort))
    theirs = _opposition(request, effort, rival)
    outcome.result = settle(effort, theirs)
    outcome.success = outcome.result == "pro"
    outcome.total, outcome.opposing = effort.total, theirs.total if theirs else None
    against = f"against {theirs.total}" if theirs else "unopposed"
    table.say(f"{actor} gets a {outcome.result.title()} on {what}: {effort.total} {against}.")
    face = _advance(effort, request.progress, outcome) if request.progress and outcome.success else None
    outcome.skill_earned = learn(effort, face)
    if rival:
        learn(rival)
    return outcome


def _attribute_of(table: ModosTable, skill: str | None) -> AttributeWord:
    rule = table.rules.find(("skill", "power"), skill or "")
    if isinstance(rule, Skill):
        return rule.attribute
    if rule:
        return table.rule(handles.POWER).attribute
    known = hint(skill, (one.key for one in table.rules.all(Skill))) if skill else ""
    raise Invalid(f"Give an attribute, or a skill that the ruleset lists.{known}", at="/attribute")


def _opposition(request: Check, effort: Effort, rival: Effort | None) -> Opposition | None:
    if request.difficulty is not None:
        return GmRoll(effort, request.difficulty)
    if request.opposing_total is not None:
        effort.scene.table.note(handles.CONTEST, f"Opposing total {request.opposing_total}")
        return Fixed(request.opposing_total)
    return opposed_by(rival, "check", free=request.non_action)


def _advance(effort: Effort, conflict: Progress, outcome: CheckOutcome) -> int:
    """Returns the progress die's face."""
    seat, table = effort.seat, effort.scene.table
    die = conflict.die or table.rule(handles.PROGRESS_DIE).die
    gained = face = roll_or_half(seat, dice_of(die), "progress", halved=effort.approach.halves("damage"))
    seat.note(handles.PROGRESS_DIE, f"Progress on a {die}: {face}")
    if conflict.regress:
        if halved := effort.approach.halves("protection"):
            table.note(handles.TAKE_HALF, f"Half is taken on the regress roll: {half(conflict.regress)}")
        regress = max(0, half(conflict.regress) if halved else table.roll(conflict.regress, "regress"))
        table.note(handles.REGRESS, f"Regress {regress}")
        gained = face - regress
    outcome.progress = at_least_the_limit(effort, gained)
    outcome.pool = pool = conflict.pool + outcome.progress
    outcome.won = pool > conflict.maximum
    table.note(handles.PROGRESS_POOL, f"Progress {outcome.progress:+} makes {pool}")
    table.note(handles.MAXIMUM_PROGRESS, f"{'Over' if outcome.won else 'Not over'} the maximum of {conflict.maximum}")
    table.say(f"Progress is {pool} of {conflict.maximum}{', which wins' if outcome.won else ''}.")
    return face


def _claims(request: Check, table: ModosTable) -> Flaws:
    yield from halving_claims(request, table)
    skill = table.rules.find(("skill", "power"), request.skill or "")
    if skill and request.attribute not in (None, _attribute_of(table, request.skill)):
        yield ("attribute",), f"{skill.name} is not rolled with that."
    if isinstance(skill, Power) and not knows((actor := table.seat(request.actor)).sheet, skill):
        yield ("skill",), f"{actor} does not know {skill.name}."  # a point earned in it would teach it


ACTION = Action(
    check,
    example={
        "actor": {"name": "Ysolde", "attributes": {"physical": 14, "metaphysical": 8}, "skills": {"movement": 2}},
        "attribute": "physical",
        "skill": "movement",
        "difficulty": "challenging",
    },
    timing=as_an_action,
    claims=_claims,
)
