"""A warrior or a monster in play: a seat at the table, with everything that its sheet brings to a roll."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from app.common import limits
from app.common.errors import LimitExceeded
from app.common.names import slug
from app.dice.formula import Dice, Formula, d
from app.engine.actors import Actor
from app.engine.effect import CHOICE, Verb
from app.engine.effects import Active
from app.engine.rules import CircumstanceName, Rule
from app.engine.table import Cited, Seat, Table, refusal
from app.games.quest.complete import base_stat, bounded, derived_of
from app.games.quest.kinds.monsters import MonsterCategory
from app.games.quest.kinds.traits import Trait
from app.games.quest.kit import Kit, kit_of
from app.games.quest.options import Options
from app.games.quest.procedures import LUCK, PROFILE, WOUNDS
from app.games.quest.sheet import Arm, Lasting, QuestSheet
from app.games.quest.stats import StatName, label

QuestTable = Table[QuestSheet, Options]
Tags = Collection[str]
Circumstances = Annotated[tuple[CircumstanceName, ...], Field(max_length=30)]
D6 = d(6)


def d6s(count: int) -> Dice:
    if count > limits.DICE:
        raise LimitExceeded(f"A request is limited to {limits.DICE:,} dice.")
    return d(6, count)


class Rolled(NamedTuple):
    total: int
    natural: int
    """The dice alone."""
    plus: int


class Figure:
    """Its methods take the tags of the moment, add the figure's own, and trace each effect that applies."""

    def __init__(
        self,
        seat: Seat[QuestSheet],
        stated: tuple[str, ...] = (),
        arms: tuple[Arm | None, Arm | None] | None = None,
        *,
        bystander: bool = False,
    ) -> None:
        """Stated circumstances are tags for everyone, but their own effects pass a `bystander` by."""
        self.seat = seat
        self.table: QuestTable = seat.table
        self.stated = stated
        self.arms = arms or (seat.sheet.weapon, seat.sheet.off_hand)
        self._affected_by = () if bystander else stated
        self._kit_for: object = None
        self._kit: Kit

    def __str__(self) -> str:
        return self.seat.name

    @property
    def sheet(self) -> QuestSheet:
        return self.seat.sheet

    @property
    def kit(self) -> Kit:
        sheet = self.seat.sheet
        if sheet.conditions is not self._kit_for:
            self._kit = kit_of(self.table.rules, sheet, *self.arms, self._affected_by)
            self._kit_for = sheet.conditions
        return self._kit

    @property
    def type(self) -> str:
        """What conditions such as `afraid:orc` call it."""
        return self.sheet.monster or slug(self.seat.name.replace(":", " "))[:60].strip("_") or "unnamed"

    def tags(self, more: Tags = ()) -> frozenset[str]:
        sheet = self.seat.sheet
        tags = self.kit.tags.union(self.stated, more, [f"spent:{key}" for key, uses in sheet.used.items() if uses])
        return tags | {"jinxed"} if sheet.unlucky_number and sheet.power_die == sheet.unlucky_number else tags

    def as_foe(self) -> frozenset[str]:
        """The tags that this figure gives to whoever faces it."""
        keys = derived_of(self.sheet).categories
        races = [self.sheet.race, *(self.table.rules.get(MonsterCategory, key).race for key in keys)]
        return _foe_tags(self.type, tuple(keys), tuple(races))

    def size_up(self, foe: "Figure") -> None:
        """Trace the foe's categories, if this figure has an effect that asks about them."""
        for key in derived_of(foe.sheet).categories:
            if not self.kit.asks.isdisjoint((f"foe_category:{key}", f"foe_category:{CHOICE}")):
                category = self.table.rules.get(MonsterCategory, key)
                foe.seat.note(category, f"Counts among {category.name}")

    def adjust(self, value: int, target: str, tags: Tags = ()) -> int:
        kit = self.kit
        if target not in kit.targets:
            return value
        return kit.effects.adjust(value, target, self.tags(tags), kit.traits.quantities, self.seat.note)

    def each(self, verb: Verb, target: str, tags: Tags = ()) -> list[Active]:
        kit = self.kit
        return kit.effects.each(verb, target, self.tags(tags)) if target in kit.targets else []

    def first(self, verb: Verb, target: str, tags: Tags = ()) -> Active | None:
        found = self.each(verb, target, tags)
        return found[0] if found else None

    def size(self, active: Active) -> int:
        return active.size(self.kit.traits.quantities)

    def base(self, stat: StatName) -> int:
        score = base_stat(self.table.rules, self.kit.traits, self.sheet.stats, stat)
        if score is None:
            raise refusal(PROFILE, f"This needs the {label(stat)} of {self}: add stats.{stat} to the sheet.")
        return score

    def stat(self, stat: StatName, tags: Tags = ()) -> int:
        score = self.base(stat)
        if stat == "armour":
            for piece in self.kit.armour:
                score += piece.armour
                self.seat.note(piece, f"{piece.name}: armour {piece.armour:+}")
        return bounded(stat, self.adjust(score, stat, tags))

    def require(self, *stats: StatName) -> None:
        """Refuse now, and not after some dice are rolled, if the sheet lacks any of these."""
        for stat in stats:
            if stat != "wounds" or self.sheet.wounds is None:
                self.base(stat)

    @property
    def wounds(self) -> int:
        return self.base("wounds") if self.sheet.wounds is None else self.sheet.wounds

    @property
    def down(self) -> bool:
        return self.sheet.wounds == 0

    def refuse_if_forbidden(self, target: str, what: str, tags: Tags = ()) -> None:
        if ban := self.first("forbid", target, tags):
            raise refusal(ban.rule, f"{self} cannot {what}: {ban.name}.")

    def refuse_unless_able(self, what: str, tags: Tags = ()) -> None:
        if self.down:
            raise refusal(WOUNDS, f"{self} cannot {what} on 0 Wounds.")
        self.refuse_if_forbidden("act", what, tags)

    def roll(self, formula: Formula, purpose: str, plus: int = 0, tags: Tags = ()) -> Rolled:
        """A roll of this figure's own, which a jinx can lower and Luck can replace."""
        plus = self.adjust(plus, "roll", tags)
        total = self.seat.roll(formula, purpose, plus)
        if self.table.unspent and self.sheet.luck > 0 and (spend := self.seat.spend("luck")):
            self.seat.change(LUCK, f"Spends Luck to reroll {purpose}", luck=self.sheet.luck - 1)
            total = self.table.reroll(spend.die)
        return Rolled(total, total - plus, plus)

    def saves(self, target: str, tags: Tags = ()) -> Active | None:
        """Roll the best save on a target such as `dodge`, if there is one. Returns it if it works."""
        offers = [one for one in self.each("set", target, tags) if self.can_use(one.held.rule)]
        if not offers:
            return None
        if ban := self.first("forbid", target, tags):
            self.seat.note(ban.rule, f"{ban.name}: no {label(target)}")
            return None
        best = min(offers, key=self.size)
        return best if self.tries(best, target.replace("_", " "), tags) else None

    def tries(self, save: Active, purpose: str, tags: Tags = ()) -> bool:
        self.use(save.held.rule)
        total = self.roll(D6, purpose, tags=tags).total
        works = total >= self.size(save)
        self.seat.note(save.rule, f"{save.name}: {total} against {self.size(save)}, {'works' if works else 'fails'}")
        return works

    def can_use(self, rule: Rule) -> bool:
        if not (isinstance(rule, Trait) and rule.limit):
            return True
        times = rule.limit.times
        if isinstance(times, str):
            times = base_stat(self.table.rules, self.kit.traits, self.sheet.stats, times) or 1
        return self.sheet.used.get(rule.key, 0) < times

    def refuse_if_used_up(self, rule: Rule) -> None:
        if isinstance(rule, Trait) and rule.limit and not self.can_use(rule):
            raise refusal(rule, f"{self} has no use of {rule.name} left this {rule.limit.per}.")

    def use(self, rule: Rule) -> None:
        if isinstance(rule, Trait) and rule.limit:
            uses = self.sheet.used.get(rule.key, 0) + 1
            text = f"{rule.name}: use {uses} this {rule.limit.per}"
            self.seat.change(rule, text, used=self.sheet.used | {rule.key: uses})

    def is_under(self, condition: str) -> bool:
        return any(one.name == condition for one in self.sheet.conditions)

    def impose(self, condition: str, turns: int | None = None) -> None:
        """Of two spells of one condition, the longer stands."""
        rule = self.table.rules.find(("condition",), condition.partition(":")[0])
        assert rule, "a ruleset's references are checked when it loads"
        conditions = self.sheet.conditions
        for old in conditions:
            if old.name == condition and (turns is None or (old.turns or 0) >= turns):
                return
        lasting = Lasting.model_construct(name=condition, turns=turns)
        against = condition.partition(":")[2].replace("_", " ")
        text = rule.name + (f" ({against})" if against else "") + ("" if turns is None else f", turns: {turns}")
        self.seat.change(rule, text, conditions=(*(one for one in conditions if one.name != condition), lasting))

    def lift(self, condition: str, why: Cited) -> None:
        """A condition named without its choice is lifted whatever it is held against."""
        kept = tuple(one for one in self.sheet.conditions if condition not in (one.name, one.name.partition(":")[0]))
        if len(kept) < len(self.sheet.conditions):
            self.seat.change(why, f"{label(condition)} ends", conditions=kept)


@lru_cache(maxsize=1024)
def _foe_tags(type_: str, categories: tuple[str, ...], races: tuple[str | None, ...]) -> frozenset[str]:
    tags = [f"foe:{type_}", *(f"foe_category:{key}" for key in categories)]
    return frozenset([*tags, *(f"foe_race:{race}" for race in races if race)])


def figures(
    table: QuestTable, actors: Iterable[Actor[QuestSheet]], stated: tuple[str, ...] = (), *, bystander: bool = False
) -> list[Figure]:
    """One for each character, though it be named twice."""
    return [Figure(seat, stated, bystander=bystander) for seat in dict.fromkeys(map(table.seat, actors))]


def state(figure: Figure) -> None:
    """Put the stated circumstances in the trace."""
    for key in figure.stated:
        if rule := figure.table.rules.find(("circumstance",), key):
            figure.table.note(rule, f"Stated: {rule.name}")
