"""One or more blows with a weapon."""

from typing import Annotated

from pydantic import Field, StrictBool

from app.common.models import Count, Name, Report
from app.engine.action import Action, Public, Secret
from app.engine.actors import Acting, Targeted
from app.engine.fields import Key
from app.engine.mechanics.conditions import impose
from app.engine.references import Flaws
from app.engine.table import refusal
from app.engine.trust import Trusted, Untrusted
from app.games.modos.conditions import Unloaded
from app.games.modos.mechanics.afflictions.carried import Afflicted, in_words, together
from app.games.modos.mechanics.blows import Blow, Bout
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.defense import defender
from app.games.modos.mechanics.pools import disabled_in
from app.games.modos.mechanics.reach import Stance, range_between
from app.games.modos.mechanics.requests import Deed, Defense, Resistance, Skilled
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.mechanics.swings import arm_of, is_in_range, require_loaded, require_stamina
from app.games.modos.mechanics.turns import halving_claims
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import Carrier
from app.games.modos.rules.kinds.gear import UNARMED, InlineWeapon, names_of
from app.games.modos.rules.kinds.inline import own_or_listed
from app.games.modos.rules.names import Attribute, Band, Few, Result, counted
from app.games.modos.sheet import ModosSheet, ModosTable
from app.games.modos.traits import traits


class Attack(Carrier, Skilled, Deed):
    """One character attacks another. Poison, stagger, paralysis and disease here add to the weapon's own."""

    attacker: Acting[ModosSheet]
    """Who attacks."""
    target: Targeted[ModosSheet]
    """Who is attacked."""
    weapon: Trusted[Annotated[Name, Field(json_schema_extra={"x-rule-kinds": ["weapon"]})] | InlineWeapon | None] = None
    """A name from the ruleset or the attacker's sheet, or a description. Default: the first in hand, or unarmed."""
    skill: Untrusted[Key | None] = None
    """Default: armed, or unarmed for a weapon of that size."""
    attribute: Untrusted[Attribute | None] = None
    """Default: Physical."""
    defend: Untrusted[StrictBool] = True
    """Whether the target spends an action on a defense against each blow, when it can."""
    defense: Untrusted[Defense] = Defense()
    """How the target defends."""
    resistance: Untrusted[Resistance] = Resistance()
    """How the target resists stagger and paralysis."""
    power: Trusted[Count] = 0
    """Makes each blow a power attack: this much more damage, for as much Stamina, hit or miss."""
    attacks: Trusted[Few] = 1
    """How many blows to strike, at an action each. They stop once the target goes down."""
    combined: Trusted[StrictBool] = False
    """True has the later blows reuse the total of the first."""
    distance: Untrusted[Band | None] = None
    """Default: what the two postures give."""
    stance: Trusted[Stance | None] = None
    """The posture that a rider or a flyer attacks from. Default: offensive."""


class AttackOutcome(Report):
    """How the attack went."""

    result: Public[Result]
    """Of the first blow."""
    hit: Public[bool]
    """Whether any blow was a Pro."""
    total: int
    """Of the first blow."""
    opposing: Secret[int]
    """The total of the defense against the first blow. Null if there was none."""
    damage: Public[int]
    """Of all the blows, without poison."""
    disabled: Secret[bool]
    """Whether the pool that was attacked has overflowed. For Health, this is Mostly Dead."""
    staggered: Public[bool]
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
    was_down = down = bool(disabled_in(target.sheet, pool))
    blows: list[Blow] = []
    for number in range(1, request.attacks + 1):
        with table.step(f"blow{number}"):
            blows.append(bout.strike(combined=request.combined and number > 1))
        down = bool(disabled_in(target.sheet, pool))
        if down and not was_down:
            break
    if bout.weapon.reload:
        unloaded = Unloaded(kind="unloaded", weapon=bout.weapon.name, actions=bout.weapon.reload)
        text = f"{bout.weapon.name} takes {counted(unloaded.actions, 'action')} to reload"
        impose(attacker, unloaded, bout.weapon.id, text)

    first, hits, earned = blows[0], [blow for blow in blows if blow.hit], bout.offense.scene.earned
    damage = sum([hit.damage for hit in hits])
    afflicted = together([hit.afflicted for hit in hits])
    table.said.insert(0, _summary(bout, blows, len(hits), damage, afflicted))
    return AttackOutcome(
        result=first.result,
        hit=bool(hits),
        total=first.total,
        opposing=first.opposing,
        damage=damage,
        disabled=down,
        staggered=afflicted.staggered,
        paralyzed=afflicted.paralyzed,
        skill_earned=any(one.actor == attacker.role for one in earned),
        earned=earned,
        blows=blows,
    )


def _summary(bout: Bout, blows: list[Blow], hits: int, damage: int, afflicted: Afflicted) -> str:
    attacker, target = bout.offense.seat.name, bout.defense.seat.name
    totals = [f"{blow.total}" if blow.opposing is None else f"{blow.total} against {blow.opposing}" for blow in blows]
    how = f"({bout.weapon.name}: {', '.join(totals)})"
    if not hits:
        return f"{attacker} {'ties with' if all(blow.result == 'tie' for blow in blows) else 'misses'} {target} {how}."
    times = f" {counted(hits, 'time')}" if len(blows) > 1 else ""
    also = in_words(afflicted)
    return f"{attacker} hits {target}{times} {how} for {damage} damage{f', leaving them {also}' if also else ''}."


def _prepare(request: Attack, table: ModosTable) -> Bout:
    scene, rules = Scene(table, override=request.override), table.rules
    attacker, target = table.seat(request.attacker), table.seat(request.target)
    if attacker is target:
        raise refusal(handles.ATTACK, f"{attacker} cannot be their own target.")
    given, in_hand = request.weapon, attacker.sheet.weapons
    if isinstance(given, str):
        given = own_or_listed(rules, "weapon", given, attacker.sheet.arms)
    weapon, harm, skill, tags = arm_of(rules, given or next(iter(in_hand), None))
    request.require_rules(rules)
    if request.combined:
        rules.rule(handles.COMBINED_ACTION)

    if request.power:
        tags |= {"power_attack"}
    nature = rules.rule(handles.ATTACK).attribute
    own_tags = (*tags, "attack", *traits(attacker).chosen_as("weapon", names_of(weapon)))
    offense = Effort(
        scene,
        attacker,
        request.attribute or nature,
        request,
        usual_skill=skill,
        tags=own_tags,
        using=weapon,
        nature=nature,
    )
    defense = defender(offense, target, request.defense, weapon.pool, tags)
    if "resistance" in request.model_fields_set:
        Effort(scene, target, "physical", request.resistance)  # refuses a bad skill now, and not after the dice
    offense.require(request.attacks)
    if weapon.reload:
        require_loaded(attacker, weapon, request.attacks)
    if request.power:
        require_stamina(attacker, request.power, request.attacks)
    band = range_between(attacker, target, request.distance, request.stance)
    return Bout(
        weapon=weapon,
        harm=harm,
        offense=offense,
        defense=defense,
        in_range=is_in_range(table, weapon, band),
        carried=request,
        resistance=request.resistance,
        power=request.power,
        wants_to_defend=request.defend,
    )


def _claims(request: Attack, table: ModosTable) -> Flaws:
    yield from halving_claims(request, table)
    seat, rules = table.seat(request.attacker), table.rules
    carried = seat.sheet.arms
    given = (
        own_or_listed(rules, "weapon", request.weapon, carried) if isinstance(request.weapon, str) else request.weapon
    )
    if given not in (None, table.rule(UNARMED).key, *carried):
        yield ("weapon",), f"{seat} does not carry that weapon."


ACTION = Action(
    attack,
    example={
        "attacker": {"name": "Ysolde", "attributes": {"physical": 14, "metaphysical": 8}, "skills": {"armed": 2}},
        "target": {"name": "Raider", "attributes": {"physical": 14}, "skills": {"parry": 1}, "armor": "mail"},
        "weapon": "sword",
        "power": 2,
    },
    claims=_claims,
)
