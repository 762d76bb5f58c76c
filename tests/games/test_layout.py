"""A reader who knows one game's folder can find anything in the others."""

import re

import pytest

from app.games import GAMES
from tests.servers import ROOT

FOLDERS = {game.id: ROOT / "app/games" / game.id for game in GAMES}
# What only one game has, such as a mount or a disease, gets a file of its own in these folders.
OPEN_FOLDERS = {"mechanics", "rules/kinds", "actions"}


def documented():
    """The files in the architecture page's table."""
    section = (
        (ROOT / "docs/architecture.md").read_text("utf-8").partition("## A game's folder")[2].partition("\n## ")[0]
    )
    rows = re.findall(r"^\| (.*?) \| (.*?) \|", section, re.MULTILINE)
    return {
        f"{folder.strip('`')}{name}".lstrip("./")
        for folder, files in rows
        for name in re.findall(r"`(\w+\.py)`", files)
    }


def files(game):
    paths = (path.relative_to(FOLDERS[game]) for path in FOLDERS[game].rglob("*.py"))
    return {path.as_posix() for path in paths if path.name != "__init__.py"}


def test_the_files_that_all_games_share_are_the_documented_ones():
    shared = set.intersection(*map(files, FOLDERS))
    assert {name for name in shared if not name.startswith("actions/")} == documented()


@pytest.mark.parametrize("game", FOLDERS)
def test_a_games_own_files_are_in_the_folders_for_them(game):
    own = files(game) - documented()
    assert [name for name in own if not name.startswith(tuple(f"{folder}/" for folder in OPEN_FOLDERS))] == []


@pytest.mark.parametrize("game", GAMES, ids=FOLDERS)
def test_each_action_has_the_file_that_its_route_names(game):
    modules = {action.name: action.rule.__module__ for action in game.actions}
    modules = {name: module for name, module in modules.items() if module != f"app.games.common.actions.{name}"}
    assert modules == {name: f"app.games.{game.id}.actions.{name}" for name in modules}
    assert {name for name in files(game.id) if name.startswith("actions/")} == {f"actions/{one}.py" for one in modules}


@pytest.mark.parametrize("game", FOLDERS)
def test_rule_code_keeps_no_cache_and_reaches_into_no_seat(game):
    forbidden = re.compile(r"@(cache|lru_cache|remembered)\b|\btallies\b|\._sheet\b")
    assert [name for name in files(game) if forbidden.search((FOLDERS[game] / name).read_text("utf-8"))] == []
