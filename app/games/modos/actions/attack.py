"""An attack with a weapon, or unarmed."""

from dataclasses import dataclass

from pydantic import StrictBool

from app.common.models import Count, Report
from app.common.names import fold
from app.engine.action import Action, Secret
from app.engine.actors import Acting, Targeted
from app.engine.fields import Key
from app.engine.table import refusal
from app.games.modos import catalog
from app.games.modos.conditions import Diseased, Unloaded
from app.games.modos.kinds.afflictions import Carrier
from app.games.modos.kinds.gear import UNARMED, AnyWeapon, WeaponGiven, weapon_of, weapon_tags
from app.games.modos.mechanics.afflictions import Afflicted, afflict, in_words
from app.games.modos.mechanics.contest import Fixed, contest
from app.games.modos.mechanics.defense import defender, may_defend
from app.games.modos.mechanics.effort import PLAINLY, Effort
from app.games.modos.mechanics.harm import Harm, Wound, resistance_to_defense, wound
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.pools import disabled_in, hurt, remaining
from app.games.modos.mechanics.reach import Stance, range_between
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.requests import Deed, Defense, Skilled
from app.games.modos.sheet import ModosSeat, ModosSheet, ModosTable
from app.games.modos.words import BANDS, Attribute, Band, BandWord, Few, Result, counted

_UNDEFENDED = frozenset({"undefended"})


class Attack(Carrier, Skilled, Deed):
    """One character attacks another. Poison, stagger, paralysis and disease here add to the weapon's own."""

    attacker: Acting[ModosSheet]
    """Who attacks."""
    target: Targeted[ModosSheet]
    """Who is attacked."""
    weapon: WeaponGiven | None = None
    """A name or a description. Default: the first of the attacker's `weapons`, or else unarmed."""
    skill: Key | None = None
    """Default: armed, or unarmed for a weapon of that size."""
    attribute: Attribute | None = None
    """Default: Physical."""
    defend: StrictBool = True
    """Whether the target spends an action on a defense against each blow, when it can."""
    defense: Defense = Defense()
    """How the target defends."""
    resistance: Skilled = PLAINLY
    """How the target resists stagger and paralysis."""
    power: Count = 0
    """Makes each blow a power attack: this much more damage, for as much Stamina, hit or miss."""
    attacks: Few = 1
    """How many blows to strike, at an action each. They stop once the target goes down."""
    combined: StrictBool = False
    """True has the later blows reuse the total of the first."""
    distance: Band | None = None
    """Default: what the two postures give."""
    stance: Stance | None = None
    """The posture that a rider or a flyer attacks from. Default: offensive."""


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


class AttackOutcome(Report):
    """How the attack went."""

    result: Result
    """Of the first blow."""
    hit: bool
    """Whether any blow was a Pro."""
    total: int
    """Of the first blow."""
    opposing: Secret[int]
    """The total of the defense against the first blow. Null if there was none."""
    damage: int
    """Of all the blows, without poison."""
    disabled: bool
    """Whether the pool that was attacked has overflowed. For Health, this is Mostly Dead."""
    staggered: bool
    """Whether any blow staggered."""
    paralyzed: bool
    """Whether any blow paralyzed."""
    skill_earned: bool
    """Whether the attacker earned a skill point."""
    earned: Secret[list[Earned]]
    """Every skill point earned, by either side."""
    blows: list[Blow]
    """In order."""


def attack(request: Attack, table: ModosTable) -> AttackOutcome:
    """Spend an action on an attack, which the target may spend one to defend against. A Pro deals at least 1.

    Dice, for each blow: the attacker's d20; the defender's d20; on a Pro, damage, protection, and a d20 each
    against stagger and paralysis; then a d8 for each natural 20 that had no damage die to earn a skill point with.
    """
    bout = _prepare(request, table)
    attacker, target, pool = bout.offense.seat, bout.defense.seat, bout.harm.pool
    headline, was_down = len(table.said), bool(disabled_in(target.sheet, pool))
    blows: list[Blow] = []
    for number in range(1, request.attacks + 1):
        with table.step(f"blow{number}"):
            blows.append(bout.strike(blows[0].total if blows and request.combined else None))
        if disabled_in(target.sheet, pool) and not was_down:
            break
    if bout.weapon.reload:
        unloaded = Unloaded(kind="unloaded", weapon=bout.weapon.name, actions=bout.weapon.reload)
        text = f"{bout.weapon.name} takes {counted(unloaded.actions, 'action')} to reload"
        attacker.change(bout.weapon.id, text, conditions=(*attacker.sheet.conditions, unloaded))

    damage = sum(blow.damage for blow in blows)
    table.said.insert(headline, _summary(bout, blows, damage))
    return AttackOutcome(
        result=blows[0].result,
        hit=any(blow.hit for blow in blows),
        total=blows[0].total,
        opposing=blows[0].opposing,
        damage=damage,
        disabled=bool(disabled_in(target.sheet, pool)),
        staggered=any(blow.afflicted.staggered for blow in blows),
        paralyzed=any(blow.afflicted.paralyzed for blow in blows),
        skill_earned=any(one.actor == attacker.role for one in bout.offense.scene.earned),
        earned=bout.offense.scene.earned,
        blows=blows,
    )


@dataclass
class _Bout:
    """An attack that is known to be legal."""

    request: Attack
    weapon: AnyWeapon
    harm: Harm
    offense: Effort
    defense: Effort
    in_range: bool

    def strike(self, reused: int | None) -> Blow:
        request, offense, target = self.request, self.offense, self.defense.seat
        self._swing(reused)
        mine = offense if reused is None else Fixed(reused)
        defended = request.defend and may_defend(offense, self.defense)
        if defended:
            self.defense.act()
            target.note(catalog.DEFENSE, "Defends")
            self.defense.roll("defense", resistance_to_defense(self.defense, damaging=True) if self.harm.magic else 0)
        result = contest(mine, self.defense if defended else None, offense)

        dealt, excess, afflicted = Wound(0, 0, None), 0, Afflicted()
        if result == "pro":
            dealt = self._wound(defended)
            excess = hurt(target, self.harm.pool, dealt.damage)
            diseases = [condition.disease for condition in offense.seat.sheet.under(Diseased)]
            afflicted = afflict(offense.scene, target, (request, self.weapon), mine.total, request.resistance, diseases)
        if reused is None:
            learn(offense, dealt.face)
        if defended:
            learn(self.defense)
        return Blow(
            result=result,
            hit=result == "pro",
            total=mine.total,
            opposing=self.defense.total if defended else None,
            damage=dealt.damage,
            protection=dealt.protection,
            excess=excess,
            afflicted=afflicted,
        )

    def _swing(self, reused: int | None) -> None:
        attacker, power = self.offense.seat, self.request.power
        self.offense.act()
        attacker.note(catalog.ATTACK, f"Attacks {self.defense.seat}")
        if power:
            rule = self.offense.rules.rule(catalog.POWER_ATTACK)
            attacker.note(
                rule, f"Power attack: damage {power:+}, for as much {attacker.sheet.standing(rule.pool).pool}"
            )
            hurt(attacker, rule.pool, power)
        if reused is None:
            self.offense.roll("attack")
        else:
            attacker.note(catalog.COMBINED_ACTION, f"Reuses the total of {reused}")

    def _wound(self, defended: bool) -> Wound:
        attacker, weapon = self.offense.seat, self.weapon
        if not self.in_range:
            rule = self.offense.rules.rule(catalog.WEAPON_RANGE)
            attacker.note(rule, f"Outside its range, {weapon.name} deals {rule.damage}")
            return Wound(rule.damage, 0, None)
        piercing = ", which ignores protection" if weapon.ignores_protection else ""
        attacker.note(weapon.id, f"{weapon.name}: damage {self.harm.die}{piercing}")
        return wound(
            self.offense, self.defense, self.harm, self.request.power, frozenset() if defended else _UNDEFENDED
        )


def _prepare(request: Attack, table: ModosTable) -> _Bout:
    scene, rules = Scene(table, override=request.override), table.rules
    attacker, target = table.seat(request.attacker), table.seat(request.target)
    if attacker is target:
        raise refusal(catalog.ATTACK, "An attack needs a target other than the attacker.")
    given = request.weapon or next(iter(attacker.sheet.weapons), None)
    weapon, by_size = weapon_of(rules, given) if given else rules.rule(UNARMED), rules.rule(catalog.WEAPON)
    request.require_rules(rules)
    weapon.require_rules(rules)
    if request.combined:
        rules.rule(catalog.COMBINED_ACTION)

    die = weapon.die or by_size.dice[weapon.size]
    harm = Harm(die, weapon.pool, weapon.element, weapon.magic, weapon.ignores_protection)
    tags = harm.tags | weapon_tags(weapon) | ({"power_attack"} if request.power else set())
    attribute, skill = request.attribute or rules.rule(catalog.ATTACK).attribute, by_size.skills[weapon.size]
    offense = Effort(scene, attacker, attribute, request, usual_skill=skill, tags={*tags, "attack"}, using=weapon)
    defense = defender(offense, target, request.defense, weapon.pool, tags)
    if request.resistance is not PLAINLY:
        Effort(scene, target, "physical", request.resistance)  # refuses a bad skill now, and not after the dice
    offense.require(request.attacks)
    if weapon.reload:
        _require_loaded(attacker, weapon, request.attacks)
    if request.power:
        _require_stamina(attacker, request.power, request.attacks)
    band = range_between(attacker, target, request.distance, request.stance)
    return _Bout(request, weapon, harm, offense, defense, _is_in_range(table, weapon, band))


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


def _summary(bout: _Bout, blows: list[Blow], damage: int) -> str:
    attacker, target, hits = bout.offense.seat, bout.defense.seat, sum(blow.hit for blow in blows)
    how = f"({bout.weapon.name}, {', '.join(f'{blow.total}' for blow in blows)})"
    if not hits:
        return f"{attacker} {'ties with' if blows[0].result == 'tie' else 'misses'} {target} {how}."
    times = f" {counted(hits, 'time')}" if len(blows) > 1 else ""
    also = in_words([blow.afflicted for blow in blows])
    return f"{attacker} hits {target}{times} {how} for {damage} damage{f', leaving them {also}' if also else ''}."


ACTION = Action(
    attack,
    example={
        "attacker": {"name": "Ysolde", "attributes": {"physical": 14, "metaphysical": 8}, "skills": {"armed": 2}},
        "target": {"name": "Raider", "attributes": {"physical": 14}, "skills": {"parry": 1}, "armor": "mail"},
        "weapon": "sword",
        "power": 2,
    },
)
