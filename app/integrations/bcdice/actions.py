"""Chat commands that play a game's own actions, on sheets made up from a few numbers."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from app.common.validation import read
from app.dice.roller import Roll
from app.engine.calls.prepare import prepare_call
from app.engine.calls.resolve import resolve
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.rulesets.library import Library
from app.integrations.bcdice.command import Command, NotACommand, Rands, Reply, stages
from app.integrations.bcdice.dicebot import first_word
from app.integrations.escaping import inert

# The parts of a command's pattern. Each captures one argument, and none admits a character of markup.
NUMBER = r"([0-9]+)"
MODIFIER = r"((?:[-+][0-9]+)+)?"
WORD = r"([A-Z][A-Z0-9_']*)"
NAME = rf"\({WORD}\)"
NUMBER_OR_NAME = r"(-?[0-9]+|[A-Z][A-Z0-9_']*)"

Body = dict[str, Any]
Rules = Ruleset[Any]


class Verdict(NamedTuple):
    total: int | None
    """The number that clients take as the result."""
    success: bool
    failure: bool


def success_of(outcome: Any) -> Verdict:
    return Verdict(outcome.total, outcome.success, not outcome.success)


def hit_of(outcome: Any) -> Verdict:
    return Verdict(outcome.total, outcome.hit, not outcome.hit)


@dataclass(frozen=True)
class Shorthand:
    """`body` takes the ruleset, then what `arguments` captures: numbers, names, and None for any left out."""

    word: str
    arguments: str
    help: str
    action: str
    body: Callable[..., Body]
    verdict: Callable[[Any], Verdict]

    def command(self, library: Library, game: Game[Any, Any]) -> Command:
        return Command(f"{self.word}[0-9]", self.help, partial(self._run, library, game))

    def _run(self, library: Library, game: Game[Any, Any], line: str, rands: Rands) -> Reply:
        if not (found := re.fullmatch(self.word + self.arguments, first_word(line))):
            raise NotACommand
        action, rules = game.action_by_name[self.action], library.get(game.default_ruleset)
        request = read(action.request, self.body(rules, *map(_argument, found.groups())))
        resolution = resolve(prepare_call(game, action, rules, request), rands)
        total, success, failure = self.verdict(resolution.outcome)
        parts = [", ".join(map(_rolled, resolution.rolls)), total, inert(resolution.summary)]
        text = stages(f"({found[0]})", *(part for part in parts if part not in ("", None)))
        return Reply(text, success=success, failure=failure)


def given(**fields: object) -> Body:
    """Without the arguments that were left out, so that the action's defaults apply."""
    return {name: value for name, value in fields.items() if value is not None}


def _argument(text: str | None) -> int | str | None:
    if text is None:
        return None
    return text.lower() if text[0].isalpha() else sum(map(int, re.findall(r"[-+]?[0-9]+", text)))


def _rolled(roll: Roll) -> str:
    faces = ",".join(str(die.shown) for die in roll.dice)
    return f"{roll.purpose} {roll.notation} [{faces}] = {roll.total}"
