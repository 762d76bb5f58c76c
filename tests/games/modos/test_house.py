"""The example house ruleset in the docs, and what other effects do with no code."""

from pathlib import Path

import pytest
import yaml

from app.common.errors import Refused
from tests.playing import library, play

DOCUMENT = yaml.safe_load((Path(__file__).parents[3] / "docs/examples/modos-house.yaml").read_text("utf-8"))


def steadfast(action, body, faces=()):
    return play(f"modos/{action}", {**body, "dice": {"faces": faces}}, {"rules": DOCUMENT["rules"]})


def test_it_can_be_published():
    assert library().compose(DOCUMENT).parent == "modos@1.0.0"


@pytest.mark.parametrize(
    ("action", "body"),
    [("stagger", {"target": {}, "attack_total": 14}), ("attack", {"attacker": {}, "target": {}, "stagger": True})],
)
def test_stagger_is_gone(action, body):
    with pytest.raises(Refused) as caught:
        steadfast(action, body)
    assert caught.value.rule == "modos.stagger"


@pytest.mark.parametrize(("size", "power", "damage"), [("heavy", 1, 8), ("heavy", 0, 5), ("medium", 1, 6)])
def test_the_perk_needs_both_of_its_conditions(size, power, damage):
    body = {"attacker": {"perks": ["Crusher"]}, "target": {}, "weapon": {"size": size}, "power": power, "defend": False}
    assert steadfast("attack", body, [10, 5])["outcome"]["damage"] == damage


def test_the_power_hurts_and_then_hinders_for_a_minute():
    body = {"caster": {"powers": ["Frostbite 2"]}, "power": "frostbite_2", "targets": [{}]}
    cast = steadfast("cast", body, [3, 12, 4, 7])
    assert (cast["outcome"]["total"], cast["outcome"]["cost"], cast["outcome"]["damage"]) == (12, 5, 7)
    chilled = cast["sheets"]["targets.0"]
    thawed = steadfast("pass_time", {"actors": [chilled], "minutes": 1})["sheets"]["actors.0"]
    checks = [{"actor": sheet, "attribute": "physical", "difficulty": 0} for sheet in (chilled, thawed)]
    assert [steadfast("check", check, [10, 1])["outcome"]["total"] for check in checks] == [8, 10]


def charmed(do, target, **rest):
    return {"skills": {"armed": 4}, "items": [{"name": "Charm", "effects": [{"do": do, "target": target, **rest}]}]}


CHECK = {"attribute": "mental", "difficulty": 0}
BLOW = {"weapon": "sword", "defend": False}
SPARK = {"power": {"name": "Spark", "level": 1}}


@pytest.mark.parametrize(
    ("action", "body", "faces", "field", "expected"),
    [
        ("check", {"actor": charmed("roll", "contest", dice="1d4"), **CHECK}, [10, 3, 1], "total", 13),
        ("check", {"actor": charmed("add", "contest", amount="level"), **CHECK}, [10, 1], "total", 12),
        (
            "check",
            {"actor": charmed("divide", "strenuous_cost", amount=2), "strenuous": True, **CHECK},
            [7, 10, 1],
            "cost",
            3,
        ),
        ("attack", {"attacker": charmed("roll", "damage", dice="1d6"), "target": {}, **BLOW}, [10, 2, 6], "damage", 8),
        (
            "attack",
            {"attacker": charmed("step", "damage", amount=-4), "target": {}, "power": 3, **BLOW},
            [10, 1],
            "damage",
            3,
        ),
        ("attack", {"attacker": {}, "target": charmed("add", "protection", amount=2), **BLOW}, [10, 5], "damage", 3),
        (
            "attack",
            {"attacker": {}, "target": charmed("add", "armor", amount=2) | {"armor": "mail"}, **BLOW},
            [10, 8, 1],
            "damage",
            5,
        ),
        (
            "attack",
            {"attacker": {}, "target": charmed("forbid", "action", when=["defense"])},
            [10, 3],
            "opposing",
            None,
        ),
        ("cast", {"caster": charmed("add", "casting_cost", amount=-2), **SPARK}, [5, 10], "cost", 4),
        ("loot", {"actor": charmed("multiply", "coins", amount=2), "coins": 4}, [], "coins", 8),
    ],
)
def test_an_effect_changes_a_roll(action, body, faces, field, expected):
    assert play(f"modos/{action}", {**body, "dice": {"faces": faces}})["outcome"][field] == expected


@pytest.mark.parametrize(
    ("target", "field", "expected"),
    [
        ("actions", "actions_per_round", 4),
        ("hero_points", "daily_hero_points", 3),
        ("magic_resistance", "magic_resistance", 1),
        ("weight_limit", "encumbered", False),
    ],
)
def test_an_effect_changes_a_sheet(target, field, expected):
    sheet = charmed("add", target, amount=1) | {"shield": {"bonus": 0, "weight": 101}}
    assert play("modos/validate", {"sheet": sheet})["outcome"]["derived"][field] == expected
