"""Names of rules, wherever they stand: in a request, on a sheet, or in another rule.

Mark a field `Annotated[str, Ref("weapon")]`. `link` then checks it against a ruleset and rewrites it as the
rule's key, so that game code only ever sees `two_handed_sword`, however it was typed.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel, GetJsonSchemaHandler
from pydantic_core import CoreSchema

from app.common.errors import Fault, Invalid, UnknownName
from app.common.models import Model
from app.common.names import fold, hint, slug, with_article
from app.common.pointers import Path, pointer
from app.common.validation import headline, models_in

if TYPE_CHECKING:
    from app.engine.rules import Rule
    from app.engine.ruleset import Ruleset

M = TypeVar("M", bound=BaseModel)
Flaws = Iterator[tuple[Path, str]]
_NO_KEYS: frozenset[str] = frozenset()


@dataclass(frozen=True, init=False)
class Ref:
    """Marks a string as naming a rule of one of these kinds or, with no kind, as any rule's whole id.

    `needs` is the rule to name in the refusal when a ruleset lacks this whole part of the game.
    `bare` lets a rule that takes a choice stand without one. `acyclic` forbids a rule to reach itself.
    """

    kinds: tuple[str, ...]
    needs: str | None
    bare: bool
    acyclic: bool

    def __init__(self, *kinds: str, needs: str | None = None, bare: bool = False, acyclic: bool = False):
        self.__dict__.update(kinds=kinds, needs=needs, bare=bare, acyclic=acyclic)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        """Tells a form which rules to offer."""
        return handler(schema) | ({"x-rule-kinds": list(self.kinds)} if self.kinds else {})


class Checked(Model):
    """A model with checks that need the ruleset. They run once the names in it are known to be good."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        """Each thing wrong, with its path inside this model."""
        yield from ()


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
        faults, fields, changed = len(self.faults), model.__dict__, {}
        plan, has_checks = _plan(model.__class__)
        for name in filter(fields.get, plan):
            value, (step, blank, ref, keyed, kind) = fields[name], plan[name]
            if value is not blank and not (kind and self._are_keys(value, kind)):
                linked = self._value(value, ref, keyed, (*at, step))
                if linked is not value and linked != value:
                    changed[name] = linked
        if changed:
            model = model.but(**changed)
        if len(self.faults) == faults and has_checks:
            for path, detail in model.flaws(self.ruleset):
                self._fault((*at, *path), detail)
        return model

    def _are_keys(self, names: Any, kind: str) -> bool:
        """As nearly every name is, so that there is nothing to do."""
        keys = self.ruleset.plain_keys.get(kind, _NO_KEYS)
        return keys.issuperset(names) if type(names) is tuple else names in keys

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
        rule = self.ruleset.find(ref.kinds, name)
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
            for allowed in choice.among:
                if fold(allowed) == fold(given):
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


class _Visit(NamedTuple):
    on_the_wire: str
    blank: BaseModel | None
    """A default that names nothing."""
    ref: Ref | None
    keyed: bool
    """Whether the Ref is on a map's keys."""
    kind: str | None
    """For a name, or a list of nothing but names: the kind of rule that they most likely are."""


@cache
def _plan(model: Any) -> tuple[dict[str, _Visit], bool]:
    """The fields worth visiting, and whether the model has checks of its own."""
    plan = {}
    for name, field in model.model_fields.items():
        if found := _names_in(field.annotation, *(one for one in field.metadata if isinstance(one, Ref))):
            blank = field.default if isinstance(field.default, BaseModel) else None
            plan[name] = _Visit(field.alias or name, blank, *found)
    return plan, getattr(model, "flaws", Checked.flaws) is not Checked.flaws


@cache  # a hundred kinds of rule inherit the same fields
def _names_in(annotation: object, *own: Ref) -> tuple[Ref | None, bool, str | None] | None:
    """A visit's `ref`, `keyed` and `kind`, or None if there is nothing to link or to check in the field."""
    ref, keyed = next(_refs(annotation, False), (own[0] if own else None, False))
    inner = list(models_in(annotation))
    if ref is None:
        has_work = any(plan or has_checks for plan, has_checks in map(_plan, inner))
        return (None, False, None) if has_work and not _is_opaque(annotation) else None
    only_names = ref.kinds and not (ref.acyclic or inner or _has_map(annotation))
    return ref, keyed, ref.kinds[0] if only_names else None


def _is_opaque(annotation: object) -> bool:
    """A generic class that is no container or union, such as an actor, whose sheet is linked when it is seated."""
    origin = get_origin(annotation)
    return isinstance(origin, type) and origin not in (tuple, dict, UnionType, Annotated)


def _has_map(annotation: object) -> bool:
    return get_origin(annotation) is dict or any(map(_has_map, get_args(annotation)))


def _refs(annotation: object, keyed: bool) -> Iterator[tuple[Ref, bool]]:
    if isinstance(annotation, Ref):
        yield annotation, keyed
    for index, argument in enumerate(get_args(annotation)):
        yield from _refs(argument, keyed or (get_origin(annotation) is dict and index == 0))
