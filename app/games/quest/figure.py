"""A warrior or a monster in play: a seat at the table, with everything that its sheet brings to a roll."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from app.common.names import slug
from app.dice.formula import Formula
from app.engine.actors import Actor
from app.engine.effect import CHOICE, Verb
from app.engine.effects import Active, Tags
from app.engine.memory import remembered
from app.engine.rules import Circumstance, CircumstanceName, Rule
from app.engine.table import Cited, Seat, Table, refusal
from app.games.quest.complete import base_stat, bounded, derived_of
from app.games.quest.dice import D6, Rolled
from app.games.quest.kinds.monsters import MonsterCategory
from app.games.quest.kinds.tables import Condition
from app.games.quest.kinds.traits import Trait
from app.games.quest.kit import Kit, Rules, kit_of
from app.games.quest.options import Options
from app.games.quest.procedures import LUCK, PROFILE, WOUNDS
from app.games.quest.sheet import Arm, HeldCondition, QuestSheet
from app.games.quest.stats import StatName, label

QuestTable = Table[QuestSheet, Options]
Circumstances = Annotated[tuple[CircumstanceName, ...], Field(max_length=30)]


class Figure:
    """Its methods take the tags of the moment, add the figure's own, and trace each effect that applies.

    `type` is what conditions such as `afraid:orc` call it, and `as_foe` the tags that it gives whoever faces it.
    """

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
        self.arms = arms or (seat.sheet.weapon, seat.sheet.off_hand_weapon)
        self._affected_by = () if bystander else stated
        self._kit_for: object = None
        self._kit: Kit
        sheet = seat.sheet
        self.type, self.as_foe = _seen_as(
            seat.table.rules, sheet.monster, seat.name, sheet.race, sheet.is_monster, *derived_of(sheet).categories
        )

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

    def tags(self, more: Tags = ()) -> frozenset[str]:
        sheet = self.seat.sheet
        tags = self.kit.tags.union(self.stated, more, [f"spent:{key}" for key, uses in sheet.used.items() if uses])
        return tags | {"jinxed"} if sheet.unlucky_number and sheet.power_die == sheet.unlucky_number else tags

    def mark(self, condition: str) -> str:
        """The condition as it is held against this figure, if it is one that names somebody."""
        rule, chosen = self.table.rules.held(Condition, [condition])[0]
        return f"{condition}:{self.type}" if rule.choice and not chosen else condition

    def note_circumstances(self) -> None:
        for key in self.stated:
            rule = self.table.rules.get(Circumstance, key)
            self.table.note(rule, f"Stated: {rule.name}")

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
        kit = self.kit
        return kit.effects.first(verb, target, self.tags(tags)) if target in kit.targets else None

    def size(self, active: Active) -> int:
        return active.size(self.kit.traits.quantities)

    def base(self, stat: StatName) -> int:
        score: int | None = getattr(self.seat.sheet.stats, stat)
        if score is None and (score := self.kit.traits.usual_stats.get(stat)) is None:
            raise refusal(PROFILE, f"This needs the {label(stat)} of {self}: add stats.{stat} to the sheet.")
        return score

    def stat(self, stat: StatName, tags: Tags = ()) -> int:
        score, kit = self.base(stat), self.kit
        if stat == "armor":
            for piece in kit.armor:
                score += piece.armor
                self.seat.note(piece, f"{piece.name}: armor {piece.armor:+}")
        return bounded(stat, self.adjust(score, stat, tags) if stat in kit.targets else score)

    def require(self, *stats: StatName) -> None:
        """Refuse now, and not after some dice are rolled, if the sheet lacks any of these."""
        sheet = self.seat.sheet
        for stat in stats:
            if getattr(sheet.stats, stat) is None and (stat != "wounds" or sheet.wounds is None):
                self.base(stat)

    @property
    def wounds(self) -> int:
        left = self.seat.sheet.wounds
        return self.base("wounds") if left is None else left

    @property
    def down(self) -> bool:
        return self.seat.sheet.wounds == 0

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
            times = base_stat(self.kit.traits, self.sheet.stats, times) or 1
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
        rule = self.table.rules.get(Condition, condition.partition(":")[0])
        conditions = self.sheet.conditions
        for old in conditions:
            if old.name == condition and (turns is None or (old.turns or 0) >= turns):
                return
        lasting = HeldCondition.model_construct(name=condition, turns=turns)
        against = condition.partition(":")[2].replace("_", " ")
        text = rule.name + (f" ({against})" if against else "") + ("" if turns is None else f", turns: {turns}")
        self.seat.change(rule, text, conditions=(*(one for one in conditions if one.name != condition), lasting))

    def lift(self, condition: str, why: Cited) -> None:
        """A condition named without its choice is lifted whatever it is held against."""
        kept = tuple(one for one in self.sheet.conditions if condition not in (one.name, one.name.partition(":")[0]))
        if len(kept) < len(self.sheet.conditions):
            self.seat.change(why, f"{label(condition)} ends", conditions=kept)


@remembered
def _seen_as(
    rules: Rules, monster: str | None, name: str, race: str | None, is_monster: bool, *categories: str
) -> tuple[str, frozenset[str]]:
    type_ = monster or slug(name.replace(":", " "))[:60].strip("_") or "unnamed"
    races = (race, monster, *(rules.get(MonsterCategory, key).race for key in categories))
    tags = {f"foe:{type_}", "foe_monster" if is_monster else "foe_warrior"}
    tags |= {f"foe_category:{key}" for key in categories} | {
        f"foe_race:{one}" for one in races if one and rules.find(("race",), one)
    }
    return type_, frozenset(tags)


def figures(
    table: QuestTable, actors: Iterable[Actor[QuestSheet]], stated: tuple[str, ...] = (), *, bystander: bool = False
) -> list[Figure]:
    """One for each character, though it be named twice."""
    return [Figure(seat, stated, bystander=bystander) for seat in dict.fromkeys(map(table.seat, actors))]
