"""The starter's numbers, its cover of the module, and an adventure played with it."""

import re

import pytest

from app.engine.random_table import RandomTable
from app.games.modos.rules.kinds.conditions import ListedDisease
from app.games.modos.rules.kinds.gear import Armor, Helmet, ListedItem, Shield, Weapon
from app.games.modos.rules.kinds.magic import Power
from app.games.modos.rules.names import BANDS
from app.games.modos.sheet import Npc
from tests.clients import refusal
from tests.games.adventure import Adventure
from tests.games.common.heroes import refused
from tests.games.common.test_moves import moves
from tests.playing import library, play

RULES = library().get("modos-starter@1.0.0")
OWN = [RULES.rules[entry["id"]] for entry in RULES.document["rules"]]
GEAR = [one for kind in (Weapon, Armor, Helmet, Shield, ListedItem) for one in RULES.all(kind)]
GOODS = [one for one in GEAR if getattr(one, "size", None) != "unarmed"]
CREATURES = [one for one in OWN if isinstance(one, Npc) and not one.playable]
POOLS = ("physical", "mental", "metaphysical")
# No bonus to any roll, and room for any damage.
DUMMY = {"perks": ["tough", "endurance", "mana"] * 5}


def each(kind, wanted=lambda rule: True):
    rules = [one for one in OWN if isinstance(one, kind) and wanted(one)]
    return pytest.mark.parametrize("rule", rules, ids=lambda rule: rule.key)


def call(action, faces=(), **body):
    return play(f"modos/{action}", {"ruleset": RULES.ref, "dice": {"faces": list(faces)}, **body})


def derived(sheet):
    return call("validate", sheet=sheet)["outcome"]["derived"]


def top_face(rule):
    """Of the first die that its text names, so that the text is held to the data."""
    return int(re.search(r"\bd(\d+)", rule.text)[1])


def with_top_face(rule, action, before, after=(), **body):
    """The call with the rule's die at its highest, which is shown to be the highest."""
    too_high = {"ruleset": RULES.ref, "dice": {"faces": [*before, top_face(rule) + 1, *after]}}
    assert refused(f"modos/{action}", body | too_high).code == "invalid_dice"
    return call(action, [*before, top_face(rule), *after], **body)


def assert_afflicts(rule, afflicted, target):
    kinds = {one["kind"]: one for one in target["conditions"]}
    assert (afflicted["staggered"], afflicted["paralyzed"]) == ("stagger" in rule.text, "aralyze" in rule.text)
    rating = re.search(r"poison (\d)", rule.text)
    assert kinds.get("poisoned", {}).get("rounds") == (rating and int(rating[1]) - 1)
    assert kinds.get("exposed", {}).get("disease") == rule.disease
    if rule.paralysis:
        assert kinds["paralyzed"]["seconds"] == (60 if "a minute" in rule.text else 12)


def test_it_has_enough_of_everything():
    assert len(CREATURES) >= 20
    assert {derived(f"npc:{one.key}")["level"] for one in CREATURES} == set(range(1, 11))
    powers = [one for one in RULES.all(Power) if one.price and one.id not in library().get("modos").rules]
    assert len(powers) >= 20
    assert {one.pool for one in powers if one.heals} == {"physical", "mental"}
    assert len([one for one in RULES.all(Weapon) if "bow" in one.types]) >= 2
    assert [one.key for one in GOODS if not (one.weight and one.price)] == []
    assert {one.key for one in RULES.all(RandomTable)} == {"road", "loot"}


@pytest.mark.parametrize("rule", RULES.all(Npc), ids=lambda rule: rule.key)
def test_a_stat_line_is_legal_at_the_level_that_it_claims(rule):
    verdict = call("validate", sheet=f"npc:{rule.key}")["outcome"]
    level = 2 if rule.playable else int(re.search(r"[Ll]evel (\d+)", rule.text)[1])
    assert (verdict["violations"], verdict["derived"]["level"]) == ([], level)
    assert verdict["derived"]["unspent"]["attribute_points"] == 0
    assert not (rule.playable and verdict["warnings"])


@pytest.mark.parametrize("rule", [*GOODS, *(one for one in RULES.all(Power) if one.price)], ids=lambda rule: rule.key)
def test_a_ware_costs_its_price_has_its_weight_and_sells_for_half(rule):
    bought = call("buy", actor={"coins": rule.price}, item=rule.name)["sheets"]["actor"]
    assert (bought["coins"], bought["derived"]["weight"]) == (0, getattr(rule, "weight", 0))
    if rule.kind != "power":
        assert call("sell", actor=bought, item=rule.name)["outcome"]["money"] == rule.price // 2


@each(Weapon, lambda rule: rule.id not in library().get("modos").rules)
def test_a_weapon(rule):
    body = {"attacker": {"weapons": [rule.key]}, "target": DUMMY, "defend": False}
    reach = re.search(r"(\w+) range", rule.text)
    resisting = [1] * (rule.stagger or bool(rule.paralysis))
    hit = with_top_face(rule, "attack", [10], resisting, **body, distance=reach[1] if reach else "close")
    assert hit["outcome"]["damage"] == top_face(rule)
    assert_afflicts(rule, hit["outcome"]["blows"][0]["afflicted"], hit["sheets"]["target"])
    assert bool(hit["sheets"]["attacker"]["conditions"]) == ("Reloading" in rule.text)
    if "magic" in rule.text:
        warded = {"armor": "plate", "magic_resistance": 1}
        assert call("attack", [10, 4], **body | {"target": warded})["outcome"]["damage"] == 3


@pytest.mark.parametrize(
    ("worn", "protection", "penalty"),
    [({"armor": "scale_coat", "helmet": "iron_cap"}, "d6", 2), ({"armor": "mail", "helmet": "iron_cap"}, "d8-1", 2)],
)
def test_armor(worn, protection, penalty):
    assert (derived(worn)["protection"], derived(worn)["armor_penalty"]) == (protection, penalty)


@each(Power, lambda rule: not rule.maintainable and (rule.damage or rule.afflicts))
def test_a_harmful_power(rule):
    body = {"caster": {"powers": [rule.key]}, "power": rule.key, "targets": [DUMMY], "defend": False}
    if rule.damage:
        cast = with_top_face(rule, "cast", [1, 15], [1] * rule.stagger, **body)
        pool = "mental" if "Stamina" in rule.text else "metaphysical" if "Magicka" in rule.text else "physical"
        assert cast["sheets"]["targets.0"]["damage"][pool] == top_face(rule)
    else:
        cast = call("cast", [1, 15], **body)
    assert (cast["outcome"]["cost"], cast["outcome"]["total"]) == (1 + rule.level, 15 + 8 - 4 * rule.level)
    assert_afflicts(rule, cast["outcome"]["targets"][0]["afflicted"], cast["sheets"]["targets.0"])


@each(Power, lambda rule: rule.id not in library().get("modos").rules)
def test_how_far_and_how_many_a_power_reaches(rule):
    body = {"ruleset": RULES.ref, "caster": {"powers": [rule.key]}, "power": rule.key, "targets": [{}]}
    stated = re.search("close|medium", rule.text)
    reach = BANDS.index(stated[0] if stated else "close" if rule.welcome else "short")
    assert refused("modos/cast", body | {"distance": BANDS[reach + 1]}).rule == "modos.range"
    pair = body | {"distance": BANDS[reach], "targets": [{}, {}], "take_half": ["contest", "cost"]}
    if "several" in rule.text:
        assert len(play("modos/cast", pair)["outcome"]["targets"]) == 2
    else:
        assert "single target" in refused("modos/cast", pair).detail


@each(Power, lambda rule: rule.key.startswith("alter"))
def test_an_altered_look_lasts_an_hour(rule):
    cast = call("cast", [1, 18], caster={"powers": [rule.key]}, power=rule.key, targets=["role:caster"], combat=False)
    assert [one["seconds"] for one in cast["sheets"]["caster"]["conditions"]] == [3_600]


@pytest.mark.parametrize(
    ("table", "modifier", "faces", "text"),
    [
        ("road", 0, [1, 2], "3 footpads"),
        ("road", 0, [2, 3], "4 ditch rats"),
        ("road", 0, [6, 7], "with nobody near. An antidote."),
        ("loot", 0, [3, 1, 2, 6], "9 coins"),
        ("loot", 0, [10, 1, 2, 3, 4], "50 coins"),
        ("loot", 4, [10, 1, 1, 1, 1], "charm, and 20 coins"),
        ("loot", 9, [10, 6, 6, 6, 6], "blade, and 240 coins"),
    ],
)
def test_a_table(table, modifier, faces, text):
    assert text in call("table", faces, table=table, modifier=modifier)["outcome"]["text"]


@each(Power | ListedItem, lambda rule: rule.heals or rule.cures)
def test_a_remedy(rule):
    ailments = [{"kind": "poisoned", "rounds": 2}, {"kind": "diseased", "disease": "marsh_shakes"}]
    patient = DUMMY | {"damage": dict.fromkeys(POOLS, 25), "conditions": ailments}
    if rule.kind == "power":
        action, before, role = "cast", [1, 15], "targets.0"
        body = {"caster": {"powers": [rule.key]}, "power": rule.key, "targets": [patient]}
    else:
        action, before, role = "heal", [], "target"
        body = {"healer": {"items": [{"name": rule.name}]}, "item": rule.key, "target": patient}
    answer = with_top_face(rule, action, before, **body) if rule.heals else call(action, before, **body)
    words = {"physical": "Health", "mental": "Stamina|Mental", "metaphysical": "Magicka"}
    after = answer["sheets"][role]
    assert after["damage"] == {
        pool: 25 - (top_face(rule) if re.search(word, rule.text) else 0) for pool, word in words.items()
    }
    left = [kind for kind, word in (("poisoned", "poison"), ("diseased", "disease")) if word not in rule.text]
    assert [one["kind"] for one in after["conditions"]] == left


def check(**how):
    return lambda sheet: call("check", [10], actor=sheet, **how)["outcome"]["total"]


def figure(*path):
    def read(sheet):
        found = derived(sheet)
        for step in path:
            found = found[step]
        return found

    return read


def blow(sheet, field="damage"):
    return call("attack", [10, 4], attacker=sheet, target=DUMMY, defend=False)["outcome"][field]


def parry(sheet):
    return call("attack", [1, 10], attacker={}, target=sheet)["outcome"]["opposing"]


def stopped(**weapon):
    """The size of its protection die, as twice what taking half on it stops."""

    def read(sheet):
        body = {"attacker": {}, "target": sheet, "weapon": {"die": "d40", **weapon}, "defend": False}
        half = {"take_half": ["contest", "damage"], "defense": {"take_half": ["protection"]}}
        return 2 * (20 - call("attack", **body, **half)["outcome"]["damage"])

    return read


def most_weight(sheet):
    def is_too_much(weight):
        return derived(sheet | {"items": [*sheet.get("items", ()), {"name": "Sand", "weight": weight}]})["encumbered"]

    return next(weight for weight in range(90, 200) if is_too_much(weight + 1)) + derived(sheet)["weight"]


def sprint(sheet):
    return call("check", [5, 10], actor=sheet, attribute="physical", strenuous=True)["outcome"]["cost"]


# What each rule's text says that it changes, by how much, and for a power how many seconds.
EFFECTS = {
    "marsh_shakes": (check(attribute="physical"), -1),
    "fog_eye": (check(attribute="mental"), -2),
    "barrow_cough": (figure("mental", "max_damage"), -4),
    "grey_wasting": (figure("metaphysical", "regeneration_step"), -1),
    "adder_stone": (figure("poison_resistance"), 1),
    "warding_charm": (figure("magic_resistance"), 1),
    "pack_frame": (most_weight, 30),
    "climbing_kit": (sprint, -1),
    "leaden_limbs": (figure("actions_per_round"), -1, 60),
    "quickening": (figure("actions_per_round"), 1, 60),
    "keen_edge": (blow, 2, 60),
    "sure_guard": (parry, 2, 60),
    "owl_sight": (check(skill="detect"), 4, 3_600),
    "mule_back": (most_weight, 50, 3_600),
    "spell_screen": (figure("magic_resistance"), 3, 240),
    "green_vigor": (figure("physical", "regeneration_step"), 4, 60),
    "blind_3": (lambda sheet: blow(sheet, "total"), -4, 60),
    "armor_1": (stopped(), 8, 60),
    "anti_fire_2": (stopped(element="fire"), 12, 240),
    "anti_ice_2": (stopped(element="cold"), 12, 240),
    "anti_lightning_2": (stopped(element="lightning"), 12, 240),
}


@each(object, lambda rule: rule.effects)
def test_an_effect(rule):
    read, change, *seconds = EFFECTS[rule.key]
    if rule.kind == "power":
        cast = call("cast", [1, 15], caster={"powers": [rule.key]}, power=rule.key, targets=[{}], defend=False)
        sheet = cast["sheets"]["targets.0"]
        assert [one["seconds"] for one in sheet["conditions"]] == seconds
    elif rule.kind == "item":
        sheet = {"items": [{"name": rule.name}]}
    else:
        sheet = {"conditions": [{"kind": "diseased", "disease": rule.key}]}
    assert read(sheet) - read({}) == change


def test_the_tower_shield():
    assert parry({"shield": "tower_shield"}) == 10 + 3


@each(ListedDisease)
def test_a_disease_is_resisted_at_its_difficulty_and_not_below(rule):
    stated = re.search(r"difficulty is (\d)", rule.text)
    needed = 10 + (int(stated[1]) if stated else 0)
    caught = [call("disease", [face, 10], target={}, disease=rule.key)["outcome"] for face in (needed, needed - 1)]
    assert [one["infected"] for one in caught] == [False, True]


def test_everyone_heals_a_point_an_hour_and_a_troll_one_a_round():
    troll = call("adjust", targets=["npc:moss_troll"], amount=-9)["sheets"]["targets.0"]
    assert call("pass_time", actors=[troll], rounds=3)["outcome"]["actors"][0]["healed"] == 3
    assert call("pass_time", actors=[{"damage": {"mental": 9}}], hours=3)["outcome"]["actors"][0]["healed"] == 3


def cited_by(actor, move_id, target=None, faces=(), **answers):
    """By a move just as it is offered, with only its own needs answered."""
    move = moves("modos", actor, ruleset=RULES.ref, **({"target": target} if target else {}))[move_id]
    assert {f"/{field}" for field in answers} <= {need["pointer"] for need in move["needs"]}
    answer = play(move["path"].removeprefix("/v1/"), move["body"] | answers | {"dice": {"faces": list(faces)}})
    return {line["rule"] for line in answer["trace"]}


def after(action, role, faces=(), **body):
    return call(action, faces, **body)["sheets"][role]


def trained(*skills):
    sheet = "npc:fen_archer"
    for skill in skills:
        sheet = after("advance", "actor", actor=sheet, skill=skill)
    return sheet


def hurt(line, amount):
    return after("adjust", "targets.0", targets=[f"npc:{line}"], amount=-amount)


ALMOST_THIRD = ("parry", "detect", "movement", "movement")
MEETS = {
    "damage_pool_perk": lambda: cited_by(trained(*ALMOST_THIRD, "armed"), "advance:perk", perks=["tough"]),
    "earned_skills": lambda: cited_by("npc:fen_archer", "check:detect", faces=[19, 8]),
    "encumbered": lambda: cited_by("npc:tomb_robber", "attack:hatchet", "npc:footpad", [5, 18]),
    "level_determination": lambda: cited_by(trained(*ALMOST_THIRD), "advance:skill", skill="armed"),
    "character_level": lambda: cited_by(trained(*ALMOST_THIRD), "advance:skill", skill="armed"),
    "sprinting_climbing": lambda: cited_by("npc:fen_archer", "check:physical+strenuous", faces=[3, 10]),
    "elemental_damage": lambda: cited_by("npc:storm_mote", "attack:static_lash", "npc:shield_warden", [18, 1, 4]),
    "disease": lambda: cited_by("npc:ditch_rat", "attack:filthy_teeth", "npc:footpad", [18, 1, 2]),
    "helmet_modifier": lambda: cited_by("npc:footpad", "attack:cudgel", "npc:toll_sergeant", [18, 1, 2, 2]),
    "paralysis": lambda: cited_by("npc:slate_basilisk", "cast:stone_stare", "npc:footpad", [1, 18, 1]),
    "poison_damage": lambda: cited_by("npc:reed_adder", "attack:venom_fangs", "npc:footpad", [18, 1, 2]),
    "poison_resistance": lambda: cited_by("npc:hedge_witch", "cast:nettle_cloud", "npc:fen_archer", [1, 18, 1]),
    "power_attack": lambda: cited_by("npc:shield_warden", "attack:sword", "npc:footpad", [1, 18], power=2),
    "regeneration": lambda: cited_by(hurt("moss_troll", 5), "rest:day"),
    "stagger": lambda: cited_by("npc:thicket_boar", "attack:tusks", "npc:footpad", [18, 1, 2, 1]),
    "damage_pool": lambda: cited_by("npc:footpad", "attack:cudgel", "npc:nogan", [18, 1, 2]),
    "disabled": lambda: cited_by("npc:shield_warden", "attack:sword", "npc:ditch_rat", [18, 1, 10]),
    "magic_resistance": lambda: cited_by("npc:storm_scholar", "cast:fire_1", "npc:rime_shade", [1, 1, 18, 1, 5]),
    "power_duration": lambda: cited_by("npc:storm_scholar", "cast:armor_1", faces=[1, 1, 10]),
    # Initiative is the encounter's roll, and nobody's move.
    "weapon_speed": lambda: {
        line["rule"] for line in call("initiative", [5], combatants=[{"actor": "npc:night_knife"}])["trace"]
    },
}
MODULE = [row["id"] for row in library().get("modos@1.0.0").document["rules"] if row.get("op") in ("add", "replace")]


@pytest.mark.parametrize("rule", MODULE)
def test_each_rule_of_the_module_is_met_through_something_shipped(rule):
    assert rule in MEETS[rule.removeprefix("modos.")]()


def test_no_skill_is_locked():
    untrained = after("buy", "actor", actor="npc:fen_archer", item="rime_dart")
    assert "modos.power.rime_dart" in cited_by(untrained, "cast:rime_dart", "npc:footpad", [1, 10, 18])


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        ({"skills": {"armed": 2, "parry": 2, "detect": 1}}, "skills"),
        ({"npc": True, "level": 10}, "npc"),
        ({"attributes": {"physical": 17, "mental": 6, "metaphysical": 6}}, "attributes"),
        ({"attributes": {"physical": 15, "mental": 5}}, "attributes"),
        ({"coins": 151}, "coins"),
        ({"coins": 131, "weapons": ["sword"]}, "coins"),
        ({"stowed": [{"armor": "mail", "count": 3}]}, "coins"),
        ({"items": [{"name": "warding charm", "count": 2}]}, "coins"),
        ({"coins": 100, "skills": {"sky_spear": 1}}, "coins"),
        ({"weapons": ["great_jaws"]}, "weapons"),
        ({"stowed": [{"weapon": "claws"}]}, "stowed"),
        ({"powers": ["furnace_breath"]}, "powers"),
        ({"skills": {"stone_stare": 1}}, "skills"),
    ],
)
def test_a_player_starts_with_no_more_than_a_new_character_has(client, sheet, field):
    new = {"name": "Hero", "game": "modos", "sheet": sheet}
    problem = refusal(Adventure(client, "modos").player.send("POST", "/characters", new), 403, "forbidden")
    assert problem["errors"][0]["pointer"] == f"/sheet/{field}"


def test_choices_pays_for_wares_and_keeps_to_the_start():
    def options(**sheet):
        groups = call("choices", sheet=sheet)["outcome"]["groups"]
        return {one["pick"]: one for group in groups for one in group["options"]}

    offered = options(coins=20, armor="boiled_leather", attributes={"physical": 16, "mental": 6, "metaphysical": 6})
    assert offered["scale_coat"]["patch"] == {"armor": "scale_coat", "coins": 20 + 15 - 35}
    available = [offered[pick]["available"] for pick in ("scale_coat", "sword", "fire_1", "physical", "mental")]
    assert available == [True, True, False, False, True]
    assert "furnace_breath" not in offered
    assert [one["count"] for one in options(coins=1, items=[{"name": "torch"}])["torch"]["patch"]["items"]] == [2]


class Thrifty(Adventure):
    def moves(self, target=None):
        """The rules allow a cast with no Magicka left, but it is an automatic Con, so this player tries none."""
        listed = super().moves(target)
        for move in listed.values() if self.status["pools"][2]["current"] == 0 else ():
            move["available"] &= move["kind"] != "cast"
        return listed


def test_an_adventure(client):
    game = Thrifty(client, "modos")
    scores = [*["physical"] * 6, *["metaphysical"] * 8]
    game.build("magic", "armed", "parry", "detect", *scores, "high_elf", "mana", "mystic_ward", "tough", "fire_1")
    for ware in ("sword", "boiled_leather", "healing_draught", "close_wound"):
        game.make("buy:item", ware)
    assert game.status["money"] == (coins := 150 - 25 - 20 - 15 - 15 - 25)
    assert game.roll_on("road")
    game.make("rest:day")

    practice = {"actor": "me", "skill": "sky_spear", "commit": True}
    refusal(game.player.send("POST", "/modos/check", practice), 403, "forbidden")

    footpad, made = game.fight("footpad", "cast:fire_1", "attack:sword")
    assert made[0] == "cast:fire_1"
    assert game.loot(footpad) == {"items": [{"name": "Cudgel", "count": 1}], "money": 8}
    assert game.roll_on("loot")
    game.make("sell:item", "Cudgel")
    assert game.status["money"] == coins + 8 + 2 // 2

    game.player.commit("modos/adjust", targets=["me"], amount=-1, reason="A thorn")
    assert game.make("heal:healing_draught")["outcome"]["healed"] == 1
    assert game.status["pools"][2]["current"] < 14 + 4 + 4
    game.make("rest:day")
    assert game.status["pools"][2]["current"] == 14 + 4 + 4

    # The GM awards skill points, and a lucky fight may have earned some already.
    for skill in ("movement", "scientist", "concentration", "persuade", "willpower"):
        game.make("advance:skill", skill, by=game.gm)
    game.make("advance:attribute", "metaphysical")
    game.make("advance:perk", "['mana']")
    assert game.status["pools"][2]["max"] == 15 + 4 + 4 + 4
