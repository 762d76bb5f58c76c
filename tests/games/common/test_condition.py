import pytest

from tests.games.common.heroes import HEALTH, HEROES, after, each_game, refused, status
from tests.playing import play

# One of each ruleset's own that stops its bearer from acting.
HELPLESS = {"wrm": "Unconscious", "modos": "Paralyzed", "quest": "Paralysed"}
CHECKS = {"wrm": ("warrior", "check"), "modos": ("physical", "contest"), "quest": ("strength", "check")}


def changed(game, sheet, **body):
    return after(game, "condition", "targets.0", sheet, **body)


def shown(game, sheet):
    return [(one.name, one.rounds_left, one.note) for one in status(game, sheet).conditions]


def later(game, sheet, **span):
    return after(game, "pass_time", "actors.0", sheet, **span)


@each_game
@pytest.mark.parametrize("listed", [True, False])
def test_it_lasts_its_rounds_and_then_expires(game, listed):
    name = HELPLESS[game] if listed else "Prone"
    sheet = changed(game, HEROES[game], add=name, rounds=2, note="By the well")
    assert (shown(game, sheet), status(game, sheet).can_act) == ([(name, 2, "By the well")], not listed)
    sheet = later(game, sheet, rounds=1)
    assert shown(game, sheet) == [(name, 1, "By the well")]
    assert shown(game, later(game, sheet, rounds=1)) == []


@each_game
@pytest.mark.parametrize("span", ["minutes", "hours", "days"])
def test_longer_spans_end_a_timed_one_and_leave_an_untimed_one(game, span):
    sheet = changed(game, changed(game, HEROES[game], add="Prone", rounds=3), add="Cursed")
    assert shown(game, later(game, sheet, **{span: 1})) == [("Cursed", None, None)]


@each_game
def test_adding_it_again_replaces_it_and_it_comes_off_however_it_is_typed(game):
    sheet = changed(game, changed(game, HEROES[game], add="\u00c9bloui", rounds=9), add="\u00e9bloui", rounds=2)
    assert shown(game, sheet) == [("\u00e9bloui", 2, None)]
    assert shown(game, changed(game, sheet, remove="EBLOUI")) == []
    assert (
        shown(game, changed(game, changed(game, HEROES[game], add=HELPLESS[game]), remove=HELPLESS[game].lower())) == []
    )


@each_game
def test_removing_what_is_not_there_changes_nothing(game):
    answer = play(f"{game}/condition", {"targets": [HEROES[game]], "remove": "Prone"})
    assert (answer["outcome"]["removed"], answer["changes"]) == (0, [])


@each_game
def test_a_free_text_one_has_its_effects_while_it_lasts(game):
    attribute, target = CHECKS[game]

    def total(sheet):
        return play(f"{game}/check", {"actor": sheet, "attribute": attribute, "dice": {"seed": "1"}})["outcome"][
            "total"
        ]

    blessed = changed(
        game, HEROES[game], add="Blessed", rounds=1, effects=[{"do": "add", "target": target, "amount": 2}]
    )
    assert (total(blessed), total(later(game, blessed, rounds=1))) == (total(HEROES[game]) + 2, total(HEROES[game]))


@each_game
def test_bad_input_names_its_field(game):
    effects = [{"do": "add", "target": CHECKS[game][1], "amount": 1}]
    for body, pointer in [
        ({}, "/add"),
        ({"add": " "}, "/add"),
        ({"remove": "Prone", "rounds": 1}, "/rounds"),
        ({"add": "Prone", "rounds": 0}, "/rounds"),
        ({"add": HELPLESS[game], "effects": effects}, "/effects"),
        ({"add": "Prone", "effects": [{"do": "add", "target": "nothing", "amount": 1}]}, "/effects/0/target"),
    ]:
        assert refused(f"{game}/condition", {"targets": [HEROES[game]], **body}).errors[0].pointer == pointer


def test_ending_a_rage_lands_its_noted_damage():
    raging = after("wrm", "adjust", "targets.0", changed("wrm", HEROES["wrm"], add="berserk"), amount=-5)
    calm = changed("wrm", raging, remove="berserk")
    assert (raging["hp"], calm["hp"], calm["deferred_damage"]) == (HEALTH, HEALTH - 5, 0)


def test_modos_poison_strikes_as_each_round_starts():
    sheet = later("modos", changed("modos", HEROES["modos"], add="poisoned", rounds=2), rounds=3)
    assert (sheet["damage"]["physical"], sheet["conditions"]) == (2, [])


def test_a_quest_fear_names_what_is_feared():
    assert refused("quest/condition", {"targets": [HEROES["quest"]], "add": "afraid"}).errors[0].pointer == "/add"
    afraid = changed("quest", HEROES["quest"], add="Afraid:Minotaur")
    assert [one["name"] for one in afraid["conditions"]] == ["afraid:minotaur"]
    assert changed("quest", afraid, remove="afraid")["conditions"] == []
