"""The table of fights in the docs holds."""

import re

import pytest

from tests.servers import ROOT
from tests.simulation.asking import odds

PAGE = (ROOT / "docs/fights.md").read_text("utf-8")
BANDS = {"Easy": (0.95, 1), "Fair": (0.6, 0.85), "Deadly": (0.1, 0.3)}


def cells(start):
    return re.search(rf"^\| {start} (.*) \|$", PAGE, re.MULTILINE)[1].split(" | ")


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["wrm-starter", "modos-starter", "quest-starter"])
@pytest.mark.parametrize("band", BANDS)
def test_each_starter_has_a_fight_in_each_band(ruleset, band):
    [heroes], (foes, wins, falls, rounds) = cells(rf"`{ruleset}` \|(?= `)"), cells(rf"`{ruleset}` \| {band} \|")
    party = [f"npc:{one}" for one in re.findall(r"\w+", heroes)]
    foes = [{"actor": f"npc:{one}", "count": int(count)} for count, one in re.findall(r"(\d+) `(\w+)`", foes)]
    answer = odds(ruleset, party, foes, trials=100)
    assert BANDS[band][0] <= float(wins) <= BANDS[band][1]
    assert answer.wins["party"] == pytest.approx(float(wins), abs=answer.error)
    assert sum(one.falls for one in answer.combatants[:4]) == pytest.approx(float(falls), abs=4 * answer.error)
    assert answer.rounds.mean == pytest.approx(float(rounds), rel=0.2)
