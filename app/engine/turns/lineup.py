"""A game's rules for a fight, applied to some combatants."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from app.engine.calls.sheets import completed, status_of
from app.engine.game import Combatant, Game, Rank
from app.engine.table import Table


class Standing(NamedTuple):
    """One combatant as a step finds it. See `Combatant`."""

    side: str
    rank: Rank | None = None
    ages: bool = True
    held: frozenset[str] = frozenset()
    """The timers that wait for a turn, and so do not run as the round ends."""


Standings = Mapping[str, Standing]


class Lineup(Protocol):
    """All that the order of turns does to sheets, or asks of them. Combatants go by id."""

    def rank(self, standings: Standings) -> list[Rank]: ...

    def start_round(self, standings: Standings, number: int) -> dict[str, int]: ...

    def run_timers(self, one: str, due: frozenset[str]) -> bool:
        """Whether any of them was still there to run."""

    def is_down(self, one: str) -> bool: ...


class Seated:
    """A lineup at one table, where each seat's role is its id."""

    def __init__(self, game: Game[Any, Any], table: Table[Any, Any]) -> None:
        self._game, self._table = game, table
        self._seats = {seat.role: seat for seat in table.seats}

    def rank(self, standings: Standings) -> list[Rank]:
        return self._game.fight.rank(self._combatants(standings), self._table)

    def start_round(self, standings: Standings, number: int) -> dict[str, int]:
        return self._game.fight.start_round(self._combatants(standings), number, self._table)

    def end(self, standings: Standings) -> None:
        self._game.fight.end(self._combatants(standings), self._table)

    def run_timers(self, one: str, due: frozenset[str]) -> bool:
        seat, run_timers = self._seats[one], self._game.fight.run_timers
        before, seat.clock_runs = seat.sheet, due.__contains__
        for name in run_timers(seat) if run_timers else ():
            self._table.say(f"{seat}: {name} ends.")
        return seat.sheet is not before

    def is_down(self, one: str) -> bool:
        game, ruleset = self._game, self._table.rules
        status = status_of(game, ruleset, completed(game, ruleset, self._seats[one].sheet).sheet)
        return bool(status and status.down)

    def escapes_surprise(self, one: str) -> bool:
        return self._game.fight.escapes_surprise(self._seats[one])

    def _combatants(self, standings: Standings) -> list[Combatant[Any]]:
        for one, standing in standings.items():
            self._seats[one].clock_runs = partial(_is_not_in, standing.held if self._game.fight.run_timers else ())
        return [Combatant(self._seats[one], side, rank, ages) for one, (side, rank, ages, _) in standings.items()]


def _is_not_in(names: Collection[str], name: str) -> bool:
    return name not in names
