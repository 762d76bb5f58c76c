"""Striking one blow: the roll against Defense, and on a hit its damage."""

from app.common.models import Report
from app.dice.formula import exploding
from app.engine.action import Secret
from app.engine.effects import Effects
from app.games.wrm.derived import base_defense, defense
from app.games.wrm.mechanics.checks import roll_check
from app.games.wrm.mechanics.conditions import inflict, lasting
from app.games.wrm.mechanics.harm import Harm, boost, suffer
from app.games.wrm.mechanics.hazards import expose
from app.games.wrm.mechanics.limited import Called, give_back
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.mechanics.swings import Swing, discharge
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.conditions import Hazard
from app.games.wrm.rules.kinds.gear import Weapon
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import Tags, traits


class Blow(Report):
    """One swing, shot or bite."""

    weapon: str
    """What it was made with."""
    target: str
    """The request's name for whoever it was aimed at."""
    hit: bool
    """Whether it landed."""
    total: int
    """The attack roll."""
    difficulty: Secret[int]
    """The target's Defense, and anything that long range adds."""
    damage: int
    """What the target took, after resistances. It can be more than the HP that were left."""
    absorbed: Secret[int]
    """What a ward took in the target's place."""
    poison_damage: int
    """What its poison did at once, on top of `damage`."""
    felled: Secret[bool]
    """Whether it brought the target to 0 HP."""


def refuse_if_untouchable(target: WrmSeat, tags: Tags) -> None:
    own = traits(target)
    own.refuse_if_forbidden("be_attacked", f"attacking {target}", tags)


def defense_against(attacker: WrmSeat, effects: Effects, target: WrmSeat, facts: Tags, attacker_tags: Tags) -> int:
    if piercing := effects.first("allow", "ignore_armor", attacker_tags):
        attacker.note(piercing.rule, f"{piercing.name} ignores armor")
    formula = base_defense if piercing else defense
    return formula(target.table.rules, traits(target), target.sheet.listed, facts, target.note)


def strike(attacker: WrmSeat, target: WrmSeat, swing: Swing, distance: int, modifier: int, called: Called) -> Blow:
    table, own, effects, facts = attacker.table, traits(attacker), swing.effects, swing.facts
    tags = own.tags | facts
    attacker.note(swing.arm, f"Attacks with {swing.arm.name}")
    difficulty = defense_against(attacker, effects, target, facts, tags)
    rule = table.rule(handles.RANGE)
    if swing.range and 100 * distance > rule.long_beyond_percent * swing.range:
        attacker.note(rule, f"Long range: difficulty {rule.long_range:+}")
        difficulty += effects.adjust(rule.long_range, "long_range", tags, own.scores, attacker.note)
    bonus = 0
    if "off_hand" in tags:
        attacker.note(handles.DUAL_WIELD, f"Off hand {table.rule(handles.DUAL_WIELD).amount:+}")
        bonus = effects.adjust(table.rule(handles.DUAL_WIELD).amount, "off_hand", tags, own.scores, attacker.note)

    trial = swing.trial
    if modifier or bonus or called:
        trial = trial._replace(modifier=modifier, bonus=bonus, called=called)
    total = roll_check(attacker, trial, "attack")
    hit = total >= difficulty
    target.note(handles.ATTACK, f"{total} against {difficulty}: {'a hit' if hit else 'a miss'}")
    if isinstance(swing.arm, Weapon):
        discharge(attacker, swing.arm)

    harm = _wound(attacker, target, swing, tags, called) if hit else Harm(missed=True)
    venom = Harm()
    if swing.poison and harm.damage > 0:
        venom = expose(target, table.rules.get(Hazard, swing.poison))
    felled = harm.felled or venom.felled
    if felled and (curse := effects.first("roll", "rising", tags)) and curse.dice:
        minutes = max(0, roll(attacker, curse.dice, "minutes to rise"))
        rising = lasting(table.rule(handles.RISING).key, 60 * minutes)
        inflict(target, rising, curse.rule, f"{curse.name}: will rise in {minutes} minutes")
    return Blow(
        weapon=swing.arm.key,
        target=target.role,
        hit=not harm.missed,
        total=total,
        difficulty=difficulty,
        damage=harm.damage,
        absorbed=harm.absorbed,
        poison_damage=venom.damage,
        felled=felled,
    )


def _wound(attacker: WrmSeat, target: WrmSeat, swing: Swing, tags: Tags, called: Called) -> Harm:
    dice, used = swing.damage, attacker.sheet.used
    if (other := swing.effects.first("roll", "weapon_dice", tags)) and other.dice:
        attacker.note(other.rule, f"{other.name}: damage is {other.dice}")
        dice = exploding(other.dice)
    rolled = roll(attacker, dice, "damage")
    if swing.least_damage is not None:
        rolled = max(rolled, swing.least_damage)
    attacker.note(handles.DAMAGE, f"{swing.arm.name}: {rolled} damage")
    harm = suffer(target, boost(attacker, rolled, swing.effects, swing.facts, called), swing.facts)
    if harm.missed:
        give_back(attacker, used)
    return harm
