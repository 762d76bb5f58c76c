"""What a character builder can do with a plain field, a catalogue's field, and `items`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import JsonValue

from app.common.names import loosely
from app.common.pointers import Path, pointer
from app.common.work import charge
from app.engine.rules import Handle, Held, Rule
from app.engine.ruleset import Ruleset
from app.engine.verdict import finding
from app.games.common.building import FREE_CHOICE, BuildNeed, Candidate, listed, score, sole
from app.games.common.drafts import NeedChoice
from app.games.defined.characters import Characters
from app.games.defined.fields import LARGEST, Declared
from app.games.defined.frames import is_called
from app.games.defined.places import fields_with, title, value_at
from app.games.defined.sheet import CarriedItem

Offered = Candidate | BuildNeed
Offer = Callable[[Ruleset[Any], Any], Iterable[Offered]]
_TYPED = {"int": "integer", "text": "text", "dice": "dice", "bool": "choice"}


def leaves(declared: Declared, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Declared]]:
    """The field, or those inside its record, that can be typed in. A record that may be left out has none."""
    if declared.type.form in _TYPED:
        yield path, declared
    elif declared.type.form == "record" and declared.default is not None:
        for name, member in (declared.members or {}).items():
            yield from leaves(member, (*path, name))


def need(path: Path, label: str, declared: Declared, value: Any, pick: str | None = None) -> BuildNeed:
    charge(20)
    kind = declared.type
    answers: list[tuple[JsonValue, str]] = [(word, title(word)) for word in kind.among]
    if kind.form == "bool":
        answers = [(False, "No"), (True, "Yes")]
    if answers and declared.default is None:
        answers.insert(0, (None, "None"))
    return BuildNeed(
        pointer=pointer(path),
        label=label,
        required=False,
        type="choice" if answers else _TYPED[kind.form],
        group="",
        pick=pick,
        text=declared.spec.text,
        value=value.text if kind.form == "dice" and value is not None else value,
        choices=[NeedChoice(value=answer, label=text) for answer, text in answers] or None,
    )


def entries_of(rules: Ruleset[Any], kind: str, without: Collection[str]) -> Iterator[Any]:
    left_out = [loosely(name) for name in without]
    for rule in rules.all(rules.vocabulary.models[kind]):
        if not rule.choice and not any(is_called(rule, name) for name in left_out):
            yield rule


@dataclass(frozen=True)
class Plain:
    """A number that has a `max` goes a point at a time. Anything else is typed in."""

    rule: Handle[Rule]
    path: tuple[str, ...]
    declared: Declared
    label: str | None = None

    def __call__(self, rules: Ruleset[Any], sheet: Any) -> Iterator[Offered]:
        kind, now, name = self.declared.type, value_at(sheet, self.path), self.label or title(self.path[-1])
        if kind.most is None or now is None:
            yield need(self.path, name, self.declared, now)
            return
        rule, least = rules.rule(self.rule), -LARGEST if kind.least is None else kind.least
        shown = {"pick": ".".join(self.path), "name": name, "text": self.declared.spec.text}
        point = score(rule, shown["pick"], name, now, partial(fields_with, sheet, self.path), least)._replace(
            shown=shown
        )
        if now >= kind.most:
            point = point._replace(fields={}, barred=[finding(rule, f"{name} is at most {kind.most}.")])
        yield point


@dataclass(frozen=True)
class Picks:
    """A field that names one of a catalogue's entries, or several."""

    field: str
    declared: Declared
    without: Collection[str]

    @staticmethod
    def fits(declared: Declared) -> bool:
        return declared.type.form != "map" and (declared.type.item or declared.type).form == "entry"

    def __call__(self, rules: Ruleset[Any], sheet: Any) -> Iterator[Offered]:
        kind, now = self.declared.type, getattr(sheet, self.field)
        for rule in entries_of(rules, (kind.item or kind).name, self.without):
            if kind.item:
                yield listed(Held(rule), self.field, now or ())
            else:
                pick = sole(rule, self.field, now)
                yield pick if self.declared.default is None else pick._replace(drop=None)


@dataclass(frozen=True)
class Items:
    """What can be carried. `own` names the option that adds a free-text item."""

    characters: Characters
    kinds: Sequence[str]
    without: Collection[str]
    own: str | None

    def __call__(self, rules: Ruleset[Any], sheet: Any) -> Iterator[Offered]:
        for kind in self.kinds:
            for ware in entries_of(rules, kind, self.without):
                yield _carried(sheet, Held(ware), ware.name)._replace(price=ware.price)
        if self.own:
            held, kinds = Held(rules.rule(self.characters.rule)), self.characters.belongings.kinds
            shown = {"pick": "items", "name": self.own, "text": "", "choice": "name"}
            yield Candidate(held, {"items": (*sheet.items, CarriedItem(name=FREE_CHOICE))}, shown=shown)
            for name in dict.fromkeys(one.name for one in sheet.items):
                if not (kinds and rules.find(kinds, name)):
                    yield _carried(sheet, held, name)._replace(
                        shown={"pick": f"items:{name}", "name": name, "text": ""}
                    )


def _carried(sheet: Any, held: Held[Rule], name: str) -> Candidate:
    charge(len(sheet.items))
    stacks = [one for one in sheet.items if one.name == name]
    number = sum(one.count for one in stacks)

    def having(count: int) -> dict[str, object]:
        if not stacks:
            return {"items": (*sheet.items, CarriedItem(name=name))}
        if not count:  # whatever waited for its slot can now have it
            return {"items": tuple(one.but(equipped=one.equipped or None) for one in sheet.items if one.name != name)}
        kept = (one for one in sheet.items if one.name != name or one is stacks[0])
        return {"items": tuple(one.but(count=count) if one is stacks[0] else one for one in kept)}

    return Candidate(held, having(number + 1), bool(number), drop=having(number - 1) if number else None, number=number)
