"""The game that a ruleset defines. What a definition may say is not the engine's to know."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from app.common.differences import merge_patched
from app.common.errors import Fault
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.rulesets.document import RulesetDocument

# Takes the id, the name, the definition, a stat line for an example, and a list to add the mistakes to.
DefineGame = Callable[[str, str, Mapping[str, Any], str, list[Fault]], Game[Any, Any]]

# What begins a route or the kind of an event, and what a later release may need to.
RESERVED_IDS = frozenset(
    [
        *("batch", "roll", "dice", "odds", "undo", "refused", "hidden", "me", "admin", "api", "docs", "referee"),
        *(
            f"{word}{plural}"
            for word in [
                "campaign",
                "character",
                "encounter",
                "event",
                "fight",
                "game",
                "member",
                "ruleset",
                "schema",
                "table",
                "token",
                "webhook",
            ]
            for plural in ("", "s")
        ),
    ]
)
# One `Game` for one definition while anything holds it, so that a request and its ruleset always agree.
_by_digest: WeakValueDictionary[str, Game[Any, Any]] = WeakValueDictionary()


def defined_game(
    document: RulesetDocument,
    digest: str,
    parent: Ruleset[Any] | None,
    define: DefineGame,
    taken: Collection[str],
    found: list[Fault],
) -> Game[Any, Any] | None:
    if parent and not parent.defined_game:
        detail = f"{parent.game} is written in Python, so a ruleset can change its rules but not define it."
        found.append(Fault(pointer="/define", detail=detail))
        return None
    if document.id in RESERVED_IDS or document.id in taken:
        found.append(Fault(pointer="/id", detail=f"No game can have the id '{document.id}'. Choose another."))
    if document.game not in (None, document.id):
        found.append(Fault(pointer="/game", detail="A game has the id of the ruleset that defines it. Leave this out."))
    if game := _by_digest.get(digest):
        return game
    written = merge_patched(parent.defined_game.defined.written, document.define) if parent else document.define
    rules = (*document.rules, *(parent.written.values() if parent else ()))
    stat_line = next((str(one.get("id")).rpartition(".")[2] for one in rules if one.get("kind") == "npc"), "bandit")
    game = define(document.id, document.name or document.id, written or {}, stat_line, found)
    assert game.defined
    game = replace(game, defined=game.defined._replace(ruleset=f"{document.id}@{document.version}"))
    return game if found else _by_digest.setdefault(digest, game)
