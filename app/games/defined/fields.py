"""From the fields that a definition lists to their types, and to the models that validate them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, TypeAdapter, create_model

from app.common.models import TYPE_NAME, AnyCase, Model, Name, Report, Several
from app.common.names import hint, slug
from app.common.pointers import Path
from app.engine.action import Public, Secret
from app.engine.fields import Key, NoKeyTwice, Notation
from app.engine.references import Ref
from app.games.defined.checking import Checker, Mistake, require_name
from app.games.defined.format import FieldSpec
from app.games.defined.value_types import ACTOR, BOOL, DICE, INT, TEXT, UNKNOWN, Type

LARGEST = 10_000
_DEEPEST = 6
_MOST_LEAVES = 500
_PLAIN = {"bool": (BOOL, StrictBool), "text": (TEXT, Name), "dice": (DICE, Notation)}
BUILT_IN_TYPES = ("int", "actor", *_PLAIN)
_REPORTED: dict[str, type] = {"int": int, "bool": bool, "text": str}


@dataclass(frozen=True)
class Declared:
    """A field, or a named type."""

    type: Type
    annotation: Any
    spec: FieldSpec
    default: Any = ...
    """An ellipsis if it is required."""
    inline: Any = None
    """The annotation where a catalogue's entry may be described as well as named."""
    members: Mapping[str, "Declared"] | None = None
    """Of a record, or of a list of them."""
    leaves: int = 1
    depth: int = 0
    item: "Declared | None" = None
    """Of a list or a map."""

    def as_field(self, *marks: object, inline: bool = False) -> tuple[Any, Any]:
        annotation = self.inline if inline and self.inline else self.annotation
        annotation = annotation | None if self.default is None else annotation
        default: Any = {} if self.default is ... else {"default_factory": lambda: self.default}  # dice are not JSON
        return Annotated[annotation, None, *marks], Field(**default, description=self.spec.text or None)


_BROKEN = Declared(UNKNOWN, Any, FieldSpec(), None)


class Declarations:
    """A game's types. A catalogue's is known before its fields are, so that catalogues can name one another."""

    def __init__(self, checker: Checker, prefix: str, types: Mapping[str, object], kinds: Collection[str]) -> None:
        self._checker, self._prefix, self._written = checker, prefix, types
        self.kinds = {name: Type("entry", name, fields={"name": TEXT}) for name in kinds}
        self.inline_models: dict[str, type[Model]] = {}
        self._named: dict[str, Declared | None] = {}
        self._class_names: set[str] = set()

    def all(self, written: Mapping[str, object], at: Path, taken: Collection[str], *also: str) -> dict[str, Declared]:
        """`also` has the keys that are allowed only here, and `actor` if that type is."""
        found = {}
        for name, given in written.items():
            with self._checker.at((*at, name)):
                require_name(name, taken)
                found[name] = _BROKEN
                found[name] = self._one(given, (*at, name), also)
        if sum(one.leaves for one in found.values()) > _MOST_LEAVES:
            self._checker.fault(at, f"These are limited to {_MOST_LEAVES} fields in all, with those inside records.")
            return dict.fromkeys(found, _BROKEN)
        return found

    def named(self, name: str) -> Declared:
        if name not in self._named:
            if list(self._named.values()).count(None) > _DEEPEST:
                raise Mistake(f"Types may lie inside one another at most {_DEEPEST} deep.")
            self._named[name], found = None, _BROKEN
            with self._checker.at(("types", name)):
                require_name(name, (*BUILT_IN_TYPES, *self.kinds))
                found = self._one(self._written[name], ("types", name), ())
            self._named[name] = found
        if (declared := self._named[name]) is None:
            raise Mistake(f"The type '{name}' holds itself.")
        return declared

    def listed(self, name: str) -> Type:
        """The type of a catalogue's entries, or one of words."""
        if name in self.kinds:
            return self.kinds[name]
        if name in self._written and (kind := self.named(name).type).among:
            return kind
        raise Mistake(f"There is no kind, and no type of words, '{name}'.{hint(name, (*self.kinds, *self._written))}")

    def model(self, name: str, base: Any, fields: Mapping[str, Any], text: str) -> Any:
        self._checker.count(50 + 10 * len(fields))
        return create_model(self.class_name(name), __base__=base, __module__=__name__, __doc__=text, **fields)

    def report(self, name: str, fields: Mapping[str, Declared], text: str, at: Path) -> Any:
        annotations = {}
        for key, one in fields.items():
            with self._checker.at((*at, key)):
                if (one.spec.min, one.spec.max) != (None, None):
                    self._checker.fault((*at, key), "An outcome takes no `min` or `max`. Use min() or max() in a step.")
                annotation = self._reported(f"{name}_{key}", one, (*at, key))
                marked: Any = {"always": Public, "never": Secret}.get(one.spec.shown or "")
                annotation = annotation | None if one.default is None else annotation
                described = Field(description=one.spec.text or None)
                annotations[key] = Annotated[marked[annotation] if marked else annotation, described]
        return self.report_of(name, Report, annotations, text)

    def report_of(self, name: str, base: type, annotations: Mapping[str, Any], text: str) -> Any:
        namespace = {"__annotations__": dict(annotations), "__doc__": text, "__module__": __name__}
        return type(self.class_name(name), (base,), namespace)

    def class_name(self, name: str) -> str:
        title = f"{self._prefix}_{name}".title().replace("_", "")
        while title in self._class_names:
            title += "2"
        self._class_names.add(title)
        return title

    def _reported(self, name: str, one: Declared, at: Path) -> Any:
        item = one.type.item if one.type.form == "list" else None
        if item and item.form == "record" and one.members is not None:
            if any(member.members is not None for member in one.members.values()):
                raise Mistake("A record in an outcome holds no other.")
            return list[self.report(name, one.members, one.spec.text or "One of them.", at)]  # type: ignore[misc]
        if not (scalar := item or one.type).is_scalar:
            raise Mistake("An outcome has numbers, true or false, text, and lists." * (scalar is not UNKNOWN))
        annotation: Any = Literal[scalar.among] if scalar.among else _REPORTED[scalar.form]
        return list[annotation] if item else annotation

    def _one(self, given: object, at: Path, also: Collection[str]) -> Declared:
        if isinstance(given, int | str):
            given = {"type" if isinstance(given, str) else "default": given}
        spec: FieldSpec = self._checker.read(FieldSpec, given, at)
        for key in ("start", "from_", "trusted", "shown"):
            if getattr(spec, key) is not None and key not in also:
                raise Mistake(f"'{key.rstrip('_')}' does not go here.")
        base = self._typed(spec, at, also)
        if base.type is UNKNOWN:
            raise Mistake
        if base.depth > _DEEPEST:
            raise Mistake(f"Types may lie inside one another at most {_DEEPEST} deep.")
        if (spec.min, spec.max) != (None, None):
            base = _number(spec, base)
        declared = replace(base, spec=spec.but(text=spec.text or base.spec.text))
        if spec.default is not None:
            default = self._checker.read(TypeAdapter(base.annotation), spec.default, (*at, "default"))
            return replace(declared, default=default)
        return replace(declared, default=None) if spec.optional or spec.start else declared

    def _typed(self, spec: FieldSpec, at: Path, also: Collection[str]) -> Declared:
        forms = [key for key in ("type", "among", "list_of", "map_of", "fields") if getattr(spec, key) is not None]
        if len(forms) > 1:
            raise Mistake(f"Give one of {' and '.join(forms)}.")
        inner = [one for one in also if one in ("actor", "shown")]
        if spec.among:
            if not all(words := tuple(dict.fromkeys(map(slug, spec.among)))):
                raise Mistake("A word needs a letter or a digit.")
            named = [Field(json_schema_extra={TYPE_NAME: at[1]})] if at[:-1] == ("types",) else []
            return Declared(Type("text", among=words), Annotated[Literal[words], AnyCase, *named], spec)
        if spec.fields is not None:
            return self._record(spec, at, inner)
        if forms in (["list_of"], ["map_of"]):
            item = self._one(getattr(spec, forms[0]), (*at, forms[0]), inner)
            return _container("list" if spec.map_of is None else "map", item, spec)
        name = spec.type or {bool: "bool", str: "text"}.get(type(spec.default), "int")
        if name == "int":
            return _number(spec, Declared(INT, None, spec))
        if name in _PLAIN:
            return Declared(*_PLAIN[name], spec)
        if name == "actor" and name in also:
            return Declared(ACTOR, Any, spec)
        if name in self.kinds:
            annotation: Any = Annotated[Name, Ref(name)]
            inline = annotation | self.inline_models[name] if name in self.inline_models else None
            return Declared(self.kinds[name], annotation, spec, inline=inline)
        if name not in self._written:
            known = ("int", *_PLAIN, *self.kinds, *self._written)
            raise Mistake(f"There is no type '{name}'.{hint(name, known)}")
        return self.named(name)

    def _record(self, spec: FieldSpec, at: Path, also: Collection[str]) -> Declared:
        members = self.all(spec.fields or {}, (*at, "fields"), dir(Model), *(one for one in also if one != "actor"))
        name = next(str(step) for step in reversed(at) if step not in ("list_of", "map_of"))
        model = self.model(name, Model, {key: one.as_field() for key, one in members.items()}, spec.text or "A record.")
        is_whole = not any(one.default is ... for one in members.values())
        return Declared(
            Type("record", name, fields={key: one.type for key, one in members.items()}, model=model),
            model,
            spec,
            default=model() if is_whole else ...,
            members=members,
            leaves=sum(one.leaves for one in members.values()),
            depth=1 + max((one.depth for one in members.values()), default=0),
        )


def _number(spec: FieldSpec, base: Declared) -> Declared:
    if base.type.form != "int":
        raise Mistake("'min' and 'max' go with a number.")
    least, most = (base.type.least if spec.min is None else spec.min), base.type.most if spec.max is None else spec.max
    low, high = -LARGEST if least is None else least, LARGEST if most is None else most
    if low > high:
        raise Mistake("'min' is more than 'max'.")
    annotation = Annotated[int, Field(strict=True, ge=low, le=high)]
    default = min(max(base.default, low), high) if isinstance(base.default, int) else base.default
    return replace(base, type=Type("int", least=least, most=most), annotation=annotation, default=default)


def _container(form: Literal["list", "map"], item: Declared, spec: FieldSpec) -> Declared:
    def holding(annotation: Any) -> Any:
        if form == "list":
            return Several[annotation]
        return Annotated[dict[Key, annotation], Field(max_length=200), NoKeyTwice]

    empty: object = () if form == "list" else {}
    inline = item.inline and holding(item.inline)
    own = Type(form, item=item.type)
    return Declared(own, holding(item.annotation), spec, empty, inline, item.members, item.leaves, item.depth + 1, item)
