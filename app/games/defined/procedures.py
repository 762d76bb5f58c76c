"""A defined game's procedures, and the rules that they and its actions become."""

from collections.abc import Callable, Mapping
from typing import Any

from app.common.names import hint
from app.common.pointers import Path
from app.engine.table import Seat
from app.games.defined.checking import Checker, Mistake, require_name
from app.games.defined.conditions import ConditionSet
from app.games.defined.fields import Declarations, Declared
from app.games.defined.format import Definition, Described, ProcedureSpec
from app.games.defined.frames import Frame, Scope, World, loader
from app.games.defined.places import title
from app.games.defined.steps import Block, Procedure
from app.games.defined.value_types import Type

SHEET = "sheet"
_LONGEST_CHAIN = 8
_ZEROES = {"int": 0, "bool": False, "text": ""}


class Procedures:
    """One is compiled when it is first named, so they can be written in any order."""

    def __init__(
        self,
        checker: Checker,
        definition: Definition,
        prefix: str,
        declarations: Declarations,
        conditions: ConditionSet,
    ) -> None:
        self.conditions, self.declarations, self.checker = conditions, declarations, checker
        self.rules: list[dict[str, Any]] = []
        """As a ruleset would write them."""
        self._definition, self._prefix = definition, prefix
        self._compiled: dict[str, Procedure | None] = {}
        self._open: list[str] = []

    def rule_id(self, name: str) -> str | None:
        is_known = name == SHEET or name in self._definition.procedures or name in self._definition.actions
        return f"{self._prefix}.{name}" if is_known else None

    def describe(self, name: str, spec: Described) -> str:
        """Make it a rule, and give that rule's id."""
        told = spec.model_dump(mode="json", include={"text", "origin", "assumed"}, exclude_none=True)
        self.rules.append(
            {"id": f"{self._prefix}.{name}", "kind": "procedure", "name": spec.name or title(name)} | told
        )
        return f"{self._prefix}.{name}"

    def procedure(self, name: str) -> Procedure:
        if name not in self._definition.procedures:
            raise Mistake(f"There is no procedure '{name}'.{hint(name, self._definition.procedures)}")
        if name in self._open:
            raise Mistake(f"These form a cycle: {' > '.join([*self._open[self._open.index(name) :], name])}.")
        if name not in self._compiled:
            if len(self._open) == _LONGEST_CHAIN:
                raise Mistake(f"Procedures may lead to one another at most {_LONGEST_CHAIN} deep.")
            self._open.append(name)
            self._compiled[name] = None
            with self.checker.at(("procedures", name)):
                self._compiled[name] = self._compile(name, ("procedures", name))
            self._open.pop()
        if not (procedure := self._compiled[name]):
            raise Mistake
        return procedure

    def hook(self, name: str, *takes: Type) -> Callable[..., dict[str, Any]]:
        """A procedure that the service itself carries out, on a seat."""
        procedure = self.procedure(name)
        first, rest = list(procedure.takes)[: len(takes)], list(procedure.takes)[len(takes) :]
        fits = len(first) == len(takes) and all(procedure.takes[one].takes(takes[at]) for at, one in enumerate(first))
        if not fits or any(one not in procedure.defaults for one in rest):
            raise Mistake(f"{name} must take {', then '.join(map(str, takes))}, and need nothing else.")

        def run(seat: Seat[Any], *more: object) -> dict[str, Any]:
            return procedure.run(World(seat.table.rules, seat.table), dict(zip(first, (seat, *more), strict=True)))

        return run

    def _compile(self, name: str, at: Path) -> Procedure:
        require_name(name, (SHEET, *self._definition.actions))
        spec: ProcedureSpec = self.checker.read(ProcedureSpec, self._definition.procedures[name], at)
        takes = self.declarations.all(spec.takes, (*at, "takes"), (), "actor")
        gives = self.declarations.all(spec.gives, (*at, "gives"), takes)
        names = {key: one.type for key, one in (takes | gives).items()}
        block = Block(self, Scope(self.conditions.characters.terms, names), self.describe(name, spec))
        body, starts = block.steps(spec.steps, (*at, "steps")), starting_values(gives)
        defaults = {key: _default_of(one) for key, one in takes.items() if one.default is not ...}

        def run(world: World, given: dict[str, Any]) -> dict[str, Any]:
            frame = Frame(world, given | {key: start(world) for key, start in starts.items()})
            frame.values |= {key: default(world) for key, default in defaults.items() if given.get(key) is None}
            body(frame)
            return {key: frame.values[key] for key in gives}

        types = ({key: one.type for key, one in fields.items()} for fields in (takes, gives))
        return Procedure(next(types), defaults, next(types), run, block.rolls, block.refuses, block.depth)


def starting_values(fields: Mapping[str, Declared]) -> dict[str, Callable[[World], Any]]:
    """With no default, a number starts at 0, a test as false, and a word as the first."""
    return {name: _default_of(one) for name, one in fields.items()}


def _default_of(one: Declared) -> Callable[[World], Any]:
    zero = one.type.among[0] if one.type.among else _ZEROES.get(one.type.form)
    value, load = zero if one.default is ... else one.default, loader(one.type)
    return (lambda world: load(world, value)) if load else lambda world: value
