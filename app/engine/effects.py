"""Applying the effects of everything that one character has."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from app.common.errors import LimitExceeded, Refused
from app.common.work import charge
from app.dice.formula import Formula
from app.engine.effect import ARITHMETIC, CHOICE, Effect, Verb
from app.engine.rules import Held, Rule

Tags = Collection[str]
Quantities = Mapping[str, int]
Note = Callable[[str, str], None]

_NO_QUANTITIES: Quantities = {}
_LARGEST_PRODUCT = 1_000_000_000_000


def untraced(rule: str, text: str) -> None:
    """The `Note` for a number that is worked out with no trace to write to."""


class Active(NamedTuple):
    """An effect with its holder's choice filled in."""

    rule: str
    """The id to cite."""
    name: str
    held: Held[Rule]
    do: Verb
    amount: int | str
    dice: Formula | None

    def size(self, quantities: Quantities = _NO_QUANTITIES) -> int:
        return quantities[self.amount] if isinstance(self.amount, str) else self.amount


class Effects:
    """The effects of some held rules, indexed by target. Pass `seat.note` as `note` to trace what applies."""

    def __init__(self, held: Iterable[Held[Rule]] = ()) -> None:
        self._by_target: dict[str, list[tuple[Effect, Held[Rule]]]] = {}
        self._steps: dict[str, int] = defaultdict(int)
        self.held = tuple(held)
        for one in self.held:
            for effect in one.rule.effects:
                self._steps[effect.target] += 2 + sum(1 for _ in effect.tags)
                # A pick that still lacks its choice is reported by `validate`, and meanwhile does nothing.
                if one.choice or effect.amount != CHOICE:
                    self._by_target.setdefault(effect.target, []).append((effect, one))
        self._all_steps = len(self.held) + sum(self._steps.values())
        charge(20 + self._all_steps)

    def plus(self, *held: Held[Rule]) -> "Effects":
        """These effects and those of some more rules, such as the weapon in hand."""
        return Effects((*self.held, *held)) if any(one.rule.effects for one in held) else self

    def acts_on(self, target: str) -> bool:
        return target in self._by_target

    def asks_about(self, tag: str, targets: Collection[str] = ()) -> bool:
        """Whether the tag, as a ruleset writes it, matters to any effect on these targets. Default: on any."""
        charge(self._all_steps)
        effects = (effect for one in self.held for effect in one.rule.effects)
        return any(tag in effect.tags for effect in effects if not targets or effect.target in targets)

    def on(
        self, target: str, tags: Tags = (), quantities: Quantities = _NO_QUANTITIES, verbs: Collection[Verb] = ()
    ) -> list[Active]:
        """The effects on a target whose conditions hold, with only the strongest of each group. Default: any verb."""
        found: dict[object, Active] = {}
        charge(self._steps.get(target, 0))
        for index, (effect, held) in enumerate(self._by_target.get(target, ())):
            if (not verbs or effect.do in verbs) and _applies(effect, held.choice, tags):
                active = _activate(effect, held)
                slot = (effect.group, effect.do) if effect.group else index
                if slot not in found or abs(active.size(quantities)) > abs(found[slot].size(quantities)):
                    found[slot] = active
        return list(found.values())

    def adjust(
        self, value: int, target: str, tags: Tags = (), quantities: Quantities = _NO_QUANTITIES, note: Note = untraced
    ) -> int:
        """The value after all arithmetic on the target."""
        if target not in self._by_target:
            return value
        found = self.on(target, tags, quantities, ARITHMETIC)
        factor = 1
        for active in sorted(found, key=lambda active: ARITHMETIC.index(active.do)):
            amount = active.size(quantities)
            if active.do == "multiply" and (factor := factor * amount) > _LARGEST_PRODUCT:
                raise LimitExceeded(f"The effects that multiply {target} come to more than can be counted.")
            apply, wording = _ARITHMETIC[active.do]
            value = apply(value, amount)
            note(active.rule, f"{active.name}: {target.replace('_', ' ')} {wording.format(amount)}")
        return value

    def total(
        self, verb: Verb, target: str, tags: Tags = (), quantities: Quantities = _NO_QUANTITIES, note: Note = untraced
    ) -> int:
        """The sum of the `step` or `add_dice` effects on a target."""
        total = 0
        for active in self.on(target, tags, quantities, (verb,)):
            total += (amount := active.size(quantities))
            unit = "die steps" if verb == "step" else "dice"
            note(active.rule, f"{active.name}: {target.replace('_', ' ')} {amount:+} {unit}")
        return total

    def each(self, verb: Verb, target: str, tags: Tags = ()) -> list[Active]:
        """The effects with one verb, for a rule that words its own trace."""
        if target not in self._by_target:
            return []
        return self.on(target, tags, defaultdict(int), (verb,))

    def first(self, verb: Verb, target: str, tags: Tags = ()) -> Active | None:
        return next(iter(self.each(verb, target, tags)), None)

    def refuse_if_forbidden(self, target: str, tags: Tags, what: str) -> None:
        """`what` completes the refusal "No Armour forbids ..."."""
        if ban := self.first("forbid", target, tags):
            raise Refused(f"{ban.name} forbids {what}.", rule=ban.rule)


_ARITHMETIC: dict[str, tuple[Callable[[int, int], int], str]] = {
    "set": (lambda value, amount: amount, "is {}"),
    "add": (lambda value, amount: value + amount, "{:+}"),
    "multiply": (lambda value, amount: value * amount, "times {}"),
    "divide": (lambda value, amount: value // amount, "divided by {}"),
    "at_least": (max, "is at least {}"),
    "at_most": (min, "is at most {}"),
}


def _applies(effect: Effect, choice: str | None, tags: Tags) -> bool:
    for condition in effect.when:
        if not _any_holds(condition, choice, tags):
            return False
    return not _any_holds(effect.unless, choice, tags)


def _any_holds(condition: str | tuple[str, ...], choice: str | None, tags: Tags) -> bool:
    for tag in (condition,) if isinstance(condition, str) else condition:
        if (tag.replace(CHOICE, choice) if choice else tag) in tags:
            return True
    return False


def _activate(effect: Effect, held: Held[Rule]) -> Active:
    return Active(
        rule=effect.rule or held.rule.id,
        name=held.name,
        held=held,
        do=effect.do,
        amount=int(held.choice or 0) if effect.amount == CHOICE else effect.amount or 0,
        dice=effect.dice,
    )
