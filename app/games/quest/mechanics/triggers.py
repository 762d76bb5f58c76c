"""The tables that other actions roll unasked."""

from collections.abc import Iterator, Sequence
from itertools import islice

from app.engine.effects import Tags
from app.engine.rules import Held
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.limited import can_use
from app.games.quest.mechanics.tables import Attempt, TableRoll
from app.games.quest.rules.kinds.tables import Feature, RollTable, Trigger


def triggered(
    creature: Creature, trigger: Trigger, tags: Tags = (), adjacent: Sequence[Creature] = ()
) -> list[Attempt]:
    """The tables that this moment calls for, in the order of the sheet."""
    return [
        Attempt(creature, held, table, adjacent if table.targets == "any" else (), tags)
        for held, table in _tables_for(creature, trigger, tags)
        if can_use(creature, held.rule)
    ]


def require_for(creature: Creature, trigger: Trigger, tags: Tags = ()) -> None:
    """Refuse now, before any dice, if the sheet lacks something that this moment's tables will need."""
    for held, table in _tables_for(creature, trigger, tags):
        Attempt(creature, held, table, tags=tags)


def roll_aloud(attempts: Sequence[Attempt]) -> list[TableRoll]:
    results = []
    for attempt in attempts:
        results.append(result := attempt.roll())
        attempt.announce(result)
    return results


def take_tests(creature: Creature) -> list[TableRoll]:
    """Those that a stated circumstance calls for before a deed, as fire does of someone who fears it."""
    attempts = []
    for held in creature.traits.features if creature.stated else ():
        tests = (one for one in held.rule.tables if one.test and not one.trigger and one.targets == "none")
        called_for = (one for one in tests if one.when and not one.obstacle(creature.stated, held.choice))
        attempts += [Attempt(creature, held, table) for table in islice(called_for, 1)]
    return roll_aloud(attempts)


def _tables_for(creature: Creature, trigger: Trigger, tags: Tags) -> Iterator[tuple[Held[Feature], RollTable]]:
    for held in creature.traits.features:
        tables = (one for one in held.rule.tables if one.trigger == trigger)
        if table := next(
            (one for one in tables if not one.obstacle(creature.traits.tags.union(tags), held.choice)), None
        ):
            yield held, table
