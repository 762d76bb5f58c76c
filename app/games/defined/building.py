"""`validate`, `choices` and `recruit`, for any defined game."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Any, Generic

from app.common import limits
from app.common.models import Name
from app.common.validation import read
from app.common.work import capped
from app.engine.action import Call
from app.engine.actors import Acting
from app.engine.game import Game
from app.engine.rules import Held
from app.engine.ruleset import Ruleset
from app.engine.sheet import StatLine
from app.engine.table import Table
from app.engine.trust import Untrusted
from app.engine.verdict import Finding, finding
from app.games.common.building import (
    BuildChoices,
    Builder,
    BuildGroup,
    Candidate,
    StatLineName,
    announced,
    draft_of,
    name_of,
    recruited,
)
from app.games.common.custom import C
from app.games.defined.characters import Characters
from app.games.defined.format import Requirement
from app.games.defined.frames import ITSELF, Frame, Lone, World
from app.games.defined.places import fields_with, title, value_at
from app.games.defined.sheet import CarriedItem, UnlistedEntry
from app.games.defined.templates import text_template
from app.games.defined.value_types import BOOL, Type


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
    def __init__(self, characters: Characters, written: tuple[Any, ...]) -> None:
        self.characters, self._requirements = characters, []
        checker = characters.terms.checker
        for index, given in enumerate(written):
            with checker.at(at := ("legal", index)):
                spec: Requirement = checker.read(Requirement, given, at)
                why = text_template(spec.refusal, characters.scope(), at)
                self._requirements.append((characters.code(spec.require, at, BOOL), why))

    @capped(limits.SHEET_WORK, "Judging one sheet")
    def violations(self, rules: Ruleset[Any], sheet: Any) -> list[Finding]:
        frame = Frame(world := World(rules), {ITSELF: (actor := Lone(sheet))})
        return [
            finding(self.characters.rule, why(frame)) for holds, why in self._requirements if not holds(world, actor)
        ]


def unearned(characters: Characters, starting_money: int | None, rules: Ruleset[Any], sheet: Any) -> Iterator[str]:
    """The rest is for the game's own `legal` to say."""

    def worth(one: Any) -> int:
        return int(one.money + sum((each.price or 0) * each.count for each in characters.belongings.stacks(rules, one)))

    ready_made = (one.sheet for one in rules.rules.values() if isinstance(one, StatLine) and one.playable)
    most = max(map(worth, ready_made), default=0) if starting_money is None else starting_money
    yield from (name for name in ("conditions", "custom_conditions") if getattr(sheet, name))
    if worth(sheet) > most:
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
    return outcome(legal=not found, violations=found, warnings=[], sheet=seat.sheet)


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
    game: Game[Any, Any], legality: Legality, pools: Collection[object], request: Choices[Any], table: Table[Any, Any]
) -> BuildChoices:
    """List what a partial sheet can still take: a point in each number that has a `max`, and a catalogue's entries."""
    rules, characters = table.rules, legality.characters
    sheet = table.seat(request.sheet).sheet if request.sheet else game.complete(rules, read(game.sheet, {}))
    builder = Builder(sheet, partial(legality.violations, rules), 0)
    chosen = {name: one.type for name, one in characters.fields.items() if not one.spec.start and (name,) not in pools}
    scores = list(_scores(Held(rules.rule(characters.rule)), sheet, chosen, ()))
    groups: list[BuildGroup] = [builder.group("Scores", None, scores)] if scores else []
    for name, kind in chosen.items():
        if kind.form != "map" and (entry := kind.item or kind).form == "entry" and entry.name != "condition":
            groups.append(builder.group(title(name), None, list(_picks(rules, entry.name, name, getattr(sheet, name)))))
    if wares := list(_wares(rules, characters, sheet)):
        groups.append(builder.group("Items", None, wares))
    groups = [one for one in groups if one.options]
    table.note(characters.rule, "Each option is tried on the sheet")
    table.say(announced(sheet, groups))
    return BuildChoices(
        draft=draft_of(request.sheet, sheet, {}), legal=not legality.violations(rules, sheet), groups=groups
    )


def _scores(held: Held[Any], sheet: Any, fields: Mapping[str, Type], at: tuple[str, ...]) -> Iterator[Candidate]:
    for name, kind in fields.items():
        now = value_at(sheet, path := (*at, name))
        if kind.form == "record":
            yield from _scores(held, sheet, kind.fields, path)
        elif kind.most is not None and now is not None:
            barred = [finding(held.rule, f"{title(name)} is at most {kind.most}.")] * (now >= kind.most)
            yield Candidate(held, fields_with(sheet, path, min(now + 1, kind.most)), barred=barred, score=name)


def _picks(rules: Ruleset[Any], kind: str, name: str, now: Any) -> Iterator[Candidate]:
    for rule in rules.all(rules.vocabulary.models[kind]):
        if not rule.choice:
            is_taken = rule.key in now if isinstance(now, tuple) else rule.key == now
            value = now if is_taken else (*now, rule.key) if isinstance(now, tuple) else rule.key
            yield Candidate(Held(rule), {name: value}, is_taken)


def _wares(rules: Ruleset[Any], characters: Characters, sheet: Any) -> Iterator[Candidate]:
    held = {one.name for one in sheet.items}
    for kind in characters.belongings.kinds:
        for rule in rules.all(rules.vocabulary.models[kind]):
            items = sheet.items if rule.name in held else (*sheet.items, CarriedItem(name=rule.name))
            yield Candidate(Held(rule), {"items": items}, rule.name in held)
