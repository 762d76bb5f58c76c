"""Getting Wounds back."""

from app.engine.table import Cited
from app.games.quest.mechanics.conditions import relieve
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.kinds.gear import Supply


def restore(creature: Creature, amount: int, rule: Cited) -> int:
    """Heal, and return the Wounds regained."""
    before = creature.wounds
    most = creature.sheet.figures.stats.wounds or before
    if creature.sheet.is_monster and creature.down:
        creature.seat.note(handles.WOUNDS, "The dead are not healed")
        return 0
    healed = max(0, min(amount, most - before))
    creature.seat.change(rule, f"Regains {healed} Wounds, up to {before + healed}", wounds=before + healed)
    for condition, _ in creature.table.rules.held(Condition, [one.name for one in creature.sheet.conditions]):
        if condition.lasts == "until_healed" and amount > 0:
            relieve(creature, condition.key, condition)
    return healed


def consume(owner: Creature, supply: Supply, patient: Creature) -> int:
    """Use up one of the owner's supplies on the patient, and return the Wounds regained."""
    left = owner.sheet.supplies[supply.key] - 1
    owner.seat.change(supply, f"{supply.name}: {left} left", supplies=owner.sheet.supplies | {supply.key: left})
    return restore(patient, supply.heals, supply)
