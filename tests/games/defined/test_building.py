"""A game's own `building`."""

import pytest

from app.common.errors import Invalid
from tests.games.defined.games import lantern, prepared
from tests.games.defined.test_checking import faults
from tests.playing import play_prepared

TRICKS = {"list_of": {"fields": {"name": "text", "dice": "dice"}}}


def game(*offers, **building):
    steps = [{"name": "Start", "offer": list(offers)}]
    sheet = {"tricks": TRICKS, "ranks": {"map_of": "int"}, "notes": {"list_of": "text"}}
    return lantern(sheet=sheet, types={"art": {"among": ["fire", "ice"]}}, building={"steps": steps, **building})


def choices(document, sheet):

    return play_prepared(prepared(document, "choices", {"sheet": sheet}))["outcome"]


@pytest.mark.parametrize(
    ("offer", "said"),
    [
        ("brwan", "Did you mean 'brawn'?"),
        ("notes", "A list can be offered if"),
        ("ranks", "needs `from` and `value`, or `own` and `new`"),
        ({"field": "ranks", "from": "art"}, "`from` goes with `value`"),
        ({"field": "ranks", "from": "arts", "value": 1}, "Did you mean 'art'?"),
        ({"field": "ranks", "from": "art", "value": "wit + 1"}, "Did you mean 'wits'?"),
        ({"field": "tricks", "from": "art", "value": {"dise": "1d6"}}, "Did you mean 'dice'?"),
        ({"field": "tricks", "own": "Trick", "new": {}}, "required"),
        ({"field": "brawn", "own": "More"}, "'own' does not go with `brawn`"),
        ({"field": "items", "from": "art"}, "no kind 'art' to carry"),
    ],
)
def test_a_mistake_in_an_offer_is_found_when_the_game_is_published(offer, said):
    [(place, detail)] = faults(game(offer)).items()
    assert place.startswith("building/steps/0/offer/0")
    assert said in detail


@pytest.mark.parametrize(("roll", "said"), [("atack", "There is no action"), ("test", "needs more")])
def test_a_character_is_rolled_by_an_action_that_needs_nothing(roll, said):
    document = game("brawn", roll=roll)
    document["define"]["actions"]["test"] = {"roles": {"actor": "acts"}, "steps": [{"say": "Done."}]}
    assert said in faults(document)["building/roll"]


def test_a_value_is_worked_out_from_the_sheet_and_the_entry():
    offer = {"field": "tricks", "from": "art", "value": {"dice": "{wits}d{8 if entry == 'fire' else 4}"}}
    [group] = choices(game(offer), {"wits": 3})["groups"]
    assert [one["patch"]["tricks"] for one in group["options"]] == [
        [{"name": "Fire", "dice": "3d8"}],
        [{"name": "Ice", "dice": "3d4"}],
    ]


def test_a_value_that_the_field_cannot_hold_is_refused():
    with pytest.raises(Invalid, match="gives Fire a value that `tricks` cannot hold"):
        choices(game({"field": "tricks", "from": "art", "value": {"dice": "{entry}"}}), {})


def test_with_no_steps_a_number_with_no_maximum_and_a_word_are_typed_in():
    document = lantern(sheet={"age": 20, "calling": {"among": ["thief", "priest"], "optional": True}})
    needs = {one["pointer"]: one for one in choices(document, {})["needs"]}
    assert (needs["/age"]["group"], needs["/age"]["value"]) == ("scores", 20)
    assert [one["value"] for one in needs["/calling"]["choices"]] == [None, "thief", "priest"]
