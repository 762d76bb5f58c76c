"""Who acts first: the leader, the other warriors, and then the monsters."""

from app.engine.game import Rank
from app.games.quest.mechanics.ability import is_aware
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules import handles


def place_in_turn(creature: Creature, *, leader: bool) -> Rank:
    """A sheet with no Initiative counts as 0."""
    if leader:
        creature.refuse_if_forbidden("lead", "lead")
    warrior, score = not creature.sheet.is_monster, creature.sheet.figures.stats.initiative or 0
    creature.seat.note(
        handles.TURN_ORDER, f"{'Leader' if leader else 'Warrior' if warrior else 'Monster'}, Initiative {score}"
    )
    precedence = creature.adjust(0, "turn_order")
    if not is_aware(creature):
        leader, precedence = False, min(0, precedence)
    return int(warrior), int(leader and precedence >= 0), precedence, score
