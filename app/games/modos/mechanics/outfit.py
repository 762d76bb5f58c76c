"""What a character has on, and all the effects that are on them."""

from typing import NamedTuple

from app.engine.effects import Effects, Note, Tags
from app.engine.memory import remembered
from app.engine.rules import Rule
from app.games.modos.catalog import ARMOR, DIE_STEPS, HELMET_MODIFIER
from app.games.modos.kinds.afflictions import disease_of
from app.games.modos.kinds.gear import AnyArmor, Armor, Helmet, InlineArmor, InlineHelmet, InlineShield, Shield
from app.games.modos.kinds.inline import Inline, as_held
from app.games.modos.kinds.powers import power_of
from app.games.modos.kinds.traits import Perk
from app.games.modos.mechanics.dice import Stepped, rung, stepped
from app.games.modos.sheet import ModosSeat, ModosSheet, Rules


def _silent(rule: str, text: str) -> None:
    """For numbers that are worked out with no trace to write to."""


class Outfit(NamedTuple):
    armor: Armor | InlineArmor | None
    helmet: Helmet | InlineHelmet | None
    shield: Shield | InlineShield | None
    effects: Effects


def outfit_of(rules: Rules, sheet: ModosSheet) -> Outfit:
    if not (sheet.armor or sheet.helmet or sheet.shield or sheet.natural_armor or sheet.items or sheet.conditions):
        return _bare_outfit(rules, sheet.perks)
    armor = rules.get(Armor, sheet.armor) if isinstance(sheet.armor, str) else sheet.armor
    helmet = rules.get(Helmet, sheet.helmet) if isinstance(sheet.helmet, str) else sheet.helmet
    shield = rules.get(Shield, sheet.shield) if isinstance(sheet.shield, str) else sheet.shield
    sources: list[Rule | Inline | None] = [armor, helmet, shield, sheet.natural_armor, *sheet.items]
    for condition in sheet.conditions:
        if condition.kind == "affected":
            sources.append(power_of(rules, condition.power))
        elif condition.kind == "diseased":
            sources.append(disease_of(rules, condition.disease))
    effects = _bare_outfit(rules, sheet.perks).effects
    if others := [as_held(source) for source in sources if source and source.effects]:
        effects = effects.plus(*others)
    return Outfit(armor, helmet, shield, effects)


@remembered
def _bare_outfit(rules: Rules, perks: tuple[str, ...]) -> Outfit:
    return Outfit(None, None, None, Effects(rules.held(Perk, perks)))


def cite_effects(seat: ModosSeat, target: str, tags: Tags = ()) -> None:
    """Trace the effects behind a number that `derived` already holds."""
    effects = outfit_of(seat.table.rules, seat.sheet).effects
    effects.adjust(0, target, tags, {"level": seat.sheet.facts.level}, seat.note)


def penalty_of(rules: Rules, armor: AnyArmor) -> int:
    if armor.penalty is not None:
        return armor.penalty
    penalties = rules.rule(ARMOR).penalties
    return penalties[min(rung(rules, armor.die), len(penalties) - 1)]


def armor_roll(rules: Rules, outfit: Outfit, armor: AnyArmor, tags: Tags = (), note: Note = _silent) -> Stepped:
    """The die after training and, for body armor, the helmet. Steps come first and flat changes last."""
    tags = {*tags, f"armor:{armor.key}"}
    note(armor.id, f"{armor.name}: protection {armor.die}")
    steps, flat = _helmet(rules, armor, outfit.helmet, note) if armor is outfit.armor else (0, 0)
    steps += outfit.effects.total("step", "armor", tags, note=note)
    die = stepped(rules, armor.die, steps)
    if steps:
        note(DIE_STEPS.id, f"{armor.die} steps to {die}")
    return Stepped(die.dice, die.plus + outfit.effects.adjust(flat, "armor", tags, note=note))


def _helmet(rules: Rules, armor: AnyArmor, helmet: Helmet | InlineHelmet | None, note: Note) -> tuple[int, int]:
    """Die steps, and a flat change."""
    if not rules.has(HELMET_MODIFIER):
        return 0, 0
    rule = rules.rule(HELMET_MODIFIER)
    if helmet is None:
        note(rule.id, f"No helmet: die steps {rule.missing_steps:+}")
        return rule.missing_steps, 0
    note(helmet.id, f"{helmet.name}: {helmet.die}")
    gap = rung(rules, helmet.die) - rung(rules, armor.die)
    if abs(gap) <= 1:
        note(rule.id, f"A {helmet.die} helmet with {armor.die} armor: protection {gap * rule.near_bonus:+}")
        return 0, gap * rule.near_bonus
    steps = rule.far_steps if gap > 0 else -rule.far_steps
    note(rule.id, f"A {helmet.die} helmet with {armor.die} armor: die steps {steps:+}")
    return steps, 0
