"""`choices`, as a character builder that knows no game uses it."""

import json

import pytest

from tests.playing import play

RULESETS = ("wrm-starter", "modos-starter", "quest-starter", "cairn", "srd5", "generic")


class Build:
    def __init__(self, ruleset, sheet=None):
        self.game, self.ruleset = ruleset.removesuffix("-starter"), f"{ruleset}@1.0.0"
        self.ask(sheet)

    def call(self, action, **body):
        return play(f"{self.game}/{action}", {"ruleset": self.ruleset, **body})["outcome"]

    def ask(self, sheet):
        self.outcome = self.call("choices", sheet=sheet)
        self.draft, self.groups = self.outcome["draft"], {one["id"]: one for one in self.outcome["groups"]}

    def option(self, group, name):
        [found] = [one for one in self.groups[group]["options"] if one["name"] == name]
        return found

    def take(self, group, name, choice="", times=1):
        for _ in range(times):
            option = self.option(group, name)
            assert option["available"], option["reasons"]
            self.ask(self.draft | json.loads(json.dumps(option["patch"]).replace("{choice}", choice)))
        return self

    def drop(self, group, name):
        self.ask(self.draft | self.option(group, name)["drop"])
        return self

    def needs(self, group):
        return {one["pointer"]: one["value"] for one in self.outcome["needs"] if one["group"] == group}

    def standing(self):
        return self.outcome["status"], {name: group["left"] for name, group in self.groups.items()}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_giving_back_what_was_just_taken_leaves_the_character_as_it_was(ruleset):
    start = {"quest-starter": {"race": "human", "class": "fighter"}}.get(ruleset)
    tried = 0
    for name, group in Build(ruleset, start).groups.items():
        if any(one["taken"] for one in group["options"]):
            continue
        for option in [one for one in group["options"] if one["available"] and not one["choice"]][:2]:
            build = Build(ruleset, start)
            before = build.standing()
            assert build.take(name, option["name"]).drop(name, option["name"]).standing() == before, option["name"]
            tried += 1
        for option in [one for one in group["options"] if one["available"] and one["choice"]][:1]:
            build = Build(ruleset, start)
            before = build.standing()
            [made] = [one for one in build.take(name, option["name"], "7").groups[name]["options"] if one["drop"]]
            assert build.drop(name, made["name"]).standing() == before, option["name"]
            tried += 1
    assert tried >= 4


@pytest.mark.parametrize(
    ("ruleset", "sheet"),
    [
        ("modos-starter", None),
        ("quest", None),
        ("cairn", None),
        ("srd5", "npc:pathfinder"),
        ("generic", "npc:adventurer"),
    ],
)
def test_each_need_has_its_group_and_its_option(ruleset, sheet):
    build = Build(ruleset, sheet)
    places = {
        (name, one["pick"]) for name, group in build.groups.items() for one in [{"pick": None}, *group["options"]]
    }
    assert {(one["group"], one["pick"]) for one in build.outcome["needs"]} <= places
    assert all(group["options"] or build.needs(name) for name, group in build.groups.items())


def test_a_stated_purse_is_paid_back():
    build = Build("wrm", {"attributes": {"warrior": 6, "rogue": 2, "mage": 2}, "armor": "leather", "silver": 3})
    assert build.option("armor", "Leather")["price"] == 15
    assert build.drop("armor", "Leather").draft["silver"] == 3 + 15


def test_what_a_career_grants_cannot_be_given_back():
    build = Build("quest", {"race": "human", "class": "academic", "points": 11, "career": "priest_of_sigmar"})
    faithful = build.option("feats", "Faithful")
    assert (faithful["taken"], faithful["drop"]) == (True, None)


def test_a_choice_of_numbers_says_what_they_count_and_what_each_gives():
    flaws = Build("quest").groups["flaws"]["options"]
    assert {one["name"]: one["price"] for one in flaws if one["rule"] == "quest.flaw.armour_restriction"} == {
        "Armour Restriction (cap 1)": -3,
        "Armour Restriction (cap 2)": -2,
        "Armour Restriction (cap 3)": -1,
    }


def test_another_race_starts_from_its_own_statistics():
    build = Build("quest-starter", {"race": "human", "class": "fighter"}).take("statistics", "Wounds")
    fresh = Build("quest-starter", {"race": "ogre", "class": "fighter"})
    assert build.take("race", "Ogre").standing() == fresh.standing()


def test_a_cairn_character_is_rolled_into_the_draft():
    roll = Build("cairn").outcome["roll"]
    assert roll["action"] == "roll_character"
    assert roll["pointers"] == {
        **{name: f"/attributes/{name}" for name in ("strength", "dexterity", "willpower")},
        **{name: f"/{name}" for name in ("background", "money", "hp", "age")},
    }


def test_cairn_gear_fills_ten_slots_at_most_and_fists_are_no_item():
    build = Build("cairn").take("weapons", "Halberd", times=5)
    assert (build.option("weapons", "Halberd")["count"], build.option("weapons", "Dagger")["available"]) == (5, False)
    assert "Unarmed" not in [one["name"] for one in build.groups["weapons"]["options"]]


def test_armor_is_worn_once_its_slot_is_free():
    build = Build("cairn").take("armor", "Brigandine").take("armor", "Plate").drop("armor", "Brigandine")
    assert build.outcome["status"]["items"] == [{"name": "Plate", "count": 1, "equipped": True}]


def test_the_allowance_is_what_a_strict_campaign_admits(gm, player):
    gm.patch("/campaign", {"players_may_edit_sheets": False})
    build = Build("cairn").take("armor", "Plate")

    def admitted(money):
        sheet = build.draft | {"money": money}
        return player.send("POST", "/characters", {"name": "Moss", "game": "cairn", "sheet": sheet}).is_success

    left = build.groups["armor"]["left"]
    assert (admitted(left + 1), admitted(left)) == (False, True)


@pytest.mark.parametrize(
    ("weapon", "bonus", "dice", "ranged"),
    [("Longsword", 1, "1d8-1", False), ("Rapier", 5, "1d8+3", False), ("Shortbow", 5, "1d6+3", True)],
)
def test_an_srd5_weapon_has_its_abilitys_modifier_and_proficiency(weapon, bonus, dice, ranged):
    build = Build("srd5", {"abilities": {"strength": 8, "dexterity": 16}}).take("attacks", weapon)
    [attack] = build.draft["attacks"]
    assert (attack["bonus"], attack["damage"][0]["dice"], attack["ranged"]) == (bonus, dice, ranged)
    assert build.needs("attacks")["/attacks/0/damage/0/dice"] == dice
    assert build.call("attack", attacker=build.draft, target="npc:orc", dice={"faces": [2]})["total"] == 2 + bonus


def test_srd5_proficiencies_are_what_a_check_and_a_save_then_add():
    build = Build("srd5", {"abilities": {"dexterity": 14}}).take("skills", "Sleight of Hand").take("saves", "Dexterity")
    asked = {"actor": build.draft, "dice": {"faces": [10]}}
    assert build.call("check", skill="sleight_of_hand", **asked)["total"] == 10 + 2 + 2
    assert build.call("save", ability="dexterity", **asked)["total"] == 10 + 2 + 2


def test_a_generic_character_gets_attacks_stats_and_pools_of_its_own():
    build = Build("generic").take("attacks", "New attack", "Rifle").take("stats", "New stat", "Street Smarts")
    build.take("pools", "New pool", "Mana")
    assert build.needs("attacks") == {"/attacks/0/to_hit": "1d20", "/attacks/0/damage": "1d6"}
    assert (build.needs("stats"), build.needs("pools")) == ({"/stats/street_smarts": 0}, {"/pools/mana/max": 5})
    assert build.call("attack", attacker=build.draft, target="npc:bandit", dice={"faces": [11, 4]})["damage"] == 4


@pytest.mark.parametrize(("game", "arms"), [("srd5", ("attacks", "Mace")), ("cairn", ("weapons", "Mace"))])
def test_a_character_with_nothing_to_fight_with_is_legal_and_warned(game, arms):
    build = Build(game)
    verdict = build.call("validate", sheet=build.draft)
    assert (verdict["legal"], len(verdict["warnings"])) == (True, 1)
    assert build.call("validate", sheet=build.take(*arms).draft)["warnings"] == []


def test_a_reason_names_no_choice_that_was_not_made():
    [reason] = Build("modos-starter").take("skills", "Armed").option("perks", "Weapon Training")["reasons"]
    assert reason["detail"] == "The first standard perk must be racial, and Weapon Training is not."


def test_points_that_a_career_took_are_not_left_for_statistics():
    groups = Build("quest-starter", "npc:wizard").groups
    assert groups["statistics"]["left"] == groups["feats"]["left"] == 0
