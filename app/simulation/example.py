"""A trial that is played with real dice and nothing remembered, and written down."""

from typing import Any, NamedTuple

from app.dice.roller import DiceRoller, Roller
from app.dice.sources import Sampled
from app.engine.turns.lineup import Standings
from app.simulation.choosing import Chooser
from app.simulation.moves import ACTOR, TARGET
from app.simulation.plays import Plays, Scene, Tally
from app.simulation.states import Fighter
from app.simulation.trial import Attempt, Setup, Trial

INITIATIVE, NEXT = "initiative", "next"


class Step(NamedTuple):
    """What to send to a stored encounter, to have the same happen there."""

    name: str
    """An action, or one of the encounter's own two steps."""
    body: dict[str, Any]
    rollers: list[DiceRoller]

    @property
    def faces(self) -> list[int]:
        return [face for one in self.rollers if isinstance(one, Roller) for face in one.faces]


class Example(Trial):
    def __init__(self, setup: Setup, plays: Plays, chooser: Chooser, source: Sampled) -> None:
        super().__init__(setup, plays, chooser, source)
        self.lines: list[str] = []
        self.steps = [] if setup.underway else [Step(INITIATIVE, {}, [])]
        self._rollers = self.steps[0].rollers if self.steps else []

    def _end_turn(self) -> None:
        self.steps.append(step := Step(NEXT, {}, []))
        self._rollers = step.rollers
        super()._end_turn()

    def _make(self, attempt: Attempt, scene: Scene) -> None:
        super()._make(attempt, scene)
        move, played, dice = attempt
        body = {field: _with_ids(value, scene) for field, value in move.body.items()}
        self.steps.append(Step(move.call.action.name, body | played.fields, [dice]))
        self._hear(played.said)

    def _take_turn(self, actor: Fighter, tally: Tally) -> None:
        self._rollers = []
        super()._take_turn(actor, tally)

    def _dice(self) -> DiceRoller:
        self._rollers.append(roller := Roller(self._source))
        return roller

    def _hear(self, said: str) -> None:
        if said:
            self.lines.append(f"Round {max(1, self._order.round)}: {said}")

    def _apart(self, standings: Standings, *, can_be: bool) -> list[Standings]:
        return [standings]


def _with_ids(value: object, scene: Scene) -> object:
    if isinstance(value, list):
        return [_with_ids(one, scene) for one in value]
    return scene.actor.id if value == ACTOR else scene.target.id if value == TARGET else value
