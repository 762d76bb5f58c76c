"""What a spell does once it has been cast."""

from collections.abc import Callable
from dataclasses import field
from functools import partial

from app.common.models import Report
from app.dice.formula import exploding
from app.engine.action import Public, Secret
from app.engine.mechanics.conditions import lift
from app.games.wrm.mechanics.blows import defense_against
from app.games.wrm.mechanics.casting import Working
from app.games.wrm.mechanics.checks import Trial, roll_check
from app.games.wrm.mechanics.clock import MINUTE, lingering
from app.games.wrm.mechanics.conditions import inflict, lasting
from app.games.wrm.mechanics.harm import boost, suffer
from app.games.wrm.mechanics.healing import restore_hp
from app.games.wrm.mechanics.limited import give_back
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill
from app.games.wrm.rules.kinds.conditions import ConditionRule
from app.games.wrm.rules.kinds.magic import Infliction, Spell
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import traits


class SpellTarget(Report):
    """What a spell did to one target."""

    actor: str
    """The request's name for the target."""
    hit: bool = True
    """False if a touch attack missed, or Fate turned it aside."""
    total: int | None = None
    """The touch attack's roll, if one was needed."""
    difficulty: Secret[int] = None
    """The Defense that the touch attack had to reach."""
    damage: int = 0
    """What the target took, after resistances."""
    absorbed: Secret[int] = 0
    """What a ward took in the target's place."""
    healed: Secret[int] = 0
    """The HP that the target got back."""
    felled: Secret[bool] = False
    """Whether it brought the target to 0 HP."""


class Measure(Report):
    """One of a spell's numbers."""

    name: str
    """What it measures, such as `radius_yards`."""
    value: int
    """Its size, with enhancement."""


class CastOutcome(Report):
    """How a spell went."""

    success: Public[bool]
    """Whether the casting check reached the difficulty."""
    total: int
    """The casting check."""
    difficulty: int
    """The total to reach."""
    cost: int
    """What the spell costs in mana. It is paid only on a success."""
    damage: Public[int] = 0
    """The damage that all the targets took. With no targets, the damage rolled."""
    healed: Secret[int] = 0
    """The HP that all the targets got back. With no targets, the healing rolled."""
    targets: list[SpellTarget] = field(default_factory=list)
    """One entry for each target. Empty on a failure."""
    measures: list[Measure] = field(default_factory=list)
    """The spell's reach, duration and other numbers, with enhancement. Empty on a failure."""
    summoned: str | None = None
    """The stat line that was called up, such as `npc:earth_elemental`."""


Struck = list[tuple[WrmSeat, SpellTarget]]


def take_effect(working: Working, outcome: CastOutcome, pay: Callable[[], None]) -> None:
    """Fills in the outcome. Touches are rolled before paying, so that blood spent on a spell does not spoil it."""
    spell, caster, numbers = working.spell, working.caster, working.numbers
    outcome.targets = [_aim(working, target) for target in working.targets]
    pay()
    outcome.measures = [Measure(name=name, value=value) for name, value in numbers.items() if value]
    if outcome.measures:
        caster.note(spell, ", ".join(f"{one.name.replace('_', ' ')} {one.value}" for one in outcome.measures))
    if spell.summons:
        outcome.summoned = f"npc:{spell.summons}"
        caster.note(spell, f"Calls up {outcome.summoned}")
    struck = [(target, entry) for target, entry in zip(working.targets, outcome.targets, strict=True) if entry.hit]
    if struck or not working.targets:
        outcome.damage = _hurt(working, struck)
        outcome.healed = _revive(working, struck) + _heal(working, struck)
        _leave_behind(working, [target for target, entry in struck if entry.hit])


def describe(outcome: CastOutcome, working: Working) -> str:
    """The end of a summary's sentence."""
    spell, parts = working.spell, [f"{outcome.total} against {outcome.difficulty}"]
    if outcome.success:
        parts.append(f"for {outcome.cost} mana")
        if outcome.targets and not any(entry.hit for entry in outcome.targets):
            parts.append("but it misses")
        elif len(outcome.targets) > 1:
            parts += filter(None, map(partial(_effect_on, spell), working.targets, outcome.targets))
        elif spell.damage:
            parts.append(f"dealing {outcome.damage} damage")
        elif spell.healing or spell.revives:
            parts.append(f"restoring {outcome.healed} HP{'' if outcome.targets else ' to no named target'}")
    return ", ".join(parts)


def _effect_on(spell: Spell, target: WrmSeat, entry: SpellTarget) -> str | None:
    if not entry.hit:
        return f"missing {target}"
    if spell.damage:
        return f"dealing {entry.damage} damage to {target}"
    return f"restoring {entry.healed} HP to {target}" if spell.healing or spell.revives else None


def _aim(working: Working, target: WrmSeat) -> SpellTarget:
    caster, table = working.caster, target.table
    if working.spell.delivery != "touch_attack" or working.request.willing or target is caster:
        return SpellTarget(actor=target.role)
    own, skill = traits(caster), table.rules.get(Skill, table.rule(handles.TOUCH).skill)
    trial = Trial(skill.attribute, skill, working.effect_tags, called=working.called)
    difficulty = defense_against(caster, own.effects, target, trial.facts, own.tags | trial.facts)
    total = roll_check(caster, trial, "touch")
    hit = total >= difficulty
    target.note(handles.TOUCH, f"Touch, {total} against {difficulty}: {'a hit' if hit else 'a miss'}")
    return SpellTarget(actor=target.role, hit=hit, total=total, difficulty=difficulty)


def _hurt(working: Working, struck: Struck) -> int:
    spell, caster, tags = working.spell, working.caster, working.effect_tags
    if not spell.damage:
        return 0
    used = caster.sheet.used
    rolled = roll(caster, exploding(spell.damage), "damage", working.numbers["damage"])
    caster.note(spell, f"{spell.name}: {rolled} damage")
    damage = boost(caster, rolled, traits(caster).effects, tags, working.called)
    for target, entry in struck:
        harm = suffer(target, damage, tags)
        entry.hit, entry.felled = not harm.missed, harm.felled
        entry.damage, entry.absorbed = harm.damage, harm.absorbed
    if struck and not any(entry.hit for _, entry in struck):
        give_back(caster, used)
    return sum(entry.damage for _, entry in struck) if struck else damage


def _revive(working: Working, struck: Struck) -> int:
    spell, table = working.spell, working.caster.table
    if not spell.revives:
        return 0
    hp = working.numbers["revives"]
    regained = [min(hp, target.sheet.figures.max_hp) for target, _ in struck]
    for (target, entry), amount in zip(struck, regained, strict=True):
        for rule in (
            table.rule(handles.DEAD),
            *([table.rule(handles.RISING)] if table.has(handles.RISING) else []),
            *lingering(target),
        ):
            lift(target, target.sheet.under(rule.key), spell, f"{rule.name}: no longer")
        entry.healed = amount
        target.change(spell, f"Lives again, with {amount} HP", hp=amount, deferred_damage=0)
    return sum(regained) if struck else hp


def _heal(working: Working, struck: Struck) -> int:
    spell, caster = working.spell, working.caster
    if not spell.healing:
        return 0
    rolled = max(0, roll(caster, spell.healing, "healing", working.numbers["healing"]))
    caster.note(spell, f"{spell.name}: {rolled} healing")
    regained = [restore_hp(target, rolled, working.effect_tags) for target, _ in struck]
    for (_, entry), amount in zip(struck, regained, strict=True):
        entry.healed = (entry.healed or 0) + amount
    return sum(regained) if struck else rolled


def _leave_behind(working: Working, struck: list[WrmSeat]) -> None:
    spell, numbers, sustained = working.spell, working.numbers, working.request.sustain
    if spell.lasts or sustained:
        condition = lasting(
            spell.key,
            numbers.get("minutes", 0) * MINUTE if spell.minutes or sustained else None,
            sustained=sustained,
            strength=numbers.get("strength"),
            ward=numbers.get("ward"),
        )
        for bearer in [working.caster] if spell.delivery == "self" else struck:
            inflict(bearer, condition, spell, f"{spell.name} is at work{', and sustained' if sustained else ''}")
    for infliction in spell.inflicts:
        if not infliction.needs or numbers[infliction.needs]:
            _inflict(working, infliction, [working.caster] if infliction.upon == "caster" else struck)


def _inflict(working: Working, infliction: Infliction, bearers: list[WrmSeat]) -> None:
    table = working.caster.table
    rule, seconds = table.rules.get(ConditionRule, infliction.condition), infliction.minutes * MINUTE
    if infliction.rounds:
        rounds = max(0, roll(working.caster, infliction.rounds, "duration"))
        working.caster.note(working.spell, f"{rule.name} for {rounds} rounds")
        seconds += rounds * table.rule(handles.TIME).round_seconds
    timed = bool(infliction.rounds or infliction.minutes)
    for bearer in bearers:
        inflict(bearer, lasting(rule.key, seconds if timed else None), rule, f"Is now: {rule.name}")
