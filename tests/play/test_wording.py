"""What is shown to players speaks of characters by name. Only pointers have the request's words for them."""

import re

import pytest

from app.common.errors import RefereeError
from tests.clients import BRUTE, body_of, refusal
from tests.playing import library, play

GROM = BRUTE | {"name": "Grom"}
ILYA = {"name": "Ilya", "attributes": {"warrior": 2, "rogue": 2, "mage": 6}, "spells": ["magic_light", "sense_magic"]}
MAREN = {"name": "Maren", "attributes": {"metaphysical": 14}, "powers": ["fire_1", "alter_1"]}
TWICE = "role:combatants.0"
API_WORDS = re.compile(r"[a-z]s\.\d|chr_|\((actor|attacker|caster|target)\)|\b[Tt]he (actor|character) ")


def refused(path, body):
    with pytest.raises(RefereeError) as raised:
        play(path, body)
    return raised.value.detail


def forbidden(member, path, **body):
    problem = refusal(member.send("POST", path, body | {"commit": True}), 403, "forbidden")
    return problem["detail"], problem["errors"][0]["pointer"]


@pytest.mark.parametrize(
    ("path", "body", "says"),
    [
        ("wrm/initiative", {"combatants": [{"actor": GROM}, {"actor": TWICE}]}, "Grom is listed twice"),
        ("modos/initiative", {"combatants": [{"actor": MAREN}, {"actor": TWICE}]}, "Maren is listed twice"),
        (
            "wrm/ritual",
            {"spell": "sense_magic", "minutes": 1, "participants": [{"actor": ILYA}, {"actor": "role:participants.0"}]},
            "Ilya is listed twice",
        ),
        ("wrm/cast", {"caster": ILYA, "spell": "sense_magic", "targets": [GROM, "role:targets.0"]}, "Grom is listed"),
        ("wrm/cast", {"caster": ILYA, "spell": "sense_magic", "targets": [GROM]}, "its caster, Ilya"),
        ("wrm/attack", {"attacker": GROM, "target": ILYA, "weapon": "axe", "distance": 30}, "Ilya is 30 yd away"),
        ("wrm/attack", {"attacker": "npc:wolf", "target": ILYA, "distance": 30}, "Wolf cannot reach Ilya"),
        ("wrm/check", {"actor": GROM, "skill": "thievery", "difficulty": 5, "automatic": True}, "Grom must know"),
        ("modos/attack", {"attacker": MAREN, "target": "role:attacker"}, "Maren cannot be their own target"),
        (
            "modos/check",
            {"actor": MAREN, "attribute": "mental", "opponent": {"actor": "role:actor"}},
            "Maren cannot be their own opponent",
        ),
        ("modos/cast", {"caster": MAREN, "power": "alter_1", "targets": ["npc:nogan"]}, "its caster, Maren"),
        (
            "quest/rest",
            {"ruleset": "quest-starter@1.0.0", "actor": {"name": "Brand"}, "spells": ["ember_dart"]},
            "Brand cannot open",
        ),
        ("cairn/give", {"giver": {"name": "Moss"}, "receiver": "role:giver", "money": 1}, "Moss cannot both"),
    ],
)
def test_a_rule_refuses_by_name(path, body, says):
    assert says in refused(path, body)


def test_one_who_is_a_side_alone_is_put_first_by_name():
    body = {"combatants": [{"actor": GROM}, {"actor": ILYA}], "first_side": "combatants.1"}
    assert "The situation puts Ilya first" in [line["text"] for line in play("wrm/initiative", body)["trace"]]


@pytest.mark.parametrize("game", library().games.values(), ids=lambda game: game.id)
def test_no_example_is_told_in_the_words_of_the_api(client, game):
    for action in game.actions:
        body = {**action.example, "dice": {"seed": "a"}, "include": ["markdown"]}
        result = body_of(client.post(f"/v1/{game.id}/{action.name}", json=body))
        reasons = [one["reason"] or "" for one in result["outcome"]["items"]] if action.name == "moves" else []
        texts = [result["summary"], result["markdown"], *(line["text"] for line in result["trace"]), *reasons]
        assert list(filter(API_WORDS.search, texts)) == [], action.name


def test_a_player_is_told_whose_part_is_not_theirs_to_play(gm, player):
    grom, ilya = player.character(), gm.character("Ilya", ILYA)
    assert forbidden(player, "/wrm/adjust", targets=[grom, ilya], amount=-1) == (
        "Ilya is not your character.",
        "/targets/1",
    )
    assert forbidden(player, "/wrm/attack", attacker="npc:wolf", target=grom) == (
        "Wolf is not a stored character of yours.",
        "/attacker",
    )
    assert forbidden(player, "/roll", notation="1d6", actor=ilya) == ("Ilya is not your character.", "/actor")
    circle = [{"actor": grom}, {"actor": ilya, "mana": 1}]
    assert forbidden(player, "/wrm/ritual", spell="sense_magic", minutes=1, participants=circle) == (
        "Ilya is not your character, and does not have you in its consent.",
        "/participants/1/actor",
    )
    reasons = {one["reason"] for one in player.get(f"/characters/{ilya}/moves?target={grom}")["items"]}
    assert "Ilya is not your character." in reasons


def test_but_not_the_name_of_one_that_is_hidden_or_unseen(gm, player):
    grom = player.character()
    hidden, unseen = gm.character("Lurker", visibility="gm"), gm.character("Shade", unseen=True)
    assert forbidden(player, "/wrm/attack", attacker=hidden, target=grom)[0] == "That is not your character."
    for foe, status in ((hidden, 422), (unseen, 404)):
        far = {"attacker": grom, "target": foe, "weapon": "axe", "distance": 30, "commit": True}
        assert not re.search("Lurker|Shade", body_of(player.send("POST", "/wrm/attack", far), status)["detail"])
    twice = [{"actor": gm.character("Lurker", {}, "modos", visibility="gm")}, {"actor": TWICE}]
    assert forbidden(player, "/modos/initiative", combatants=twice)[0] == "That is not your character."


def test_a_policy_refuses_by_name(gm, player):
    grom, moss, maren = (
        player.character(),
        player.character("Moss", {}, "cairn"),
        player.character("Maren", {}, "modos"),
    )
    gm.patch("/campaign", {"players_may_state_numbers": False, "players_may_edit_sheets": False})
    assert "Moss has no such weapon" in forbidden(player, "/cairn/attack", attacker=moss, target=moss, weapon="axe")[0]
    assert "puts Maren in flying" in forbidden(player, "/modos/move", actor=maren, posture="flying")[0]
    gm.commit("wrm/condition", targets=[grom], add="Muddy")
    assert "Grom does not have" in forbidden(player, "/wrm/condition", targets=[grom], add="Muddy")[0]


def test_a_missing_stat_and_an_idle_spend_name_their_character(gm, player):
    grom, ilya = player.character(), player.character("Ilya")
    for name in ("Grom", "Ilya"):  # with the same stats
        roll = {"notation": "1d6+@luck", "actor": f"name:{name}"}
        assert body_of(player.send("POST", "/roll", roll), 422)["detail"].startswith(f"{name} has no stat 'luck'")
    event = gm.commit("wrm/attack", [1], attacker=ilya, target=grom, weapon="unarmed")["event"]
    problem = body_of(player.send("POST", f"/events/{event}/amend", {"actor": "target", "spend": "fate_bonus"}), 422)
    assert problem["detail"].endswith("from Grom.")


def test_one_who_is_not_in_the_fight_is_named_if_they_may_be_seen(gm, player):
    grom, ilya, hidden = player.character(), gm.character("Ilya"), gm.character("Lurker", visibility="gm")
    path = f"/encounters/{gm.post('/encounters', {'game': 'wrm', 'combatants': [{'actor': grom}]})['id']}"
    gm.post(f"{path}/initiative")
    assert body_of(gm.send("PATCH", path, {"turn": hidden}), 422)["detail"] == "Lurker is not in this encounter."
    for given, called in ((ilya, "Ilya"), (hidden, hidden)):
        problem = body_of(player.send("POST", f"{path}/delay", {"after": given}), 422)
        assert problem["detail"] == f"{called} is not in this encounter."


def test_markdown_names_whoever_rolled_unless_they_are_unseen(gm, player):
    grom, shade = player.character(), gm.character("Shade", unseen=True)
    blow = {"attacker": shade, "target": grom, "weapon": "axe", "include": ["markdown"], "commit": True}
    shared = {"Idempotency-Key": "message-1", "Idempotency-Scope": "campaign"}
    assert "Attack (Shade): 1d6" in body_of(gm.send("POST", "/wrm/attack", blow, shared))["markdown"]
    gm.patch(f"/characters/{shade}", {"unseen": False, "owner": player.id})  # so that they may now report it too
    assert "Shade" not in body_of(player.send("POST", "/wrm/attack", blow, shared))["markdown"]
