"""`validate`, `choices` and `recruit`, for any defined game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic

from app.common import limits
from app.common.models import Name
from app.common.validation import read
from app.common.work import capped
from app.engine.action import Call
from app.engine.actors import Acting
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.sheet import StatLine
from app.engine.table import Table
from app.engine.trust import Untrusted
from app.engine.verdict import Finding, finding
from app.games.common.building import (
    BuildChoices,
    Builder,
    BuildNeed,
    Candidate,
    StatLineName,
    announced,
    draft_of,
    name_of,
    recruited,
)
from app.games.common.custom import C
from app.games.defined.characters import Characters
from app.games.defined.format import Definition, Requirement
from app.games.defined.frames import ITSELF, Frame, Lone, World
from app.games.defined.plan import Plan
from app.games.defined.sheet import UnlistedEntry
from app.games.defined.templates import text_template
from app.games.defined.value_types import BOOL

_Test = tuple[Callable[[World, Any], Any], Callable[[Frame], str]]


class Validate(Call, Generic[C]):
    """A build to judge."""

    sheet: Acting[C]
    """A new character."""


class Choices(Call, Generic[C]):
    """A build in progress."""

    sheet: Acting[C] | None = None
    """As much of the character as is settled. Default: a blank one."""


class Recruit(Call):
    """A stat line to make an individual of."""

    npc: Untrusted[StatLineName]
    """The stat line."""
    name: Untrusted[Name | None] = None
    """What to call this one. Default: the stat line's name."""


class Legality:
    def __init__(self, characters: Characters, definition: Definition) -> None:
        self.characters = characters
        self._legal = list(self._compiled("legal", definition.legal))
        self._advised = list(self._compiled("advised", definition.advised))

    def violations(self, rules: Ruleset[Any], sheet: Any) -> list[Finding]:
        return self._unmet(self._legal, rules, sheet)

    def warnings(self, rules: Ruleset[Any], sheet: Any) -> list[Finding]:
        return self._unmet(self._advised, rules, sheet)

    def _compiled(self, section: str, written: tuple[Any, ...]) -> Iterator[_Test]:
        checker = self.characters.terms.checker
        for index, given in enumerate(written):
            with checker.at(at := (section, index)):
                spec: Requirement = checker.read(Requirement, given, at)
                why = text_template(spec.refusal, self.characters.scope(), at)
                yield self.characters.code(spec.require, at, BOOL), why

    @capped(limits.SHEET_WORK, "Judging one sheet")
    def _unmet(self, tests: list[_Test], rules: Ruleset[Any], sheet: Any) -> list[Finding]:
        frame = Frame(world := World(rules), {ITSELF: (actor := Lone(sheet))})
        return [finding(self.characters.rule, why(frame)) for holds, why in tests if not holds(world, actor)]


def worth(characters: Characters, rules: Ruleset[Any], sheet: Any) -> int:
    return int(sheet.money + sum((one.price or 0) * one.count for one in characters.belongings.stacks(rules, sheet)))


def allowance(characters: Characters, starting_money: int | None, rules: Ruleset[Any]) -> int:
    """The most that a player's new character is worth in a strict campaign."""
    if starting_money is not None:
        return starting_money
    ready_made = (one.sheet for one in rules.rules.values() if isinstance(one, StatLine) and one.playable)
    return max((worth(characters, rules, one) for one in ready_made), default=0)


def unearned(characters: Characters, starting_money: int | None, rules: Ruleset[Any], sheet: Any) -> Iterator[str]:
    """The rest is for the game's own `legal` to say."""
    most = allowance(characters, starting_money, rules)
    yield from (name for name in ("conditions", "custom_conditions") if getattr(sheet, name))
    if worth(characters, rules, sheet) > most:
        yield "money" if sheet.money > most else "items"
    for name in characters.fields:
        held = getattr(sheet, name)
        entries = held.values() if isinstance(held, dict) else held if isinstance(held, tuple) else [held]
        if any(isinstance(one, UnlistedEntry) for one in entries):
            yield name


def validate(legality: Legality, outcome: Any, request: Validate[Any], table: Table[Any, Any]) -> Any:
    """List every way in which a sheet breaks the rules for making a character."""
    seat = table.seat(request.sheet)
    found = legality.violations(table.rules, seat.sheet)
    table.note(legality.characters.rule, "The sheet is held to the game's rules for a new character")
    verdict = f"not legal: {' '.join(one.detail for one in found[:3])}" if found else "legal."
    table.say(f"{name_of(request.sheet, seat, 'The sheet')} is {verdict}")
    return outcome(
        legal=not found, violations=found, warnings=legality.warnings(table.rules, seat.sheet), sheet=seat.sheet
    )


def recruit(game: Game[Any, Any], outcome: Any, request: Recruit, table: Table[Any, Any]) -> Any:
    """Make a sheet from a stat line. No dice."""
    line = table.rules.named(("npc",), request.npc)
    assert isinstance(line, StatLine)
    assert game.status
    sheet = game.complete(table.rules, line.sheet.but(name=request.name or line.sheet.name or line.name))
    table.note(line, f"Uses the stat line of {line.name}")
    table.say(f"{sheet.name} is ready.")
    return outcome(sheet=sheet, **recruited(sheet, game.status(table.rules, sheet)))


def choices(
    game: Game[Any, Any], legality: Legality, plan: Plan, request: Choices[Any], table: Table[Any, Any]
) -> BuildChoices:
    """List what a partial sheet can still take, and what can be typed in, step by step as the game defines. No dice."""
    rules, characters = table.rules, legality.characters
    sheet = table.seat(request.sheet).sheet if request.sheet else game.complete(rules, read(game.sheet, {}))
    builder = Builder(sheet, partial(legality.violations, rules), 0)
    left = allowance(characters, plan.starting_money, rules) - worth(characters, rules, sheet)
    groups, needs = [], []
    for step in plan.steps:
        offered = [one for offer in step.offers for one in offer(rules, sheet)]
        candidates = [one for one in offered if isinstance(one, Candidate)]
        has_prices = any(one.price for one in candidates)
        group = builder.group(
            step.name, left if has_prices else None, candidates, "Allowance" * has_prices or None, step.text
        )
        needs += [one.but(group=group.id) for one in offered if isinstance(one, BuildNeed)]
        groups += [group] if offered else []
    table.note(characters.rule, "Each option is tried on the sheet")
    table.say(announced(sheet, groups))
    assert game.status
    return BuildChoices(
        draft=draft_of(request.sheet, sheet, {}),
        legal=not legality.violations(rules, sheet),
        groups=groups,
        needs=needs,
        status=game.status(rules, sheet),
        roll=plan.roll,
    )
