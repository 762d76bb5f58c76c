"""Losing Wounds."""

from typing import NamedTuple

from app.engine.effects import Tags
from app.games.quest.mechanics.checks import roll, saves
from app.games.quest.mechanics.conditions import inflict, relieve
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.spends import spends_to_cancel
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.magic import Harm


class Hurt(NamedTuple):
    damage: int = 0
    felled: bool = False
    stopped_by: str | None = None
    """The id of the rule that cancelled it."""


def wound(creature: Creature, damage: int, tags: Tags = ()) -> Hurt:
    """Take damage that has been rolled and lessened. The last defences are Shield Wall, Endure and Deathsong."""
    before, table = creature.wounds, creature.table
    if table.unspent and damage > 0:
        for spend in ("shield_wall", "endure") if damage >= before else ("shield_wall",):
            if rule := spends_to_cancel(creature, spend, tags):
                return Hurt(stopped_by=rule)
    song = creature.traits.first("set", "deathsong", tags)
    if song and creature.sheet.under(sung := table.rule(handles.DEATHSONG_SUNG).key):
        if save := saves(creature, "deathsong", tags):
            return Hurt(stopped_by=save.rule)
        relieve(creature, sung, song.rule)
        inflict(creature, table.rule(handles.DEATHSONG_OVER).key)
        return _fell(creature, max(damage, before))
    if damage < before:
        creature.seat.change(
            handles.WOUNDS, f"Loses {damage} Wounds, leaving {before - damage}", wounds=before - damage
        )
        return Hurt(damage)
    if creature.down:
        return Hurt()
    if song and not creature.sheet.under(table.rule(handles.DEATHSONG_OVER).key):
        creature.seat.change(song.rule, f"{song.name}: stays on 1 Wound", wounds=1)
        inflict(creature, table.rule(handles.DEATHSONG_SUNG).key)
        return Hurt(damage)
    return _fell(creature, damage)


def _fell(creature: Creature, damage: int) -> Hurt:
    creature.seat.change(handles.WOUNDS, f"Loses {damage} Wounds, and {fate(creature)}", wounds=0)
    return Hurt(damage, felled=True)


def fate(creature: Creature) -> str:
    return "dies" if creature.sheet.is_monster else "falls"


def announce_hurt(creature: Creature, hurt: Hurt) -> None:
    creature.table.say(f"{creature} takes {hurt.damage} damage{f' and {fate(creature)}' if hurt.felled else ''}.")


def count_kill(killer: Creature, victim: Creature) -> None:
    if not killer.sheet.is_monster and victim.sheet.is_monster:
        kills = killer.sheet.kills + 1
        killer.seat.change(handles.WOUNDS, f"Kills in this combat: {kills}", kills=kills)


def require_for_harm(creature: Creature, harm: Harm) -> None:
    creature.require("wounds")
    if "toughness" not in harm.ignores:
        creature.require("toughness")


def suffer(creature: Creature, harm: Harm, tags: Tags, source: Creature | None = None) -> Hurt:
    """Damage from a trap, a poison or a spell. Dice: Ignore Blow, the damage, Deathsong."""
    if save := saves(creature, "ignore_blow", tags):
        return Hurt(stopped_by=save.rule)
    damage = roll(source, harm.roll, "damage", tags=tags).total if source else creature.table.roll(harm.roll, "damage")
    for stat in ("toughness", "armor"):
        if stat not in harm.ignores:
            damage -= (score := creature.stat(stat, tags))
            creature.seat.note(handles.DAMAGE, f"{stat.title()} takes off {score}")
    damage = max(0, damage - creature.adjust(0, "ignore_pain", tags))
    return wound(creature, max(0, creature.adjust(damage, "damage_taken", tags)), tags)
