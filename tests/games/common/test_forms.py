"""One request serves every game, wherever the games have one idea."""

import json
from typing import get_args

import pytest

from app.games.common.forms import DifficultyWord
from tests.games.common.heroes import HEALTH, HEROES, after, each_game, status
from tests.playing import library, play

SKILLS = {"wrm": "swords", "modos": "armed", "quest": "strength"}


@pytest.mark.parametrize(
    ("game", "faces", "total", "success"),
    [("wrm", [3, 2], 3 + 6 + 2, None), ("modos", [3], 3 + 1 + 2, None), ("quest", [3], 3 + 4, True)],
)
def test_a_check_may_name_only_its_skill(game, faces, total, success):
    """Quest's rules give a test a difficulty of 7, so it always has a verdict."""
    outcome = play(f"{game}/check", {"actor": HEROES[game], "skill": SKILLS[game], "dice": {"faces": faces}})["outcome"]
    assert (outcome["total"], outcome["success"]) == (total, success)


@pytest.mark.parametrize(
    ("game", "field", "numbers"),
    [
        ("wrm", "difficulty", [5, 7, 9, 11, 13]),
        ("modos", "opposing", [2, 2, 6, 10, 14]),
        ("quest", "difficulty", [5, 7, 8, 9, 10]),
    ],
)
def test_named_difficulties(game, field, numbers):
    check = {"actor": HEROES[game], "skill": SKILLS[game], "dice": {"faces": [2] if game == "quest" else [2, 2]}}
    words = get_args(DifficultyWord)
    assert [play(f"{game}/check", check | {"difficulty": word.title()})["outcome"][field] for word in words] == numbers


@each_game
@pytest.mark.parametrize(("amount", "faces"), [(4, []), ("1d6+1", [3])])
def test_healing_by_a_number_or_by_dice(game, amount, faces):
    hurt = after(game, "adjust", "targets.0", HEROES[game], amount=-6)
    assert play(f"{game}/heal", {"target": hurt, "amount": amount, "dice": {"faces": faces}})["outcome"]["healed"] == 4


@each_game
def test_a_days_rest_heals(game):
    hurt = after(game, "adjust", "targets.0", HEROES[game], amount=-1)
    assert status(game, after(game, "rest", "actor", hurt, days=1)).pools[0].current == HEALTH


@each_game
def test_every_stat_line_can_be_recruited(game):
    for rule in library().get(game).rules.values():
        if rule.kind == "npc":
            outcome = play(f"{game}/recruit", {"npc": f"npc:{rule.key}", "name": "Ash"})["outcome"]
            assert (outcome["name"], outcome["health"]) == ("Ash", status(game, outcome["sheet"]).pools[0].current)
            assert outcome["status"]["pools"][0]["max"] == outcome["health"] > 0


@each_game
def test_one_wizard_builds_a_legal_character_of_any_game(game):
    outcome, taken = play(f"{game}/choices", {})["outcome"], 0
    for index in range(len(outcome["groups"])):
        for _ in range(12):
            group = outcome["groups"][index]
            open_now = [one for one in group["options"] if one["available"] and not one["choice"]]
            if not open_now or group["left"] == 0 or (index > 3 and any(one["taken"] for one in group["options"])):
                break
            outcome = play(f"{game}/choices", {"sheet": outcome["draft"] | open_now[0]["patch"]})["outcome"]
            taken += 1
    assert taken >= 2
    assert outcome["legal"] is play(f"{game}/validate", {"sheet": outcome["draft"]})["outcome"]["legal"] is True


@pytest.mark.parametrize(
    ("game", "sheet", "group", "pick", "rule"),
    [
        ("wrm", {"attributes": {"warrior": 6, "rogue": 0, "mage": 0}}, "attributes", "warrior", "wrm.creation"),
        ("wrm", {"attributes": {"warrior": 6, "rogue": 4, "mage": 0}}, "skills", "lore", "wrm.skills"),
        ("modos", {"skills": {"armed": 1}, "perks": ["northerner"]}, "perks", "wood_elf", "modos.character_level"),
        ("quest", {"points": 0}, "feats", "lucky", "quest.points"),
    ],
)
def test_choices_say_why_not(game, sheet, group, pick, rule):
    groups = {one["id"]: one for one in play(f"{game}/choices", {"sheet": sheet})["outcome"]["groups"]}
    [option] = [one for one in groups[group]["options"] if one["pick"] == pick]
    assert not option["available"]
    assert rule in [reason["rule"] for reason in option["reasons"]]


@pytest.mark.parametrize("game", ["wrm", "modos"])
def test_a_free_choice_goes_into_the_patch(game):
    outcome = play(f"{game}/choices", {})["outcome"]
    option = next(one for group in outcome["groups"] for one in group["options"] if one["choice"])
    patch = json.loads(json.dumps(option["patch"]).replace("{choice}", "1"))
    assert f"{option['pick']}:1" in json.dumps(
        play(f"{game}/choices", {"sheet": outcome["draft"] | patch})["outcome"]["draft"]
    )


def test_quest_asks_for_the_statistics_that_its_ruleset_lacks():
    needs = play("quest/choices", {})["outcome"]["needs"]
    sheet = {"stats": {need["pointer"].removeprefix("/stats/"): 3 for need in needs if need["required"]}}
    assert not any(need["required"] for need in play("quest/choices", {"sheet": sheet})["outcome"]["needs"])
    assert play("quest/attack", {"attacker": sheet, "target": sheet})["rolls"]


def test_a_draft_that_states_its_silver_pays_for_what_it_takes():
    groups = play("wrm/choices", {"sheet": {"attributes": HEROES["wrm"]["attributes"], "silver": 20}})["outcome"][
        "groups"
    ]
    suits = {one["pick"]: one for group in groups if group["id"] == "armor" for one in group["options"]}
    assert (suits["leather"]["patch"], suits["scale"]["available"]) == ({"armor": "leather", "silver": 20 - 15}, False)
