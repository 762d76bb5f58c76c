"""From an attack's weapons to the blows that it will strike, refusing what cannot be done."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.dice.formula import Formula, exploding
from app.engine.effects import Effects
from app.engine.rules import Held
from app.engine.table import refusal
from app.games.wrm.mechanics.checks import Trial
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill
from app.games.wrm.rules.kinds.gear import NaturalWeapon, Weapon
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import NaturalAttack, WrmSeat
from app.games.wrm.traits import Tags, WrmTraits


class Swing(NamedTuple):
    """One blow that is yet to be rolled."""

    arm: Weapon | NaturalWeapon
    trial: Trial
    facts: Tags
    """The trial's."""
    effects: Effects
    damage: Formula
    least_damage: int | None
    range: int | None
    poison: str | None = None


class Stance(NamedTuple):
    """What all the blows of one attack share."""

    rules: Rules
    traits: WrmTraits
    tags: Tags
    distance: int
    thrown: bool | None
    target: str
    """The name of whoever is at that distance."""

    def reach(self, weapon: Weapon) -> int:
        return self.rules.rule(handles.RANGE).reach if weapon.reach is None else weapon.reach

    def is_ranged(self, weapon: Weapon) -> bool:
        if not weapon.thrown_skill:
            return weapon.range is not None
        return self.distance > self.reach(weapon) if self.thrown is None else self.thrown


def with_weapon(stance: Stance, name: str, *, off_hand: bool = False) -> Swing:
    weapon = stance.rules.get(Weapon, name)
    if stance.thrown and not weapon.range:
        raise refusal(handles.RANGE, f"{weapon.name} cannot be thrown.")
    longest = weapon.range if stance.is_ranged(weapon) else None
    if stance.distance > (limit := longest or stance.reach(weapon)):
        detail = f"{weapon.name} reaches {limit} yd, and {stance.target} is {stance.distance} yd away."
        raise refusal(handles.RANGE, detail)

    thrown = weapon.thrown_skill if longest else None
    skill = stance.rules.get(Skill, thrown or weapon.skill)
    tags = {"attack", "weapon", f"weapon:{weapon.key}", "ranged" if longest else "melee"}
    if thrown:
        tags.add("thrown")
    if off_hand:
        tags.add("off_hand")
    effects = stance.traits.effects.plus(Held(weapon))
    trial = Trial(skill.attribute, skill, stance.tags | tags, effects=effects)
    return Swing(weapon, trial, trial.facts, effects, exploding(weapon.damage), weapon.least_damage, longest)


def with_both_hands(seat: WrmSeat, stance: Stance, main: Weapon, other: Weapon) -> list[Swing]:
    own, table = stance.traits, seat.table
    leave = own.first("allow", "double_attack", stance.tags)
    if leave is None:
        talent = table.rule(handles.DOUBLE_ATTACK)
        raise refusal(talent, f"{seat} needs {talent.name}, and the talents that it requires, to attack twice.")
    seat.note(leave.rule, f"{leave.name}: a second attack, with the off hand")
    if table.has(handles.SAME_TYPE):
        if stance.is_ranged(main) != stance.is_ranged(other):
            raise refusal(handles.SAME_TYPE, f"{main.name} and {other.name} must both be melee or both be ranged.")
        seat.note(handles.SAME_TYPE, "Both weapons are of one type")
    return [with_weapon(stance, main.key), with_weapon(stance, other.key, off_hand=True)]


def with_nature(seat: WrmSeat, stance: Stance, only: str | None) -> list[Swing]:
    """A creature's listed attacks that can reach, or those of one natural weapon."""
    attacks = [attack for attack in seat.sheet.attacks if only in (None, attack.weapon)]
    if not attacks:
        raise refusal(handles.NATURAL_ATTACKS, f"{seat} has no {only} attack.")
    swings = [swing for attack in attacks for swing in _natural(stance, attack)]
    if not swings:
        raise refusal(handles.RANGE, f"{seat} cannot reach {stance.target}, {stance.distance} yd away, with that.")
    seat.note(handles.NATURAL_ATTACKS, f"Natural attacks: {len(swings)}")
    return swings


def _natural(stance: Stance, attack: NaturalAttack) -> list[Swing]:
    arm = stance.rules.get(NaturalWeapon, attack.weapon)
    ranged = arm.ranged or attack.range is not None
    limit = attack.range if ranged else stance.rules.rule(handles.RANGE).reach
    if limit is not None and stance.distance > limit:
        return []
    tags = stance.tags | {"attack", "natural", f"natural:{arm.key}", "ranged" if ranged else "melee"}
    damage = exploding(attack.damage) if attack.explodes else attack.damage
    effects = stance.traits.effects.plus(Held(arm))
    trial = Trial(attack.attribute, tags=tags, explodes=attack.explodes, effects=effects)
    swing = Swing(arm, trial, trial.facts, effects, damage, attack.least_damage, attack.range, attack.poison)
    return [swing] * attack.count


def free_hands(seat: WrmSeat, weapons: Sequence[Weapon], *, off_hand: bool, stow_shield: bool) -> None:
    """Refuse a grip that takes more hands than there are, unless putting the shield away would do."""
    sheet, table = seat.sheet, seat.table
    large = next((weapon for weapon in weapons if weapon.two_handed), None)
    if large and off_hand:
        rule = handles.TWO_HANDED if table.has(handles.TWO_HANDED) else handles.DUAL_WIELD
        raise refusal(rule, f"{large.name} needs both hands, so it cannot be dual-wielded.")
    if sheet.shield and stow_shield:
        gear = sheet.gear | {sheet.shield: sheet.gear.get(sheet.shield, 0) + 1}
        seat.change(handles.HANDS, "Puts the shield away", shield=None, gear=gear)
    elif sheet.shield and (large or off_hand):
        raise refusal(
            handles.HANDS, f"{seat} has a shield in the hand that this needs. Send `stow_shield` to put it away."
        )


def check_loaded(seat: WrmSeat, weapons: Sequence[Weapon]) -> None:
    sheet = seat.sheet
    if sheet.unloaded:
        for key, wielded in Counter(weapon.key for weapon in weapons).items():
            if max(wielded, sheet.weapons.count(key)) - sheet.unloaded.count(key) < wielded:
                raise refusal(handles.RELOAD, f"{seat} must reload the {key.replace('_', ' ')} first.")
    if sheet.gear:
        for name, shots in Counter(weapon.ammunition for weapon in weapons).items():
            if name and sheet.gear.get(name, shots) < shots:
                raise refusal(handles.RELOAD, f"{seat} has too few {name.replace('_', ' ')}.")


def discharge(seat: WrmSeat, weapon: Weapon) -> None:
    if weapon.reload_rounds:
        seat.change(handles.RELOAD, f"{weapon.name} is now unloaded", unloaded=(*seat.sheet.unloaded, weapon.key))
    gear, name = seat.sheet.gear, weapon.ammunition
    if name and name in gear:
        seat.change(
            handles.RELOAD, f"{gear[name] - 1} {name.replace('_', ' ')} left", gear=gear | {name: gear[name] - 1}
        )
