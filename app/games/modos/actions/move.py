"""Changing posture, flanking and fleeing."""

from typing import Self

from pydantic import StrictBool, model_validator

from app.common.models import Report
from app.engine.action import Action, Public, Secret
from app.engine.actors import Acting
from app.engine.references import Flaws
from app.engine.table import refusal
from app.engine.trust import Trusted, Untrusted
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.contest import GmRoll, Opposition, opposed_by, rival_of, settle
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.pools import strain
from app.games.modos.mechanics.requests import Deed, Opponent, Skilled
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.mechanics.turns import halving_claims
from app.games.modos.rules import handles
from app.games.modos.rules.names import DifficultyGiven, Posture, PostureWord
from app.games.modos.sheet import ModosSheet, ModosTable

_CONTESTED = {"flanking": handles.FLANKING_POSTURE, "fled": handles.FLEE_ACTION}


class Move(Skilled, Deed):
    """A character takes another posture. Flanking and fleeing are contests, unopposed unless the call says."""

    actor: Acting[ModosSheet]
    """Who moves."""
    posture: Trusted[Posture]
    """The posture to take. `fled` leaves the fight."""
    opponent: Untrusted[Opponent | None] = None
    """The enemy who spends actions to oppose flanking or fleeing."""
    difficulty: Trusted[DifficultyGiven | None] = None
    """With no opponent: a number or a name, which the GM adds to a d20."""
    strenuous: Trusted[StrictBool] = False
    """True for a sprint or a climb, which costs Stamina for each action."""

    @model_validator(mode="after")
    def _opposes_only_a_contest(self) -> Self:
        if (self.opponent is not None) + (self.difficulty is not None) > (self.posture in _CONTESTED):
            raise ValueError("Only flanking and fleeing are opposed, by an opponent or a difficulty and not both")
        return self


class MoveOutcome(Report):
    """Where the character ends up."""

    success: Public[bool]
    """Whether the posture was taken."""
    posture: PostureWord
    """The posture now."""
    cost: int
    """The Stamina that strenuous actions called for."""
    earned: Secret[list[Earned]]
    """Every skill point earned, by either side."""


def move(request: Move, table: ModosTable) -> MoveOutcome:
    """Spend a Physical action on a new posture. Fleeing needs a Pro, and flanking two in a row at an action each.

    Dice, for each action: a strenuous action's cost; in a contest, the actor's d20, the opposition's d20, and a d8
    for each natural 20 that may earn a skill point.
    """
    scene, actor, posture = Scene(table, override=request.override), table.seat(request.actor), request.posture
    effort = Effort(scene, actor, "physical", request, tags=["strenuous"] if request.strenuous else [])
    rival = rival_of(effort, request.opponent)
    rule = table.rule(
        handles.MOUNTED_POSTURE if posture == "mounted" else _CONTESTED.get(posture, handles.CHANGING_POSTURE)
    )
    _require_open(effort, posture, rival)
    effort.require(rule.actions)
    actor.note(rule, f"Moves from {actor.sheet.posture} posture")

    cost, success = 0, True
    for number in range(1, rule.actions + 1):
        with table.step(f"action{number}"):
            effort.act()
            if request.strenuous:
                paid, success = strain(effort)
                cost += paid
            success = success and (posture not in _CONTESTED or _slips_past(request, effort, rival))
        if not success:
            break
    if success:
        actor.change(handles.RULE_OF_POSTURE[posture], f"Posture: {posture}", posture=posture)
    done, failed = ("flees", "flee") if posture == "fled" else (f"is now {posture}", f"reach {posture} posture")
    table.said.insert(0, f"{actor} {done}." if success else f"{actor} fails to {failed}.")
    return MoveOutcome(success=success, posture=actor.sheet.posture, cost=cost, earned=scene.earned)


def _require_open(effort: Effort, posture: PostureWord, rival: Effort | None) -> None:
    actor, now = effort.seat, effort.seat.sheet.posture
    if posture == now:
        raise refusal(handles.POSITIONING, f"The posture of {actor} is already {posture}.")
    no_cover = effort.traits.first("forbid", "defensive_posture", effort.tags)
    if posture == "defensive" and no_cover:
        raise refusal(no_cover.rule, f"{no_cover.name}: there is no defensive posture to take.")
    if posture == "fled" and now in ("offensive", "flanking"):
        if not no_cover:
            raise refusal(handles.FLEE_ACTION, f"{actor} must take defensive posture before fleeing.")
        actor.note(no_cover.rule, f"{no_cover.name}: there is no defensive posture to flee from")
    if posture == "flanking" and rival and rival.seat.sheet.posture != "offensive":
        raise refusal(handles.FLANKING_POSTURE, "Only an enemy in offensive posture can oppose flanking.")


def _slips_past(request: Move, effort: Effort, rival: Effort | None) -> bool:
    effort.roll("move")
    opposing = opposed_by(rival, "block")
    theirs: Opposition | None = opposing
    if request.difficulty is not None:
        theirs = GmRoll(effort, request.difficulty)
    result = settle(effort, theirs)
    learn(effort)
    if opposing:
        learn(opposing)
    return result == "pro"


def _claims(request: Move, table: ModosTable) -> Flaws:
    yield from halving_claims(request, table)
    if request.posture in ("flying", "mounted", "flanking"):  # wings, a mount and who opposes are not on a sheet
        yield ("posture",), f"Only the GM puts {table.seat(request.actor)} in {request.posture} posture."


ACTION = Action(
    move,
    example={
        "actor": {"name": "Ysolde", "attributes": {"physical": 14}, "skills": {"movement": 1}},
        "posture": "flanking",
        "skill": "movement",
        "opponent": {"actor": "npc:nogan"},
    },
    claims=_claims,
)
