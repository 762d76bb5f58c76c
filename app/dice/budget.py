"""A bound on the work done for one odds request."""

from collections.abc import Callable

_STEPS_BETWEEN_CHECKPOINTS = 2_000
# Bounds memory, and the length of an answer.
_MOST_VALUES = 40_000


class OverBudget(Exception):
    """The exact answer costs too much."""


class Budget:
    """Counts steps, each about one multiply-and-add. `checkpoint` lets the host pause the work, or end it."""

    def __init__(self, steps: int, checkpoint: Callable[[], bool] = lambda: True) -> None:
        self._left = steps
        self._checkpoint = checkpoint
        self._next_checkpoint = steps - _STEPS_BETWEEN_CHECKPOINTS

    def afford(self, steps: int) -> None:
        """Give up now on work that could not be finished."""
        if steps > self._left:
            raise OverBudget

    def spend(self, steps: int, holding: int = 0) -> None:
        """`holding` is the size of the table that is being built."""
        self._left -= steps
        if self._left < 0 or holding > _MOST_VALUES:
            raise OverBudget
        if self._left < self._next_checkpoint:
            self._next_checkpoint = self._left - _STEPS_BETWEEN_CHECKPOINTS
            if not self._checkpoint():
                raise OverBudget
