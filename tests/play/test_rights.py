"""What a player may commit."""

import pytest

from tests.clients import BRUTE, body_of, refusal
from tests.games.common.heroes import HEROES, each_game

MAGE = {"attributes": {"warrior": 2, "rogue": 2, "mage": 6}, "skills": [], "spells": ["healing_hand"]}


def commit(member, path, **body):
    return member.send("POST", f"/{path}", body | {"commit": True})


@pytest.mark.parametrize("dice", [{"faces": [6]}, {"seed": "lucky"}, {"rolls": {"actor.check": [6]}}])
def test_chosen_dice_need_the_policy(gm, player, dice):
    check = {"actor": player.character(), "attribute": "rogue", "difficulty": 8, "dice": dice}
    body_of(player.send("POST", "/wrm/check", check))  # uncommitted, it is only a what-if
    refusal(commit(player, "wrm/check", **check), 403, "forbidden")
    refusal(commit(player, "roll", notation="1d6", dice=dice), 403, "forbidden")
    gm.patch("/campaign", {"players_may_supply_dice": True})
    body_of(commit(player, "wrm/check", **check))


def test_every_acting_role_must_be_their_own(gm, player):
    mine, theirs = player.character(), gm.invite("Player two").character()
    body_of(commit(player, "wrm/attack", attacker=mine, target=theirs, weapon="axe"))
    for attacker in (theirs, BRUTE, "npc:bandit", "role:target"):
        problem = refusal(
            commit(player, "wrm/attack", attacker=attacker, target=theirs, weapon="axe"), 403, "forbidden"
        )
        assert problem["errors"][0]["pointer"] == "/attacker"


def test_a_call_in_which_nobody_acts_is_the_gms(gm, player):
    mine = player.character("Mine", {"attributes": {"physical": 10, "mental": 10, "metaphysical": 10}}, "modos")
    refusal(commit(player, "modos/stagger", target=mine, attack_total=12), 403, "forbidden")
    body_of(commit(gm, "modos/stagger", target=mine, attack_total=12))


def test_no_player_sacrifices_anothers_character_unasked(gm, player):
    other = gm.invite("Player two")
    leader, victim = player.character("Leader", MAGE | {"talents": ["blood_mage"]}), other.character("Victim")

    def ritual(victim):
        participants = [{"actor": leader, "mana": 1}, {"actor": victim, "sacrifice": True}]
        return commit(player, "wrm/ritual", spell="healing_hand", minutes=10, participants=participants)

    for unasked in (victim, BRUTE):
        assert refusal(ritual(unasked), 403, "forbidden")["errors"][0]["pointer"] == "/participants/1/actor"
    refusal(player.send("PATCH", f"/characters/{victim}", {"consent": [player.id]}), 403, "forbidden")
    assert gm.sheet(victim)["hp"] == 12
    other.patch(f"/characters/{victim}", {"consent": [player.id]})
    body_of(ritual(victim))
    assert gm.sheet(victim)["hp"] == 0


def test_a_player_spends_only_their_own_points(gm, player):
    spends = [{"actor": "target", "spend": "fate_survive"}]
    attack = {"attacker": player.character(), "target": gm.character(), "weapon": "axe", "spends": spends}
    refusal(commit(player, "wrm/attack", **attack), 403, "forbidden")


def test_a_player_cannot_fish_for_an_explosion_by_naming_its_die(player):
    check = {"actor": player.character(), "attribute": "warrior", "skill": "axes", "difficulty": 9}
    refusal(
        commit(player, "wrm/check", **check, spends=[{"actor": "actor", "spend": "fate_reroll", "die": 1}]),
        403,
        "forbidden",
    )


def test_a_player_cannot_pick_kinder_rules(player):
    check = {"actor": player.character(), "attribute": "rogue", "difficulty": 8}
    refusal(commit(player, "wrm/check", **check, ruleset="wrm-core"), 403, "forbidden")


@pytest.mark.parametrize("change", [{"visibility": "gm"}, {"owner": None}])
def test_only_a_gm_sets_who_owns_and_sees(player, change):
    refusal(player.send("PATCH", f"/characters/{player.character()}", change), 403, "forbidden")
    refusal(
        player.send("POST", "/characters", {"name": "Grom", "game": "wrm", "sheet": BRUTE, **change}), 403, "forbidden"
    )


def test_a_player_loots_only_a_body_that_they_see_and_that_is_nobodys(gm, player):
    grom, dead = player.character(sheet={"silver": 0}), {"hp": 0, "silver": 5}
    others = [gm.character("Alive", {"silver": 5}), gm.character("Hidden", dead, visibility="gm")]
    others += [gm.invite("Other").character("Theirs", dead), "npc:bandit"]
    for giver in others:
        loot = {"giver": giver, "receiver": grom, "everything": True, "commit": True}
        refusal(player.send("POST", "/wrm/give", loot), 403, "forbidden")
    player.commit("wrm/give", giver=gm.character("Corpse", dead), receiver=grom, everything=True)
    player.commit("wrm/give", giver=grom, receiver=others[0], money=2)
    assert (player.sheet(grom)["silver"], player.sheet(others[0])["silver"]) == (3, 7)


@each_game
def test_a_players_moves_are_those_that_they_may_commit(gm, player, game):
    mine, foe = player.character("Mine", HEROES[game], game), gm.character("Foe", HEROES[game], game)
    for actor, target in ((mine, foe), (foe, mine)):
        moves = player.get(f"/characters/{actor}/moves?target={target}")["items"]
        assert any(move["available"] for move in moves) is (actor == mine)
        for move in moves:
            if not any(need["required"] for need in move["needs"]):
                response = player.send("POST", move["path"].removeprefix("/v1"), move["body"] | {"commit": True})
                assert (response.is_success, response.json().get("detail")) == (move["available"], move["reason"])
                if response.is_success:
                    gm.post(f"/events/{response.json()['event']}/undo")


def test_a_stated_power_die_is_a_chosen_face(gm, player):
    wizard = player.character("Wizard", {"career": "colour_wizard:fire", "stats": {"wounds": 9}}, "quest")
    cast = {"caster": wizard, "difficulty": 3, "power_die": 6, "commit": True}
    refusal(player.send("POST", "/quest/cast", cast), 403, "forbidden")
    gm.patch("/campaign", {"players_may_supply_dice": True})
    player.post("/quest/cast", cast)
    gm.commit("quest/pass_time", actors=[wizard], turns=1, power_die=6)
    assert [event["dice_source"] for event in gm.events()[-2:]] == ["faces", "faces"]
