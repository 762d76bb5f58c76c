"""From an action as a definition writes it to the engine's own."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

from pydantic import Field

from app.common import limits
from app.common.errors import UnknownName
from app.common.models import Name, Report
from app.common.names import hint, loosely
from app.common.pointers import Path, pointer
from app.engine.action import Action, Call
from app.engine.actors import Acting, Paying, Targeted
from app.engine.calls.bodies import ResultOptions
from app.engine.references import Flaws
from app.engine.table import Table, refusal
from app.engine.timing import any_time, between_fights, once_a_turn, own_turn
from app.engine.trust import Trust
from app.games.defined.checking import Mistake, require_name
from app.games.defined.expressions import expression
from app.games.defined.fields import Declared
from app.games.defined.format import ActionSpec
from app.games.defined.frames import Code, Frame, Scope, World, absent, is_called, loader, name_of
from app.games.defined.places import in_words, title
from app.games.defined.procedures import Procedures, starting_values
from app.games.defined.steps import Block
from app.games.defined.value_types import ACTOR, UNKNOWN, list_of

_TAKEN = (*Call.model_fields, *ResultOptions.model_fields, *dir(Call))
_PARTS: dict[str, Any] = {"acts": Acting, "pays": Paying, "target": Targeted, "targets": Targeted}
_TIMINGS = {"action": once_a_turn("action"), "free": own_turn, "any": any_time, "never": between_fights}


class Input(NamedTuple):
    declared: Declared
    source: Code | None
    """The list that it is picked from."""


class DefinedAction:
    def __init__(self, name: str, spec: ActionSpec, procedures: Procedures, sheet: type) -> None:
        self.name, self.spec, self._characters = name, spec, procedures.conditions.characters
        at, declarations = ("actions", name), procedures.declarations
        self._rule, scope = procedures.describe(name, spec), Scope(self._characters.terms)
        fields = {}
        for role, word in spec.roles.items():
            with procedures.checker.at((*at, "roles", role)):
                require_name(role, _TAKEN)
                scope.names[role] = list_of(ACTOR) if word.endswith("targets") else ACTOR
                fields[role] = _role_field(role, word, sheet)
        self.inputs: dict[str, Input] = {}
        declared = declarations.all(spec.inputs, (*at, "inputs"), (*_TAKEN, *spec.roles), "from_", "trusted")
        for key, one in declared.items():
            with procedures.checker.at((*at, "inputs", key)):
                try:
                    self.inputs[key] = picked = _input(one, scope, (*at, "inputs", key))
                    fields[key] = _input_field(picked)
                    scope.names[key] = picked.declared.type
                finally:
                    scope.names.setdefault(key, UNKNOWN)
        for key in set(spec.moves_by) - declared.keys():
            procedures.checker.fault((*at, "moves_by"), f"There is no input '{key}'.{hint(key, declared)}")
        self.request = declarations.model(name, Call, fields, spec.text or title(name))
        outcome = declarations.all(spec.outcome, (*at, "outcome"), (*dir(Report), *scope.names), "shown")
        self._starts, self._optional = starting_values(outcome), {k for k, v in outcome.items() if v.default is None}
        self.outcome = declarations.report(f"{name}_outcome", outcome, "What happened.", (*at, "outcome"))
        scope.names |= {key: one.type for key, one in outcome.items()}
        records = _records_in(self.outcome, outcome)
        self._block = Block(procedures, scope, self._rule, frozenset((*spec.roles, *records)), records)
        self._body = self._block.steps(spec.steps, (*at, "steps"))
        for key, one in outcome.items() if not procedures.checker.found else ():  # a broken step may have set it
            if key not in self._block.assigned and one.spec.default is None:
                procedures.checker.fault(
                    (*at, "outcome", key), f"No step sets '{key}'.{hint(key, self._block.assigned)}"
                )

    def action(self, example: Mapping[str, Any]) -> Action:
        def rule(request: Call, table: Table[Any, Any]) -> Report:
            return self._play(request, table)

        rule.__name__, rule.__doc__ = self.name, self.spec.text or f"{self.spec.name or title(self.name)}."
        return Action(
            rule,
            self.spec.example or self._example(example),
            rolls=self._block.rolls,
            takes=self.request,
            gives=self.outcome,
            timing=_TIMINGS[self.spec.turn],
            claims=self._claims,
            favours=_gm_only if self.spec.gm_only else None,
        )

    def _play(self, request: Call, table: Table[Any, Any]) -> Report:
        frame = self.seated(request, table)
        for role, word in self.spec.roles.items():
            if word in ("acts", "pays") and not self.spec.even_if_unable:
                self._characters.require_able(frame.values[role], frame.world)
        for name in self.inputs:
            frame.values[name] = self._value_of(name, getattr(request, name), frame)
        frame.values |= {name: start(frame.world) for name, start in self._starts.items()}
        self._body(frame)
        values = {name: frame.values[name] for name in self._starts}
        for name in (name for name, value in values.items() if value is None and name not in self._optional):
            raise absent(name)
        told = [f"{name} {in_words(value)}".replace("_", " ") for name, value in values.items() if _is_plain(value)]
        line = f"{self.spec.name or title(self.name)}: {', '.join(told) or 'done'}"
        table.note(self._rule, line)
        if not table.said:
            table.say(f"{line}.")
        return self.outcome(**{k: list(v) if isinstance(v, tuple) else v for k, v in values.items()})  # type: ignore[no-any-return]

    def seated(self, request: Call, table: Table[Any, Any]) -> Frame:
        values: dict[str, Any] = {}
        for role in self.spec.roles:
            given = getattr(request, role)
            values[role] = tuple(table.seats_of(given)) if isinstance(given, tuple) else given and table.seat(given)
        return Frame(World(table.rules, table), values)

    def _value_of(self, name: str, given: Any, frame: Frame) -> Any:
        (declared, source), rules = self.inputs[name], frame.world.rules
        if source is None or not (given is None or isinstance(given, str)):
            return load(frame.world, given) if (load := loader(declared.type)) else given
        offered = source.run(frame)
        if given is None:
            if not (offered or declared.spec.optional):
                raise refusal(self._rule, f"There is no {name.replace('_', ' ')} to use.")
            return None if declared.spec.optional else offered[0]
        if (own := _among(offered, given)) is not None:
            return own
        if declared.type.form == "entry" and (listed := rules.find((declared.type.name,), given)):
            return listed
        detail = f"There is no {name.replace('_', ' ')} '{given}' here.{hint(given, map(name_of, offered))}"
        raise UnknownName(detail, at=pointer([name]))

    def _claims(self, request: Call, table: Table[Any, Any]) -> Flaws:
        frame = self.seated(request, table)
        for name, (declared, source) in self.inputs.items():
            given = getattr(request, name)
            is_own = given is None or (isinstance(given, str) and (not source or _among(source.run(frame), given)))
            if declared.type.form == "entry" and not is_own:
                acting = (frame.values[role] for role, word in self.spec.roles.items() if word == "acts")
                yield (name,), f"{next(acting, 'The character')} has no such {name.replace('_', ' ')}."
            frame.values[name] = self._value_of(name, given, frame)

    def _example(self, sheet: Mapping[str, Any]) -> dict[str, Any]:
        roles = {role: word for role, word in self.spec.roles.items() if not word.startswith("optional")}
        body: dict[str, Any] = {role: [sheet] if word == "targets" else sheet for role, word in roles.items()}
        for name, (declared, source) in self.inputs.items():
            if declared.default is ... and not source:
                kind = declared.type
                plain = {"int": max(1, kind.least or 0), "bool": False, "dice": "1d6"}.get(kind.form, name)
                body[name] = kind.among[0] if kind.among else plain
        return body


def _is_plain(value: object) -> bool:
    return isinstance(value, int | str)


def _among(offered: tuple[Any, ...], name: str) -> Any:
    wanted = loosely(name)
    return next((one for one in offered if is_called(one, wanted)), None)


def _gm_only(request: Call, table: Table[Any, Any]) -> Flaws:
    yield (), "Only the GM does this."


def _role_field(role: str, word: str, sheet: type) -> tuple[Any, Any]:
    is_optional, actor = word.startswith("optional"), _PARTS[word.rpartition(" ")[2]][sheet]
    if word.endswith("targets"):
        many = Annotated[tuple[actor, ...], Field(min_length=int(not is_optional), max_length=limits.ACTORS_PER_CALL)]  # type: ignore[valid-type]
        return many, Field(() if is_optional else ..., description=f"The {role.replace('_', ' ')}.")
    return actor | None if is_optional else actor, Field(None if is_optional else ..., description=f"The {role}.")


def _input(declared: Declared, scope: Scope, at: Path) -> Input:
    if declared.type is UNKNOWN:
        raise Mistake
    if not declared.spec.from_:
        return Input(declared, None)
    source = expression(declared.spec.from_, scope, at)
    if source.type.form != "list" or not (source.type.item and source.type.item.is_named):
        raise Mistake(f"`from` needs a list of things that have names, and has {source.type}.")
    if declared.spec.type and not declared.type.takes(source.type.item):
        raise Mistake(f"This needs {declared.type}, and its list has {source.type.item}.")
    inline = declared.inline if declared.spec.type and declared.type.form == "entry" else None
    return Input(Declared(source.type.item, Name, declared.spec, None, inline and Name | inline.__args__[-1]), source)


def _input_field(given: Input) -> tuple[Any, Any]:
    declared, source = given
    is_trusted = bool(source or declared.type.among) if declared.spec.trusted is None else declared.spec.trusted
    marks: list[object] = [Trust.TRUSTED if is_trusted else Trust.UNTRUSTED]
    if source and declared.type.form == "entry":
        marks.append(Field(json_schema_extra={"x-rule-kinds": [declared.type.name]}))
    return declared.as_field(*marks, inline=True)


def _records_in(outcome: type, fields: Mapping[str, Declared]) -> dict[str, Any]:
    hints = get_type_hints(outcome)
    return {
        name: next(_reports_in(hints[name]))
        for name, one in fields.items()
        if name in hints and one.members is not None
    }


def _reports_in(hint: object) -> Iterator[type]:
    if isinstance(hint, type) and issubclass(hint, Report):
        yield hint
    for argument in get_args(hint):
        yield from _reports_in(argument)
