"""Roll tables: how a feat, flaw or skill with a die of its own is written."""

import math
from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from app.common.models import AnyCase, Count, Model, Name, Positive, Several, Signed
from app.dice.formula import Dice
from app.engine.effect import CHOICE, Tag
from app.engine.fields import Key, Notation
from app.engine.references import Checked, Flaws
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.games.quest.rules.kinds.stats import Minimum, Stat, StatName
from app.games.quest.rules.names import BareConditionName, ConditionName, SupplyName

Quantity = Annotated[Literal[StatName, "battle_level", "kills"], AnyCase]
Counter = Annotated[Literal["wounds", "luck", "faith", "stored_power", "gold", "unlucky_number"], AnyCase]
Trigger = Literal[
    "new_adventure",
    "enter_settlement",
    "admitted",
    "new_day",
    "attacking",
    "ambushed",
    "failed_psychology",
    "arcane_spell",
    "hazard",
    "giving_supplies",
    "handling_food",
    "haggling",
]


class Conditional(Checked):
    """Something that applies only with the right tags."""

    when: Several[Tag | Several[Tag]] = ()
    """Tags that must all hold. Of an inner list, any one is enough."""
    unless: Several[Tag] = ()
    """Tags of which none may hold."""

    def obstacle(self, tags: Collection[str], choice: str | None = None) -> str | None:
        """Why it does not apply, if it does not."""

        def holds(tag: str) -> bool:
            return tag.replace(CHOICE, choice or CHOICE) in tags

        if barred := next(filter(holds, self.unless), None):
            return f"is ruled out by '{barred}'"
        for any_of in map(_alternatives, self.when):
            if not any(map(holds, any_of)):
                return "needs " + " or ".join(f"'{tag}'" for tag in any_of)
        return None

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        for field in ("when", "unless"):
            for index, condition in enumerate(getattr(self, field)):
                for tag in _alternatives(condition):
                    if wrong := ruleset.wrong_tag(tag):
                        yield (field, index), wrong


def _alternatives(condition: str | tuple[str, ...]) -> tuple[str, ...]:
    return (condition,) if isinstance(condition, str) else condition


class Consequence(Checked):
    """One change to a sheet. Give one of `gain`, `lose`, `impose`, `lift`, `consume` and `expel`."""

    to: Annotated[Literal["actor", "targets"], AnyCase] = "actor"
    """Whose sheet changes."""
    gain: Counter | None = None
    """What goes up by the amount. Gaining Wounds is healing."""
    lose: Counter | None = None
    """What goes down by the amount. Toughness and armor do not lessen Wounds lost this way."""
    impose: ConditionName | None = None
    """A condition to add. The amount, if there is one, is its turns."""
    lift: BareConditionName | None = None
    """A condition to end."""
    consume: SupplyName | None = None
    """A supply to use up, with its usual healing, if any is left."""
    expel: bool = False
    """Throws them out of the settlement."""
    amount: Notation | None = None
    """Dice, or a number."""
    plus: Quantity | None = None
    """A number of the actor's to add to the amount."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.gain, self.lose, self.impose, self.lift, self.consume, self.expel or None].count(None) != 5:
            raise ValueError("Give exactly one of gain, lose, impose, lift, consume and expel")
        if (self.gain or self.lose) and not self.has_amount:
            raise ValueError("A gain or a loss needs amount or plus")
        if (self.lift or self.consume or self.expel) and self.has_amount:
            raise ValueError("'lift', 'consume' and 'expel' take no amount")
        return self

    @property
    def has_amount(self) -> bool:
        return self.amount is not None or self.plus is not None


class Row(Checked):
    """One result. The first row that fits the roll is used, and the last takes whatever is left."""

    result: Key
    """A word for programs."""
    text: Name
    """What happens, for people."""
    success: bool = False
    """It is the result the actor hopes for. Such a row fits only a total that reaches the table's difficulty."""
    natural: Positive | None = None
    """It fits only when the dice themselves show this."""
    at_least: Signed | None = None
    """It fits only a total of this or more."""
    value: Count | None = None
    """A number to report. When haggling, the discount in percent."""
    then: Annotated[tuple[Consequence, ...], Field(max_length=10)] = ()
    """What it changes, in order."""


class RollTable(Conditional):
    """A roll and its results. With neither `dice` nor `test` nothing is rolled, and there is one row."""

    trigger: Annotated[Trigger, AnyCase] | None = None
    """The moment at which other actions roll it unasked. With `attacking`, its targets are everyone adjacent."""
    deed: bool = False
    """Only someone who is able to act can use it."""
    targets: Annotated[Literal["none", "one", "one_or_self", "any"], AnyCase] = "none"
    """How many others it is used on."""
    minimums: Several[Minimum] = ()
    """Statistics that the actor needs."""
    costs: Counter | None = None
    """It takes one point of this."""
    dice: Notation | None = None
    """The dice."""
    test: Stat | None = None
    """The roll is a characteristic test of this statistic, so a natural 1 is no success."""
    plus: Several[Quantity] = ()
    """The best of these numbers of the actor's is added."""
    plus_target: Stat | None = None
    """This statistic of the target's is added."""
    difficulty: Signed | None = None
    """The total that a success needs."""
    beat: Stat | None = None
    """A success needs a total above this statistic of the target's."""
    rows: Annotated[tuple[Row, ...], Field(min_length=1, max_length=40)]
    """The results."""

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if (self.plus_target or self.beat) and self.targets not in ("one", "one_or_self"):
            raise ValueError("'plus_target' and 'beat' need targets: one or one_or_self")
        if self.trigger == "attacking":
            if self.targets not in ("none", "any") or self.costs or self.minimums:
                raise ValueError("A table that opens an attack has targets: none or any, and no costs or minimums")
        elif self.trigger and (self.targets != "none" or self.deed or self.costs or self.minimums):
            raise ValueError("A table with a trigger is rolled unasked, so it has no targets, deed, costs or minimums")
        if self.targets == "none" and any(change.to == "targets" for row in self.rows for change in row.then):
            raise ValueError("A row changes the targets, but the table has none")
        if self.dice is not None and self.test:
            raise ValueError("Give dice or test, not both")
        if self.dice is None and not self.test and len(self.rows) > 1:
            raise ValueError("Choosing among rows needs dice or a test")
        if self.rows[-1].natural is not None or self.rows[-1].at_least is not None:
            raise ValueError("The last row takes whatever is left, so it has no natural or at_least")
        return self

    def unreachable_rows(self) -> Iterator[tuple[int, str]]:
        dice = self.dice or Dice(count=1, sides=6)
        is_plain = isinstance(dice, Dice) and dice == Dice(count=dice.count, sides=dice.sides)
        for index, row in enumerate(self.rows):
            if earlier := next((one for one in self.rows[:index] if self._covers(one, row)), None):
                yield (
                    index,
                    f"No roll reaches '{row.text}', since '{earlier.text}' fits first. List rows from high to low.",
                )
            elif (
                is_plain
                and isinstance(dice, Dice)
                and not dice.count <= (row.natural or dice.count) <= dice.count * dice.sides
            ):
                yield index, f"No roll reaches '{row.text}', since {dice} never shows {row.natural}."

    def _covers(self, earlier: Row, later: Row) -> bool:
        """Whether the earlier row fits every roll that the later one does."""

        def least(row: Row) -> float:
            needs = (row.at_least, self.difficulty if row.success and not self.beat else None)
            return max((one for one in needs if one is not None), default=-math.inf)

        if later is self.rows[-1]:
            later = later.but(success=False)  # it takes whatever is left
        asks_more = earlier.success and not later.success and bool(self.test or self.beat)
        return earlier.natural in (None, later.natural) and least(earlier) <= least(later) and not asks_more


class Feature(Rule):
    """A rule that someone can have, and perhaps roll for."""

    tables: Annotated[tuple[RollTable, ...], Field(max_length=20)] = ()
    """The first whose tags hold is the one rolled."""

    def slips(self) -> Flaws:
        for number, table in enumerate(self.tables):
            for index, detail in table.unreachable_rows():
                yield ("tables", number, "rows", index), detail

    @property
    def heals(self) -> bool:
        return any(change.gain == "wounds" for table in self.tables for row in table.rows for change in row.then)


Period = Literal["turn", "combat", "day", "visit", "adventure"]


class Limit(Model):
    """How often something can be used."""

    times: Positive | Stat = 1
    """A number, or the statistic that gives it."""
    per: Annotated[Period, AnyCase]
    """When the uses come back."""
