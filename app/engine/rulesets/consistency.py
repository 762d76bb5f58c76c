"""The checks that look at a ruleset as a whole: references, names, cycles, and what the game's code needs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import Any

from app.common.errors import Fault, LimitExceeded, RefereeError
from app.common.names import fold
from app.common.pointers import Path, pointer
from app.common.work import capped
from app.engine.game import Game
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset, spellings
from app.engine.rulesets.linking import Linker
from app.engine.sheet import StatLine

_LONGEST_CHAIN = 16
_MOST_WORK = 3_000_000
MOST_FAULTS = 200


def check_whole(
    game: Game[Any, Any], draft: Ruleset[Any], places: Mapping[str, Path], broken: set[str], found: list[Fault]
) -> dict[str, Rule]:
    """The rules with every name as its key. Faults are added to `found`, pointing into the new document."""

    def blame(rule_id: str, detail: str, inside: str = "") -> None:
        if rule_id in places:
            found.append(Fault(pointer=pointer(places[rule_id]) + inside, detail=detail))
        elif not _mentions(detail, broken):
            # An inherited rule was sound until this document took something from under it.
            cause = next((place for other, place in places.items() if _mentions(detail, {other})), ("rules",))
            found.append(Fault(pointer=pointer(cause), detail=f"This breaks '{rule_id}' at {inside}: {detail}"))

    linked: dict[str, Rule] = {}
    reaches: dict[str, list[str]] = {}
    for rule in draft.rules.values():
        if len(found) >= MOST_FAULTS:
            return linked
        linker = Linker(draft)
        linked[rule.id] = linker.model(rule, ())
        # To depend on itself harms nothing, and a published catalog does so.
        reaches[rule.id] = [*linker.reached, *(other for other in rule.depends if other != rule.id)]
        for fault in linker.faults:
            if not (linker.unknown and _mentions(fault.detail, broken)):
                blame(rule.id, fault.detail, fault.pointer)
    for rule_id, detail in (*_clashes(draft), *_cycles(reaches, places)):
        blame(rule_id, detail)
    for rule_id, detail in _missing(draft, broken):
        found.append(Fault(pointer=pointer(places.get(rule_id, ("rules",))), detail=detail))
    if not found:
        for rule_id, detail in _tried(game, replace(draft, rules=linked), found):
            blame(rule_id, detail, "/sheet")
    return linked


def _mentions(detail: str, rule_ids: set[str]) -> bool:
    quoted = {fold(word) for word in detail.split("Did you mean")[0].split("'")[1::2]}
    return any(not quoted.isdisjoint((fold(one), fold(one.rpartition(".")[2]))) for one in rule_ids)


def _clashes(ruleset: Ruleset[Any]) -> Iterator[tuple[str, str]]:
    """Two rules of one kind must not answer to one name. Procedures are named only by id."""
    owners: dict[tuple[str, str], str] = {}
    for rule in ruleset.rules.values():
        if rule.kind != "procedure":
            others = {owners.setdefault((rule.kind, name), rule.id) for name in spellings(rule)} - {rule.id}
            for other in sorted(others):
                yield rule.id, f"It answers to the same name as '{other}'."


def _cycles(reaches: Mapping[str, list[str]], places: Mapping[str, Path]) -> Iterator[tuple[str, str]]:
    try:
        order = list(TopologicalSorter(reaches).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        culprit = next((rule_id for rule_id in cycle if rule_id in places), cycle[0])
        yield culprit, f"These rules form a cycle: {' > '.join(cycle[:_LONGEST_CHAIN])}."
        return
    depth: dict[str, int] = {}
    for rule_id in order:
        depth[rule_id] = 1 + max((depth[other] for other in reaches.get(rule_id, ())), default=0)
        if depth[rule_id] == _LONGEST_CHAIN + 1:
            yield rule_id, f"Rules may lead to one another at most {_LONGEST_CHAIN} deep."


def _missing(ruleset: Ruleset[Any], broken: set[str]) -> Iterator[tuple[str, str]]:
    for handle in ruleset.vocabulary.handles:
        if ruleset.has(handle) or handle.optional or handle.id in broken:
            continue
        if handle.part_of is None:
            yield handle.id, f"The game cannot be played without '{handle.id}'."
        elif ruleset.has(handle.part_of):
            yield handle.id, f"'{handle.part_of.id}' cannot be played without '{handle.id}'."


def _tried(game: Game[Any, Any], ruleset: Ruleset[Any], found: list[Fault]) -> list[tuple[str, str]]:
    """The stat lines that cannot be played. A defined game's cost what its author likes, so they have a bound."""
    if not game.defined:
        return list(_unplayable(game, ruleset))
    try:
        with capped(_MOST_WORK, "Working out all of a game's stat lines"):
            for fault in islice(game.defined.check(ruleset), MOST_FAULTS):
                broken = Fault(pointer="/rules", detail=f"This breaks the game at {fault.pointer}: {fault.detail}")
                found.append(fault if "define" in ruleset.document else broken)
            return [] if found else list(islice(_unplayable(game, ruleset), MOST_FAULTS))
    except LimitExceeded as error:
        found.append(Fault(pointer="/rules", detail=error.detail))
        return []


def _unplayable(game: Game[Any, Any], ruleset: Ruleset[Any]) -> Iterator[tuple[str, str]]:
    for rule in ruleset.rules.values():
        if isinstance(rule, StatLine):
            try:
                game.complete(ruleset, rule.sheet)
            except RefereeError as error:
                yield rule.id, error.detail
