"""The one check of what the fallen, the helpless and the berserk can still do or contribute."""

from app.engine.effects import Tags
from app.engine.table import refusal
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules import handles
from app.games.quest.sheet import QuestSeat


def require_able(who: Creature | QuestSeat, what: str = "act", tags: Tags = (), *, calm: bool = False) -> None:
    """`what` completes "Hrolf cannot ...". Someone who is berserk can do nothing that takes `calm`."""
    creature = who if isinstance(who, Creature) else Creature(who)
    require_standing(creature, what)
    creature.refuse_if_forbidden("act", what, tags)
    if calm and creature.table.has(handles.BERSERKING):
        rage = creature.table.rule(handles.BERSERKING)
        if creature.sheet.under(rage.key):
            raise refusal(rage, f"{creature} cannot {what}: {rage.name}.")


def require_aware(creature: Creature, what: str) -> None:
    """For what takes no action, such as a test. Someone who is webbed, or has lost the turn, is still aware."""
    require_standing(creature, what)
    if helpless := creature.traits.first("allow", "hit_automatically"):
        raise refusal(helpless.rule, f"{creature} cannot {what}: {helpless.name}.")


def require_standing(creature: Creature, what: str) -> None:
    if creature.down:
        raise refusal(handles.WOUNDS, f"{creature} cannot {what} on 0 Wounds.")


def is_aware(creature: Creature) -> bool:
    """Whoever is not notices nothing, fears nothing, leads and inspires nobody, and gives nobody away."""
    return not (creature.down or creature.traits.allows("hit_automatically"))
