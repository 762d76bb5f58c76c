"""From a sheet as it is given to one that is ready to play. The one cache that calls have is here."""

import threading
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from app.common.pointers import Path
from app.common.validation import read
from app.common.work import BYTES_A_STEP, charge
from app.engine.game import Game
from app.engine.memory import Memo, forgettable, memo_of
from app.engine.ruleset import Ruleset
from app.engine.rulesets.linking import link
from app.engine.sheet import Sheet
from app.engine.status import CharacterStatus

_CACHED_JSON = 512 * 1024


class CompleteSheet(NamedTuple):
    """A sheet with its current and derived values filled in."""

    sheet: Sheet
    memo: Memo
    """Shared by every seat that starts with this sheet."""
    size: int


def checked_sheet(game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet, at: Path = ()) -> Sheet:
    """A sheet checked against a ruleset, and completed."""
    return completed(game, ruleset, link(sheet, ruleset, at)).sheet


def stand_in(game: Game[Any, Any], ruleset: Ruleset[Any]) -> Sheet:
    return completed(game, ruleset, read(game.sheet, game.stand_in)).sheet


def status_of(game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet) -> CharacterStatus | None:
    """The sheet must be complete."""
    return game.status(ruleset, sheet) if game.status else None


def completed(game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet) -> CompleteSheet:
    """The sheet must be linked. A table sends the same few again and again, so each is worked out once."""
    text = sheet.model_dump_json(exclude={"derived"})
    charge(len(text) // BYTES_A_STEP)
    return _completed(game, ruleset, sheet, text)


@forgettable
@cached(
    LRUCache(_CACHED_JSON, getsizeof=lambda entry: entry.size),
    key=lambda game, ruleset, sheet, text: (ruleset, text),
    lock=threading.Lock(),
)
def _completed(game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet, text: str) -> CompleteSheet:
    sheet = game.complete(ruleset, sheet)
    return CompleteSheet(sheet, memo_of(ruleset, sheet), len(text))
