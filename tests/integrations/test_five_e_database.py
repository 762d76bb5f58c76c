"""Converting a monsters file. These monsters are our own, in that file's form."""

import json

import pytest
import yaml

from app.common.errors import Invalid
from app.integrations.five_e_database import convert
from tests.clients import Member
from tests.servers import referee


def damage(dice, kind, **more):
    return {"damage_dice": dice, "damage_type": {"index": kind, "name": kind.title()}, **more}


def attack(name, hit, *parts, kind="Melee Weapon"):
    return {"name": name, "desc": f"{kind} Attack: +4 to hit. Hit: {hit}", "attack_bonus": 4, "damage": list(parts)}


def monster(**fields):
    scores = dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 12)
    numbers = {"armor_class": [{"value": 13}], "hit_points": 22, "hit_dice": "4d8", "challenge_rating": 0.5}
    return {"index": "bog-wight", "name": "Bog Wight", **scores, **numbers, **fields}


CLAW = attack(
    "Claws", "5 (1d6 + 2) slashing damage plus 2 (1d4) cold damage.", damage("1d6+2", "slashing"), damage("1d4", "cold")
)
SAVE = {"dc_type": {"index": "con"}, "dc_value": 12, "success_type": "half"}


def converted(**fields):
    [rule], left = convert([monster(**fields)])
    return rule["sheet"], left["Bog Wight"]


def test_what_a_stat_line_can_hold_leaves_nothing_to_the_gm():
    breath = {"name": "Reek", "desc": "Half on a successful one.", "dc": SAVE, "damage": [damage("3d6", "poison")]}
    sheet, left = converted(
        proficiencies=[
            {"value": 3, "proficiency": {"index": one}} for one in ("saving-throw-wis", "skill-sleight-of-hand")
        ],
        damage_resistances=["cold", "piercing and slashing from nonmagical weapons that aren't silvered"],
        actions=[
            {"name": "Multiattack", "multiattack_type": "actions", "actions": [{"action_name": "Claw", "count": 2}]},
            CLAW,
            breath | {"usage": {"type": "recharge on roll", "min_value": 6}},
        ],
    )
    assert left == []
    assert (sheet["saves"], sheet["skills"]) == ({"wisdom": 3}, {"sleight_of_hand": 3})
    assert (sheet["resistances"], sheet["nonmagical_resistances"], sheet["bypassed_by"]) == (
        ["cold"],
        ["piercing", "slashing"],
        "silvered",
    )
    assert sheet["multiattacks"] == [{"name": "Multiattack", "attacks": ["Claws", "Claws"]}]
    assert sheet["powers"] == [
        {"name": "Reek", "save": "constitution", "dc": 12, "damage": [{"dice": "3d6", "type": "poison"}], "recharge": 6}
    ]


def test_a_choice_of_damage_is_two_attacks_and_poison_is_found_in_the_text():
    grips = {
        "choose": 1,
        "from": {"options": [damage("1d6", "piercing"), damage("1d8", "piercing", notes="Two handed")]},
    }
    sting = "1 piercing damage, with a DC 11 Constitution saving throw or take 7 (2d6) poison damage."
    sheet, _ = converted(
        actions=[
            attack("Pike", "3 (1d6) piercing damage.", grips),
            attack("Dart", sting, damage("1", "piercing"), kind="Ranged Weapon"),
        ]
    )
    assert [(one["name"], one["damage"][0]["dice"], "ranged" in one) for one in sheet["attacks"]] == [
        ("Pike", "1d6", False),
        ("Pike (two handed)", "1d8", False),
        ("Dart", "1", True),
    ]
    assert sheet["attacks"][2]["damage"][1] == {
        "dice": "2d6",
        "type": "poison",
        "save": "constitution",
        "dc": 11,
        "half": False,
    }


def test_all_else_is_named():
    _, left = converted(
        damage_immunities=["damage from spells"],
        special_abilities=[{"name": "Mire Walk"}],
        legendary_actions=[{"name": "Sink"}],
        actions=[
            {
                "name": "Multiattack",
                "multiattack_type": "actions",
                "actions": [{"action_name": "Grab", "count": "1d4"}],
            },
            attack("Grab", "2 (1d4) bludgeoning damage, and it holds on.", damage("1d4", "bludgeoning")),
            {"name": "Wail", "desc": "All flee.", "dc": SAVE},
        ],
    )
    assert left == [
        "immunities to damage from spells",
        "what Grab does besides its damage",
        "Wail",
        "Grab in its multiattack",
        "Mire Walk",
        "legendary actions",
    ]


@pytest.mark.parametrize(
    ("given", "says"), [({}, "a JSON list"), ([monster(), {"name": "Rock"}], "Entry 2"), ([5], "Entry 1")]
)
def test_another_kind_of_file_is_refused(given, says):
    with pytest.raises(Invalid, match=says):
        convert(given)


@pytest.mark.slow
def test_the_command_prints_a_ruleset_that_plays(tmp_path, client):
    file = tmp_path / "monsters.json"
    file.write_text(json.dumps([monster(actions=[CLAW]), monster(index="orc", name="Orc")]), "utf-16")
    done = referee("ruleset", "convert", file)
    assert done.stderr.splitlines() == [f"{name}: nothing is left to the GM" for name in ("Bog Wight", "Orc")]
    gm = Member.founding(client)
    gm.post("/rulesets", {"source": done.stdout})
    body = {"ruleset": yaml.safe_load(done.stdout)["id"], "attacker": "npc:bog-wight", "target": "npc:orc"}
    assert gm.post("/srd5/attack", body | {"dice": {"faces": [9, 3, 4]}})["sheets"]["target"]["hp"] == 22 - 9
