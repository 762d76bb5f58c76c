"""What holds for every action of every game."""

import pytest

from app.common.validation import read
from app.engine.calls.legality import violations
from app.engine.calls.sheets import checked_sheet
from app.engine.odds.of_call import odds_fields
from app.engine.rulesets.linking import link
from tests.playing import library, play, play_prepared, prepared

ACTIONS = {f"{game.id}/{action.name}": action for game in library().games.values() for action in game.actions}
ILLEGAL = {
    "cairn": {"hp": 7},
    "srd5": {"monster": True},
    "wrm": {"attributes": {"warrior": 9, "rogue": 9, "mage": 9}},
    "modos": {"level": 1, "skills": {"armed": 9}},
    "quest": {"race": "human", "class": "fighter", "skills": ["dodge", "dodge"]},
}


@pytest.mark.parametrize("path", ACTIONS)
def test_the_example_works_with_any_dice_and_its_faces_reproduce_it(path):
    action, rolled = ACTIONS[path], False
    for seed in range(30 if action.rolls else 3):
        answer = play(path, {**action.example, "dice": {"seed": str(seed)}})
        assert play(path, {**action.example, "dice": {"faces": answer["faces"]}}) == answer
        assert answer["summary"]
        rolled = rolled or bool(answer["rolls"])
    assert rolled == action.rolls, "the example of an action that rolls should roll"


@pytest.mark.parametrize("path", ACTIONS)
def test_an_action_is_described_and_has_something_to_give_odds_of(path):
    action = ACTIONS[path]
    assert action.description
    assert odds_fields(action) or not action.rolls


@pytest.mark.parametrize("ref", library().rulesets)
def test_a_shipped_rule_has_text_and_is_no_house_rule(ref):
    rules = library().get(ref).rules.values()
    assert [rule.id for rule in rules if not rule.text or rule.origin == "house"] == []


@pytest.mark.parametrize("path", ACTIONS)
def test_a_returned_sheet_is_complete_and_valid_as_input(path):
    for seed in range(10):
        call = prepared(path, {**ACTIONS[path].example, "dice": {"seed": str(seed)}})
        game = call.game
        for sheet in play_prepared(call)["sheets"].values():
            afresh = game.complete(call.ruleset, link(read(game.sheet, sheet), call.ruleset))
            assert afresh.model_dump(mode="json") == sheet


@pytest.mark.parametrize("game", [game for game in library().games if game != "generic"])
def test_a_game_judges_a_build_as_its_validate_action_does(game):
    call = prepared(f"{game}/validate", {"sheet": ILLEGAL[game]})
    found = violations(
        call.game, call.ruleset, checked_sheet(call.game, call.ruleset, read(call.game.sheet, ILLEGAL[game]))
    )
    assert found
    assert [vars(one) for one in found] == play_prepared(call)["outcome"]["violations"]
