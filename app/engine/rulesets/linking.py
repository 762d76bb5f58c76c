"""Checking every `Ref` in a model against a ruleset, and rewriting it as the rule's key."""

from collections.abc import Iterator
from functools import lru_cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel

from app.common.errors import Fault, Invalid, UnknownName
from app.common.names import by_name, hint, slug, with_article
from app.common.pointers import Path, pointer
from app.common.validation import headline, models_in
from app.common.weak_cache import cached_by_last
from app.engine.references import Checked, Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset

M = TypeVar("M", bound=BaseModel)


def link(model: M, ruleset: Ruleset[Any], at: Path = ()) -> M:
    """The model with every name as its key, or an error that lists each one that is wrong."""
    linker = Linker(ruleset)
    linked: M = linker.model(model, at)
    if linker.faults:
        if linker.missing:
            raise ruleset.lacking(linker.missing)
        raise (UnknownName if linker.unknown else Invalid)(headline(linker.faults), errors=linker.faults)
    return linked


class Linker:
    def __init__(self, ruleset: Ruleset[Any]) -> None:
        self.ruleset = ruleset
        self.faults: list[Fault] = []
        self.unknown = False
        self.missing: str | None = None
        self.reached: list[str] = []
        """The ids behind `acyclic` references."""

    def model(self, model: Any, at: Path) -> Any:
        faults, fields, changed = len(self.faults), vars(model), {}
        plan, has_checks = _plan(model.__class__)
        for name in filter(fields.get, plan):
            value, (step, ref, keyed) = fields[name], plan[name]
            if (linked := self._value(value, ref, keyed, (*at, step))) != value:
                changed[name] = linked
        if changed:
            model = model.but(**changed)
        if len(self.faults) == faults and has_checks:
            for path, detail in model.flaws(self.ruleset):
                self._fault((*at, *path), detail)
        return model

    def _value(self, value: Any, ref: Ref | None, keyed: bool, at: Path) -> Any:
        kind = type(value)
        if kind is str:
            return self._name(value, ref, at) if ref else value
        if kind is tuple:
            return tuple([self._value(item, ref, keyed, (*at, index)) for index, item in enumerate(value)])
        if kind is dict:
            return self._map(value, ref, keyed, at)
        return self.model(value, at) if isinstance(value, BaseModel) else value

    def _map(self, given: dict[Any, Any], ref: Ref | None, keyed: bool, at: Path) -> dict[Any, Any]:
        linked = {}
        for name, item in given.items():
            key = self._name(name, ref, (*at, name)) if ref and keyed else name
            if key in linked:
                self._fault((*at, name), f"'{key}' is given twice.")
            linked[key] = self._value(item, None if keyed else ref, False, (*at, name))
        return linked

    def _name(self, given: str, ref: Ref, at: Path) -> str:
        name, colon, choice = given.partition(":")
        rule = self.ruleset.find(ref.kinds, name) or self.ruleset.find(ref.kinds, ref.synonyms.get(slug(name), name))
        if rule is None:
            self.unknown = True
            if ref.needs and ref.needs not in self.ruleset.rules:
                self.missing = ref.needs
            self._fault(at, self.ruleset.no_such(ref.kinds, name))
            return given
        if ref.acyclic:
            self.reached.append(rule.id)
        if not ref.kinds:
            return rule.id
        if colon:
            return f"{rule.key}:{self._choice(rule, choice, at)}"
        if rule.choice and not ref.bare:
            self._fault(at, f"{rule.name} needs a choice, written '{rule.key}:<{rule.choice.of}>'.")
        return rule.key

    def _choice(self, rule: Rule, given: str, at: Path) -> str:
        choice = rule.choice
        if choice is None:
            self._fault(at, f"{rule.name} takes no choice.")
        elif choice.kind:
            return self._name(given, Ref(choice.kind), at)
        elif choice.among:
            if allowed := by_name(given, choice.among):
                return allowed
            self.unknown = True
            self._fault(at, f"{rule.name} has no {choice.of} '{given}'.{hint(given, choice.among)}")
        elif choice.number:
            if (digits := given.strip()).isascii() and digits.isdigit() and len(digits) <= 4:
                return str(int(digits))
            self._fault(at, f"The {choice.of} of {rule.name} is a whole number below 10,000.")
        elif not slug(given):
            self._fault(at, f"{rule.name} needs {with_article(choice.of)} after the colon.")
        return slug(given)

    def _fault(self, at: Path, detail: str) -> None:
        self.faults.append(Fault(pointer=pointer(at), detail=detail))


class _FieldPlan(NamedTuple):
    on_the_wire: str
    ref: Ref | None
    keyed: bool
    """Whether the Ref is on a map's keys."""


@cached_by_last
def _plan(model: Any) -> tuple[dict[str, _FieldPlan], bool]:
    """The fields worth looking at, and whether the model has checks of its own."""
    plan = {}
    for name, field in model.model_fields.items():
        if found := _names_in(field.annotation, *(one for one in field.metadata if isinstance(one, Ref))):
            plan[name] = _FieldPlan(field.alias or name, *found)
    return plan, getattr(model, "flaws", Checked.flaws) is not Checked.flaws


@lru_cache(maxsize=512)  # a hundred kinds of rule inherit the same fields
def _names_in(annotation: object, *own: Ref) -> tuple[Ref | None, bool] | None:
    """A plan's `ref` and `keyed`, or None if there is nothing to link or to check in the field."""
    ref, keyed = next(_refs(annotation, False), (own[0] if own else None, False))
    if ref is None:
        has_work = any(plan or has_checks for plan, has_checks in map(_plan, models_in(annotation)))
        return (None, False) if has_work and not _is_opaque(annotation) else None
    return ref, keyed


def _is_opaque(annotation: object) -> bool:
    """A generic class that is no container or union, such as an actor, whose sheet is linked when it is seated."""
    origin = get_origin(annotation)
    return isinstance(origin, type) and origin not in (tuple, dict, UnionType, Annotated)


def _refs(annotation: object, keyed: bool) -> Iterator[tuple[Ref, bool]]:
    if isinstance(annotation, Ref):
        yield annotation, keyed
    for index, argument in enumerate(get_args(annotation)):
        yield from _refs(argument, keyed or (get_origin(annotation) is dict and index == 0))
