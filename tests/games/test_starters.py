"""What holds of every starter ruleset. Each game's own test_starter.py proves its numbers."""

import pytest

from app.engine.random_table import RandomTable
from app.engine.sheet import StatLine
from app.games import GAMES
from tests.clients import Member
from tests.games.common.test_moves import assert_each_keeps_its_word
from tests.play.fights import make_strict
from tests.playing import library, play

STARTERS = [one for one in library().rulesets.values() if one.id.endswith("-starter")]
each_starter = pytest.mark.parametrize("rules", STARTERS, ids=lambda rules: rules.ref)


def lines(rules):
    return [rule for rule in rules.rules.values() if isinstance(rule, StatLine)]


def test_every_game_has_one():
    assert sorted(one.game for one in STARTERS) == sorted(game.id for game in GAMES)


@each_starter
def test_all_that_it_adds_is_marked_as_ours(rules):
    assert {rules.rules[entry["id"]].origin for entry in rules.document["rules"]} == {"assumed"}
    assert "Referee's own" in rules.credit


@each_starter
def test_every_stat_line_can_attack_or_cast(rules):
    for line in lines(rules):
        actor = f"npc:{line.key}"
        moves = assert_each_keeps_its_word(rules.game, actor, ruleset=rules.ref, target=actor).values()
        ready = [one for one in moves if one["available"] and not any(need["required"] for need in one["needs"])]
        assert any(one["kind"] in ("attack", "cast") for one in ready), line.id


@each_starter
def test_a_player_in_a_strict_campaign_can_take_any_ready_made_character(client, rules):
    gm = Member.founding(client)
    gm.patch("/campaign", {"rulesets": {rules.game: rules.ref}})
    make_strict(gm)
    player, playable = gm.invite("Player one"), [line for line in lines(rules) if line.playable]
    assert len(playable) >= 4
    for line in playable:
        verdict = play(f"{rules.game}/validate", {"ruleset": rules.ref, "sheet": f"npc:{line.key}"})["outcome"]
        assert (line.id, verdict["violations"]) == (line.id, [])
        sheet = player.post(f"/{rules.game}/recruit", {"ruleset": rules.ref, "npc": line.key})["outcome"]["sheet"]
        assert player.post("/characters", {"name": line.name, "game": rules.game, "sheet": sheet})["status"]["can_act"]


@each_starter
def test_its_tables_give_their_first_row_for_the_lowest_roll(rules):
    tables = [rule for rule in rules.rules.values() if isinstance(rule, RandomTable)]
    assert "loot" in [one.key for one in tables]
    for table in tables:
        seeded = (
            play(f"{rules.game}/table", {"ruleset": rules.ref, "table": table.key, "dice": {"seed": str(n)}})
            for n in range(99)
        )
        lowest = min((one["outcome"] for one in seeded), key=lambda outcome: outcome["total"])
        assert lowest["text"].endswith(table.rows[0].text.rpartition("}")[2])
