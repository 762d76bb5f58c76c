"""The starter's numbers are ours, so each is held to what its own rule says."""

import re

import pytest

from app.games.quest.rules.kinds.character import Career, Class, Race
from app.games.quest.rules.kinds.gear import Armor, Supply, Weapon
from app.games.quest.rules.kinds.magic import Book, Spell
from app.games.quest.rules.kinds.monsters import MonsterCategory
from app.games.quest.rules.kinds.places import Settlement
from app.games.quest.sheet import Npc
from tests.games.adventure import Adventure
from tests.games.common.heroes import refused
from tests.playing import library, play

RULES = library().get("quest-starter")
STATS = {"weapon_skill": 4, "ballistic_skill": 4, "strength": 4, "toughness": 3, "attacks": 1, "willpower": 3}
DUMMY = {"stats": STATS | {"armor": 2, "wounds": 90}, "wounds": 50}
FIGHTER = {"race": "human", "class": "fighter"}
WARES = [*RULES.all(Weapon), *RULES.all(Armor), *RULES.all(Supply)]


def starter(action, faces=(), **body):
    return play(f"quest/{action}", {"ruleset": RULES.ref, "dice": {"faces": list(faces)}, **body})


def verdict(sheet):
    return starter("validate", sheet=sheet)["outcome"]


def by_key(rules):
    return pytest.mark.parametrize("rule", rules, ids=lambda rule: rule.key)


def test_nothing_is_missing():
    warriors = [one.sheet for one in RULES.all(Npc) if one.playable]
    assert warriors == [one.sheet for one in RULES.all(Npc) if not one.sheet.is_monster]
    assert {one.class_ for one in warriors} == {one.key for one in RULES.all(Class)}
    assert {one.career.partition(":")[0] for one in warriors if one.career} == {one.key for one in RULES.all(Career)}
    assert [book.key for book in RULES.all(Book) if sum(one.book == book.key for one in RULES.all(Spell)) < 3] == []
    monsters = [starter("recruit", npc=one.key)["outcome"]["sheet"] for one in RULES.all(Npc) if not one.playable]
    assert {key for one in monsters for key in one["derived"]["categories"]} == {
        one.key for one in RULES.all(MonsterCategory)
    }
    assert [rule.key for rule in RULES.rules.values() if rule.automation == "reminder"] == ["cave_vision", "curious"]


@by_key(RULES.all(Race))
def test_a_race_and_any_class_give_a_legal_warrior_who_can_attack(rule):
    for one in RULES.all(Class):
        sheet = {"race": rule.key, "class": one.key}
        assert (verdict(sheet)["legal"], verdict(sheet)["points"]) == (True, rule.points + one.points)
        assert starter("attack", [1], attacker=sheet, target="npc:orc")["outcome"]["attacks"] == 1


def test_statistics_are_bought_within_limits_and_not_with_flaws():
    assert verdict(FIGHTER | {"stats": {"weapon_skill": 5, "ballistic_skill": 4}})["points"] == 8 + 2 - 2 * 2 - 2
    for sheet in (
        {"race": "halfling", "class": "rogue", "stats": dict.fromkeys(STATS, 10)},
        FIGHTER | {"stats": {"strength": 5}},
        FIGHTER | {"stats": {"attacks": 2}},
        FIGHTER | {"stats": {"strength": 1}},
        FIGHTER | {"points": 11},
        {"race": "ogre", "class": "fighter", "stats": {"strength": 6, "toughness": 5}, "flaws": ["half_wit"]},
    ):
        assert {one["rule"] for one in verdict(sheet)["violations"]} == {"quest.points.creation"}


def test_a_level_is_paid_for_and_brings_the_classs_gains_and_points():
    veteran = FIGHTER | {"gold": 700, "stats": {"weapon_skill": 5, "strength": 4, "toughness": 4}}
    assert (
        refused("quest/advance", {"ruleset": RULES.ref, "actor": veteran, "skills": ["killing_blow"]}).rule
        == "quest.points"
    )
    second = starter("advance", actor=veteran, skills=["shield_wall"])["sheets"]["actor"]
    stats = second["derived"]["stats"]
    assert (second["gold"], stats["strength"], stats["wounds"], second["wounds"]) == (500, 5, 10 + 2 + 2 * 2, 16)
    assert (verdict(second)["legal"], verdict(second)["points_left"]) == (True, 2 * 2 - 3)
    third = starter("advance", actor=second)["sheets"]["actor"]
    assert (third["gold"], third["derived"]["stats"]["attacks"]) == (0, 2)
    assert refused("quest/advance", {"ruleset": RULES.ref, "actor": third}).rule == "quest.battle_levels.training"


@by_key(WARES)
def test_everything_has_a_price_and_what_is_rare_a_stock_roll(rule):
    customer = FIGHTER | {"gold": 1000}
    if rule.stock:
        assert refused("quest/trade", {"ruleset": RULES.ref, "actor": customer, "item": rule.key}).rule == rule.id
        customer |= {"settlement": "city"}
        assert not starter("trade", [1, 1, 1], actor=customer, item=rule.key)["outcome"]["in_stock"]
    bought = starter("trade", [4, 4, 4] if rule.stock else [], actor=customer, item=rule.key)
    assert bought["sheets"]["actor"]["gold"] == 1000 - rule.gold < 1000


@by_key(RULES.all(Settlement))
def test_a_bigot_of_its_race_lives_in_each_settlement_at_its_cost(rule):
    guest = {"race": rule.race, "class": "rogue", "flaws": ["bigot"]}
    assert (
        starter("visit", [3, 3], actor=guest, settlement=rule.key)["sheets"]["actor"]["gold"] == 200 - rule.living_cost
    )


@by_key(RULES.all(Spell))
def test_each_spell_does_what_it_says(rule):
    caster = {
        "casting": "hedge",
        "battle_level": 10,
        "power_die": 6,
        "spells": [{"name": rule.name, "book": rule.book}],
    }
    count, _, plus = re.search(r"(\d)d(\d)(\+\d)?|$", rule.text).groups(0)
    cast = starter("cast", [3] * int(count), caster=caster, spell=rule.name, targets=[DUMMY])
    rolled, target = 3 * int(count) + int(plus), cast["sheets"]["targets.0"]
    assert cast["outcome"]["cost"] == rule.difficulty
    if rule.damage:
        protection = 0 if "Toughness" in rule.text else 3 if "armor" in rule.text else 3 + 2
        assert target["wounds"] == 50 - (rolled - protection)
    elif rule.healing:
        assert target["wounds"] == 50 + rolled
    else:
        assert [(one["name"], one["turns"]) for one in target["conditions"]] == [(rule.impose, rule.turns)]
    too_many = {"ruleset": RULES.ref, "caster": caster, "spell": rule.key, "targets": [DUMMY] * (rule.most_targets + 1)}
    assert refused("quest/cast", too_many).rule == rule.id


def under(name):
    return {"conditions": [{"name": name}]}


@pytest.mark.parametrize(
    ("mine", "theirs", "changed"),
    [
        ({}, {}, {}),
        (under("keen"), {}, {"total": 6}),
        (under("dazzled"), {}, {"total": 4}),
        ({}, under("marked"), {"total": 6}),
        ({}, under("veiled"), {"total": 4}),
        (under("mighty"), {}, {"damage": 6}),
        (under("weakened"), {}, {"damage": 2}),
        ({}, under("warded"), {"damage": 2}),
        ({}, under("corroded"), {"damage": 6}),
        (under("hastened"), {}, {"attacks": 2, "damage": 8}),
        ({}, {"career": "wardancer"}, {"total": 4, "damage": 6}),
        ({}, {"career": "slayer"}, {"damage": 5}),
        ({"career": "slayer"}, {"categories": ["trolls"]}, {"damage": 9}),
        ({"career": "knight"}, {"categories": ["undead"]}, {"total": 6}),
        ({}, {"abilities": ["ethereal:1"]}, {"total": 4}),
        ({"abilities": ["chill:2"]}, {}, {"damage": 8}),
    ],
)
def test_conditions_skills_and_abilities_change_a_blow(mine, theirs, changed):
    """Every die shows 5, so the plain blow does 5 + 4 - 3 - 2. A career with No Armour loses the 2."""
    expected = {"total": 5, "damage": 4, "attacks": 1} | changed
    dice = 2 * expected["attacks"] + (expected["damage"] == 9)
    outcome = starter("attack", [5] * dice, attacker={"stats": STATS} | mine, target=DUMMY | theirs)["outcome"]
    assert {name: outcome[name] for name in expected} == expected


def test_the_rest_of_what_has_a_number():
    assert starter("check", [3], actor=DUMMY | under("guided"), stat="willpower")["outcome"]["total"] == 3 + 3 + 1
    assert (
        starter("psychology", [3], actors=[under("heartened")], monster="npc:minotaur")["outcome"]["total"] == 3 + 1 + 2
    )
    blessing = {"healer": "npc:priestess_of_shallya", "skill": "shallyas_blessing", "target": DUMMY}
    assert starter("heal", [4], **blessing)["outcome"]["healed"] == 4 + 1
    assert (
        starter("heal", healer=DUMMY | {"supplies": {"healing_draught": 1}}, item="healing_draught")["outcome"][
            "healed"
        ]
        == 8
    )
    assert starter("use", [4, 2, 3], actor="npc:troll", trait="vomit", targets=[DUMMY])["outcome"]["damage"] == 5


def test_spells_are_chosen_again_at_rest_within_the_careers_limits():
    rested = starter("rest", [1], actor="npc:wizard", spells=["Stinging Mote"])["sheets"]["actor"]
    assert [one["name"] for one in rested["spells"]] == ["Stinging Mote"]
    for spells in (["stinging_mote", "close_the_cut", "steady_hand"], ["thorn_lash"], ["furnace_door"]):
        assert (
            refused("quest/rest", {"ruleset": RULES.ref, "actor": "npc:wizard", "spells": spells}).code
            == "rule_refused"
        )


def test_an_adventure(client):
    game = Adventure(client, "quest")
    game.build("human", "academic", "wounds", "arcane_sight", "no_armour", "colour_wizard:fire", "ember_dart", "staff")
    game.make("trade:item", "bandage")
    assert game.status["money"] == 200 - 5 - 10
    assert game.make("travel:road")["outcome"]["days"] >= 2
    assert game.make("visit:town")["outcome"]["admitted"] == 1
    game.make("rest:adventure")
    gold = game.status["money"]
    monster, made = game.fight("furnace_guard", "cast:ember_dart", "attack:staff")
    assert (made[0], game.loot(monster)["money"]) == ("cast:ember_dart", 150)
    game.loot(game.fight("orc", "cast:ember_dart", "attack:staff")[0])
    game.make("rest:adventure")
    game.make("advance:level")
    assert (game.status["money"], game.status["stats"][0]["value"]) == (gold + 150 + 55 - 200, 2)
