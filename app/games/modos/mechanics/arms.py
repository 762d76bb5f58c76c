"""A weapon as a ruleset has it strike."""

from typing import NamedTuple

from app.engine.memory import remembered
from app.games.modos import catalog
from app.games.modos.kinds.gear import UNARMED, AnyWeapon, WeaponGiven, weapon_of
from app.games.modos.mechanics.harm import Harm
from app.games.modos.sheet import Rules


class Arm(NamedTuple):
    weapon: AnyWeapon
    harm: Harm
    skill: str
    tags: frozenset[str]


def arm_of(rules: Rules, given: WeaponGiven | None) -> Arm:
    """With no weapon, unarmed. It is refused if it carries an affliction that the ruleset has no rule for."""
    return _listed_arm(rules, given) if given is None or isinstance(given, str) else _arm(rules, given)


def _arm(rules: Rules, given: WeaponGiven | None) -> Arm:
    weapon, by_size = weapon_of(rules, given) if given else rules.rule(UNARMED), rules.rule(catalog.WEAPON)
    weapon.require_rules(rules)
    die = weapon.die or by_size.dice[weapon.size]
    harm = Harm(die, weapon.pool, weapon.element, weapon.magic, weapon.ignores_protection)
    names = (f"weapon:{key}" for key in (weapon.key, *weapon.types))
    tags = frozenset({*harm.tags, *names, f"size:{weapon.size}", f"range:{weapon.range}"})
    return Arm(weapon, harm, by_size.skills[weapon.size], tags)


_listed_arm = remembered(_arm)
