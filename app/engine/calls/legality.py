"""Judging a build of any game."""

from typing import Any

from app.common.validation import read
from app.dice.sources import Source
from app.engine.calls.prepare import prepare_call
from app.engine.calls.resolve import resolve
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.sheet import Sheet
from app.engine.verdict import Finding, Verdict


def violations(game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet) -> list[Finding]:
    if game.violations:
        return list(game.violations(ruleset, sheet))
    # A game written for 1.0.0 offers only its action.
    validate = game.action_by_name["validate"]
    call = prepare_call(game, validate, ruleset, read(validate.request, {"sheet": sheet.stored()}))
    verdict: Verdict = resolve(call, Source()).outcome
    return verdict.violations
