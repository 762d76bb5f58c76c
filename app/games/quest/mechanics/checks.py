"""A creature's own rolls, and its saves."""

from app.dice.formula import Formula
from app.engine.effects import Active, Tags
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.dice import D6, Rolled
from app.games.quest.mechanics.limited import can_use, use_up
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.stats import label


def roll(creature: Creature, formula: Formula, purpose: str, plus: int = 0, tags: Tags = ()) -> Rolled:
    """A roll of this creature's own, which a jinx can lower and Luck can replace."""
    plus = creature.adjust(plus, "roll", tags)
    total = creature.seat.roll(formula, purpose, plus)
    if creature.sheet.luck > 0 and (spend := creature.seat.spend("luck")):
        creature.seat.change(handles.LUCK, f"Spends Luck to reroll {purpose}", luck=creature.sheet.luck - 1)
        total = creature.table.reroll(spend.die)
    return Rolled(total, total - plus, plus)


def saves(creature: Creature, target: str, tags: Tags = ()) -> Active | None:
    """Roll the best save on a target such as `dodge`, if there is one. Returns it if it works."""
    offers = [one for one in creature.traits.each("set", target, tags) if can_use(creature, one.held.rule)]
    if not offers:
        return None
    if ban := creature.traits.first("forbid", target, tags):
        creature.seat.note(ban.rule, f"{ban.name}: no {label(target)}")
        return None
    best = min(offers, key=creature.traits.size)
    return best if tries(creature, best, target.replace("_", " "), tags) else None


def tries(creature: Creature, save: Active, purpose: str, tags: Tags = ()) -> bool:
    use_up(creature, save.held.rule)
    total = roll(creature, D6, purpose, tags=tags).total
    works = total >= creature.traits.size(save)
    creature.seat.note(
        save.rule, f"{save.name}: {total} against {creature.traits.size(save)}, {'works' if works else 'fails'}"
    )
    return works
