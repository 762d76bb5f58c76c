"""A target's side of an attack or a power."""

from app.engine.effects import Tags
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.requests import Defense
from app.games.modos.rules import handles
from app.games.modos.rules.names import AttributeWord
from app.games.modos.sheet import ModosSeat


def defender(offense: Effort, seat: ModosSeat, how: Defense, attribute: AttributeWord, tags: Tags) -> Effort:
    """`tags` describe what is coming. The attacker's circumstances are facts for the target too."""
    nature, attribute = attribute, how.attribute or attribute
    # Paralysis is thrown off, not parried.
    skill = None if "resist:paralysis" in tags else offense.rules.rule(handles.DEFENSE).skills.get(attribute)
    tags = (*tags, *offense.approach.circumstances, "defense")
    return Effort(offense.scene, seat, attribute, how, usual_skill=skill, tags=tags, nature=nature)


def may_defend(offense: Effort, defense: Effort) -> bool:
    if ban := offense.traits.first("forbid", "enemy_defense", offense.tags):
        offense.seat.note(ban.held.rule.id, ban.name)
        defense.seat.note(ban.rule, "Cannot defend")
        return False
    return defense.can_react()
