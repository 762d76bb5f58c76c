"""Feats and skills that work only so many times in a turn, a combat or an adventure."""

from app.engine.rules import Rule
from app.engine.table import refusal
from app.games.quest.derived import base_stat
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules.kinds.character import Trait


def can_use(creature: Creature, rule: Rule) -> bool:
    if not (isinstance(rule, Trait) and rule.limit):
        return True
    times = rule.limit.times
    if isinstance(times, str):
        times = base_stat(creature.traits.build, creature.sheet.stats, times) or 1
    return creature.sheet.used.get(rule.key, 0) < times


def refuse_if_used_up(creature: Creature, rule: Rule) -> None:
    if isinstance(rule, Trait) and rule.limit and not can_use(creature, rule):
        raise refusal(rule, f"{creature} has no use of {rule.name} left this {rule.limit.per}.")


def use_up(creature: Creature, rule: Rule) -> None:
    if isinstance(rule, Trait) and rule.limit:
        uses = creature.sheet.used.get(rule.key, 0) + 1
        text = f"{rule.name}: use {uses} this {rule.limit.per}"
        creature.seat.change(rule, text, used=creature.sheet.used | {rule.key: uses})
