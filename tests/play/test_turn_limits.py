"""What a player may do with a turn, when they may not act freely."""

from types import SimpleNamespace

import pytest

from tests.clients import refusal
from tests.games.common.heroes import HEROES, STATS, each_game
from tests.play.fights import ACT_FREELY, fight, forbidden_by, make_strict, pass_turns

MAGE = {"attributes": {"warrior": 1, "rogue": 4, "mage": 5}, "weapons": ["dagger"], "spells": ["healing_hand"]}
FIGHTER = {"stats": STATS | {"wounds": 12, "attacks": 3}, "weapon": "sword"}
OGRE = {"monster": "ogre", "stats": STATS | {"wounds": 90}}
GOBLIN = {"monster": "goblin", "stats": STATS | {"toughness": 3, "wounds": 2}}


@pytest.fixture
def table(gm, player):
    def lay(game, hero=None, *foes):
        hero = gm.character("Hero", hero or HEROES[game], game, owner=player.id)
        foes = [gm.character("Foe", sheet, game) for sheet in foes or [HEROES[game]]]
        make_strict(gm)
        blow = {"attacker": hero, "target": foes[0]}
        return SimpleNamespace(
            hero=hero,
            foes=foes,
            path=fight(gm, game, hero, *foes),
            attack=lambda faces, **more: player.commit(f"{game}/attack", faces, **blow | more),
            no_attack=lambda **more: forbidden_by(ACT_FREELY, player, f"{game}/attack", **blow | more)["detail"],
        )

    return lay


@each_game
def test_nobody_attacks_on_anothers_turn_but_the_gm(gm, table, game):
    at = table(game)
    pass_turns(gm, at.path)
    assert "not their turn" in at.no_attack()
    assert gm.commit(f"{game}/attack", attacker=at.hero, target=at.foes[0])["event"]


@each_game
def test_a_bystander_cannot_reach_into_a_fight(gm, player, table, game):
    at = table(game)
    at.no_attack(attacker=gm.character("Sniper", HEROES[game], game, owner=player.id))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        *((f"{game}/rest", {"days": 7}) for game in HEROES),
        *((f"{game}/sell", {"item": "sword"}) for game in HEROES),
        ("wrm/buy", {"item": "dagger"}),
        ("quest/trade", {"item": "bandage"}),
        ("modos/advance", {"attribute": "physical"}),
    ],
)
def test_resting_shopping_and_advancing_wait_for_the_end(gm, player, table, path, body):
    at = table(path.partition("/")[0])
    forbidden_by(ACT_FREELY, player, path, actor=at.hero, **body)
    gm.post(f"{at.path}/end")
    assert player.send("POST", f"/{path}", {"actor": at.hero, "commit": True, **body}).status_code != 403


def test_wrm_has_one_attack_or_spell_which_an_undo_and_the_next_round_give_back(gm, player, table):
    at = table("wrm", MAGE)
    first = at.attack([1])
    at.no_attack()
    forbidden_by(ACT_FREELY, player, "wrm/cast", caster=at.hero, spell="healing_hand")
    gm.post(f"/events/{first['event']}/undo")
    at.attack([1])
    pass_turns(gm, at.path, 2)
    at.attack([1])


def test_a_double_attack_is_the_turns_one(table):
    at = table("wrm", {"talents": ["dual_wielding", "double_attack"], "weapons": ["axe", "dagger"]})
    assert len(at.attack([1, 1], off_hand_weapon="dagger")["outcome"]["blows"]) == 2
    at.no_attack(weapon="dagger")


def test_neither_a_batch_an_amendment_nor_a_delay_gives_a_second_attack(gm, player, table):
    at = table("wrm", MAGE)
    call = {"path": "/v1/wrm/attack", "body": {"attacker": at.hero, "target": at.foes[0]}}
    forbidden_by(ACT_FREELY, player, "batch", calls=[call, call])
    player.post(f"/events/{at.attack([1])['event']}/amend", {"actor": "me", "spend": "fate_bonus"})
    at.no_attack()
    player.post(f"{at.path}/delay")
    assert pass_turns(gm, at.path)["encounter"]["turn"] == at.hero
    at.no_attack()


def test_a_spend_needs_no_turn(gm, player, table):
    at = table("wrm", HEROES["wrm"] | {"hp": 1})
    pass_turns(gm, at.path)
    blow = gm.commit("wrm/attack", [5, 4, 3], attacker=at.foes[0], target=at.hero)
    assert not player.post(f"/events/{blow['event']}/amend", {"actor": "me", "spend": "fate_survive"})["outcome"]["hit"]


def test_modos_has_three_actions_which_defences_use_too(gm, player, table):
    at = table("modos", {"weapons": ["sword"]}, {"weapons": ["sword"]})
    gm.commit("modos/attack", [2, 15], attacker=at.foes[0], target=at.hero)
    player.commit("modos/check", [5], actor=at.hero, attribute="physical")
    at.attack([2, 15])
    assert gm.sheet(at.hero)["actions"] == 0
    blow = {"attacker": at.hero, "target": at.foes[0], "commit": True}
    assert "action" in player.send("POST", "/modos/attack", blow).json()["detail"]
    forbidden_by(ACT_FREELY, player, "modos/check", actor=at.hero, attribute="physical", combat=False)
    pass_turns(gm, at.path, 2)
    assert gm.sheet(at.hero)["actions"] == 3


def test_quest_attacks_may_be_split_and_do_not_grow(table):
    at = table("quest", FIGHTER, OGRE)
    at.attack([1], attacks=1)
    assert "come to 2" in at.no_attack(attacks=3)
    assert at.attack([1, 1])["outcome"]["attacks"] == 2
    at.no_attack(attacks=1)


def test_a_deathblow_is_earned_once_and_uses_no_attack(table):
    at = table("quest", FIGHTER, GOBLIN, OGRE)
    ogre = at.foes[1]
    at.no_attack(deathblow=True)
    assert at.attack([5, 4])["outcome"]["deathblow_left"]  # Strength 4 is above Toughness 3
    at.attack([1], target=ogre, deathblow=True)
    at.no_attack(target=ogre, deathblow=True)
    assert at.attack([1, 1], target=ogre)["outcome"]["attacks"] == 2
    at.no_attack(target=ogre)


def test_a_grapple_takes_the_whole_turn(gm, table):
    at = table("quest", FIGHTER | {"skills": ["grapple"]}, OGRE)
    at.attack([1], skills=["grapple"])
    at.no_attack()
    pass_turns(gm, at.path, 2)
    at.attack([1], attacks=1)
    at.no_attack(skills=["grapple"])


def test_the_attacks_that_a_mighty_blow_gives_up_are_gone(table):
    at = table("quest", FIGHTER | {"skills": ["mighty_blow"]}, OGRE)
    at.attack([1], skills=["mighty_blow"], traded=1, attacks=1)
    assert at.attack([1])["outcome"]["attacks"] == 1
    at.no_attack()


def test_a_reaction_strike_needs_no_turn_and_is_made_once(gm, player, table):
    at = table("quest", FIGHTER | {"skills": ["reaction_strike"]}, OGRE)
    pass_turns(gm, at.path)
    at.attack([1], skills=["reaction_strike"])
    again = {"attacker": at.hero, "target": at.foes[0], "skills": ["reaction_strike"], "commit": True}
    refusal(player.send("POST", "/quest/attack", again), 422, "rule_refused")


def test_amending_charges_no_other_turn_and_frees_none(gm, player, table):
    at = table("wrm", MAGE)
    first = at.attack([1])["event"]
    player.post(f"{at.path}/delay")
    player.post(f"/events/{first}/amend", {"actor": "me", "spend": "fate_reroll", "dice": {"faces": [1]}})
    pass_turns(gm, at.path)
    at.no_attack()
    pass_turns(gm, at.path, 2)
    second = at.attack([1])["event"]
    pass_turns(gm, at.path, 2)
    player.post(f"/events/{second}/amend", {"actor": "me", "spend": "fate_bonus"})
    at.attack([1])


def test_amending_one_of_a_split_turns_attacks_leaves_the_rest(player, table):
    at = table("quest", FIGHTER | {"luck": 1}, OGRE)
    first = at.attack([1], attacks=1)["event"]
    at.attack([1], attacks=1)
    player.post(f"/events/{first}/amend", {"actor": "me", "spend": "luck", "dice": {"faces": [1]}})
    assert at.attack([1])["outcome"]["attacks"] == 1


def test_a_turn_in_one_fight_is_none_in_another(gm, table):
    at = table("wrm", MAGE)
    stranger = gm.character("Stranger")
    fight(gm, "wrm", stranger)
    at.no_attack(target=stranger)
    at.attack([1])
    pass_turns(gm, at.path)
    fight(gm, "wrm", at.hero, at.foes[0])
    at.no_attack()


def test_a_second_fight_refills_no_modos_actions(gm, table):
    at = table("modos", {"weapons": ["sword"]}, {})
    at.attack([2, 15])
    other = fight(gm, "modos", at.hero)
    assert gm.sheet(at.hero)["actions"] == 2
    pass_turns(gm, at.path, 2)
    at.attack([2, 15])
    pass_turns(gm, other)
    assert gm.sheet(at.hero)["actions"] == 2


@pytest.mark.parametrize(
    ("game", "item", "field"), [("wrm", "healing_potion", "gear"), ("quest", "bandage", "supplies")]
)
def test_one_supply_is_used_in_a_turn(player, table, game, item, field):
    at = table(game, HEROES[game] | {field: {item: 2}})
    player.commit(f"{game}/heal", healer=at.hero, target=at.hero, item=item)
    forbidden_by(ACT_FREELY, player, f"{game}/heal", healer=at.hero, target=at.hero, item=item)
