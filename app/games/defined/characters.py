"""A defined game's sheet, and all that can be read from it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal

from pydantic import Field, TypeAdapter

from app.common.models import Report
from app.common.pointers import Path
from app.common.work import charge
from app.engine.effects import Effects, untraced
from app.engine.rules import Handle, Held, Rule
from app.engine.sheet import Recomputed
from app.engine.table import Seat, refusal
from app.games.defined.belongings import OTHER, Belongings
from app.games.defined.checking import Checker, Mistake, require_name
from app.games.defined.expressions import expression
from app.games.defined.fields import Declarations, Declared
from app.games.defined.format import Definition, Expression
from app.games.defined.frames import ITSELF, Code, Frame, Reader, Scope, Terms, World, bounded, loader
from app.games.defined.sheet import Condition, DefinedSheet
from app.games.defined.value_types import BOOL, INT, TEXT, UNKNOWN, Type, list_of

BUILT_IN = ("derived", "carried", "down", "can_act", *DefinedSheet.model_fields, *dir(DefinedSheet))
_LONGEST_CHAIN = 8
_EXPRESSION: TypeAdapter[str] = TypeAdapter(Expression)
_SHOWN: dict[str, type] = {"int": int, "bool": bool, "text": str}


class Characters:
    """A derived value is compiled when it is first named, so they can be written in any order."""

    def __init__(
        self,
        checker: Checker,
        definition: Definition,
        declarations: Declarations,
        fields: Mapping[str, Declared],
        options: Type,
        rule: Handle[Rule],
    ) -> None:
        self.fields, self.rule, self._checker, self._declarations = fields, rule, checker, declarations
        kinds = {name: declarations.kinds[name] for name in definition.carried if name in declarations.kinds}
        self.belongings = Belongings(tuple(kinds), rule)
        other = Type("record", "item", fields={"name": TEXT, "count": INT, "equipped": BOOL, "weight": INT})
        carried = Type("carried", fields={k: list_of(v) for k, v in (kinds | {OTHER: other}).items()})
        writable = {name: one.type for name, one in fields.items()} | {"money": Type("int", least=0)}
        self.terms = Terms(checker, options, carried, self.reader, lambda: [*self._readers, *self._written], writable)
        self._readers: dict[str, Reader] = {name: _field_reader(name, kind) for name, kind in writable.items()} | {
            "name": Reader(TEXT, lambda world, actor: getattr(actor, "name", None) or actor.sheet.name or ""),
            "conditions": Reader(list_of(declarations.kinds["condition"]), _conditions),
            "carried": Reader(carried, self._carried),
        }
        self._written: dict[str, tuple[object, Path]] = {}
        self._depths: dict[str, int] = {}
        self._open: list[str] = []
        for name, source in definition.derived.items():
            with checker.at(("derived", name)):
                require_name(name, (*BUILT_IN, *fields))
                self._written[name] = source, ("derived", name)
        self._holding = [name for name, one in fields.items() if (one.type.item or one.type).form == "entry"]

    def define(self, name: Literal["down", "can_act"], source: str) -> None:
        self._written[name] = source, (name,)

    def code(self, source: str, at: Path, want: Type | None = None) -> Callable[[World, Any], Any]:
        """An expression in a sheet's terms."""
        return _of_an_actor(expression(source, self.scope(), at, want))

    def scope(self) -> Scope:
        return Scope(self.terms, is_a_sheets=True)

    def reader(self, name: str) -> Reader | None:
        if name in self._open:
            raise Mistake(f"These form a cycle: {' > '.join([*self._open[self._open.index(name) :], name])}.")
        if name in self._written and name not in self._readers:
            self._compile(name)
        if self._open and name in self._depths:
            self._depths[self._open[-1]] = max(self._depths[self._open[-1]], self._depths[name] + 1)
        return self._readers.get(name)

    @property
    def derived(self) -> dict[str, Reader]:
        found = {name: self.reader(name) for name in self._written}
        return {name: one for name, one in found.items() if one and name not in ("down", "can_act")}

    def holds(self, name: Literal["down", "can_act"], world: World, actor: Any) -> bool:
        return bool(self._readers[name].read(world, actor))

    def require_able(self, seat: Seat[Any], world: World | None = None, *, calm: bool = False) -> None:
        world = world or World(seat.table.rules)
        if not self.holds("can_act", world, seat):
            if held := next((one for one in _conditions(world, seat) if one.helpless), None):
                raise refusal(held, f"{seat} is {held.name}, and cannot act.")
            raise refusal(self.rule, f"{seat} {'is down, and ' * self.holds('down', world, seat)}cannot act.")

    def model(self, game_id: str) -> tuple[type[DefinedSheet], Any]:
        """The sheet's, and that of its `derived`."""
        shown = {name: _SHOWN[one.type.form] for name, one in self.derived.items() if one.type.is_scalar}
        derived = self._declarations.report_of("derived", Report, shown, "What follows from the sheet.")
        fields: dict[str, Any] = {"game": (Literal[game_id], Field(game_id, description="Its game."))}
        fields |= {name: one.as_field(inline=True) for name, one in self.fields.items()}
        recomputed: Any = Recomputed
        fields["derived"] = recomputed[derived], Field(None, description="Worked out afresh, whatever is sent.")
        return self._declarations.model("sheet", DefinedSheet, fields, "A character."), derived

    def _compile(self, name: str) -> None:
        too_deep = Mistake(f"Derived values may build on one another at most {_LONGEST_CHAIN} deep.")
        if len(self._open) == _LONGEST_CHAIN:
            raise too_deep
        (source, at), reader = self._written[name], Reader(UNKNOWN, lambda world, actor: None)
        self._open.append(name)
        self._depths[name] = 1
        with self._checker.at(at):
            want = BOOL if name in ("down", "can_act") else None
            code = expression(self._checker.read(_EXPRESSION, source, at), self.scope(), at, want)
            if self._depths[name] > _LONGEST_CHAIN:
                raise too_deep
            reader = Reader(INT if code.type.form == "int" else code.type, self._worked_out(name, code))
        self._readers[self._open.pop()] = reader

    def _worked_out(self, name: str, code: Code) -> Callable[[World, Any], Any]:
        run = _of_an_actor(code)

        def read(world: World, actor: Any) -> Any:
            known = world.known_of(actor.sheet)
            if name not in known:
                value = run(world, actor)
                if code.type.form == "int":
                    note = actor.note if isinstance(actor, Seat) else untraced
                    value = bounded(self._effects(world, actor.sheet).adjust(value, name, note=note))
                elif name == "can_act":
                    value = value and not any(one.helpless for one in _conditions(world, actor))
                known[name] = value
            return known[name]

        return read

    def _effects(self, world: World, sheet: DefinedSheet) -> Effects:
        known = world.known_of(sheet)
        if "its effects" not in known:
            known["its effects"] = Effects(self._held(world, sheet))
        effects: Effects = known["its effects"]
        return effects

    def _held(self, world: World, sheet: DefinedSheet) -> Iterator[Held[Rule]]:
        rules = world.rules
        yield from rules.held(Condition, (one.name for one in sheet.conditions))
        yield from sheet.custom_rules(self.rule)
        yield from map(Held, self.belongings.in_use(rules, sheet))
        for name in self._holding:
            kind, given = self.fields[name].type, getattr(sheet, name)
            picks = given.values() if isinstance(given, dict) else given if isinstance(given, tuple) else [given]
            for key, _, choice in (pick.partition(":") for pick in picks if isinstance(pick, str)):
                yield Held(rules.named(((kind.item or kind).name,), key), choice or None)

    def _carried(self, world: World, actor: Any) -> Any:
        known = world.known_of(actor.sheet)
        if "carried" not in known:
            known["carried"] = self.belongings.carried(world.rules, actor.sheet)
        return known["carried"]


def _of_an_actor(code: Code) -> Callable[[World, Any], Any]:
    run = code.run
    return lambda world, actor: run(Frame(world, {ITSELF: actor}))


def _field_reader(name: str, kind: Type) -> Reader:
    if load := loader(kind):
        return Reader(kind, lambda world, actor: load(world, getattr(actor.sheet, name)))
    return Reader(kind, lambda world, actor: getattr(actor.sheet, name))


def _conditions(world: World, actor: Any) -> tuple[Condition, ...]:
    charge(len(actor.sheet.conditions))
    return tuple(world.rules.get(Condition, one.name.partition(":")[0]) for one in actor.sheet.conditions)
