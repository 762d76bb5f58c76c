"""What a character builder can do with a map, or a list of named records: add to it, and fill in what it holds."""

from collections.abc import Callable, Iterator
from typing import Any

from pydantic import TypeAdapter, ValidationError

from app.common.errors import Invalid
from app.common.names import loosely
from app.common.pointers import Path
from app.common.work import charge
from app.engine.rules import Held
from app.engine.ruleset import Ruleset
from app.games.common.building import FREE_CHOICE, BuildNeed, Candidate
from app.games.defined.characters import Characters
from app.games.defined.checking import Mistake
from app.games.defined.expressions import expression
from app.games.defined.fields import Declared
from app.games.defined.format import Expression, OfferSpec, Template
from app.games.defined.frames import ITSELF, Frame, Lone, Scope, World, is_called
from app.games.defined.offers import Offered, entries_of, need
from app.games.defined.places import title, type_at
from app.games.defined.templates import text_template
from app.games.defined.value_types import BOOL, INT, TEXT, Type

ENTRY = "entry"
_EXPRESSION: TypeAdapter[str] = TypeAdapter(Expression)
_TEMPLATE: TypeAdapter[str] = TypeAdapter(Template)


class Entries:
    def __init__(
        self, characters: Characters, spec: OfferSpec, declared: Declared, source: Type | None, at: Path
    ) -> None:
        self._rule, self._spec, self._source = characters.rule, spec, source
        self._is_map, item = declared.type.form == "map", declared.item
        assert item
        if not (self._is_map or (item.type.form == "record" and item.type.fields.get("name") is TEXT)):
            raise Mistake("A list can be offered if it holds a catalogue's entries, or records with a `name`.")
        if (source is None) != (spec.value is None) or (spec.own is None) != (spec.new is None):
            raise Mistake("`from` goes with `value`, and `own` with `new`.")
        if not (source or spec.own):
            raise Mistake(f"`{spec.field}` needs `from` and `value`, or `own` and `new`.")
        self._item, self._adapter = item, TypeAdapter[Any](item.annotation)
        if spec.own:
            self._new = characters.terms.checker.read(self._adapter, self._named(spec.new, FREE_CHOICE), (*at, "new"))
        if source:
            (scope := characters.scope()).names[ENTRY] = source
            self._value = _compiled(spec.value, item.type, scope, (*at, "value"))

    def __call__(self, rules: Ruleset[Any], sheet: Any) -> Iterator[Offered]:
        field, own = self._spec.field, Held(rules.rule(self._rule))
        now = getattr(sheet, field) or ({} if self._is_map else ())
        unlisted: dict[Any, str] = (
            {key: key for key in now} if self._is_map else dict(enumerate(one.name for one in now))
        )
        world = World(rules)
        for entry in self._listed(rules):
            charge(len(unlisted))
            is_word = isinstance(entry, str)
            held, key, name = (own, entry, title(entry)) if is_word else (Held(entry), entry.key, entry.name)
            shown = {"pick": f"{field}.{key}", "name": name} | ({"text": ""} if is_word else {})
            place = next((place for place, had in unlisted.items() if is_called(entry, loosely(had))), None)
            if place is None:
                value = self._worked_out(Frame(world, {ITSELF: Lone(sheet), ENTRY: entry}), name)
                yield Candidate(held, self._adding(now, key, value), shown=shown)
            else:
                del unlisted[place]
                yield from self._had(now, place, held, shown)
        if self._spec.own:
            shown = {"pick": field, "name": self._spec.own, "text": "", "choice": "name"}
            yield Candidate(own, self._adding(now, FREE_CHOICE, self._new), shown=shown)
            for place, had in unlisted.items():
                shown = {"pick": f"{field}:{place}", "name": title(had) if self._is_map else had, "text": ""}
                yield from self._had(now, place, own, shown)

    def _listed(self, rules: Ruleset[Any]) -> list[Any]:
        if self._source is None:
            return []
        if self._source.among:
            return [word for word in self._source.among if word not in self._spec.without]
        return list(entries_of(rules, self._source.name, self._spec.without))

    def _named(self, value: Any, name: str) -> Any:
        return value | {"name": name} if isinstance(value, dict) and not self._is_map else value

    def _worked_out(self, frame: Frame, name: str) -> Any:
        try:
            return self._adapter.validate_python(self._named(self._value(frame), name))
        except ValidationError as error:
            why = error.errors()[0]["msg"]
            raise Invalid(
                f"The game's `building` gives {name} a value that `{self._spec.field}` cannot hold. {why}"
            ) from None

    def _adding(self, now: Any, key: str, value: Any) -> dict[str, object]:
        return {self._spec.field: now | {key: value} if self._is_map else (*now, value)}

    def _had(self, now: Any, place: Any, held: Held[Any], shown: dict[str, str]) -> Iterator[Offered]:
        spec = self._spec
        rest = (
            {key: one for key, one in now.items() if key != place} if self._is_map else now[:place] + now[place + 1 :]
        )
        yield Candidate(held, {}, taken=True, drop={spec.field: rest}, shown=shown)
        asked = spec.value if spec.new is None else spec.new

        def needs(written: Any, declared: Declared, value: Any, path: Path) -> Iterator[BuildNeed]:
            """Only for the fields that the definition fills in."""
            if isinstance(written, dict) and declared.type.form == "record" and declared.members and value:
                for key in written:
                    yield from needs(written[key], declared.members[key], getattr(value, key), (*path, key))
            elif isinstance(written, list) and written and declared.item and declared.type.form == "list":
                for index, one in enumerate(value or ()):
                    yield from needs(written[0], declared.item, one, (*path, index))
            elif declared.type.is_scalar or declared.type.form == "dice":
                label = title(" ".join(step for step in path if isinstance(step, str))) or spec.label or "Value"
                yield need((spec.field, place, *path), label, declared, value, shown["pick"])

        yield from needs(asked, self._item, now[place], ())


def _compiled(written: Any, kind: Type, scope: Scope, at: Path) -> Callable[[Frame], Any]:
    checker = scope.terms.checker
    if kind.form == "record" and isinstance(written, dict):
        fields = {key: _compiled(one, type_at(kind, [key]), scope, (*at, key)) for key, one in written.items()}
        return lambda frame: {key: one(frame) for key, one in fields.items()}
    if kind.form == "list" and kind.item and isinstance(written, list):
        items = [_compiled(one, kind.item, scope, (*at, index)) for index, one in enumerate(written)]
        return lambda frame: [one(frame) for one in items]
    if kind.form in ("int", "bool"):
        return expression(checker.read(_EXPRESSION, written, at), scope, at, INT if kind.form == "int" else BOOL).run
    if kind.form in ("text", "dice"):
        return text_template(checker.read(_TEMPLATE, written, at), scope, at)
    raise Mistake(f"Its `value` does not fit {kind}.")
