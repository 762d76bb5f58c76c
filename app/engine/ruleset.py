"""One version of a game's rules, composed and ready to play by."""

from __future__ import annotations

from collections import ChainMap, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from app.common.errors import Refused, UnknownName
from app.common.names import fold, hint, loosely
from app.engine.effect import CHOICE, Target
from app.engine.rules import Handle, Held, Rule
from app.engine.vocabulary import O, Vocabulary, kind_of

R = TypeVar("R", bound=Rule)


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset(Generic[O]):
    """Hashed by identity, so it can be an argument of a cached function."""

    id: str
    version: str
    game: str
    name: str
    description: str
    credit: str
    parent: str | None
    digest: str
    vocabulary: Vocabulary[O]
    options: O
    rules: Mapping[str, Rule]
    written: Mapping[str, Mapping[str, Any]]
    """Each rule as its document gave it."""
    document: Mapping[str, Any]
    """This version's own document, without what it inherits."""
    base: Ruleset[Any] | None = None
    """For a house ruleset, the one that it extends, whose index of names it shares."""
    defined_game: Any = None
    """The `Game` that it or one under it defines. Two versions of one game may have different sheets and actions."""

    @cached_property
    def ref(self) -> str:
        return f"{self.id}@{self.version}"

    @property
    def targets(self) -> Mapping[str, Target]:
        return self.vocabulary.targets

    def has(self, handle: Handle[Rule]) -> bool:
        return handle.id in self.rules

    def rule(self, handle: Handle[R]) -> R:
        """The rule, or a refusal that names it as missing."""
        try:
            return self.rules[handle.id]  # type: ignore[return-value]
        except KeyError:
            raise self.lacking(handle.id) from None

    def lacking(self, rule_id: str) -> Refused:
        return Refused(f"The ruleset {self.ref} has no rule '{rule_id}'.", rule=rule_id)

    def get(self, model: type[R], name: str) -> R:
        return cast(R, self.named((kind_of(model),), name))

    def named(self, kinds: tuple[str, ...], name: str) -> Rule:
        """The rule behind a name that may be of several kinds."""
        if (rule := self.find(kinds, name)) is None:
            raise UnknownName(self.no_such(kinds, name))
        return rule

    def all(self, model: type[R]) -> list[R]:
        return cast(list[R], self._by_kind.get(kind_of(model), []))

    def held(self, model: type[R], picks: Iterable[str]) -> list[Held[R]]:
        """The rules behind picks such as `champion:undead`."""
        parts = (pick.partition(":") for pick in picks)
        return [Held(self.get(model, key), choice or None) for key, _, choice in parts]

    def find(self, kinds: tuple[str, ...], name: str) -> Rule | None:
        """A rule of one of these kinds by key, name, alias or id. With no kinds, any rule by id."""
        index = self._index
        for kind in kinds:
            if rule := index.get((kind, name)):
                return rule
        for kind in kinds:
            if rule := index.get((kind, fold(name))):
                return rule
        near = [rule for kind in kinds for rule in self._without_accents.get((kind, loosely(name)), {}).values()]
        return near[0] if len(near) == 1 else None if kinds else self.rules.get(name)

    def no_such(self, kinds: tuple[str, ...], name: str) -> str:
        known = [rule.key for kind in kinds for rule in self._by_kind.get(kind, [])] if kinds else self.rules
        what = " or ".join(kinds).replace("_", " ") or "rule"
        return f"{self.ref} has no {what} '{name}'.{hint(name, known)}"

    def wrong_tag(self, tag: str) -> str | None:
        """Why no roll can ever have this tag, if none can."""
        name, colon, value = tag.partition(":")
        if not colon:
            known = [*self.vocabulary.tags, *(rule.key for rule in self._by_kind.get("circumstance", []))]
            return None if tag in known else f"Unknown tag '{tag}'.{hint(tag, known)}"
        family = self.vocabulary.families.get(name)
        if family is None:
            return f"Unknown family of tags '{name}'.{hint(name, self.vocabulary.families)}"
        values = [*family.among, *(rule.key for rule in self._by_kind.get(family.kind or "", []))]
        if value == CHOICE or value in values or not (family.kind or family.among):
            return None
        return f"Unknown tag '{tag}'.{hint(tag, (f'{name}:{value}' for value in values))}"

    @cached_property
    def _by_kind(self) -> dict[str, list[Rule]]:
        by_kind = defaultdict(list)
        for rule in self.rules.values():
            by_kind[rule.kind].append(rule)
        return dict(by_kind)

    @cached_property
    def _index(self) -> Mapping[tuple[str, str], Rule | None]:
        if self.base is None:
            return _indexed(self.rules.values())
        gone = (rule for rule in self.base.rules.values() if self.rules.get(rule.id) is not rule)
        own = (rule for rule in self.rules.values() if self.base.rules.get(rule.id) is not rule)
        return ChainMap(dict.fromkeys(_indexed(gone)) | _indexed(own), self.base._index)  # type: ignore[arg-type]

    @cached_property
    def _without_accents(self) -> dict[tuple[str, str], dict[str, Rule]]:
        """Two rules may differ only by an accent. Then it must be typed."""
        near: dict[tuple[str, str], dict[str, Rule]] = defaultdict(dict)
        for (kind, name), rule in self._index.items():
            if rule:
                near[kind, loosely(name)][rule.id] = rule
        return dict(near)


def _indexed(given: Iterable[Rule]) -> dict[tuple[str, str], Rule]:
    rules = list(given)
    by_name = {(rule.kind, name): rule for rule in rules for name in spellings(rule)}
    return by_name | {(rule.kind, rule.key): rule for rule in rules}


def spellings(rule: Rule) -> set[str]:
    return {fold(name) for name in (rule.id, rule.key, rule.name, *rule.aliases)}
