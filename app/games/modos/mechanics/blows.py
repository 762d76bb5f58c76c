"""Striking one blow: the attack against the defense, and on a Pro its damage."""

from dataclasses import dataclass

from app.common.models import Report
from app.engine.action import Secret
from app.games.modos.conditions import Diseased
from app.games.modos.mechanics.afflictions.carried import Afflicted, afflict
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.contest import settle
from app.games.modos.mechanics.defense import may_defend
from app.games.modos.mechanics.harm import Harm, Wound, resistance_to_defense, wound
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.pools import hurt
from app.games.modos.mechanics.requests import Resistance
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import Carrier
from app.games.modos.rules.kinds.gear import AnyWeapon
from app.games.modos.rules.names import Result


class Blow(Report):
    """One swing or shot."""

    result: Result
    """For the attacker."""
    hit: bool
    """Whether it is a Pro."""
    total: int
    """The attacker's total."""
    opposing: Secret[int]
    """The defense's total. Null if there was no defense."""
    damage: int
    """After protection, and without poison."""
    protection: Secret[int]
    """What the target's protection came to."""
    excess: Secret[int]
    """The damage that the pool could not hold."""
    afflicted: Afflicted
    """What else it did."""


@dataclass
class Bout:
    """An attack that is known to be legal."""

    weapon: AnyWeapon
    harm: Harm
    offense: Effort
    defense: Effort
    in_range: bool
    carried: Carrier
    """What the attack delivers on a hit, besides what the weapon does."""
    resistance: Resistance
    power: int
    """What a power attack adds."""
    wants_to_defend: bool

    def strike(self, *, combined: bool) -> Blow:
        offense, target = self.offense, self.defense.seat
        self._swing(combined)
        defended = self.wants_to_defend and may_defend(offense, self.defense)
        if defended:
            self.defense.act()
            target.note(handles.DEFENSE, "Defends")
            self.defense.roll("defense", resistance_to_defense(self.defense, damaging=True) if self.harm.magic else 0)
        result = settle(offense, self.defense if defended else None)

        dealt, excess, afflicted = Wound(0, 0, None), 0, Afflicted()
        if result == "pro":
            dealt = self._wound(defended)
            excess = hurt(target, self.harm.pool, dealt.damage)
            diseases = [condition.disease for condition in offense.seat.sheet.under(Diseased)]
            afflicted = afflict(
                offense.scene, target, (self.carried, self.weapon), offense.total, self.resistance, diseases
            )
        learn(offense, dealt.face)
        if defended:
            learn(self.defense)
        return Blow(
            result=result,
            hit=result == "pro",
            total=offense.total,
            opposing=self.defense.total if defended else None,
            damage=dealt.damage,
            protection=dealt.protection,
            excess=excess,
            afflicted=afflicted,
        )

    def _swing(self, combined: bool) -> None:
        attacker, power = self.offense.seat, self.power
        self.offense.act()
        attacker.note(handles.ATTACK, f"Attacks {self.defense.seat}")
        if power:
            rule = self.offense.rules.rule(handles.POWER_ATTACK)
            attacker.note(
                rule, f"Power attack: damage {power:+}, for as much {attacker.sheet.standing(rule.pool).pool}"
            )
            hurt(attacker, rule.pool, power)
        if combined:
            self.offense.reuse()
        else:
            self.offense.roll("attack")

    def _wound(self, defended: bool) -> Wound:
        attacker, weapon = self.offense.seat, self.weapon
        if not self.in_range:
            rule = self.offense.rules.rule(handles.WEAPON_RANGE)
            attacker.note(rule, f"Outside its range, {weapon.name} deals {rule.damage}")
            return Wound(rule.damage, 0, None)
        piercing = ", which ignores protection" if weapon.ignores_protection else ""
        attacker.note(weapon.id, f"{weapon.name}: damage {self.harm.die}{piercing}")
        return wound(self.offense, self.defense, self.harm, self.power, defended=defended)
