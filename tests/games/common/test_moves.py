"""An available move is accepted, and an unavailable one is refused for the reason given."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine.sheet import StatLine
from tests.games.common.heroes import HEROES, after, each_game, refused, status
from tests.playing import library, play

STAT_LINES = [
    (rules.game, rules.ref, rule.key)
    for rules in library().rulesets.values()
    for rule in rules.rules.values()
    if isinstance(rule, StatLine)
]
BYSTANDERS = {"wrm": "npc:bandit", "modos": "npc:nogan", "quest": "npc:orc"}
BYSTANDERS |= {game.id: {} for game in library().games.values() if game.defined}
OF_THE_HEROES = {
    "wrm": "attack:sword attack:crossbow attack:massive_attack cast:healing_hand cast:lightning_bolt+channeller "
    "check:warrior check:lore heal:healing_potion rest:day advance:improve buy:item forage:food berserk:rage",
    "modos": "attack:sword attack:arquebus cast:fire_1 check:physical check:armed check:juggling rest:day "
    "advance:skill equip:arquebus",
    "quest": "attack:sword attack:longbow attack:mighty_blow check:strength heal:bandage use:herblore rest:adventure "
    "advance:level trade:item",
}
KINDS = {"attack", "cast", "check", "heal", "rest", "advance", "buy", "other"}


def moves(game, actor, **body):
    return {move["id"]: move for move in play(f"{game}/moves", {"actor": actor, **body})["outcome"]["items"]}


def assert_each_keeps_its_word(game, actor, seed="1", **body):
    listed = moves(game, actor, **body)
    for move in listed.values():
        assert move["kind"] in KINDS
        path, request = move["path"].removeprefix("/v1/"), move["body"] | {"dice": {"seed": seed}}
        for need in move["needs"]:
            if need["required"]:
                answers = {"actor": BYSTANDERS[game], "actors": [BYSTANDERS[game]], "integer": 1}
                request[need["pointer"][1:]] = need["choices"][0]["value"] if need["choices"] else answers[need["type"]]
        if move["available"]:
            assert (move["reason"], bool(play(path, request)["summary"])) == (None, True)
        else:
            assert refused(path, request).detail == move["reason"], move["id"]
    return listed


@pytest.mark.parametrize(("game", "ruleset", "key"), STAT_LINES)
def test_every_stat_line(game, ruleset, key):
    for target in ({}, {"target": f"npc:{key}"}, {"target": "role:actor"}):
        assert assert_each_keeps_its_word(game, f"npc:{key}", ruleset=ruleset, **target)


@each_game
@settings(max_examples=20, deadline=None)
@given(data=st.data())
def test_a_character_in_any_state(game, data):
    rules = library().get(game).rules.values()
    conditions = [rule.key for rule in rules if rule.kind == "condition" and not rule.choice] or [
        "paralyzed",
        "poisoned",
    ]

    def in_some_state():
        sheet = HEROES[game]
        for name in data.draw(st.lists(st.sampled_from(conditions), max_size=2)):
            sheet = after(game, "condition", "targets.0", sheet, add=name)
        pools = [pool.id for pool in status(game, sheet).pools]
        for pool in data.draw(st.lists(st.sampled_from(pools), max_size=2)):
            sheet = after(
                game,
                "adjust",
                "targets.0",
                sheet,
                pool=pool,
                amount=-data.draw(st.sampled_from([2, 50])),
                dice={"seed": "1"},
            )
        return sheet

    target = {"target": in_some_state()} if data.draw(st.booleans()) else {}
    assert_each_keeps_its_word(game, in_some_state(), str(data.draw(st.integers(0, 99))), **target)


@each_game
def test_there_is_one_for_each_weapon_spell_skill_talent_and_item(game):
    wanted = OF_THE_HEROES[game]
    listed = moves(game, HEROES[game], target=HEROES[game])
    assert [move_id for move_id in wanted.split() if not listed[move_id]["available"]] == []


@each_game
def test_an_attack_with_no_target_asks_for_one(game):
    move = moves(game, HEROES[game])["attack:sword"]
    assert [(need["pointer"], need["type"]) for need in move["needs"] if need["required"]] == [("/target", "actor")]
    assert (move["available"], "target" in move["body"]) == (True, False)


@each_game
def test_the_felled_cannot_attack(game):
    felled = after(game, "adjust", "targets.0", HEROES[game], amount=-99)
    assert not any(move["available"] for move in moves(game, felled).values() if move["kind"] == "attack")


@pytest.mark.parametrize(
    "sheet",
    [
        {"goals": ["Long. " * 600] * 50},
        {"skills": {f"s{n}": 0 for n in range(200)}, "stowed": [{"weapon": {"name": f"W{n}"}} for n in range(200)]},
    ],
)
def test_an_answer_has_limits(sheet):
    assert refused("modos/moves", {"actor": sheet}).code == "limit_exceeded"
