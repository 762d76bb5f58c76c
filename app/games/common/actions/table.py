"""Rolling on a random table."""

from typing import Annotated, Any, Generic

from app.common.models import Name, Report, Signed
from app.engine.action import Call, Public
from app.engine.actors import Acting
from app.engine.fields import rule_dice
from app.engine.random_table import DICE_IN_TEXT, InlineTable, RandomTable
from app.engine.references import Ref
from app.engine.table import Table
from app.engine.trust import Trusted, Untrusted
from app.games.common.custom import C
from app.games.common.support import Support


class TableCall(Call, Generic[C]):
    """One roll on a random table."""

    table: Trusted[Annotated[Name, Ref("table")] | InlineTable]
    """A rule of kind `table`, or a table of the call's own."""
    modifier: Untrusted[Signed] = 0
    """Added to the first roll. A total that is off the table takes the nearest row."""
    actor: Acting[C] | None = None
    """Who it is rolled for. A stored character brings its ruleset, and lets its player commit the roll."""


class TableStep(Report):
    """One table's roll."""

    table: str | None
    """The rule's id. Null for a table of the call's own."""
    total: int
    """The dice, and any modifier."""
    row: int
    """The row that came up, from 0."""
    text: str
    """That row's own text, with its dice rolled."""


class TableOutcome(Report):
    """What came up."""

    total: Public[int]
    """Of the first table."""
    row: Public[int]
    """Its row that came up, from 0."""
    text: Public[str]
    """That row's text, and then those of the tables that it led to."""
    steps: list[TableStep]
    """Each table that was rolled on, in order."""


def table(support: Support[C], request: TableCall[C], table: Table[C, Any]) -> TableOutcome:
    """Roll on a random table. Dice: the table's, those in its row's text, and then any table that the row leads to."""
    steps: list[TableStep] = []
    given: str | InlineTable | None = request.table
    while given:
        chart = table.rules.get(RandomTable, given) if isinstance(given, str) else given
        rule = chart if isinstance(chart, RandomTable) else None
        with table.step(f"table{len(steps) + 1}"):
            total = table.roll(chart.dice, "row", 0 if steps else request.modifier)
            row = chart.rows[index := chart.row_for(total)]
            text = DICE_IN_TEXT.sub(lambda dice: f"{table.roll(rule_dice(dice[1]), 'number')}", row.text)
        table.note(rule or support.conditions.rule, f"{rule.name if rule else 'Table'}: {total}, in {row.range}")
        steps.append(TableStep(table=rule.id if rule else None, total=total, row=index, text=text))
        given = row.table
    text = " ".join(step.text for step in steps if step.text)
    title = table.rules.rules[steps[0].table].name if steps[0].table else "Table"
    table.say(f"{title} ({steps[0].total}): {' '.join(text.split())}")
    return TableOutcome(total=steps[0].total, row=steps[0].row, text=text, steps=steps)


EXAMPLE = {
    "table": {
        "dice": "1d6",
        "rows": [{"range": "1-4", "text": "All is quiet."}, {"range": "5-6", "text": "{2d6} wolves."}],
    }
}
