"""Random tables, with their ranges as books print them. Every game's rulesets can have them."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from app.common.limits import LARGEST_NUMBER
from app.common.models import Name, Prose
from app.dice.budget import Budget, OverBudget
from app.dice.distribution import distribution
from app.dice.formula import Formula, dice_in, whole
from app.dice.notation import plain
from app.engine.fields import Notation, rule_dice
from app.engine.references import Checked, Flaws, Ref
from app.engine.rules import Rule
from app.engine.trust import Trusted

DICE_IN_TEXT = re.compile(r"\{([^{}]*)\}")

_RANGE = re.compile(r"(-?[0-9]{1,7})(?:(?:-|to|\.\.)(-?[0-9]{1,7})|(\+|ormore)|(orless))?")
_STEPS = 12_000  # a d1000 or 10d10, and a ruleset can hold thousands of tables


def _as_printed(given: object) -> str:
    text = str(given) if type(given) in (int, str) else ""
    if not _RANGE.fullmatch("".join(plain(text).split())):
        raise ValueError("A range is written as 4, 1-3, 96-00, 12+ or 2 or less")
    return text.strip()


Range = Annotated[
    str,
    BeforeValidator(_as_printed),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "integer"}], "examples": ["1-3"]}),
]


class TableRow(Checked):
    """One result. Give `text`, `table` or both."""

    range: Trusted[Range]
    """The totals that give it: `4`, `1-3`, `96-00`, `12+` or `2 or less`."""
    text: Trusted[Prose] = ""
    """What happens. Dice in braces are rolled: `{2d6} wolves`."""
    table: Trusted[Annotated[Name, Ref("table", acyclic=True)] | None] = None
    """Another table to roll on."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text or self.table):
            raise ValueError("A row needs a text or a table")
        for notation in DICE_IN_TEXT.findall(self.text):
            try:
                rule_dice(notation)
            except ValueError as error:
                raise ValueError(f"Braces in a text hold dice, and {{{notation[:30]}}} is none. {error}") from None
        return self


class Span(NamedTuple):
    low: int
    high: int
    row: int


class InlineTable(Checked):
    """Dice, and what each total means."""

    dice: Trusted[Notation]
    """What is rolled. For a d66, write `1d6*10+1d6`."""
    rows: Trusted[Annotated[tuple[TableRow, ...], Field(min_length=1, max_length=1_000)]]
    """Together they hold every total of the dice, each once."""

    def spans(self) -> list[Span]:
        """Lowest first."""
        totals = _totals(self.dice)
        # Percentile dice show their top total as zeros, and a d10 as 0.
        zero = totals[-1] if totals[0] > 0 and totals[-1] in (10, 100, 1_000) else 0
        return sorted(Span(*_bounds(row.range, zero), index) for index, row in enumerate(self.rows))

    def row_for(self, total: int) -> int:
        """A modifier can take a total off the table, and then the nearest row below it counts, or else the first."""
        spans = self.spans()
        return spans[max(0, bisect_right([span.low for span in spans], total) - 1)].row

    def flaws(self, ruleset: Any) -> Flaws:
        if not dice_in(self.dice):
            yield ("dice",), "A table needs dice, such as 1d6."
            return
        try:
            spans = self.spans()
        except OverBudget:
            yield ("dice",), f"{self.dice} has too many totals for a table."
            return
        for low, high, row in spans:
            if low > high:
                yield ("rows", row, "range"), f"'{self.rows[row].range}' runs backwards."
                return
        for first, second in pairwise(spans):
            if second.low <= first.high:
                ranges = (self.rows[span.row].range for span in (second, first))
                yield ("rows", second.row, "range"), "'{}' overlaps '{}'.".format(*ranges)
                return
        lows = [span.low for span in spans]
        gaps = [one for one in _totals(self.dice) if one < lows[0] or one > spans[bisect_right(lows, one) - 1].high]
        if gaps:
            more = " and more" if len(gaps) > 5 else ""
            yield ("rows",), f"There is a gap: no row holds {', '.join(map(str, gaps[:5]))}{more}."


class RandomTable(InlineTable, Rule):
    """A table that the `table` action rolls on."""

    kind: Literal["table"] = "table"

    def flaws(self, ruleset: Any) -> Flaws:
        yield from Rule.flaws(self, ruleset)
        yield from InlineTable.flaws(self, ruleset)


def _bounds(printed: str, zero: int) -> tuple[int, int]:
    match = _RANGE.fullmatch("".join(plain(printed).split()))
    assert match, "a range is checked when it is read"
    first, last, upward, downward = match.groups()
    if upward or downward:
        return (int(first), LARGEST_NUMBER) if upward else (-LARGEST_NUMBER, int(first))
    if last is None:
        return (int(first) or zero,) * 2
    return int(first), int(last) or (zero if int(first) > 0 else 0)


@lru_cache(maxsize=64)
def _totals(dice: Formula) -> list[int]:
    return sorted(map(int, distribution(whole(dice), Budget(_STEPS))))
