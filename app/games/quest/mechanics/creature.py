"""A warrior or a monster in play: a seat, with the weapons in its hands and the circumstances stated for it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from pydantic import Field

from app.common.names import slug
from app.engine.actors import Actor
from app.engine.effect import CHOICE
from app.engine.effects import Tags
from app.engine.rules import Circumstance, CircumstanceName
from app.engine.table import refusal
from app.games.quest.derived import bounded
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.kinds.monsters import MonsterCategory
from app.games.quest.rules.kinds.places import Settlement
from app.games.quest.rules.kinds.stats import StatName, label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSeat, QuestSheet, QuestTable
from app.games.quest.traits import Arms, QuestTraits, traits_of

Circumstances = Annotated[tuple[CircumstanceName, ...], Field(max_length=30)]


class Creature:
    """`type` is what conditions such as `afraid:orc` call it, and `as_foe` the tags that it gives whoever faces it."""

    def __init__(
        self, seat: QuestSeat, stated: tuple[str, ...] = (), arms: Arms | None = None, *, bystander: bool = False
    ) -> None:
        """Stated circumstances are tags for everyone, but their own effects pass a `bystander` by."""
        self.seat = seat
        self.table: QuestTable = seat.table
        self.stated = stated
        self.arms = arms or (seat.sheet.weapon, seat.sheet.off_hand_weapon)
        self._affected_by = () if bystander else stated
        self.type = seat.sheet.monster or slug(seat.name.replace(":", " "))[:60].strip("_") or "unnamed"

    def __str__(self) -> str:
        return self.seat.name

    @property
    def sheet(self) -> QuestSheet:
        return self.seat.sheet

    @property
    def traits(self) -> QuestTraits:
        return self.seat.work_out(_traits_in_play, self.arms, self.stated, self._affected_by)

    @cached_property
    def as_foe(self) -> frozenset[str]:
        rules, sheet = self.table.rules, self.sheet
        categories = sheet.figures.categories
        races = (sheet.race, sheet.monster, *(rules.get(MonsterCategory, key).race for key in categories))
        return frozenset(
            [f"foe:{self.type}", "foe_monster" if sheet.is_monster else "foe_warrior"]
            + [f"foe_category:{key}" for key in categories]
            + [f"foe_ability:{one.partition(':')[0]}" for one in sheet.abilities]
            + [f"foe_race:{one}" for one in races if one and rules.find(("race",), one)]
        )

    def mark(self, condition: str) -> str:
        """The condition as it is held against this creature, if it is one that names somebody."""
        rule, chosen = self.table.rules.held(Condition, [condition])[0]
        return f"{condition}:{self.type}" if rule.choice and not chosen else condition

    def note_circumstances(self) -> None:
        for key in self.stated:
            rule = self.table.rules.get(Circumstance, key)
            self.table.note(rule, f"Stated: {rule.name}")

    def size_up(self, foe: "Creature") -> None:
        """Trace the foe's categories, if this creature has an effect that asks about them."""
        for key in foe.sheet.figures.categories:
            if any(self.traits.effects.asks_about(f"foe_category:{one}") for one in (key, CHOICE)):
                category = self.table.rules.get(MonsterCategory, key)
                foe.seat.note(category, f"Counts among {category.name}")

    def adjust(self, value: int, target: str, tags: Tags = ()) -> int:
        """Traces each effect that applies."""
        return self.traits.adjust(value, target, tags, self.seat.note)

    def base(self, stat: StatName) -> int:
        score: int | None = getattr(self.seat.sheet.stats, stat)
        if score is None and (score := self.traits.build.usual_stats.get(stat)) is None:
            raise refusal(handles.PROFILE, f"This needs the {label(stat)} of {self}: add stats.{stat} to the sheet.")
        return score

    def stat(self, stat: StatName, tags: Tags = ()) -> int:
        score = self.base(stat)
        if stat == "armor":
            for piece in self.traits.armor:
                score += piece.armor
                self.seat.note(piece, f"{piece.name}: armor {piece.armor:+}")
        return bounded(stat, self.adjust(score, stat, tags))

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
        if ban := self.traits.first("forbid", target, tags):
            raise refusal(ban.rule, f"{self} cannot {what}: {ban.name}.")

    def refuse_if_out_of_place(self, what: str) -> None:
        """Whoever may not roll in the stated circumstances, such as an alehouse, does nothing else there either."""
        if self.stated and not Creature(self.seat).traits.first("forbid", "check"):
            self.refuse_if_forbidden("check", what)


def _traits_in_play(
    rules: Rules, sheet: QuestSheet, arms: Arms, stated: tuple[str, ...], affected_by: tuple[str, ...]
) -> QuestTraits:
    tags = [*stated, *(f"spent:{key}" for key, uses in sheet.used.items() if uses)]
    if sheet.unlucky_number and sheet.power_die == sheet.unlucky_number:
        tags.append("jinxed")
    if sheet.settlement:
        tags.append(rules.get(Settlement, sheet.settlement).size)
    return traits_of(rules, sheet, arms, affected_by).tagged(tags)


def creatures(
    table: QuestTable, actors: Iterable[Actor[QuestSheet]], stated: tuple[str, ...] = (), *, bystander: bool = False
) -> list[Creature]:
    """One for each character, though it be named twice."""
    return [Creature(seat, stated, bystander=bystander) for seat in table.seats_of(actors)]
