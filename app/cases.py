"""Running a ruleset's cases: a request, the faces that the dice show, and what must follow."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import Field, JsonValue, StrictBool

from app.common.errors import RefereeError, UnknownName
from app.common.models import Model
from app.common.names import hint
from app.common.validation import read
from app.dice.sources import source_for
from app.engine.calls.bodies import request_type, response_writer
from app.engine.calls.prepare import PreparedCall, prepare_call
from app.engine.calls.resolve import resolve
from app.engine.rulesets.library import Library


class Refusal(Model):
    code: str
    rule: str | None = None
    because: str | None = None
    pointer: str | None = None
    says: str = ""


class CaseStep(Model):
    name: str = ""
    action: str
    request: dict[str, JsonValue] = Field(default_factory=dict)
    house: dict[str, JsonValue] | None = None
    faces: tuple[int, ...] = ()
    outcome: dict[str, JsonValue] | None = None
    sheets: dict[str, JsonValue] | None = None
    changes: dict[str, JsonValue] | None = None
    rolls: list[str] | None = None
    cites: tuple[str, ...] = ()
    never_cites: tuple[str, ...] = ()
    exact: StrictBool | None = None
    error: Refusal | None = None


class Case(CaseStep):
    name: str
    then: tuple[CaseStep, ...] = ()


class CaseFile(Model):
    define: JsonValue = None
    """A place for YAML anchors."""
    cases: tuple[Case, ...] = Field(min_length=1)


class Failure(Exception):
    """What was expected, and what came instead."""


class Played(NamedTuple):
    """A step that went as it should. One that was refused has no call and no answer."""

    step: CaseStep
    cited: set[str]
    call: PreparedCall | None = None
    answer: dict[str, Any] | None = None


def run_case(library: Library, default: str, case: Case) -> Iterator[Played]:
    """Under the ruleset that each request names, or else the default."""
    sheets: dict[str, Any] = {}
    house = None
    for step in (case, *case.then):
        if (step.outcome, step.sheets, step.changes, step.error) == (None,) * 4:
            raise Failure("It expects nothing. Give outcome, sheets, changes or error.")
        house = house if step.house is None else step.house
        try:
            call = _prepared(library, default, step, sheets, house)
            resolution = resolve(call, source_for(call.request.dice))  # type: ignore[attr-defined]
        except RefereeError as error:
            yield Played(step, _as_refused(step, error))
            continue
        answer = response_writer(call.game, call.action).dump_python(resolution, mode="json", warnings="error")
        yield Played(step, _as_answered(step, answer), call, answer)
        sheets |= {role: one.sheet.stored() for one in call.participants for role in one.roles} | answer["sheets"]


def _prepared(
    library: Library, default: str, step: CaseStep, sheets: Mapping[str, Any], house: Mapping[str, Any] | None
) -> PreparedCall:
    ruleset = library.get(str(step.request.get("ruleset") or default))
    if house:
        ruleset = library.compose({"id": "house", "version": "1.0.0", "extends": ruleset.ref, **house})
    game = ruleset.defined_game or library.game_of(library.get(default))
    if step.action not in game.action_by_name:
        raise UnknownName(f"{game.id} has no action '{step.action}'.{hint(step.action, game.action_by_name)}")
    action, body = game.action_by_name[step.action], _filled(step.request, sheets) | {"dice": {"faces": step.faces}}
    return prepare_call(game, action, ruleset, read(request_type(game, action), body))


def _filled(value: Any, sheets: Mapping[str, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, sheets) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, sheets) for item in value]
    if not (isinstance(value, str) and value.startswith("$")):
        return value
    if value[1:] not in sheets:
        raise Failure(f"No earlier step has the role '{value[1:]}'.{hint(value[1:], sheets)}")
    return sheets[value[1:]]


def _expect(what: str, expected: object, actual: object) -> None:
    if expected is not None and expected != actual:
        raise Failure(f"Expected {what} {expected}, and got {actual}.")


def _as_refused(step: CaseStep, error: RefereeError) -> set[str]:
    expected = step.error
    if not expected or expected.code != error.code:
        raise Failure(f"Expected {expected.code if expected else 'an answer'}, and got {error.code}: {error.detail}")
    _expect("the rule", expected.rule, error.rule)
    for words in (expected.says, (expected.because or "").rpartition(".")[2]):
        _expect("the words", words, words if words in error.detail else error.detail)
    pointers = [fault.pointer for fault in error.errors]
    _expect("the pointer", expected.pointer, expected.pointer if expected.pointer in pointers else pointers)
    if error.code == "rule_refused" and step.faces:
        raise Failure("A refusal comes before the first roll, so its step has no faces.")
    return {one for one in (error.rule if "has no rule" not in error.detail else None, expected.because) if one}


def _as_answered(step: CaseStep, answer: dict[str, Any]) -> set[str]:
    if step.error:
        raise Failure(f"Expected {step.error.code}, and got: {answer['summary']}")
    for what, expected in (("outcome", step.outcome), ("sheets", step.sheets)):
        for key in (expected or {}).keys() - answer[what].keys():
            raise Failure(f"The answer's {what} has no '{key}'.{hint(key, answer[what])}")
    _expect("the outcome", step.outcome, narrowed(answer["outcome"], step.outcome))
    _expect("the sheets", step.sheets, narrowed(answer["sheets"], step.sheets))
    changes: dict[str, dict[str, Any]] = {}
    for change in answer["changes"]:
        changes.setdefault(change["actor"], {})[change["field"]] = change["after"]
    _expect("the changes", step.changes, changes)
    _expect("the rolls", step.rolls, [roll["id"] for roll in answer["rolls"]])
    cited = set(_rules_in([answer["trace"], answer["outcome"]]))
    if wrong := (set(step.cites) - cited) | cited.intersection(step.never_cites):
        raise Failure(f"Expected otherwise of {', '.join(sorted(wrong))}. It cites {', '.join(sorted(cited))}.")
    return cited


def narrowed(actual: Any, expected: Any) -> Any:
    """`actual`, less the fields that `expected` does not mention."""
    if isinstance(actual, dict) and isinstance(expected, dict) and expected:
        return {key: narrowed(actual[key], expected[key]) for key in expected if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return list(map(narrowed, actual, expected))
    return actual


def _rules_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        if isinstance(value.get("rule"), str):
            yield value["rule"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _rules_in(item)
