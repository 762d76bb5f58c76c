"""Losing and regaining Wounds."""

from typing import NamedTuple

from app.engine.effects import Tags
from app.engine.table import Cited
from app.games.quest.complete import derived_of
from app.games.quest.figure import Figure
from app.games.quest.kinds.gear import Supply
from app.games.quest.kinds.magic import Harm
from app.games.quest.kinds.tables import Condition
from app.games.quest.procedures import DAMAGE, DEATHSONG_OVER, DEATHSONG_SUNG, WOUNDS
from app.games.quest.spends import spends_to_cancel


class Hurt(NamedTuple):
    damage: int = 0
    felled: bool = False
    stopped_by: str | None = None
    """The id of the rule that cancelled it."""


def wound(figure: Figure, damage: int, tags: Tags = ()) -> Hurt:
    """Take damage that has been rolled and lessened. The last defences are Shield Wall, Endure and Deathsong."""
    before, table = figure.wounds, figure.table
    if table.unspent and damage > 0:
        for spend in ("shield_wall", "endure") if damage >= before else ("shield_wall",):
            if rule := spends_to_cancel(figure, spend, tags):
                return Hurt(stopped_by=rule)
    song = figure.first("set", "deathsong", tags)
    if song and figure.is_under(sung := table.rule(DEATHSONG_SUNG).key):
        if save := figure.saves("deathsong", tags):
            return Hurt(stopped_by=save.rule)
        figure.lift(sung, song.rule)
        figure.impose(table.rule(DEATHSONG_OVER).key)
        return _fell(figure, max(damage, before))
    if damage < before:
        figure.seat.change(WOUNDS, f"Loses {damage} Wounds, leaving {before - damage}", wounds=before - damage)
        return Hurt(damage)
    if figure.down:
        return Hurt()
    if song and not figure.is_under(table.rule(DEATHSONG_OVER).key):
        figure.seat.change(song.rule, f"{song.name}: stays on 1 Wound", wounds=1)
        figure.impose(table.rule(DEATHSONG_SUNG).key)
        return Hurt(damage)
    return _fell(figure, damage)


def _fell(figure: Figure, damage: int) -> Hurt:
    figure.seat.change(WOUNDS, f"Loses {damage} Wounds, and {fate(figure)}", wounds=0)
    return Hurt(damage, felled=True)


def fate(figure: Figure) -> str:
    return "dies" if figure.sheet.is_monster else "falls"


def announce_hurt(figure: Figure, hurt: Hurt) -> None:
    figure.table.say(f"{figure} takes {hurt.damage} damage{f' and {fate(figure)}' if hurt.felled else ''}.")


def count_kill(killer: Figure, victim: Figure) -> None:
    if not killer.sheet.is_monster and victim.sheet.is_monster:
        kills = killer.sheet.kills + 1
        killer.seat.change(WOUNDS, f"Kills in this combat: {kills}", kills=kills)


def require_for_harm(figure: Figure, harm: Harm) -> None:
    figure.require("wounds")
    if "toughness" not in harm.ignores:
        figure.require("toughness")


def suffer(figure: Figure, harm: Harm, tags: Tags, source: Figure | None = None) -> Hurt:
    """Damage from a trap, a poison or a spell. Dice: Ignore Blow, the damage, Deathsong."""
    if save := figure.saves("ignore_blow", tags):
        return Hurt(stopped_by=save.rule)
    damage = source.roll(harm.roll, "damage", tags=tags).total if source else figure.table.roll(harm.roll, "damage")
    for stat in ("toughness", "armor"):
        if stat not in harm.ignores:
            damage -= (score := figure.stat(stat, tags))
            figure.seat.note(DAMAGE, f"{stat.title()} takes off {score}")
    damage = max(0, damage - figure.adjust(0, "ignore_pain", tags))
    return wound(figure, max(0, figure.adjust(damage, "damage_taken", tags)), tags)


def restore(figure: Figure, amount: int, rule: Cited) -> int:
    """Heal, and return the Wounds regained."""
    before = figure.wounds
    most = derived_of(figure.sheet).stats.wounds or before
    if figure.sheet.is_monster and figure.down:
        figure.seat.note(WOUNDS, "The dead are not healed")
        return 0
    healed = max(0, min(amount, most - before))
    figure.seat.change(rule, f"Regains {healed} Wounds, up to {before + healed}", wounds=before + healed)
    for condition, _ in figure.table.rules.held(Condition, [one.name for one in figure.sheet.conditions]):
        if condition.lasts == "until_healed" and amount > 0:
            figure.lift(condition.key, condition)
    return healed


def consume(owner: Figure, supply: Supply, patient: Figure) -> int:
    """Use up one of the owner's supplies on the patient, and return the Wounds regained."""
    left = owner.sheet.supplies[supply.key] - 1
    owner.seat.change(supply, f"{supply.name}: {left} left", supplies=owner.sheet.supplies | {supply.key: left})
    return restore(patient, supply.heals, supply)
