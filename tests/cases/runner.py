"""Running a case. README.md has the format."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from app.common.errors import LimitExceeded, RefereeError
from app.common.validation import read
from app.engine.calls.sheets import checked_sheet
from app.engine.odds.deadline import Deadline
from app.engine.odds.of_call import odds_of_call
from tests.playing import play_prepared, prepared

EXPECTATIONS = {"outcome", "sheets", "changes", "error"}
FIELDS = EXPECTATIONS | {"name", "action", "request", "house", "faces", "rolls", "cites", "never_cites", "exact"}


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
    case = dict(cases()[key])
    sheets, cited, house, unchecked = {}, set(), None, 0
    for step in [case, *case.pop("then", [])]:
        assert step.keys() <= FIELDS, f"unknown fields {step.keys() - FIELDS}"
        assert step.keys() & EXPECTATIONS, "a step must expect something"
        house = step.get("house", house)
        path = f"{key.partition('/')[0]}/{step['action']}"
        body = _filled(step["request"], sheets) | {"dice": {"faces": step.get("faces", [])}}
        if "error" in step:
            cited |= _refused(path, body, house, step["error"])
            continue
        call = prepared(path, body, house)
        answer = play_prepared(call)
        cited |= _as_expected(answer, step, call)
        if check_odds and call.action.rolls:
            unchecked += not _checked_odds(answer["outcome"], call, step.get("exact"))
        sheets |= {role: participant.sheet.stored() for participant in call.participants for role in participant.roles}
        sheets |= answer["sheets"]
    return Run(cited, unchecked)


def _filled(value, sheets):
    if isinstance(value, dict):
        return {key: _filled(item, sheets) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, sheets) for item in value]
    return sheets[value[1:]] if isinstance(value, str) and value.startswith("$") else value


def _refused(path, body, house, expected):
    with pytest.raises(RefereeError) as caught:
        play_prepared(prepared(path, body, house))
    error = caught.value
    assert expected.keys() <= {"code", "rule", "because", "pointer", "says"}
    assert error.code == expected["code"], error.detail
    assert error.rule == expected.get("rule", error.rule), error.detail
    assert expected.get("says", "") in error.detail
    if "pointer" in expected:
        assert expected["pointer"] in [fault.pointer for fault in error.errors]
    if error.code == "rule_refused":
        assert not body["dice"]["faces"], "a refusal comes before the first roll"
    cited = {error.rule} if error.rule and "has no rule" not in error.detail else set()
    if "because" in expected:
        assert expected["because"].rpartition(".")[2] in error.detail
        cited.add(expected["because"])
    return cited


def _as_expected(answer, step, call):
    for field in ("outcome", "sheets"):
        if field in step:
            assert narrowed(answer[field], step[field]) == step[field]
    if "changes" in step:
        changes = {}
        for change in answer["changes"]:
            changes.setdefault(change["actor"], {})[change["field"]] = change["after"]
        assert changes == step["changes"]
    if "rolls" in step:
        assert [roll["id"] for roll in answer["rolls"]] == step["rolls"]
    cited = set(_rules_in([answer["trace"], answer["outcome"]]))
    assert cited <= call.ruleset.rules.keys(), "a cited rule cannot be looked up"
    assert set(step.get("cites", [])) <= cited
    assert cited.isdisjoint(step.get("never_cites", []))
    assert answer["summary"]
    for sheet in answer["sheets"].values():
        again = checked_sheet(call.game, call.ruleset, read(call.game.sheet, sheet))
        assert again.model_dump(mode="json") == sheet
    return cited


def narrowed(actual, expected):
    """`actual`, less the fields that `expected` does not mention."""
    if isinstance(actual, dict) and isinstance(expected, dict) and expected:
        return {key: narrowed(actual[key], expected[key]) for key in expected if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return list(map(narrowed, actual, expected))
    return actual


def _rules_in(value):
    if isinstance(value, dict):
        if isinstance(value.get("rule"), str):
            yield value["rule"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _rules_in(item)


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
