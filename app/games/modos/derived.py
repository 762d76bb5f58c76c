"""The numbers that follow from a sheet: its level, pools, load and protection."""

from math import isqrt

from app.common.errors import Invalid, LimitExceeded
from app.common.names import fold
from app.engine.effects import Note, Tags, untraced
from app.engine.ruleset import spellings
from app.engine.sheet import FULL
from app.games.modos.conditions import Disabled
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk, Skill
from app.games.modos.rules.kinds.gear import (
    AnyArmor,
    Helmet,
    InlineHelmet,
    weapon_of,
)
from app.games.modos.rules.names import ATTRIBUTES, TAGS_OF, AttributeWord
from app.games.modos.rules.options import Rules
from app.games.modos.rules.procedures import Stepped
from app.games.modos.sheet import MOST_CONDITIONS, Derived, ModosSheet, Standing, Unspent
from app.games.modos.traits import ModosTraits, traits_of


def complete(rules: Rules, sheet: ModosSheet) -> ModosSheet:
    """Hero points have no cap, since a GM gives more for playing a flaw."""
    items = tuple(
        one.but(name=rule.name, weight=rule.weight) if (rule := one.listed(rules)) else one for one in sheet.items
    )
    sheet = settled(rules, sheet.but(skills=_as_listed(rules, sheet.skills), items=items))
    return sheet.but(hero_points=sheet.figures.daily_hero_points) if sheet.hero_points == FULL else sheet


def settled(rules: Rules, sheet: ModosSheet) -> ModosSheet:
    """With `derived` afresh, and its pools and actions as play could have left them."""
    derived = derive(rules, sheet)
    most, damage = derived.actions_per_round, sheet.damage
    for pool in ATTRIBUTES:
        sheet = _settle_pool(rules, sheet, pool, getattr(derived, pool).max_damage)
    return sheet.but(
        actions=most if sheet.actions == FULL else min(sheet.actions, most),
        derived=derived if sheet.damage is damage else derive(rules, sheet),
    )


def _settle_pool(rules: Rules, sheet: ModosSheet, pool: AttributeWord, most: int) -> ModosSheet:
    """No pool holds more than its size, and one that has overflowed stays full, whatever its size becomes."""
    held, most = sheet.damage[pool], _countable(most)
    fallen = [one for one in sheet.under(Disabled) if one.pool == pool]
    if not fallen and held <= most:
        return sheet
    is_down = held > most or any(one.fell_at is None or held >= one.fell_at for one in fallen)
    conditions = [one for one in sheet.conditions if not any(one is other for other in fallen)]
    if is_down and pool in rules.rule(handles.DISABLED).states:
        state = fallen[0] if fallen else Disabled(kind="disabled", pool=pool)
        place = next((index for index, one in enumerate(sheet.conditions) if one is state), len(conditions))
        conditions.insert(place, state.but(fell_at=most))
        held = most
        if len(conditions) > MOST_CONDITIONS:
            raise LimitExceeded(f"A sheet is limited to {MOST_CONDITIONS} conditions, and being disabled is one more.")
    return sheet.but(damage=sheet.damage.having(pool, min(held, most)), conditions=tuple(conditions))


def _as_listed(rules: Rules, skills: dict[str, int]) -> dict[str, int]:
    """Skills are free-form, but one that the ruleset knows goes by its key, unless an accent tells it from another."""
    found = {name: rules.find(("skill", "power"), name) for name in skills}
    ids = [rule.id for rule in found.values() if rule]
    listed = {
        rule.key if rule and (ids.count(rule.id) == 1 or fold(name) in spellings(rule)) else name: skills[name]
        for name, rule in found.items()
    }
    if len(listed) < len(skills):
        raise Invalid("A sheet gives one skill twice, under two of its names.")
    return listed


def derive(rules: Rules, sheet: ModosSheet) -> Derived:
    level = level_of(rules, sheet)
    own = traits_of(rules, sheet, level)
    penalty = sum(penalty_of(rules, armor) for armor in (own.armor, sheet.natural_armor) if armor)
    scores = {one: own.adjust(sheet.attributes[one], "score", TAGS_OF[one]) for one in ATTRIBUTES}
    scores["physical"] -= penalty
    weight, items = _load(rules, sheet, own)
    encumbered = _is_encumbered(rules, own, max(0, scores["physical"]), weight, items)
    if encumbered and rules.options.encumbrance_mode == "score":
        scores["physical"] -= rules.rule(handles.ENCUMBERED).penalty
    physical, mental, metaphysical = (_standing(rules, sheet, own, one, max(0, scores[one])) for one in ATTRIBUTES)
    upkeep = rules.rule(handles.MOUNTED_POSTURE).upkeep if sheet.posture == "mounted" else 0
    perks = (held.rule for held in own.effects.held)
    return Derived(
        level=level,
        physical=physical,
        mental=mental,
        metaphysical=metaphysical,
        protection=str(armor_roll(rules, own, own.armor)) if own.armor else None,
        armor_penalty=penalty,
        weight=weight,
        items=items,
        encumbered=encumbered,
        poison_resistance=max(0, own.adjust(sheet.poison_resistance, "poison_resistance")),
        magic_resistance=max(0, own.adjust(sheet.magic_resistance, "magic_resistance")),
        actions_per_round=_countable(own.adjust(rules.rule(handles.ACTION).per_round, "actions") - upkeep),
        daily_hero_points=_countable(own.adjust(hero_stock(rules, level), "hero_points")),
        unspent=unspent(rules, sheet, level),
        reminders=[f"{perk.name}: {perk.text}" for perk in perks if perk.automation == "reminder"],
    )


def _countable(number: int) -> int:
    """Within what a sheet's own field can hold, since the field is filled from this."""
    return min(max(number, 0), 10_000)


def _load(rules: Rules, sheet: ModosSheet, own: ModosTraits) -> tuple[int, int]:
    """Weight, and the number of items. Worn body armor has weight but is not an item, and claws are neither."""
    weapons = [weapon_of(rules, given) for given in sheet.weapons]
    gear = [one for one in (own.helmet, own.shield, *(w for w in weapons if w.size != "unarmed")) if one]
    packed = [(one.weight, one.count) for one in sheet.items]
    packed += [(one.thing(rules).weight, one.count) for one in sheet.stowed]
    weight = sum(one.weight for one in gear) + sum(each * count for each, count in packed)
    return weight + (own.armor.weight if own.armor else 0), len(gear) + sum(count for _, count in packed)


def _is_encumbered(rules: Rules, own: ModosTraits, score: int, weight: int, items: int) -> bool:
    if not rules.has(handles.ENCUMBERED):
        return False
    rule = rules.rule(handles.ENCUMBERED)
    too_heavy = weight > own.adjust(score * rule.weight_per_point, "weight_limit")
    return too_heavy or (own.armor is not None and items >= score * rule.items_per_point)


def _standing(rules: Rules, sheet: ModosSheet, own: ModosTraits, attribute: AttributeWord, score: int) -> Standing:
    tags, bonus = TAGS_OF[attribute], rules.rule(handles.ATTRIBUTE_BONUS)
    most = max(0, own.adjust(score, "max_damage", tags))
    step = extra = 0
    if rules.has(handles.REGENERATION):
        step = rules.options.base_regeneration_step + sheet.regeneration[attribute]
        step = own.adjust(step, "regeneration_step", tags)
        step = min(max(step, 0), len(rules.rule(handles.REGENERATION).steps) - 1)
    if own.effects.acts_on("bonus_action") and own.allows("bonus_action", _skill_tags(rules, attribute)):
        rate = rules.rule(handles.BONUS_ACTIONS)
        extra = max(0, (score - rate.zero_at) // rate.per)
    return Standing(
        score=score,
        bonus=(score - bonus.zero_at) // bonus.per,
        pool=rules.rule(handles.DAMAGE_POOL).names[attribute],
        max_damage=most,
        remaining=max(0, most - sheet.damage[attribute]),
        regeneration_step=step,
        bonus_actions=extra,
    )


def _skill_tags(rules: Rules, attribute: AttributeWord) -> frozenset[str]:
    return TAGS_OF[attribute] | {f"skill:{skill.key}" for skill in rules.all(Skill) if skill.attribute == attribute}


def level_of(rules: Rules, sheet: ModosSheet) -> int:
    points = sum(sheet.skills.values())
    if rules.has(handles.LEVEL_DETERMINATION):
        # The root is of earned points, and an NPC earns none.
        return max(isqrt(points), (sheet.level or 0) if sheet.npc else 0)
    return points if sheet.level is None else sheet.level


def starting_points(rules: Rules) -> int:
    """A new character's skill points, where those set the level."""
    if rules.has(handles.NEW_CHARACTER):
        return rules.rule(handles.NEW_CHARACTER).level ** 2
    return rules.rule(handles.LEVEL_DETERMINATION).starting_points


def skill_cap(rules: Rules, level: int) -> int | None:
    if rules.options.skill_cap and rules.has(handles.MAXIMUM_SKILL_POINTS):
        return level * rules.rule(handles.MAXIMUM_SKILL_POINTS).per_level
    return None


def hero_stock(rules: Rules, level: int) -> int:
    return level * rules.rule(handles.HERO_POINTS).per_level if rules.has(handles.HERO_POINTS) else 0


def grants_left(left: Unspent) -> list[tuple[str, int, str]]:
    """For each grant that is a hard limit: its rule, how many are left, and what one is called."""
    return [
        (handles.SKILL_POINT.id, left.skill_points, "skill point"),
        (handles.CHARACTER_LEVEL.id, left.perks, "perk"),
        (handles.DAMAGE_POOL_PERK.id, left.pool_perks, "damage pool perk"),
    ]


def unspent(rules: Rules, sheet: ModosSheet, level: int) -> Unspent:
    grants, scores = rules.rule(handles.CHARACTER_LEVEL), sheet.attributes
    due = len(ATTRIBUTES) * rules.rule(handles.AVERAGE_PERSON).score + level * grants.attribute_points
    pool_perks = pool_perks_due = 0
    if rules.has(handles.DAMAGE_POOL_PERK):
        pool_perks_due = level * rules.rule(handles.DAMAGE_POOL_PERK).per_level
        pool_perks = sum(rules.get(Perk, pick.partition(":")[0]).slot == "pool" for pick in sheet.perks)
    return Unspent(
        attribute_points=due - scores.physical - scores.mental - scores.metaphysical,
        skill_points=0 if grants.skill_points is None else level * grants.skill_points - sum(sheet.skills.values()),
        perks=level * grants.perks - (len(sheet.perks) - pool_perks),
        pool_perks=pool_perks_due - pool_perks,
    )


def penalty_of(rules: Rules, armor: AnyArmor) -> int:
    if armor.penalty is not None:
        return armor.penalty
    penalties = rules.rule(handles.ARMOR).penalties
    return penalties[min(rules.rule(handles.DIE_STEPS).rung(armor.die), len(penalties) - 1)]


def armor_roll(rules: Rules, own: ModosTraits, armor: AnyArmor, tags: Tags = (), note: Note = untraced) -> Stepped:
    """The die after training and, for body armor, the helmet. Steps come first and flat changes last."""
    tags = {*tags, f"armor:{armor.key}", *own.chosen_as("armor", [armor.key])}
    note(armor.id, f"{armor.name}: protection {armor.die}")
    steps, flat = _helmet(rules, armor, own.helmet, note) if armor is own.armor else (0, 0)
    steps += own.total("step", "armor", tags, note=note)
    die = rules.rule(handles.DIE_STEPS).stepped(armor.die, steps)
    if steps:
        note(handles.DIE_STEPS.id, f"{armor.die} steps to {die}")
    return Stepped(die.dice, die.plus + own.adjust(flat, "armor", tags, note=note))


def _helmet(rules: Rules, armor: AnyArmor, helmet: Helmet | InlineHelmet | None, note: Note) -> tuple[int, int]:
    """Die steps, and a flat change."""
    if not rules.has(handles.HELMET_MODIFIER):
        return 0, 0
    rule = rules.rule(handles.HELMET_MODIFIER)
    if helmet is None:
        note(rule.id, f"No helmet: die steps {rule.missing_steps:+}")
        return rule.missing_steps, 0
    note(helmet.id, f"{helmet.name}: {helmet.die}")
    gap = rules.rule(handles.DIE_STEPS).rung(helmet.die) - rules.rule(handles.DIE_STEPS).rung(armor.die)
    if abs(gap) <= 1:
        note(rule.id, f"A {helmet.die} helmet with {armor.die} armor: protection {gap * rule.near_bonus:+}")
        return 0, gap * rule.near_bonus
    steps = rule.far_steps if gap > 0 else -rule.far_steps
    note(rule.id, f"A {helmet.die} helmet with {armor.die} armor: die steps {steps:+}")
    return steps, 0
