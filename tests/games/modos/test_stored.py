"""What a player may do to another's Modos character, and learn of a hidden one."""

import pytest

from tests.clients import refusal

MAGE = {"skills": {"magic": 1}, "powers": ["fire_1"]}


def test_a_target_spends_a_second_defense_only_with_its_owners_consent(gm, player):
    other = gm.invite("Player two")
    mine, theirs = player.character("Mine", MAGE, "modos"), other.character("Theirs", {}, "modos")
    cast = {"caster": mine, "power": "fire_1", "targets": [theirs]}
    problem = refusal(player.send("POST", "/modos/cast", cast | {"defenses": 3, "commit": True}), 403, "forbidden")
    assert problem["errors"][0]["pointer"] == "/targets/0"
    player.commit("modos/cast", **cast)
    assert other.sheet(theirs)["actions"] == 2
    other.patch(f"/characters/{theirs}", {"consent": [player.id]})
    player.commit("modos/cast", **cast, defenses=3)


@pytest.mark.parametrize(
    ("action", "faces", "body"),
    [
        ("attack", [18, 2, 5], lambda mine, hidden: {"attacker": mine, "target": hidden, "weapon": "sword"}),
        ("cast", [1, 18, 2, 5], lambda mine, hidden: {"caster": mine, "targets": [hidden], "power": "fire_1"}),
    ],
)
def test_the_same_dice_give_the_same_outcome_whatever_a_hidden_sheet_holds(gm, player, action, faces, body):
    gm.patch("/campaign", {"players_may_supply_dice": True})
    sturdy = {"attributes": {"physical": 16}, "skills": {"parry": 1}, "perks": ["tough"]}
    about_to_fall = {"attributes": {"physical": 8}, "damage": {"physical": 7}}
    outcomes = []
    for sheet in (sturdy, about_to_fall):
        mine, hidden = player.character("Mine", MAGE, "modos"), gm.character("Lurker", sheet, "modos", visibility="gm")
        outcomes.append(player.commit(f"modos/{action}", faces, **body(mine, hidden))["outcome"])
    assert outcomes[0] == outcomes[1]
    assert outcomes[0]["damage"] == 5


def test_an_edit_past_health_fells_and_an_edit_back_raises(gm):
    hero = gm.character("Hero", {}, "modos")
    attack = {"attacker": hero, "target": "npc:nogan", "commit": True}
    fallen = gm.patch(f"/characters/{hero}", {"sheet": {"damage": {"physical": 25}}})
    assert (fallen["sheet"]["damage"]["physical"], fallen["status"]["down"]) == (10, True)
    refusal(gm.send("POST", "/modos/attack", attack), 422, "rule_refused")
    assert gm.patch(f"/characters/{hero}", {"sheet": {"attributes": {"physical": 12}}})["status"]["down"]
    assert gm.patch(f"/characters/{hero}", {"sheet": {"damage": {"physical": 5}}})["status"]["can_act"]
    assert gm.patch(f"/characters/{hero}", {"sheet": {"attributes": {"physical": 4}}})["status"]["down"]
