"""Games, and the rulesets that everyone can use."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from app.common.errors import UnknownName
from app.common.names import hint
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.rulesets.compose import compose
from app.engine.rulesets.defining import DefineGame
from app.engine.rulesets.document import version_order

# Shipped since the first release. Any id shipped later may already be someone's own, which then hides it.
ORIGINAL_IDS = frozenset({"wrm", "wrm-core", "modos", "modos-core", "quest"})


class Library:
    def __init__(self, games: Iterable[Game[Any, Any]], define: DefineGame | None = None) -> None:
        self.games: dict[str, Game[Any, Any]] = {game.id: game for game in games}
        """A game that several versions define is here as the oldest does, so that an old request keeps its meaning."""
        self._define = define
        self.rulesets: dict[str, Ruleset[Any]] = {}

    def compose(
        self, document: object, find: Callable[[str], Ruleset[Any]] | None = None, *, is_new: bool = False
    ) -> Ruleset[Any]:
        """`find` looks up what it extends, if that may be outside the library."""
        return compose(document, self.games, find or self.get, self._define, is_new=is_new)

    def add(self, ruleset: Ruleset[Any]) -> None:
        self.rulesets[ruleset.ref] = ruleset
        if ruleset.defined_game and ruleset.id == ruleset.game:
            versions = (one for one in self.rulesets.values() if one.id == ruleset.id and one.defined_game)
            self.games[ruleset.id] = min(versions, key=lambda one: version_order(one.version)).defined_game

    def hide(self, ids: Collection[str]) -> None:
        self.rulesets = {ref: one for ref, one in self.rulesets.items() if one.id not in ids}
        self.games = {one.id: one for one in self.games.values() if not (one.defined and one.id in ids)}

    def game_of(self, ruleset: Ruleset[Any]) -> Game[Any, Any]:
        game: Game[Any, Any] = ruleset.defined_game or self.games[ruleset.game]
        return game

    def get(self, ref: str) -> Ruleset[Any]:
        return self.rulesets.get(ref) or self.rulesets[choose(ref, self.rulesets)]


def choose(ref: str, known: Iterable[str]) -> str:
    """The `id@version` that a reference means. An `id` alone means its newest version."""
    wanted, known = ref.strip().lower(), list(known)
    matches = [one for one in known if wanted in (one, one.partition("@")[0])]
    if not matches:
        names = known if "@" in wanted else {one.partition("@")[0]: None for one in known}
        raise UnknownName(f"There is no ruleset '{ref}'.{hint(ref, names)}", at="/ruleset")
    return max(matches, key=lambda one: version_order(one.partition("@")[2]))
