"""All that one character brings to a roll: the effects of what they have, and the tags that hold for them."""

from dataclasses import dataclass, field, replace
from typing import Self

from app.engine.effect import Verb
from app.engine.effects import Active, Effects, Note, Quantities, Tags, untraced
from app.engine.rules import Held, Rule

NO_TAGS: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False, kw_only=True)
class Traits:
    """Each method takes the tags of the moment, and adds the character's own. A game's subclass adds its gear."""

    effects: Effects
    tags: frozenset[str] = NO_TAGS
    quantities: Quantities = field(default_factory=dict)
    """The values of the names that an effect can have as its amount."""

    def plus(self, *held: Held[Rule]) -> Self:
        """With the effects of some more rules, such as the weapon in hand."""
        return replace(self, effects=self.effects.plus(*held))

    def tagged(self, tags: Tags) -> Self:
        return replace(self, tags=self.tags.union(tags))

    def adjust(self, value: int, target: str, tags: Tags = (), note: Note = untraced) -> int:
        """The value after all arithmetic on the target. Pass `seat.note` to trace what applies."""
        return self.effects.adjust(value, target, self.tags.union(tags), self.quantities, note)

    def total(self, verb: Verb, target: str, tags: Tags = (), note: Note = untraced) -> int:
        """The sum of the `step` or `add_dice` effects on a target."""
        return self.effects.total(verb, target, self.tags.union(tags), self.quantities, note)

    def on(self, target: str, tags: Tags = ()) -> list[Active]:
        return self.effects.on(target, self.tags.union(tags), self.quantities)

    def each(self, verb: Verb, target: str, tags: Tags = ()) -> list[Active]:
        return self.effects.each(verb, target, self.tags.union(tags))

    def first(self, verb: Verb, target: str, tags: Tags = ()) -> Active | None:
        return self.effects.first(verb, target, self.tags.union(tags))

    def allows(self, target: str, tags: Tags = ()) -> bool:
        return self.first("allow", target, tags) is not None

    def refuse_if_forbidden(self, target: str, what: str, tags: Tags = ()) -> None:
        """`what` completes the refusal "No Armour forbids ..."."""
        self.effects.refuse_if_forbidden(target, self.tags.union(tags), what)

    def size(self, active: Active) -> int:
        return active.size(self.quantities)
