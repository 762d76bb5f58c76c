"""Whether an attack can be made, which is settled before anything is rolled."""

from app.common.names import fold
from app.engine.table import refusal
from app.games.modos import catalog
from app.games.modos.actions.attack.bout import Bout
from app.games.modos.actions.attack.models import Attack
from app.games.modos.conditions import Unloaded
from app.games.modos.kinds.gear import AnyWeapon
from app.games.modos.kinds.inline import own_or_listed
from app.games.modos.mechanics.arms import arm_of
from app.games.modos.mechanics.defense import defender
from app.games.modos.mechanics.effort import Effort
from app.games.modos.mechanics.pools import remaining
from app.games.modos.mechanics.reach import range_between
from app.games.modos.mechanics.scene import Scene
from app.games.modos.sheet import ModosSeat, ModosTable
from app.games.modos.words import BANDS, BandWord


def prepare(request: Attack, table: ModosTable) -> Bout:
    scene, rules = Scene(table, override=request.override), table.rules
    attacker, target = table.seat(request.attacker), table.seat(request.target)
    if attacker is target:
        raise refusal(catalog.ATTACK, "An attack needs a target other than the attacker.")
    given, in_hand = request.weapon, attacker.sheet.weapons
    if isinstance(given, str):
        given = own_or_listed(rules, "weapon", given, in_hand)
    weapon, harm, skill, tags = arm_of(rules, given or next(iter(in_hand), None))
    request.require_rules(rules)
    if request.combined:
        rules.rule(catalog.COMBINED_ACTION)

    if request.power:
        tags |= {"power_attack"}
    attribute = request.attribute or rules.rule(catalog.ATTACK).attribute
    offense = Effort(scene, attacker, attribute, request, usual_skill=skill, tags=(*tags, "attack"), using=weapon)
    defense = defender(offense, target, request.defense, weapon.pool, tags)
    if "resistance" in request.model_fields_set:
        Effort(scene, target, "physical", request.resistance)  # refuses a bad skill now, and not after the dice
    offense.require(request.attacks)
    if weapon.reload:
        _require_loaded(attacker, weapon, request.attacks)
    if request.power:
        _require_stamina(attacker, request.power, request.attacks)
    band = range_between(attacker, target, request.distance, request.stance)
    return Bout(request, weapon, harm, offense, defense, _is_in_range(table, weapon, band))


def _require_loaded(attacker: ModosSeat, weapon: AnyWeapon, attacks: int) -> None:
    if any(fold(one.weapon) == fold(weapon.name) for one in attacker.sheet.under(Unloaded)):
        raise refusal(weapon.id, f"{weapon.name} must be reloaded first.")
    if attacks > 1:
        raise refusal(weapon.id, f"{weapon.name} must be reloaded after each shot.")


def _require_stamina(attacker: ModosSeat, power: int, attacks: int) -> None:
    rules, sheet = attacker.table.rules, attacker.sheet
    rule = rules.rule(catalog.POWER_ATTACK)
    cap = {"level": sheet.facts.level, "physical_bonus": sheet.facts.physical.bonus}.get(rules.options.power_attack_cap)
    if cap is not None and power > cap:
        raise refusal(rule, f"The power attacks of {attacker} are limited to {max(cap, 0)}.")
    if power * attacks > (left := remaining(sheet, rule.pool)):
        pool = sheet.standing(rule.pool).pool
        raise refusal(rule, f"{attacker} has {left} {pool} left, and this takes {power * attacks}.")


def _is_in_range(table: ModosTable, weapon: AnyWeapon, band: BandWord) -> bool:
    rule, past = table.rule(catalog.WEAPON_RANGE), BANDS.index(band) - BANDS.index(weapon.range)
    if past > rule.bands_past:
        raise refusal(rule, f"{weapon.name} has {weapon.range} range, and cannot reach a target at {band} range.")
    return past <= 0 and BANDS.index(band) >= BANDS.index(weapon.nearest)
