"""What holds for every action of every game."""

import pytest

from app.common.validation import read
from app.engine.odds import odds_fields
from app.engine.seating import ready
from tests.playing import library, play, play_seated, seated

ACTIONS = {f"{game.id}/{action.name}": action for game in library().games.values() for action in game.actions}


@pytest.mark.parametrize("path", ACTIONS)
def test_the_example_works_with_any_dice_and_its_faces_reproduce_it(path):
    action, rolled = ACTIONS[path], False
    for seed in range(30):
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
def test_a_returned_sheet_is_complete_though_only_its_tallies_changed(path):
    for seed in range(10):
        seating = seated(path, {**ACTIONS[path].example, "dice": {"seed": str(seed)}})
        game = seating.game
        for sheet in play_seated(seating)["sheets"].values():
            assert ready(game, seating.ruleset, read(game.sheet, sheet)).model_dump(mode="json") == sheet
