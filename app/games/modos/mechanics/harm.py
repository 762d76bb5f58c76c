"""Damage against protection."""

from typing import NamedTuple

from app.dice.formula import Formula
from app.games.modos.derived import armor_roll
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.dice import average, extra_dice, roll_or_half
from app.games.modos.mechanics.spends import DIEHARD, heroic_die
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Element
from app.games.modos.rules.kinds.gear import AnyArmor
from app.games.modos.rules.names import AttributeWord
from app.games.modos.traits import cite_effects


class Harm(NamedTuple):
    """What a weapon or a power does on a Pro."""

    die: str
    pool: AttributeWord
    element: str | None
    magic: bool
    ignores_protection: bool = False

    @property
    def tags(self) -> set[str]:
        tags = {f"damage:{self.pool}", "magic"} if self.magic else {f"damage:{self.pool}"}
        return tags | {"elemental", f"element:{self.element}"} if self.element else tags


class Wound(NamedTuple):
    damage: int
    protection: int
    face: int | None
    """The damage die's bare face, if one was rolled."""


def wound(attack: Effort, target: Effort, harm: Harm, extra: int = 0, *, defended: bool) -> Wound:
    """Roll the damage die and then the protection."""
    seat, rules = attack.seat, attack.rules
    tags = set() if defended else {"undefended"}
    own = attack.tags | tags
    steps = attack.traits.total("step", "damage", own, seat.note)
    die = rules.rule(handles.DIE_STEPS).stepped(harm.die, steps)
    if steps:
        seat.note(handles.DIE_STEPS, f"{harm.die} steps to {die}")
    halved = attack.approach.halves("damage")
    rolled = roll_or_half(seat, die.dice, "damage", die.plus, halved=halved)
    dealt = (max(0, rolled) if die.plus < -1 else rolled) + extra
    dealt += extra_dice(seat, attack.traits, "damage", own, "extra damage", halved=halved)
    dealt = attack.traits.adjust(dealt, "damage", own, seat.note)
    seat.note(handles.PROGRESS, f"Damage before protection: {dealt}")
    if harm.element:
        element = rules.get(Element, harm.element)
        seat.note(element, f"{element.name} damage")

    suffered = target.tags | tags
    protection = 0 if harm.ignores_protection else _protection(target, harm, suffered)
    damage = dealt - protection
    if harm.magic and rules.options.magic_resistance_mode != "defense":
        damage -= magic_resistance(target, "damage -")
    damage = target.traits.adjust(damage, "damage_taken", suffered, note=target.seat.note)
    return Wound(at_least_the_limit(attack, damage), protection, rolled - die.plus)


def at_least_the_limit(effort: Effort, amount: int) -> int:
    rule = effort.rules.rule(handles.REGRESS_LIMIT)
    if amount >= rule.least:
        return amount
    effort.seat.note(rule, f"A Pro is worth at least {rule.least}")
    return rule.least


def magic_resistance(target: Effort, use: str) -> int:
    """The rating, traced as `use`."""
    seat = target.seat
    rating = seat.sheet.figures.magic_resistance
    if not (rating and target.rules.has(handles.MAGIC_RESISTANCE)):
        return 0
    cite_effects(seat, "magic_resistance")
    seat.note(handles.MAGIC_RESISTANCE, f"Magic resistance: {use}{rating}")
    return rating


def resistance_to_defense(target: Effort, *, damaging: bool) -> int:
    """What magic resistance adds to a defense. It never both does this and reduces the damage."""
    mode = target.rules.options.magic_resistance_mode
    return magic_resistance(target, "defense +") if mode == "defense" or (mode == "auto" and not damaging) else 0


class _Guard(NamedTuple):
    dice: Formula
    plus: int
    lines: list[tuple[str, str]]
    """What to trace if this is the one that is rolled."""


def _protection(target: Effort, harm: Harm, tags: set[str]) -> int:
    seat, protection = target.seat, 0
    if guards := _guards(target, harm, tags):
        best = guards[0] if len(guards) == 1 else max(guards, key=lambda guard: average(guard.dice) + guard.plus)
        for rule, text in best.lines:
            seat.note(rule, text)
        protection = roll_or_half(seat, best.dice, "protection", best.plus, halved=target.approach.halves("protection"))
        protection = max(0, protection)
        if perk := target.traits.first("allow", "heroic_protection"):
            points = seat.sheet.hero_points
            protection += heroic_die(seat, DIEHARD, "protection")
            if seat.sheet.hero_points < points:
                seat.note(perk.rule, f"{perk.name}: the hero point adds to protection")
    protection = target.traits.adjust(protection, "protection", tags, note=seat.note)
    seat.note(handles.REGRESS, f"Protection {protection}")
    return protection


def _guards(target: Effort, harm: Harm, tags: set[str]) -> list[_Guard]:
    """Everything that could protect against this harm, with armor first."""
    guards: list[_Guard] = []
    effects = target.traits.each("roll", "protection", tags)
    if harm.element and target.rules.has(handles.ELEMENTAL_DAMAGE):
        target.seat.note(handles.ELEMENTAL_DAMAGE, "Elemental damage ignores armor")
    elif harm.pool == "physical":
        worn = (target.traits.armor, target.seat.sheet.natural_armor)
        guards = [_armor_guard(target, armor, tags) for armor in worn if armor]
        effects = target.traits.each("roll", "armor", tags) + effects
    return guards + [_Guard(e.dice, 0, [(e.rule, f"{e.name}: protection {e.dice}")]) for e in effects if e.dice]


def _armor_guard(target: Effort, armor: AnyArmor, tags: set[str]) -> _Guard:
    lines: list[tuple[str, str]] = []
    roll = armor_roll(target.rules, target.traits, armor, tags, lambda rule, text: lines.append((rule, text)))
    return _Guard(roll.dice, roll.plus, lines)
