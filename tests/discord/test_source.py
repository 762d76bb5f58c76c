"""The bot's source names no game, and nothing that is a game's own."""

import ast
import json
import re

import pytest

from tests.playing import library
from tests.servers import ROOT

pytestmark = pytest.mark.discord
BOT = ROOT / "app/discord"
GAMES = library().games
SCHEMAS = json.loads((ROOT / "openapi/openapi.json").read_text("utf-8"))["components"]["schemas"]


def words_of(game):
    """Its actions and spends, the kinds of its rules, and the fields of its sheet, requests and outcomes."""
    own = [schema for name, schema in SCHEMAS.items() if name.lower().startswith(game.id)]
    fields = {field for schema in own for field in schema.get("properties", ())}
    return fields | set(game.spends) | set(game.action_by_name) | set(game.vocabulary.models)


def games_own_words():
    """What every game has is the common interface, and so is what the service's other routes have."""
    each = [words_of(game) for game in GAMES.values()]
    neutral = [schema for name, schema in SCHEMAS.items() if not name.lower().startswith(tuple(GAMES))]
    common = set.intersection(*each) | {field for schema in neutral for field in schema.get("properties", ())}
    return set.union(*each) - common


def literals_in(source):
    """Whole strings, and the steps of paths."""
    strings = [node.value for node in ast.walk(ast.parse(source)) if isinstance(getattr(node, "value", None), str)]
    return {word for one in strings if " " not in one for word in one.split("/")}


# A game's words only by chance.
OTHER_MEANINGS = {
    "commands/__init__.py": {"cast", "check", "hp"},  # slash commands
    "commands/moves.py": {"cast", "check", "move", "spell"},  # kinds of move, and what to call them
    "needs.py": {"check"},  # likewise
    "commands/campaign.py": {"move"},  # POST /v1/campaign/move
    "commands/fight.py": {"initiative"},  # an encounter's step
}


def found_in(source):
    names = "|".join(re.escape(name) for game in GAMES.values() for name in (game.id, game.name))
    return set(re.findall(rf"\b(?:{names})\b", source, re.IGNORECASE)) | (literals_in(source) & games_own_words())


def test_it_names_no_game_and_no_games_field():
    found = {path.relative_to(BOT).as_posix(): found_in(path.read_text("utf-8")) for path in BOT.rglob("*.py")}
    assert {name: words for name, words in found.items() if words} == OTHER_MEANINGS


@pytest.mark.parametrize("line", ['sheet["mana"]', 'f"/{game}/ritual"', "# as in Cairn", 'kind == "weapon"', '"luck"'])
def test_such_a_line_would_be_found(line):
    assert found_in(line)
