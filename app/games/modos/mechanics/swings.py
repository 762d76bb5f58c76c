"""What an attack strikes with, refusing what cannot be done."""

from typing import NamedTuple

from app.common.names import by_name
from app.engine.table import refusal
from app.games.modos.conditions import Unloaded
from app.games.modos.mechanics.harm import Harm
from app.games.modos.mechanics.pools import remaining
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.gear import UNARMED, AnyWeapon, WeaponGiven, names_of, weapon_of
from app.games.modos.rules.names import BANDS, BandWord
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSeat, ModosTable


class Arm(NamedTuple):
    weapon: AnyWeapon
    harm: Harm
    skill: str
    tags: frozenset[str]


def arm_of(rules: Rules, given: WeaponGiven | None) -> Arm:
    """With no weapon, unarmed. It is refused if it carries an affliction that the ruleset has no rule for."""
    weapon, by_size = weapon_of(rules, given) if given else rules.rule(UNARMED), rules.rule(handles.WEAPON)
    weapon.require_rules(rules)
    die = weapon.die or by_size.dice[weapon.size]
    harm = Harm(die, weapon.pool, weapon.element, weapon.magic, weapon.ignores_protection)
    names = (f"weapon:{key}" for key in names_of(weapon))
    tags = frozenset({*harm.tags, *names, f"size:{weapon.size}", f"range:{weapon.range}"})
    return Arm(weapon, harm, by_size.skills[weapon.size], tags)


def require_loaded(attacker: ModosSeat, weapon: AnyWeapon, attacks: int) -> None:
    sheet, rules = attacker.sheet, attacker.table.rules
    names = [weapon.name, *(weapon_of(rules, one).name for one in sheet.arms)]
    if any(by_name(one.weapon, names) == weapon.name for one in sheet.under(Unloaded)):
        raise refusal(weapon.id, f"{weapon.name} must be reloaded first.")
    if attacks > 1:
        raise refusal(weapon.id, f"{weapon.name} must be reloaded after each shot.")


def require_stamina(attacker: ModosSeat, power: int, attacks: int) -> None:
    rules, sheet = attacker.table.rules, attacker.sheet
    rule = rules.rule(handles.POWER_ATTACK)
    cap = {"level": sheet.figures.level, "physical_bonus": sheet.figures.physical.bonus}.get(
        rules.options.power_attack_cap
    )
    if cap is not None and power > cap:
        raise refusal(rule, f"The power attacks of {attacker} are limited to {max(cap, 0)}.")
    if power * attacks > (left := remaining(sheet, rule.pool)):
        pool = sheet.standing(rule.pool).pool
        raise refusal(rule, f"{attacker} has {left} {pool} left, and this takes {power * attacks}.")


def is_in_range(table: ModosTable, weapon: AnyWeapon, band: BandWord) -> bool:
    rule, past = table.rule(handles.WEAPON_RANGE), BANDS.index(band) - BANDS.index(weapon.range)
    if past > rule.bands_past:
        raise refusal(rule, f"{weapon.name} has {weapon.range} range, and cannot reach a target at {band} range.")
    return past <= 0 and BANDS.index(band) >= BANDS.index(weapon.nearest)
