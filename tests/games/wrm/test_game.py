"""What the rule cases cannot show: who may commit a call, the credit, and that the manual is complete."""

from pathlib import Path

import pytest

from app.engine.actors import Part, actors_in, role_at
from app.games.wrm import GAME
from tests.playing import library, play, prepared

HERO = {"attributes": {"warrior": 4, "rogue": 3, "mage": 3}}
CREDIT = (
    "This work is based on Warrior, Rogue & Mage (found at http://www.stargazergames.eu/), created by Michael Wolf, "
    "and licensed for our use under the Creative Commons Attribution 3.0 Unported license "
    "(http://creativecommons.org/licenses/by/3.0/)."
)


@pytest.mark.parametrize("ruleset", ["wrm-core", "wrm"])
def test_the_credit_is_the_one_that_the_license_asks_for(ruleset):
    assert library().get(ruleset).credit == CREDIT


@pytest.mark.parametrize(
    ("action", "body", "parts"),
    [
        (
            "ritual",
            {"spell": "stasis", "minutes": 15, "participants": [{"actor": HERO}] * 2, "targets": [HERO]},
            {"participants.0": Part.ACTS, "participants.1": Part.PAYS, "targets.0": Part.TARGET},
        ),
        (
            "cast",
            {"caster": HERO, "spell": "stasis", "targets": [HERO], "willing": True},
            {"caster": Part.ACTS, "targets.0": Part.PAYS},
        ),
        ("heal", {"target": HERO, "item": "healing_potion"}, {"target": Part.ACTS}),
        ("heal", {"target": HERO, "amount": 5}, {"target": Part.TARGET}),
        ("advance", {"actor": HERO, "improve": "hp"}, {"actor": Part.TARGET}),
    ],
)
def test_whose_permission_a_commit_needs(action, body, parts):
    request = prepared(f"wrm/{action}", body).request
    assert {role_at(path): request.part_of(role_at(path), actor) for path, actor in actors_in(request)} == parts


def test_twins_each_get_the_trace_lines_of_their_shared_build():
    twin = {"attributes": {"warrior": 7, "rogue": 1, "mage": 1}, "skills": ["athletics"]}
    side = {"actor": twin, "attribute": "warrior", "skill": "athletics"}
    trace = play("wrm/check", side | {"opponent": side, "dice": {"faces": [1, 2]}})["trace"]
    for role in ("actor", "opponent"):
        lines = [line["text"] for line in trace if line["actor"] == role]
        assert lines[:3] == ["Warrior +7", "Athletics +2", "The die explodes if it shows a 6"]


def test_the_manual_names_everything():
    manual = (Path(__file__).parents[3] / "docs/games/wrm.md").read_text("utf-8")
    words = GAME.vocabulary
    names = [*GAME.action_by_name, *GAME.spends, *GAME.sheet.model_fields, *words.options.model_fields]
    names += [*words.targets, *words.tags, *(f"{family}:" for family in words.families)]
    assert [name for name in names if f"`{name}`" not in manual] == []
