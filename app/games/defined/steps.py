"""Checking a list of steps, and compiling it. A step's closure returns true to stop those around it."""

import ast
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

from app.common.errors import LimitExceeded, UnknownName
from app.common.names import hint, slug
from app.common.pointers import Path
from app.common.work import charge
from app.dice.unknown import Unknown
from app.engine.table import Seat, refusal
from app.games.common.belongings import custom_stack, put, take
from app.games.common.bookkeeping import Wanted
from app.games.common.custom import CustomItem
from app.games.defined.checking import Mention, Mistake, require_name
from app.games.defined.conditions import ConditionSet
from app.games.defined.expressions import Compiler, expression, parse
from app.games.defined.fields import LARGEST
from app.games.defined.format import Step
from app.games.defined.frames import LONGEST_LIST, Code, Frame, Scope, World, absent, bounded
from app.games.defined.places import fields_with, in_words, title, type_at, value_at, within
from app.games.defined.templates import dice_and_modifier, dice_template, text_template
from app.games.defined.value_types import ACTOR, BOOL, DICE, INT, TEXT, UNKNOWN, Type, list_of

MOST_REPEATS = 100
DEEPEST = 24
Run = Callable[[Frame], object]
_TOO_LATE = "A refusal must come before the first roll, so that the dice cannot decide whether a move is allowed."


class Procedure(NamedTuple):
    takes: Mapping[str, Type]
    defaults: Mapping[str, Callable[[World], Any]]
    gives: Mapping[str, Type]
    run: Callable[[World, dict[str, Any]], dict[str, Any]]
    rolls: bool = False
    refuses: bool = False
    depth: int = 0


class Surroundings(Protocol):
    """The rest of the game."""

    conditions: ConditionSet

    def procedure(self, name: str) -> Procedure: ...

    def rule_id(self, name: str) -> str | None: ...


@dataclass
class Block:
    """The steps of one action or procedure. A name holds from where it is first given a value to the end."""

    game: Surroundings
    scope: Scope
    rule: str
    fixed: frozenset[str] = frozenset()
    """The names that cannot be given another value."""
    records: Mapping[str, Any] = field(default_factory=dict)
    """For each list of records in the outcome, their class."""
    assigned: set[str] = field(default_factory=set)
    rolls: bool = False
    refuses: bool = False
    depth: int = 0
    _level: int = 0

    def steps(self, written: Sequence[object], at: Path) -> Run:
        self._level += 1
        self.depth, runs = max(self.depth, self._level), []
        for index, given in enumerate(written):
            with self.scope.terms.checker.at((*at, index)):
                try:
                    runs.append(self._step(self.scope.terms.checker.read(Step, given, (*at, index)), (*at, index)))
                except Mistake:
                    self._pass_over(given)
                    raise
        self._level -= 1

        def run(frame: Frame) -> bool:
            charge(len(runs))
            return any(step(frame) for step in runs)

        return run

    def _pass_over(self, given: object) -> None:
        """What a broken step would have named is no further mistake where it is used."""
        if isinstance(given, dict):
            names = [*given["let"]] if isinstance(given.get("let"), dict) else []
            for name in (*names, given.get("as")):
                self.scope.names.setdefault(str(name), UNKNOWN)

    def _step(self, step: Step, at: Path) -> Run:
        holds = None
        with self.scope.terms.checker.at((*at, "if")):
            holds = self._value(step.if_, at, BOOL) if step.if_ else None
        cite, rolled = self._citing(step.rule, at), self.rolls
        act: Run = getattr(self, f"_{step.verb}")(step, cite, at) if step.verb else lambda frame: None
        otherwise = None
        if step.else_ is not None:  # only one branch is taken, so the other's rolls do not come before this one
            rolled, self.rolls = self.rolls, rolled
            otherwise = self.steps(step.else_, (*at, "else"))
            self.rolls |= rolled
        if step.trace or step.say:
            act = self._told(step, act, cite, at)
        if holds is None:
            return act
        return lambda frame: act(frame) if holds(frame) else otherwise and otherwise(frame)

    def _told(self, step: Step, act: Run, cite: Callable[[Frame], str], at: Path) -> Run:
        trace, say = (text and text_template(text, self.scope, at) for text in (step.trace, step.say))
        who = self._who(step, at, needed=False)

        def run(frame: Frame) -> object:
            stops, table = act(frame), frame.world.table
            assert table, "steps run only in a call"
            if trace:
                (who(frame) or table).note(cite(frame), trace(frame))
            if say:
                table.say(say(frame))
            return stops

        return run

    def _value(self, source: str, at: Path, want: Type | None = None) -> Callable[[Frame], Any]:
        return expression(source, self.scope, at, want).run

    def _who(self, step: Step, at: Path, *, needed: bool = True) -> Callable[[Frame], Any]:
        name = step.who or next((one for one, kind in self.scope.names.items() if kind is ACTOR), None)
        if name is None:
            if needed:
                raise Mistake("Say `who`.")
            return lambda frame: None
        return expression(name, self.scope, at, ACTOR, may_lack=not needed).run

    def _citing(self, source: str | None, at: Path) -> Callable[[Frame], str]:
        if source is None or (source not in self.scope.names and self.game.rule_id(source)):
            rule_id = self.game.rule_id(source or "") or self.rule
            return lambda frame: rule_id
        entry = expression(source, self.scope, at, may_lack=True)
        if entry.type.form != "entry":
            raise Mistake(f"`rule` names an action, a procedure or a catalogue's entry, and not {entry.type}.")
        return lambda frame: getattr(entry.run(frame), "id", self.rule)

    def _name(self, name: str, kind: Type) -> None:
        """Give a name its type, or hold it to the one that it has."""
        require_name(name, self.fixed)
        self.assigned.add(name)
        known = self.scope.names.setdefault(name, _widened(kind))
        if known is not UNKNOWN and not known.takes(kind):
            raise Mistake(f"'{name}' is {known}, and cannot become {kind}.")

    def _refusing(self) -> None:
        self.refuses = True
        if self.rolls:
            raise Mistake(_TOO_LATE)

    def _require(self, step: Step, cite: Callable[[Frame], str], at: Path) -> Run:
        self._refusing()
        holds, why = self._value(step.require or "", at, BOOL), text_template(step.refusal or "", self.scope, at)

        def run(frame: Frame) -> None:
            if not holds(frame):
                raise refusal(cite(frame), why(frame))

        return run

    def _let(self, step: Step, cite: object, at: Path) -> Run:
        assignments = []
        for name, source in (step.let or {}).items():
            with self.scope.terms.checker.at((*at, "let", name)):
                try:
                    code = expression(source, self.scope, at, self.scope.names.get(name), may_lack=True)
                    self._name(name, code.type)
                finally:
                    self.scope.names.setdefault(name, UNKNOWN)
                assignments.append((name, code.run, code.type.form == "int"))

        def run(frame: Frame) -> None:
            for name, value_of, is_number in assignments:
                value = value_of(frame)
                frame.values[name] = bounded(value) if is_number and value is not None else value

        return run

    def _roll(self, step: Step, cite: Callable[[Frame], str], at: Path) -> Run:
        self.rolls, name = True, step.as_ or ""
        dice, who = dice_template(step.roll or "", self.scope, at), self._who(step, at, needed=False)
        plus = self._value(step.plus or "0", at, INT)
        times = step.times and self._value(step.times, at, INT)
        if not (purpose := slug(step.for_ or name).replace("_", " ")) or "{" in (step.for_ or ""):
            raise Mistake("`for` is a word or two, with no braces.")
        self._name(name, list_of(INT) if times else INT)

        def run(frame: Frame) -> None:
            roller: Any = who(frame) or frame.world.table
            formula, modifier = dice_and_modifier(dice(frame))
            bonus = bounded(plus(frame) + modifier)
            totals = [roller.roll(formula, purpose, bonus) for _ in range(_repeats(times(frame)) if times else 1)]
            frame.values[name] = tuple(totals) if times else totals[0]
            if not step.trace:
                added = f"{bonus:+}" if type(bonus) is Unknown or bonus else ""
                roller.note(
                    cite(frame), f"{purpose.capitalize()}, on {formula}{added}: {', '.join(map(format, totals))}"
                )

        return run

    def _change(self, step: Step, cite: Callable[[Frame], str], at: Path) -> Run:
        changes = []
        for target, source in (step.change or {}).items():
            with self.scope.terms.checker.at((*at, "change", target)):
                who, keys, kind = self._place(parse(target), at)
                if not (
                    kind.is_scalar or (kind.form == "list" and kind.item and (kind.item.is_scalar or kind.item.model))
                ):
                    raise Mistake(
                        f"Only a number, a test, text, or a list of those or of records changes. This is {kind}."
                    )
                changes.append((who, keys, kind, self._value(source, at, kind)))

        def run(frame: Frame) -> None:
            for who, keys, kind, value_of in changes:
                seat, path, new = who(frame), [key(frame) for key in keys], value_of(frame)
                if kind.form == "int":
                    new = within(bounded(new), kind.least, kind.most)
                old = value_at(seat.sheet, path)
                if Unknown in (type(old), type(new)) or old != new:
                    text = None if step.trace else f"{title(' '.join(path))}: {in_words(old)} to {in_words(new)}"
                    seat.change(cite(frame), text, **fields_with(seat.sheet, path, new))

        return run

    def _place(self, node: ast.expr, at: Path) -> tuple[Callable[[Frame], Seat[Any]], list[Any], Type]:
        """Whose sheet it is on, the steps to it from there, and its type."""
        compiler = Compiler(self.scope, at)
        if not isinstance(node, ast.Attribute | ast.Subscript):
            raise Mistake("What changes is a field of a character, such as target.hp. For a name, use `let`.")
        holder = compiler.value(node.value)
        if holder.type is ACTOR and isinstance(node, ast.Attribute):
            if node.attr not in self.scope.terms.writable and self.scope.terms.reader(node.attr):
                raise Mistake(f"'{node.attr}' follows from the sheet's own fields. Change one of those.")
            sheet = Type("record", "sheet", fields=dict(self.scope.terms.writable))
            return holder.run, [lambda frame: node.attr], type_at(sheet, [node.attr])
        who, keys, kind = self._place(node.value, at)
        key, inner = compiler.key_into(kind, ast.Constant(node.attr) if isinstance(node, ast.Attribute) else node.slice)
        return who, [*keys, key], inner

    def _do(self, step: Step, cite: object, at: Path) -> Run:
        procedure, given = self.game.procedure(step.do or ""), step.with_ or {}
        for name, kind in procedure.gives.items():
            self._name(name, kind)
        if procedure.refuses:
            self._refusing()
        self.rolls |= procedure.rolls
        self.depth = max(self.depth, self._level + procedure.depth)
        if self.depth > DEEPEST:
            raise Mistake(f"Steps and procedures may lie inside one another at most {DEEPEST} deep.")
        for name in given.keys() - procedure.takes.keys():
            raise Mistake(f"{step.do} takes no '{name}'.{hint(name, procedure.takes)}")
        arguments: dict[str, Callable[[Frame], Any]] = {}
        for name, kind in procedure.takes.items():
            if name in given or name in self.scope.names:
                arguments[name] = expression(given.get(name, name), self.scope, at, kind, may_lack=True).run
            elif name not in procedure.defaults:
                raise Mistake(f"{step.do} takes '{name}'. Give it under `with`.")

        def run(frame: Frame) -> None:
            frame.values |= procedure.run(frame.world, {name: value(frame) for name, value in arguments.items()})

        return run

    def _then(self, step: Step, cite: object, at: Path) -> Run:
        return self.steps(step.then or [], (*at, "then"))

    def _each(self, step: Step, cite: object, at: Path) -> Run:
        items = expression(step.each or "", self.scope, at)
        if items.type.form != "list" or not items.type.item:
            raise Mistake(f"`each` needs a list, and has {items.type}.")
        return self._loop(step, items, at)

    def _repeat(self, step: Step, cite: object, at: Path) -> Run:
        count = self._value(step.repeat or "", at, INT)
        return self._loop(step, Code(list_of(INT), lambda frame: range(1, _repeats(count(frame)) + 1)), at)

    def _loop(self, step: Step, items: Code, at: Path) -> Run:
        name = step.as_ or "time"
        if step.as_:
            self._name(name, items.type.item or UNKNOWN)
        rolled, refused, self.refuses = self.rolls, self.refuses, False
        body = self.steps(step.steps or [], (*at, "steps"))
        if self.refuses and self.rolls and not rolled:  # the second time round, it would come after a roll
            raise Mistake(_TOO_LATE)
        self.refuses |= refused

        def run(frame: Frame) -> bool:
            table = frame.world.table
            for number, item in enumerate(items.run(frame), 1):
                charge(5)
                if step.as_:
                    frame.values[name] = item
                with table.step(f"{name}{number}") if table else nullcontext():
                    if body(frame):
                        return True
            return False

        return run

    def _append(self, step: Step, cite: Callable[[Frame], str], at: Path) -> Run:
        if "." in (name := step.append or ""):
            return self._append_to_a_sheet(step, cite, at)
        self.assigned.add(name)
        if name not in self.records:
            raise Mistake(f"The outcome has no list of records called '{name}'.{hint(name, self.records)}")
        fields, record = (self.scope.names[name].item or UNKNOWN).fields, self.records[name]
        values = {key: self._reported(key, kind, at) for key, kind in fields.items()}

        def run(frame: Frame) -> None:
            if len(earlier := frame.values[name] or ()) >= LONGEST_LIST:
                raise LimitExceeded(f"A game's lists are limited to {LONGEST_LIST:,} items.")
            frame.values[name] = (*earlier, record(**{key: value(frame) for key, value in values.items()}))

        return run

    def _append_to_a_sheet(self, step: Step, cite: Callable[[Frame], str], at: Path) -> Run:
        who, keys, kind = self._place(parse(step.append or ""), at)
        item = kind.item if kind.form == "list" else None
        if not (item and item.model and all(one.is_scalar or one is DICE for one in item.fields.values())):
            raise Mistake(f"`append` needs a list of records that hold only plain values, and has {kind}.")
        values = {key: self._reported(key, one, at) for key, one in item.fields.items()}

        def run(frame: Frame) -> None:
            seat, path = who(frame), [key(frame) for key in keys]
            new = item.model.model_construct(**{key: value(frame) for key, value in values.items()})
            records = (*(value_at(seat.sheet, path) or ())[:LONGEST_LIST], new)
            text = None if step.trace else f"{title(' '.join(path))}: one more"
            seat.change(cite(frame), text, **fields_with(seat.sheet, path, records))

        return run

    def _reported(self, name: str, kind: Type, at: Path) -> Callable[[Frame], Any]:
        """As text, a character is its role, and anything else that has a name is that."""
        own = self.scope.names.get(name)
        if own and kind is TEXT and (own is ACTOR or (own.is_named and own.form != "text")):
            found = self._value(name, at)
            return lambda frame: found(frame).role if own is ACTOR else found(frame).name or ""
        value = self._value(name, at, kind)
        return (lambda frame: list(value(frame))) if kind.form == "list" else value

    def _stop(self, step: Step, cite: object, at: Path) -> Run:
        return lambda frame: True

    def _condition(self, source: str, at: Path) -> Callable[[Frame], str]:
        if "{" not in source:
            self.scope.terms.checker.mentions.append(Mention("condition", source, at))
        return text_template(source, self.scope, at)

    def _naming(self, source: str, at: Path) -> Callable[[Frame], str]:
        if (kind := self.scope.names.get(source.partition(".")[0])) and (kind.is_named or kind is ACTOR):
            raise Mistake(f'This is an item called {source}. For the one that it stands for, write "{{{source}}}".')
        return text_template(source, self.scope, at)

    def _add_condition(self, step: Step, cite: object, at: Path) -> Run:
        name, who = self._condition(step.add_condition or "", at), self._who(step, at)
        rounds = expression(step.rounds, self.scope, at, INT, may_lack=True).run if step.rounds else lambda frame: None

        def run(frame: Frame) -> None:
            lasting = rounds(frame)
            if lasting is None or lasting > 0:
                wanted = Wanted(name(frame), lasting and min(LARGEST, int(lasting)), None)
                if not self.game.conditions.add(who(frame), wanted):
                    raise UnknownName(frame.world.rules.no_such(("condition",), wanted.name))

        return run

    def _remove_condition(self, step: Step, cite: object, at: Path) -> Run:
        name, who = self._condition(step.remove_condition or "", at), self._who(step, at)
        return lambda frame: self.game.conditions.remove_named(who(frame), name(frame))

    def _wait(self, step: Step, cite: object, at: Path) -> Run:
        rounds, who = self._value(step.wait or "", at, INT), self._who(step, at)

        def run(frame: Frame) -> None:
            if (number := int(rounds(frame))) > 0:
                self.game.conditions.run_timers(who(frame), number)

        return run

    def _gain(self, step: Step, cite: object, at: Path) -> Run:
        name, who = self._naming(step.gain or "", at), self._who(step, at)
        count, inventory = self._value(step.count or "1", at, INT), self.game.conditions.characters.belongings.inventory

        def run(frame: Frame) -> None:
            if (number := int(bounded(count(frame)))) > 0:
                if not (text := name(frame)):
                    raise absent(step.gain or "")
                stack = inventory.listed(frame.world.rules, text) or custom_stack(CustomItem.model_construct(name=text))
                put(inventory, who(frame), replace(stack, count=number))

        return run

    def _use_up(self, step: Step, cite: object, at: Path) -> Run:
        self._refusing()
        name, who = self._naming(step.use_up or "", at), self._who(step, at)
        count, inventory = self._value(step.count or "1", at, INT), self.game.conditions.characters.belongings.inventory

        def run(frame: Frame) -> None:
            if (number := count(frame)) > 0:
                take(inventory, who(frame), name(frame), number, "")

        return run


def _widened(kind: Type) -> Type:
    """A name that starts as one word may become another."""
    if kind.form == "list":
        if kind.item is None:
            raise Mistake("An empty list has no type. Start with one that has items, or declare it in the outcome.")
        return list_of(_widened(kind.item))
    return INT if kind.form == "int" else TEXT if len(kind.among) == 1 else kind


def _repeats(count: Any) -> int:
    if count > MOST_REPEATS:
        raise LimitExceeded(f"A game's rules repeat a step at most {MOST_REPEATS} times.")
    return max(0, int(count))
