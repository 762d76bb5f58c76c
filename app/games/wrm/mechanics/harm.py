"""Dealing damage, and taking it."""

from typing import NamedTuple

from app.dice.formula import exploding
from app.engine.effects import Effects
from app.engine.mechanics.conditions import alter, lift
from app.engine.table import Cited
from app.games.wrm.mechanics.limited import Called, use_up
from app.games.wrm.mechanics.spends import cheats_death, roll
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import LASTING
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import Tags, traits


class Harm(NamedTuple):
    """What a hit came to."""

    damage: int = 0
    absorbed: int = 0
    felled: bool = False
    """It brought them to 0 HP."""
    missed: bool = False


def boost(seat: WrmSeat, rolled: int, effects: Effects, tags: Tags, called: Called) -> int:
    """Damage dealt: what the dice gave, and every bonus of whoever deals it."""
    own = traits(seat)
    tags = own.tags | tags
    effects = use_up(seat, called, effects, "damage", tags)
    for extra in effects.each("roll", "damage", tags):
        assert extra.dice
        rolled += (more := roll(seat, exploding(extra.dice), "extra damage"))
        seat.note(extra.rule, f"{extra.name}: damage +{more}")
    return max(0, effects.adjust(rolled, "damage", tags, own.scores, seat.note))


def suffer(seat: WrmSeat, damage: int, tags: Tags) -> Harm:
    """A ward takes an attack whole. Otherwise the damage is reduced, and then noted down or taken off HP."""
    is_attack = "attack" in tags
    if is_attack and _warded(seat, damage):
        return Harm(absorbed=damage)
    own = traits(seat)
    resisted = own.adjust(damage, "resistance", tags, seat.note)
    damage = max(0, own.adjust(resisted, "damage_taken", tags, seat.note))
    return take_damage(seat, damage, is_attack=is_attack)


def take_damage(seat: WrmSeat, damage: int, *, is_attack: bool = False) -> Harm:
    """What gets through is noted down in a rage, and otherwise comes off HP."""
    if deferral := traits(seat).first("allow", "defer_damage"):
        tally = seat.sheet.deferred_damage + damage
        seat.change(deferral.rule, f"{damage} damage is noted down, for {tally} in all", deferred_damage=tally)
        return Harm(damage)
    if is_attack and cheats_death(seat, damage):
        return Harm(missed=True)
    return Harm(damage, felled=lose_hp(seat, damage, handles.DAMAGE, f"Takes {damage} damage"))


def lose_hp(seat: WrmSeat, amount: int, rule: Cited, text: str) -> bool:
    """Whether that brought them to 0 HP."""
    hp = seat.sheet.hp
    if amount < hp:
        seat.change(rule, f"{text}: {hp - amount} HP left", hp=hp - amount)
        return False
    seat.change(rule, f"{text}: 0 HP left", hp=0)
    seat.note(handles.DYING, "Dead or dying")
    return hp > 0


def _warded(seat: WrmSeat, damage: int) -> bool:
    for condition in seat.sheet.conditions:
        spell = seat.table.rules.find(LASTING, condition.name)
        if isinstance(spell, Spell) and spell.ward:
            left = (spell.ward if condition.ward is None else condition.ward) - damage
            if left > 0:
                alter(
                    seat,
                    condition,
                    condition.but(ward=left),
                    spell,
                    f"{spell.name} takes {damage} damage: {left} HP left",
                )
            else:
                lift(seat, [condition], spell, f"{spell.name} takes {damage} damage and breaks")
            return True
    return False
