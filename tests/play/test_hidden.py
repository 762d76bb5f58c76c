"""A player learns the dice, whether they hit and the damage, and nothing else of a hidden sheet."""

import json
import re
from dataclasses import asdict

import pytest

from app.common.models import Report
from app.engine.action import Public, Secret
from app.games.modos.sheet import MOST_CONDITIONS
from app.play.disclosure import public_fields, without_secrets
from tests.api.test_permissions import COMMON
from tests.clients import BRUTE, Member, refusal

OGRE = {"attributes": {"warrior": 7, "rogue": 1, "mage": 0}, "hp": 11, "armor": "leather", "talents": ["hunter"]}
# Two hidden sheets of each game, and a blow that does the same to both.
TWINS = {
    "wrm": (
        BRUTE,
        [BRUTE | OGRE, {"attributes": {"warrior": 5, "rogue": 0, "mage": 3}, "hp": 9}],
        {"weapon": "axe", "dice": {"faces": [5, 4]}},
    ),
    "modos": (
        {"attributes": {"physical": 14}, "skills": {"armed": 2}},
        [{"attributes": {"physical": 16}, "damage": {"physical": 3}}, {"attributes": {"physical": 12, "mental": 6}}],
        {"weapon": "sword", "dice": {"faces": [15, 2, 4]}},
    ),
    "quest": (
        {"stats": {"weapon_skill": 4, "strength": 4, "attacks": 1}},
        [
            {"stats": {"weapon_skill": 2, "toughness": 3, "wounds": 20}},
            {"stats": {"weapon_skill": 4, "toughness": 2, "armor": 1, "wounds": 9}},
        ],
        {"dice": {"faces": [5, 4]}},
    ),
}


def _anonymous(value):
    return re.sub(r'(chr|mem|cmp|enc|evt_\d+)_[0-9a-f]+|"at": "[^"]*"', "", json.dumps(value))


@pytest.mark.parametrize("game", TWINS)
def test_two_different_hidden_sheets_look_the_same_to_a_player(stored, game):
    own, hidden_sheets, blow = TWINS[game]
    seen = []
    for sheet in hidden_sheets:
        gm = Member.founding(stored)
        gm.patch("/campaign", {"players_may_supply_dice": True})
        player = gm.invite("Player one")
        mine, hidden = player.character("Mine", own, game), gm.character("Lurker", sheet, game, visibility="gm")
        gm.post("/encounters", {"game": game, "combatants": [{"actor": mine}, {"actor": hidden}]})
        answer = player.commit(f"{game}/attack", attacker=mine, target=hidden, include=["markdown", "foundry"], **blow)
        assert answer["outcome"]["hit"]
        assert answer["outcome"]["damage"] == gm.last_event()["outcome"]["damage"] > 0
        assert player.last_event()["outcome"] == answer["outcome"]
        assert answer["faces"] == blow["dice"]["faces"]
        gm.post(f"/events/{answer['event']}/undo")
        gm.delete(f"/characters/{hidden}")
        seen.append(_anonymous([answer, player.events(), player.get("/characters"), player.get("/encounters")]))
    assert seen[0] == seen[1]


@pytest.fixture
def ogre(gm):
    return gm.character("Ogre", OGRE, visibility="gm")


def test_it_cannot_be_read_exported_or_measured(player, ogre):
    attack = {"attacker": player.character(), "target": ogre, "weapon": "axe"}
    for path in (f"/characters/{ogre}", f"/characters/{ogre}/export"):
        refusal(player.send("GET", path), 404, "not_found")
    for path in ("/wrm/attack", "/wrm/attack/odds"):
        refusal(player.send("POST", path, attack), 403, "forbidden")


def test_it_cannot_be_measured_in_an_imagined_fight(gm, player, ogre):
    grom = player.character()
    for word, body in [
        ("odds", {"sides": {"party": [grom], "foes": [ogre]}}),
        ("odds", {"sides": {"party": [{"actor": ogre, "count": 2}], "foes": ["npc:wolf"]}}),
        ("balance", {"party": [grom], "foe": ogre, "chance": 0.5}),
    ]:
        refusal(player.send("POST", f"/wrm/fight/{word}", body), 403, "forbidden")
        assert gm.post(f"/wrm/fight/{word}", body | {"trials": 2})["trials"] == 2


def test_its_own_blow_shows_the_dice_but_not_its_bonus(gm, player, ogre):
    grom = player.character()
    gm.commit("wrm/attack", [5, 4], attacker=ogre, target=grom, weapon="axe")
    event = player.last_event()
    assert (event["redacted"], event["outcome"], event["trace"], event["request"]) == (
        True,
        {"hit": True, "damage": 4},
        [],
        None,
    )
    assert [(roll["notation"], roll["total"]) for roll in event["rolls"]] == [("1d6!", 5), ("1d6!", 4)]
    assert [(edit["id"], edit["after"]) for edit in event["edits"]] == [(grom, 8)]


def test_what_it_does_alone_is_not_shown_at_all(gm, player, ogre):
    gm.commit("wrm/check", actor=ogre, attribute="rogue", difficulty=9)
    assert "Ogre" not in json.dumps(player.events())
    assert ogre not in json.dumps(player.events())
    assert (player.last_event()["kind"], player.get(f"/events?subject={ogre}")["items"]) == ("hidden", [])


def test_hiding_it_later_hides_its_past_and_showing_it_later_does_not_reveal_it(gm, player, ogre):
    spy = gm.character("Spy")
    gm.patch(f"/characters/{spy}", {"visibility": "gm"})
    gm.patch(f"/characters/{ogre}", {"visibility": "all"})
    assert "attributes" not in json.dumps(player.events())


def test_an_error_does_not_quote_it(gm, player):
    orc = gm.character("Orc", {"race": "orc", "talents": ["tough_as_nails"]}, visibility="gm")
    attack = {"attacker": player.character(ruleset="wrm-core"), "target": orc, "weapon": "axe", "commit": True}
    problem = refusal(player.send("POST", "/wrm/attack", attack | {"ruleset": "wrm-core"}), 422, "rule_refused")
    assert "race" not in json.dumps(problem)
    own_mistake = player.send("POST", "/wrm/attack", attack | {"ruleset": "wrm", "weapon": "ax"})
    assert "Did you mean 'axe'" in refusal(own_mistake, 422, "unknown_name")["detail"]


def test_the_marks_decide_and_not_the_names_of_the_fields():
    class Part(Report):
        damage: Secret[int]
        seen: int

    class Outcome(Report):
        hit: Secret[bool]
        sparks: Public[int]
        parts: list[Part]

    outcome = Outcome(hit=True, sparks=3, parts=[Part(damage=2, seen=1)])
    told = {"hit": None, "sparks": 3, "parts": [{"damage": None, "seen": 1}]}
    assert asdict(without_secrets(outcome, Outcome)) == told
    assert without_secrets(asdict(outcome) | {"imported": 1}, Outcome) == told
    assert public_fields(Outcome) == ["sparks"]


def test_its_name_is_unknown_until_it_is_met_in_an_encounter(gm, player):
    player.character()
    attack = {"attacker": "me", "target": "name:Ogre", "weapon": "axe", "commit": True}
    tries = [("POST", "/wrm/attack", attack), ("POST", "/wrm/attack", attack | {"target": "name:Ogr"})]
    tries += [
        ("GET", path)
        for path in ("/characters/name:Ogre", "/characters/me/moves?target=name:Ogre", "/characters?name=ogre")
    ]
    before = [player.send(*one).json() for one in tries]
    gm.character("Ogre", OGRE, visibility="gm")
    assert [player.send(*one).json() for one in tries] == before
    encounter = gm.post("/encounters", {"game": "wrm", "combatants": [{"actor": "name:Ogre"}]})
    assert encounter["combatants"][0]["status"]["pools"][0]["current"] == 11
    assert player.get(f"/encounters/{encounter['id']}")["combatants"][0]["status"] is None
    assert player.post("/wrm/attack", attack | {"include": ["status"]})["statuses"] == {}
    assert "chr_" not in refusal(player.send("GET", "/characters/name:Ogre"), 404, "not_found")["detail"]


@pytest.mark.parametrize("game", TWINS)
def test_moves_aimed_at_it_say_nothing_of_its_state(gm, player, game):
    own, hidden_sheets, _ = TWINS[game]
    mine, hidden = player.character("Mine", own, game), gm.character("Lurker", hidden_sheets[0], game, visibility="gm")
    before = player.get(f"/characters/{mine}/moves?target={hidden}")
    gm.commit(f"{game}/adjust", targets=[hidden], amount=-99)
    assert player.get(f"/characters/{mine}/moves?target={hidden}") == before
    assert player.post(f"/{game}/moves", {"actor": mine, "target": hidden})["outcome"] == before
    assert any(move["available"] and move["body"].get("target") == hidden for move in before["items"])
    refusal(player.send("GET", f"/characters/{hidden}/moves"), 404, "not_found")
    gm.commit(f"{game}/moves", actor=mine, target=hidden)
    assert player.last_event()["outcome"] == {}


@pytest.mark.parametrize("commit", [False, True])
@pytest.mark.parametrize("action", COMMON)
def test_no_common_action_reads_or_changes_it(player, ogre, action, commit):
    body = json.loads(json.dumps(COMMON[action]).replace("null", f'"{ogre}"'))
    refusal(player.send("POST", f"/wrm/{action}", body | {"commit": commit}), 403, "forbidden")
    batch = {"calls": [{"path": f"/v1/wrm/{action}", "body": body}], "commit": commit}
    refusal(player.send("POST", "/batch", batch), 403, "forbidden")


def test_it_cannot_be_made_a_players_active_character_and_the_gms_does_not_show(gm, player, ogre):
    refusal(player.send("PATCH", "/members/me", {"active_character": ogre}), 404, "not_found")
    refusal(gm.send("PATCH", f"/members/{player.id}", {"active_character": ogre}), 422, "invalid_request")
    for active in (ogre, gm.character("Guard"), None):
        gm.patch("/members/me", {"active_character": active})
    assert ogre not in json.dumps(player.events())


def test_a_refusal_that_hung_on_a_hidden_sheet_leaves_an_event_for_the_gm(gm, player):
    """The target has as many conditions as a sheet can hold, so the call fails only if the power lands."""
    hex_ = {"name": "Hex", "level": 1, "difficulty": 0, "maintainable": True}
    full = {
        "conditions": [
            {"kind": "affected", "power": hex_ | {"name": f"Hex {one}"}, "total": 10, "seconds": 60}
            for one in range(MOST_CONDITIONS)
        ]
    }
    mine = player.character("Mine", {"skills": {"magic": 30}}, "modos")
    hidden = gm.character("Lurker", full, "modos", visibility="gm")
    cast = {"caster": mine, "power": hex_, "targets": [hidden], "defense": {"modifier": -100}, "commit": True}
    assert player.send("POST", "/modos/cast", cast).status_code == 422
    assert (gm.last_event()["kind"], gm.last_event()["by"]["member"]) == ("refused", player.id)
    assert gm.get(f"/characters/{hidden}")["revision"] == 1
