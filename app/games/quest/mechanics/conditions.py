"""Changing the state that a creature is in."""

from app.engine.mechanics.conditions import impose, lift
from app.engine.table import Cited
from app.games.quest.conditions import HeldCondition
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.kinds.stats import label


def inflict(creature: Creature, condition: str, turns: int | None = None) -> None:
    """Of two spells of one condition, the longer stands."""
    key, _, against = condition.partition(":")
    rule, earlier = creature.table.rules.get(Condition, key), creature.sheet.under(condition)
    if any(turns is None or (old.turns or 0) >= turns for old in earlier):
        return
    text = rule.name + (f" ({against.replace('_', ' ')})" if against else "")
    text += "" if turns is None else f", turns: {turns}"
    impose(creature.seat, HeldCondition.model_construct(name=condition, turns=turns), rule, text, ending=earlier)


def relieve(creature: Creature, condition: str, why: Cited) -> None:
    """A condition named without its choice is lifted whatever it is held against."""
    held = [one for one in creature.sheet.conditions if condition in (one.name, one.name.partition(":")[0])]
    lift(creature.seat, held, why, f"{label(condition)} ends")


def expel(creature: Creature) -> None:
    if not creature.sheet.settlement:
        return
    if pardon := creature.traits.first("forbid", "expulsion"):
        creature.seat.note(pardon.rule, f"{pardon.name}: cannot be thrown out")
        creature.table.say(f"{creature} cannot be thrown out: {pardon.name}.")
        return
    creature.seat.change(handles.SETTLEMENTS, "Is thrown out of the settlement", settlement=None)
    inflict(creature, creature.table.rule(handles.BARRED).key)
