"""Checking an expression, and compiling it to a closure.

It is written as Python writes one, but never run as one. Each node's closure is chosen by the types that were
checked, so a field is read only by a name that the game declared.
"""

import ast
import operator
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.common.errors import Invalid, LimitExceeded
from app.common.names import hint, loosely, slug
from app.common.pointers import Path, pointer
from app.common.work import charge
from app.engine.fields import rule_dice
from app.games.defined.checking import Mention, Mistake, require_name
from app.games.defined.frames import (
    ITSELF,
    LARGEST_NUMBER,
    LONGEST_LIST,
    Code,
    Frame,
    Scope,
    absent,
    bounded,
    is_called,
    loader,
    name_of,
)
from app.games.defined.functions import FUNCTIONS, call
from app.games.defined.value_types import ACTOR, BOOL, DICE, INT, TEXT, UNKNOWN, Type, either, list_of

_DEEPEST = 20
_PLACED = " It is in "
_ORDER = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_EMPTY = {"int": 0, "bool": False}


def _dividing(divide: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def checked(left: Any, right: Any) -> Any:
        if right == 0:
            raise Invalid("The game's rules divide by zero here.")
        return divide(left, right)

    return checked


_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: lambda left, right: bounded(left * right),
    ast.FloorDiv: _dividing(operator.floordiv),
    ast.Mod: _dividing(operator.mod),
}


def expression(source: str, scope: Scope, at: Path, want: Type | None = None, *, may_lack: bool = False) -> Code:
    """It is charged for each time that it runs. Unless it `may_lack` a value, having none is an error then."""
    compiler, tree = Compiler(scope, at), parse(source)
    code = (compiler.maybe if may_lack else compiler.value)(tree, want)
    steps, run = 1 + _size(tree) // 3, code.run

    def charged(frame: Frame) -> Any:
        charge(steps)
        try:
            return run(frame)
        except Invalid as error:
            if error.errors or _PLACED in error.detail:
                raise
            raise Invalid(f"{error.detail}{_PLACED}`{source[:100]}`, at {pointer(('define', *at))}.") from None

    return code._replace(run=charged)


def parse(source: str) -> ast.expr:
    if re.search(r"\b\d*d\d+\b", re.sub(r"'[^']*'|\"[^\"]*\"", "", source)):
        raise Mistake("Dice in an expression go in quotes, as '1d6', and only `roll` rolls them.")
    if re.search(r"[\\#]|\b\d+[a-zA-Z]", re.sub(r"'[^'\\]*'|\"[^\"\\]*\"", "", source)):
        raise Mistake("An expression has no \\ or #, and no letter straight after a number.")
    try:
        return ast.parse(" ".join(source.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        advice = " Compare with ==, and join tests with `and`, `or` and `not`." * bool(re.search("[=&|!]", source))
        raise Mistake(f"'{source[:100]}' is not an expression.{advice}") from None


def _size(tree: ast.AST) -> int:
    return sum(isinstance(node, ast.expr) for node in ast.walk(tree))


def fitted(code: Code, want: Type) -> Code:
    if want is UNKNOWN:
        raise Mistake
    if code.literal is not None and want.form == "dice":
        try:
            dice = rule_dice(code.literal)
        except ValueError as error:
            raise Mistake(f"'{code.literal}' is not dice. {error}") from None
        return Code(DICE, lambda frame: dice)
    if code.literal is not None and want.among and code.literal not in want.among:
        raise Mistake(f"It is never '{code.literal}'.{hint(code.literal, want.among)}")
    if not want.takes(code.type):
        raise Mistake(f"This needs {want}, and has {code.type}.")
    return code


class Compiler:
    def __init__(self, scope: Scope, at: Path) -> None:
        self.scope, self._at, self._depth = scope, at, 0

    def value(self, node: ast.expr, want: Type | None = None) -> Code:
        code = self.maybe(node, want)
        if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.IfExp):
            return code
        run, source = code.run, ast.unparse(node)

        def present(frame: Frame) -> Any:
            if (found := run(frame)) is None:
                raise absent(source)
            return found

        return code._replace(run=present)

    def maybe(self, node: ast.expr, want: Type | None = None) -> Code:
        self.scope.terms.checker.count(1)
        if self._depth == _DEEPEST:
            raise Mistake(f"An expression nests at most {_DEEPEST} deep. Split it with `let`.")
        self._depth += 1
        code = self._node(node, want)
        self._depth -= 1
        if code.type is UNKNOWN:
            raise Mistake
        return fitted(code, want) if want else code

    def _node(self, node: ast.expr, want: Type | None) -> Code:  # noqa: C901
        match node:
            case ast.Constant(value=value):
                return _constant(value)
            case ast.Name(id=name):
                return self._name(name)
            case ast.Attribute(value=holder, attr=name):
                return self._field(self.value(holder), name)
            case ast.Subscript(value=holder, slice=key):
                return self._item(self.value(holder), key)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                holds = self.value(operand, BOOL).run
                return Code(BOOL, lambda frame: not holds(frame))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                number = self.value(operand, INT).run
                return Code(INT, lambda frame: -number(frame))
            case ast.BinOp():
                return self._arithmetic(node)
            case ast.BoolOp(op=op, values=values):
                tests, join = [self.value(one, BOOL).run for one in values], all if isinstance(op, ast.And) else any
                return Code(BOOL, lambda frame: join(test(frame) for test in tests))
            case ast.Compare():
                pairs = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
                tests = [self._comparison(*pair) for pair in pairs]
                return Code(BOOL, tests[0] if len(tests) == 1 else lambda frame: all(test(frame) for test in tests))
            case ast.IfExp():
                holds = self.value(node.test, BOOL).run
                kind, (yes, no) = _alike([self.maybe(one, want) for one in (node.body, node.orelse)])
                return Code(kind or UNKNOWN, lambda frame: yes(frame) if holds(frame) else no(frame))
            case ast.List(elts=items):
                kind, runs = _alike([self.value(one, want and want.item) for one in items])
                return Code(list_of(kind), lambda frame: tuple(run(frame) for run in runs))
            case ast.GeneratorExp() | ast.ListComp():
                return self._comprehension(node)
            case ast.Call(func=ast.Name(id="given"), args=[argument], keywords=[]):
                found = self.maybe(argument).run
                return Code(BOOL, lambda frame: found(frame) is not None)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                if name not in FUNCTIONS:
                    raise Mistake(f"There is no function '{name}'.{hint(name, ('given', *FUNCTIONS))}")
                return call(name, [self.value(one) for one in arguments])
        raise Mistake(f"An expression cannot have `{ast.unparse(node)[:50]}`.")

    def _name(self, name: str) -> Code:
        scope = self.scope
        if name in ("true", "false"):
            return _constant(name == "true")
        if name in scope.names:
            return Code(scope.names[name], lambda frame: frame.values.get(name))
        if name == "options":
            return Code(scope.terms.options, lambda frame: frame.world.rules.options)
        if scope.is_a_sheets:
            return self._field(Code(ACTOR, lambda frame: frame.values[ITSELF]), name)
        if scope.terms.reader(name):
            actor = next((one for one, kind in scope.names.items() if kind is ACTOR), "actor")
            raise Mistake(f"Say whose '{name}' it is, as in {actor}.{name}.")
        raise Mistake(f"Nothing is called '{name}' here.{hint(name, scope.names)}")

    def _field(self, holder: Code, name: str) -> Code:
        terms, run = self.scope.terms, holder.run
        if holder.type.form == "actor":
            if not (reader := terms.reader(name)):
                raise Mistake(f"A character has no '{name}'.{hint(name, terms.readable())}")
            read = reader.read
            return Code(reader.type, lambda frame: read(frame.world, run(frame)))
        if holder.type.form == "map":
            return self._item(holder, ast.Constant(name))
        if name not in holder.type.fields:
            raise Mistake(f"There is no '{name}' in {holder.type}.{hint(name, holder.type.fields)}")
        kind = holder.type.fields[name]
        if holder.type.form == "carried":
            return Code(kind, lambda frame: run(frame)[name])
        # An entry that is not out of someone's items has no count of its own.
        otherwise = {"count": 1, "equipped": False}.get(name)
        return _loaded(kind, lambda frame: getattr(run(frame), name, otherwise))

    def _item(self, holder: Code, key: ast.expr) -> Code:
        kind, run = holder.type, holder.run
        if kind.form == "list" and isinstance(key, ast.Slice) and key.step is None:
            ends = (key.lower or ast.Constant(0), key.upper or ast.Constant(LONGEST_LIST))
            low, high = (self.value(end, INT).run for end in ends)
            return Code(kind, lambda frame: _short(run(frame)[int(low(frame)) : int(high(frame))]))
        if kind.form == "list" and kind.item:
            index = self.value(key, INT).run

            def at_index(frame: Frame) -> Any:
                items, place = run(frame), int(index(frame))
                return items[place] if -len(items) <= place < len(items) else None

            return Code(kind.item, at_index)
        name, item = self.key_into(kind, key)
        if kind.form == "map":
            empty = _EMPTY.get(item.form)
            return Code(item, lambda frame: run(frame).get(name(frame), empty))
        return _loaded(item, lambda frame: getattr(run(frame), name(frame)))

    def key_into(self, kind: Type, key: ast.expr) -> tuple[Callable[[Frame], str], Type]:
        """The name in `holder[key]`, and the type of what is there."""
        if kind.form == "list":
            raise Mistake("A list changes only as a whole.")
        if kind.form not in ("map", "record"):
            raise Mistake(f"Only a list, a map or a record takes [ ], and this is {kind}.")
        name = self.value(key, TEXT)
        if kind.item:
            return lambda frame: slug(name.run(frame)), kind.item
        if not name.type.among or not set(name.type.among) <= kind.fields.keys():
            if name.literal is not None:
                raise Mistake(f"There is no '{name.literal}' in {kind}.{hint(name.literal, kind.fields)}")
            raise Mistake(f"What is in [ ] must be a word, `among` these: {', '.join(kind.fields)}.")
        item, _ = _alike([Code(kind.fields[one], name.run) for one in name.type.among])
        return name.run, item or UNKNOWN

    def _arithmetic(self, node: ast.BinOp) -> Code:
        if isinstance(node.op, ast.Div):
            raise Mistake("Numbers are whole, so divide with //, which rounds down.")
        if type(node.op) not in _ARITHMETIC:
            raise Mistake("Arithmetic has +, -, *, // and %.")
        first, second = self.value(node.left), self.value(node.right)
        if first.type.form == "list" and isinstance(node.op, ast.Add):
            kind, (head, tail) = _alike([first, second])
            return Code(kind or UNKNOWN, lambda frame: _short((*head(frame), *tail(frame))))
        left, right, apply = fitted(first, INT).run, fitted(second, INT).run, _ARITHMETIC[type(node.op)]
        return Code(INT, lambda frame: apply(left(frame), right(frame)))

    def _comparison(self, first: ast.expr, op: ast.cmpop, second: ast.expr) -> Callable[[Frame], bool]:
        if compare := _ORDER.get(type(op)):
            low, high = self.value(first, INT).run, self.value(second, INT).run
            return lambda frame: compare(low(frame), high(frame))
        if isinstance(op, ast.Is | ast.IsNot):
            raise Mistake("Compare with == or !=, and ask whether something has a value with given().")
        left, right, wanted = self.value(first), self.value(second), isinstance(op, ast.Eq | ast.In)
        if isinstance(op, ast.Eq | ast.NotEq):
            if DICE in (left.type, right.type):
                left, right = fitted(left, DICE), fitted(right, DICE)
            same = self._sameness(left, right)
            return lambda frame: same(left.run(frame), right.run(frame)) == wanted
        if right.type.form == "map":
            name = fitted(left, TEXT).run
            return lambda frame: (slug(name(frame)) in right.run(frame)) == wanted
        if right.type.form != "list" or not right.type.item:
            raise Mistake(f"`in` needs a list or a map, and has {right.type}.")
        if isinstance(second, ast.List):
            for item in second.elts:
                self._sameness(left, self.value(item))
        same = self._sameness(left, Code(right.type.item, right.run), is_checked=isinstance(second, ast.List))

        def is_in(frame: Frame) -> bool:
            sought, items = left.run(frame), _short(right.run(frame))
            return any(same(sought, one) for one in items) == wanted

        return is_in

    def _sameness(self, left: Code, right: Code, *, is_checked: bool = False) -> Callable[[Any, Any], bool]:
        for one, other in ((left, right), (right, left)):
            if one.literal is not None and other.literal is None and not is_checked:
                fitted(one, other.type if other.type.among else TEXT)
                if other.type.name == "condition":
                    self.scope.terms.checker.mentions.append(Mention("condition", one.literal, self._at))
        if left.type.among and right.type.among:
            return operator.eq
        if left.type.is_named and right.type.is_named:
            return _has_one_name
        if left.type.form == right.type.form and left.type.form in ("int", "bool", "actor", "dice"):
            return operator.eq
        raise Mistake(f"This compares {left.type} with {right.type}.")

    def _comprehension(self, node: ast.GeneratorExp | ast.ListComp) -> Code:
        match node.generators:
            case [ast.comprehension(target=ast.Name(id=name), iter=source, ifs=filters, is_async=0)]:
                require_name(name, self.scope.names)
            case _:
                raise Mistake("Write it as `... for name in list`, with one `for`.")
        items, outer = self.value(source), self.scope
        if items.type.form != "list" or not items.type.item:
            raise Mistake(f"`for` needs a list, and has {items.type}. For a map's names, use keys().")
        self.scope = replace(outer, names=outer.names | {name: items.type.item})
        tests, element = [self.value(one, BOOL).run for one in filters], self.value(node.elt)
        self.scope, steps = outer, 1 + _size(node) // 3

        def run(frame: Frame) -> tuple[Any, ...]:
            inner, found = Frame(frame.world, dict(frame.values)), []
            charge(len(frame.values) // 20)
            for inner.values[name] in items.run(frame):
                charge(steps)
                if all(test(inner) for test in tests):
                    found.append(element.run(inner))
            return tuple(found)

        return Code(list_of(element.type), run)


def _constant(value: object) -> Code:
    if isinstance(value, str) and value.isprintable() and len(value) <= 100:
        return Code(Type("text", among=(value,)), lambda frame: value, value)
    if isinstance(value, int) and value <= LARGEST_NUMBER:
        return Code(BOOL if isinstance(value, bool) else INT, lambda frame: value)
    raise Mistake(f"A value is a whole number up to {LARGEST_NUMBER:,}, true, false, or up to 100 letters in quotes.")


def _alike(codes: list[Code]) -> tuple[Type | None, list[Callable[[Frame], Any]]]:
    if any(one.type is DICE for one in codes):
        codes = [fitted(one, DICE) for one in codes]
    kind = codes[0].type if codes else None
    for one in codes:
        if kind and not (kind := either(before := kind, one.type)):
            raise Mistake(f"These must be alike, and are {before} and {one.type}.")
    return kind, [one.run for one in codes]


def _loaded(kind: Type, run: Callable[[Frame], Any]) -> Code:
    load = loader(kind)
    return Code(kind, (lambda frame: load(frame.world, run(frame))) if load else run)


def _has_one_name(one: Any, other: Any) -> bool:
    charge(3)
    return is_called(one, loosely(name_of(other))) or is_called(other, loosely(name_of(one)))


def _short(items: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(items) > LONGEST_LIST:
        raise LimitExceeded(f"A game's lists are limited to {LONGEST_LIST:,} items.")
    charge(len(items) // 4)
    return items
