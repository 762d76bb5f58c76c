"""A game, as the common actions work with it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from app.engine.game import Game
from app.engine.status import CharacterStatus
from app.engine.table import Seat
from app.games.common.bookkeeping import Conditions, Inventory, Pools
from app.games.common.custom import C
from app.games.common.drafts import Draft


class AbilityCheck(Protocol[C]):
    """The game's one check of whether a character can act. A rage rules out what takes `calm`, such as trade."""

    def __call__(self, seat: Seat[C], /, *, calm: bool = False) -> object: ...


@dataclass(frozen=True, kw_only=True)
class Support(Generic[C]):
    game: Game[C, Any]
    pools: Pools[C]
    conditions: Conditions[C]
    inventory: Inventory[C]
    moves: Callable[[Seat[C]], Iterable[Draft]]
    """All that the character might try. The rules themselves then say which of them it can."""
    require_able: AbilityCheck[C]
    example: Mapping[str, Any]
    """A sheet for the actions' examples, with some money and a sword in hand."""

    def status(self, seat: Seat[C]) -> CharacterStatus:
        """As the seat's sheet stands now."""
        assert self.game.status, "a game with the common actions has a status"
        return self.game.status(seat.table.rules, self.game.complete(seat.table.rules, seat.sheet))
