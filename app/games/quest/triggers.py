"""The tables that other actions roll unasked."""

from collections.abc import Iterator, Sequence

from app.engine.effects import Tags
from app.engine.rules import Held
from app.games.quest.figure import Figure
from app.games.quest.kinds.tables import Feature, RollTable, Trigger
from app.games.quest.rolling import Attempt


def triggered(figure: Figure, trigger: Trigger, tags: Tags = (), adjacent: Sequence[Figure] = ()) -> list[Attempt]:
    """The tables that this moment calls for, in the order of the sheet."""
    return [
        Attempt(figure, held, table, adjacent if table.targets == "any" else (), tags)
        for held, table in _tables_for(figure, trigger, tags)
        if figure.can_use(held.rule)
    ]


def require_for(figure: Figure, trigger: Trigger, tags: Tags = ()) -> None:
    """Refuse now, before any dice, if the sheet lacks something that this moment's tables will need."""
    for held, table in _tables_for(figure, trigger, tags):
        Attempt(figure, held, table, tags=tags)


def _tables_for(figure: Figure, trigger: Trigger, tags: Tags) -> Iterator[tuple[Held[Feature], RollTable]]:
    for held in figure.kit.features:
        tables = (one for one in held.rule.tables if one.trigger == trigger)
        if table := next((one for one in tables if not one.obstacle(figure.tags(tags), held.choice)), None):
            yield held, table
