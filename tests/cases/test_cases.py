import pytest

from tests.cases.runner import cases, run
from tests.playing import library


@pytest.mark.parametrize("case", cases())
def test_case(case, record_property):
    for _ in range(run(case).unchecked_odds):
        record_property("not checked", "the odds of a case's step, which are past the suite's budget")


@pytest.mark.parametrize("game", library().games)
def test_every_rule_is_proved(game):
    cited = {rule for case in cases() if case.startswith(f"{game}/") for rule in run(case, check_odds=False).cited}
    rulesets = [ruleset for ruleset in library().rulesets.values() if ruleset.game == game]
    rulesets = [one for one in rulesets if not one.id.endswith("-starter")]  # see each game's test_starter.py
    applied = {rule.id for ruleset in rulesets for rule in ruleset.rules.values() if rule.automation != "reminder"}
    if library().games[game].defined:
        applied -= {one for one in applied if one.split(".")[1] not in ("condition", "table") and one.count(".") > 1}
        applied -= {f"{game}.initiative"}  # it is proved through encounters, in the game's own tests
    assert sorted(applied - cited) == []
