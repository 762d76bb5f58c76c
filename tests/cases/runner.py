"""Running a case. README.md has the format."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from app.cases import Case, run_case
from app.common.errors import LimitExceeded
from app.common.validation import read
from app.engine.calls.sheets import checked_sheet
from app.engine.odds.deadline import Deadline
from app.engine.odds.of_call import odds_of_call
from tests.playing import library


@cache
def cases():
    """By `game/file: name`."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("*/*.yaml")):
        for case in yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))["cases"]:
            key = f"{path.parent.name}/{path.stem}: {case['name']}"
            assert key not in found, f"two cases are called {key}"
            found[key] = case
    return found


class Run(NamedTuple):
    cited: set[str]
    """The ids of the rules."""
    unchecked_odds: int
    """How many steps' odds were past the budget, and so not held against their outcome."""


def run(key, check_odds=True):
    """Check every step."""
    cited, unchecked = set(), 0
    for step, its_own, call, answer in run_case(library(), f"{key.partition('/')[0]}@1.0.0", read(Case, cases()[key])):
        cited |= its_own
        if call:
            assert its_own <= call.ruleset.rules.keys(), "a cited rule cannot be looked up"
            assert answer["summary"]
            for sheet in answer["sheets"].values():
                again = checked_sheet(call.game, call.ruleset, read(call.game.sheet, sheet))
                assert again.model_dump(mode="json") == sheet
            if check_odds and call.action.rolls:
                unchecked += not _checked_odds(answer["outcome"], call, step.exact)
    return Run(cited, unchecked)


class Brief(Deadline):
    """Keeps the suite quick: only so much of the budget for exact work, and no samples."""

    def __init__(self, checkpoints):
        self.checkpoints = checkpoints

    def allows_exact(self):
        self.checkpoints -= 1
        return self.checkpoints > 0

    def allows_sample(self):
        return False


def _checked_odds(outcome, call, exact):
    """Asserts that the exact odds allow the outcome. False if they are past the budget."""
    try:
        odds = odds_of_call(call, Brief(float("inf") if exact else 40))
    except LimitExceeded:
        assert not exact, "the odds are past the budget for exact work"
        return False
    for name, field in odds.fields.items():
        assert outcome[name] in [chance.value for chance in field.distribution], f"the odds rule out this {name}"
    return True
