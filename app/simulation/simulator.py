"""Playing trials for as long as the host will wait."""

import time
from typing import Any

from app.common.errors import LimitExceeded
from app.dice.sources import Sampled
from app.engine.game import Game
from app.engine.odds.deadline import Deadline
from app.engine.ruleset import Ruleset
from app.simulation.choosing import Chooser
from app.simulation.example import Example
from app.simulation.paths import Afresh, Paths
from app.simulation.plays import Plays
from app.simulation.states import States
from app.simulation.trial import Setup, Trial

_SECONDS_BETWEEN_PAUSES = 0.001


class OutOfTime(Exception):
    """The trial that was being played does not count."""


def too_large() -> LimitExceeded:
    return LimitExceeded("This fight is too large to be played in time. Use fewer fighters, or fewer `max_rounds`.")


class Simulator:
    """What it learns in one trial makes the next faster, and never changes a result."""

    def __init__(self, game: Game[Any, Any], ruleset: Ruleset[Any], seed: object, deadline: Deadline | None) -> None:
        self.ruleset, self.states = ruleset, States(game, ruleset)
        self._deadline, self._next_pause = deadline or Deadline(), 0.0
        self._source = Sampled(str(seed))
        self._plays, self._plainly = (Plays(game, ruleset, self.states, one, self.pause) for one in (Paths(), Afresh()))
        self._chooser = Chooser(self._plays)

    def trial(self, setup: Setup) -> Trial:
        return Trial(setup, self._plays, self._chooser, self._source)

    def example(self, setup: Setup) -> Example:
        return Example(setup, self._plainly, self._chooser, self._source)

    def pause(self) -> None:
        if time.monotonic() > self._next_pause:
            if not self._deadline.allows_sample():
                raise OutOfTime
            self._next_pause = time.monotonic() + _SECONDS_BETWEEN_PAUSES
