"""Working out everything that follows from a sheet."""

from operator import itemgetter
from types import NoneType

from app.common.errors import Invalid
from app.engine.effects import Effects
from app.engine.memory import remembered
from app.engine.sheet import FULL
from app.games.modos import catalog
from app.games.modos.conditions import Affected, Diseased
from app.games.modos.kinds.gear import weapon_of
from app.games.modos.kinds.powers import Power
from app.games.modos.kinds.traits import Skill
from app.games.modos.mechanics.levels import hero_stock, level_of, unspent
from app.games.modos.mechanics.outfit import Outfit, armor_roll, outfit_of, penalty_of
from app.games.modos.sheet import Derived, ModosSheet, PerAttribute, Rules, Standing
from app.games.modos.words import ATTRIBUTES, TAGS_OF, AttributeWord

# All that `_derive` reads of a sheet with no inline parts, besides its scores, regeneration steps and skill points.
_BUILD = ("level", "perks", "weapons", "armor", "helmet", "shield", "poison_resistance", "magic_resistance", "posture")
_build_of, _each_of = itemgetter(*_BUILD), itemgetter(*ATTRIBUTES)
_BLANK = ModosSheet.model_construct()
_NOT_INLINE = frozenset({str, NoneType})


def complete(rules: Rules, sheet: ModosSheet) -> ModosSheet:
    derived = _less_damage(_derive_by_build(rules, sheet), sheet.damage)
    skills = _as_listed(rules, sheet.skills)
    if derived is sheet.derived and skills is sheet.skills:
        return sheet
    return sheet.but(
        skills=skills,
        actions=derived.actions_per_round if sheet.actions == FULL else sheet.actions,
        hero_points=derived.daily_hero_points if sheet.hero_points == FULL else sheet.hero_points,
        derived=derived,
    )


def _as_listed(rules: Rules, skills: dict[str, int]) -> dict[str, int]:
    """Skills are free-form, but one that the ruleset knows goes by the ruleset's key."""
    if _skill_keys(rules).issuperset(skills):
        return skills
    listed = {(rule.key if (rule := rules.find(("skill", "power"), name)) else name): n for name, n in skills.items()}
    if len(listed) < len(skills):
        raise Invalid("A sheet gives one skill twice, under two of its names.")
    return skills if listed == skills else listed


@remembered
def _skill_keys(rules: Rules) -> frozenset[str]:
    return frozenset(rule.key for rule in (*rules.all(Skill), *rules.all(Power)))


def _less_damage(derived: Derived, damage: PerAttribute) -> Derived:
    if not (damage.physical or damage.mental or damage.metaphysical):
        return derived
    for pool in ATTRIBUTES:
        if held := damage[pool]:
            standing = getattr(derived, pool)
            derived = derived.but(**{pool: standing.but(remaining=max(0, standing.max_damage - held))})
    return derived


def _derive_by_build(rules: Rules, sheet: ModosSheet) -> Derived:
    """A build that is all names and numbers is remembered. One with inline parts can be too large to keep."""
    fields = vars(sheet)  # pydantic makes each read of an attribute slow, and this runs four times in an attack
    gear = (fields["armor"], fields["helmet"], fields["shield"], *fields["weapons"])
    lasting = fields["conditions"] and any(isinstance(one, Affected | Diseased) for one in sheet.conditions)
    if lasting or fields["items"] or fields["natural_armor"] or not _NOT_INLINE.issuperset(map(type, gear)):
        return _derive(rules, sheet)
    scores, steps = _each_of(fields["attributes"].__dict__), _each_of(fields["regeneration"].__dict__)
    return _remembered(rules, scores, steps, sum(fields["skills"].values()), _build_of(fields))


@remembered
def _remembered(
    rules: Rules, scores: tuple[int, ...], steps: tuple[int, ...], skill_points: int, build: tuple[object, ...]
) -> Derived:
    attributes, regeneration = (
        PerAttribute().but(**dict(zip(ATTRIBUTES, each, strict=True))) for each in (scores, steps)
    )
    sheet = _BLANK.but(attributes=attributes, regeneration=regeneration, skills={"all": skill_points})
    return _derive(rules, sheet.but(**dict(zip(_BUILD, build, strict=True))))


def _derive(rules: Rules, sheet: ModosSheet) -> Derived:
    """As it would be with no damage."""
    outfit, level = outfit_of(rules, sheet), level_of(rules, sheet)
    effects = outfit.effects
    penalty = sum(penalty_of(rules, armor) for armor in (outfit.armor, sheet.natural_armor) if armor)
    scores = {one: effects.adjust(sheet.attributes[one], "score", TAGS_OF[one]) for one in ATTRIBUTES}
    scores["physical"] -= penalty
    weight, items = _load(rules, sheet, outfit)
    encumbered = _is_encumbered(rules, outfit, max(0, scores["physical"]), weight, items)
    if encumbered and rules.options.encumbrance_mode == "score":
        scores["physical"] -= rules.rule(catalog.ENCUMBERED).penalty
    physical, mental, metaphysical = (
        _standing(rules, sheet, effects, one, max(0, scores[one]), level) for one in ATTRIBUTES
    )
    upkeep = rules.rule(catalog.MOUNTED_POSTURE).upkeep if sheet.posture == "mounted" else 0
    perks = (held.rule for held in effects.held)
    return Derived(
        level=level,
        physical=physical,
        mental=mental,
        metaphysical=metaphysical,
        protection=str(armor_roll(rules, outfit, outfit.armor)) if outfit.armor else None,
        armor_penalty=penalty,
        weight=weight,
        items=items,
        encumbered=encumbered,
        poison_resistance=max(0, effects.adjust(sheet.poison_resistance, "poison_resistance")),
        magic_resistance=max(0, effects.adjust(sheet.magic_resistance, "magic_resistance")),
        actions_per_round=_countable(effects.adjust(rules.rule(catalog.ACTION).per_round, "actions") - upkeep),
        daily_hero_points=_countable(effects.adjust(hero_stock(rules, level), "hero_points")),
        unspent=unspent(rules, sheet, level),
        reminders=[f"{perk.name}: {perk.text}" for perk in perks if perk.automation == "reminder"],
    )


def _countable(number: int) -> int:
    """Within what a sheet's own field can hold, since the field is filled from this."""
    return min(max(number, 0), 10_000)


def _load(rules: Rules, sheet: ModosSheet, outfit: Outfit) -> tuple[int, int]:
    """Weight, and the number of items. Body armor has weight but is not an item, and claws are neither."""
    weapons = [weapon_of(rules, given) for given in sheet.weapons]
    gear = [one for one in (outfit.helmet, outfit.shield, *(w for w in weapons if w.size != "unarmed")) if one]
    weight = sum(one.weight for one in gear) + sum(item.weight * item.count for item in sheet.items)
    return weight + (outfit.armor.weight if outfit.armor else 0), len(gear) + sum(item.count for item in sheet.items)


def _is_encumbered(rules: Rules, outfit: Outfit, score: int, weight: int, items: int) -> bool:
    if not rules.has(catalog.ENCUMBERED):
        return False
    rule = rules.rule(catalog.ENCUMBERED)
    too_heavy = weight > outfit.effects.adjust(score * rule.weight_per_point, "weight_limit")
    return too_heavy or (outfit.armor is not None and items >= score * rule.items_per_point)


def _standing(
    rules: Rules, sheet: ModosSheet, effects: Effects, attribute: AttributeWord, score: int, level: int
) -> Standing:
    tags, bonus = TAGS_OF[attribute], rules.rule(catalog.ATTRIBUTE_BONUS)
    most = max(0, effects.adjust(score, "max_damage", tags, {"level": level}))
    step = extra = 0
    if rules.has(catalog.REGENERATION):
        step = rules.options.base_regeneration_step + sheet.regeneration[attribute]
        step = effects.adjust(step, "regeneration_step", tags)
        step = min(max(step, 0), len(rules.rule(catalog.REGENERATION).steps) - 1)
    if effects.held and effects.first("allow", "bonus_action", _skill_tags(rules, attribute)):
        rate = rules.rule(catalog.BONUS_ACTIONS)
        extra = max(0, (score - rate.zero_at) // rate.per)
    return Standing(
        score=score,
        bonus=(score - bonus.zero_at) // bonus.per,
        pool=rules.rule(catalog.DAMAGE_POOL).names[attribute],
        max_damage=most,
        remaining=most,
        regeneration_step=step,
        bonus_actions=extra,
    )


@remembered
def _skill_tags(rules: Rules, attribute: AttributeWord) -> frozenset[str]:
    return TAGS_OF[attribute] | {f"skill:{skill.key}" for skill in rules.all(Skill) if skill.attribute == attribute}
