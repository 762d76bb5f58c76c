"""The sheets that fighters pass through, each worked out once."""

from typing import Any, NamedTuple

from pydantic_core import from_json

from app.common.validation import read
from app.engine.game import Game
from app.engine.memory import memo_of
from app.engine.ruleset import Ruleset
from app.engine.sheet import Sheet
from app.engine.table import Participant


class State:
    """A complete sheet, and what its status says. Equal sheets are one state."""

    __slots__ = ("can_act", "conditions", "down", "empty", "health", "memo", "pools", "sheet")

    def __init__(self, game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet) -> None:
        assert game.status, "a game that has moves has a status"
        self.sheet = game.complete(ruleset, sheet)
        self.memo = memo_of(ruleset, self.sheet)
        status = game.status(ruleset, self.sheet)
        self.down, self.can_act, self.health = status.down, status.can_act, status.pools[0].current
        self.pools = {pool.id: pool.current for pool in status.pools}
        self.empty = frozenset([pool.id for pool in status.pools[1:] if not pool.current])
        self.conditions = tuple([one.name for one in status.conditions])

    def harm_since(self, before: "State") -> int:
        """Every pool counts, since in some games a blow lands on another than health."""
        return sum([max(0, was - self.pools.get(pool, was)) for pool, was in before.pools.items()])


class States:
    def __init__(self, game: Game[Any, Any], ruleset: Ruleset[Any]) -> None:
        self._game, self._ruleset = game, ruleset
        self._known: dict[str, State] = {}

    def of(self, sheet: Sheet) -> State:
        """The sheet must be linked. Any roll on it that is still unknown is looked at now."""
        text = sheet.model_dump_json(exclude={"derived"}, warnings=False, fallback=int)
        if text not in self._known:
            self._known[text] = State(self._game, self._ruleset, read(self._game.sheet, from_json(text)))
        return self._known[text]


class Fighter(NamedTuple):
    """A combatant as every trial begins. Those with one `start` share all that is learnt of their moves."""

    id: str
    name: str
    side: str
    start: State

    def seated(self, roles: list[str], state: State) -> Participant:
        return Participant(roles, self.name, state.sheet, memo=state.memo)
