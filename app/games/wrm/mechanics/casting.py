"""What a spell and a ritual share up to the roll: who may cast what, its cost, and its difficulty."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StrictBool

from app.common.errors import Invalid
from app.common.models import Count, Several
from app.common.names import hint
from app.engine.actors import Actor, Part, Targeted
from app.engine.fields import Key
from app.engine.table import listed_twice, refusal
from app.engine.trust import Trusted, Untrusted
from app.games.wrm.derived import armor_penalty
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.blows import refuse_if_untouchable
from app.games.wrm.mechanics.checks import Attempt, Trial, roll_check, stated
from app.games.wrm.mechanics.healing import refuse_if_past_healing
from app.games.wrm.mechanics.limited import Called, call_on
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import SpellName
from app.games.wrm.rules.procedures import Circle
from app.games.wrm.sheet import Implement, WrmSeat, WrmSheet
from app.games.wrm.traits import Tags, traits


class Spellcasting(Attempt):
    """What a spell and a ritual both ask for."""

    spell: Trusted[SpellName]
    """A spell in the caster's spellbook."""
    enhancement: Trusted[Count] = 0
    """Levels of enhancement."""
    enhance: Trusted[Annotated[dict[Key, Count], Field(max_length=20)]] = Field(default_factory=dict)
    """How many of those levels go to each of the spell's `enhancements`. The rest go to its default one."""
    targets: Several[Targeted[WrmSheet]] = ()
    """Whoever it lands on. Name the caster by role, as in `role:caster`. With none, its dice are only reported."""
    willing: Trusted[StrictBool] = False
    """Whether the targets let themselves be touched, so that no attack roll is needed. Their owners must allow it."""
    spread: Trusted[Count | None] = None
    """The yards between the two targets that are furthest apart, to be checked against the spell's area."""
    sustain: Trusted[StrictBool] = False
    """Whether to keep the spell going by upkeep when its own time is up."""
    enemy_of: Untrusted[Several[Key]] = ()
    """The causes that the targets are enemies of, for Champion."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.PAYS if self.willing and actor.part is Part.TARGET else actor.part


class Working(NamedTuple):
    """A spell that may be attempted."""

    request: Spellcasting
    caster: WrmSeat
    spell: Spell
    circle: Circle
    numbers: dict[str, int]
    """The spell's numbers, once enhanced."""
    targets: list[WrmSeat]
    casting_tags: Tags
    effect_tags: Tags
    called: Called


class Price(NamedTuple):
    spell: int
    """The base cost and the armor penalty: the part that an implement can pay."""
    enhancement: int

    @property
    def total(self) -> int:
        return self.spell + self.enhancement


def prepare(request: Spellcasting, caster: WrmSeat, *more_tags: str) -> Working:
    table = caster.table
    spell = table.rules.get(Spell, request.spell)
    facts = stated(request.circumstances, table) | {f"spell:{spell.key}", f"circle:{spell.circle}", *more_tags}
    facts |= {f"enemy_of:{cause}" for cause in request.enemy_of}
    casting_tags, effect_tags = facts | {"casting"}, facts | ({"spell", "attack"} if spell.is_attack else {"spell"})
    _refuse_unfit_caster(caster, spell, casting_tags)
    if request.sustain and not spell.upkeep:
        raise refusal(handles.SUSTAINING, f"{spell.name} cannot be sustained.")
    caster.note(spell, f"Casts {spell.name}, of circle {spell.circle}")
    circle = table.rule(handles.CASTING).circles[spell.circle - 1]
    numbers, targets = _enhanced(request, caster, spell), [table.seat(actor) for actor in request.targets]
    working = Working(request, caster, spell, circle, numbers, targets, casting_tags, effect_tags, ())
    _refuse_unfit_targets(working)
    chances = [("check", _trial(working).facts), *([("damage", effect_tags)] if spell.damage else [])]
    return working._replace(called=call_on(caster, request.use, chances))


def _refuse_unfit_caster(caster: WrmSeat, spell: Spell, tags: Tags) -> None:
    table, own = caster.table, require_able(caster, tags)
    own.refuse_if_forbidden("cast", f"casting {spell.name}", tags)
    if own.scores["mage"] < (least := table.rule(handles.CASTING).least_mage):
        raise refusal(handles.CASTING, f"Casting needs Mage {least} or more.")
    if spell.key not in caster.sheet.spells:
        raise refusal(handles.CASTING, f"{spell.name} is not among the `spells` of {caster}.")
    if table.options.low_magic and table.has(handles.LOW_MAGIC):
        gift = own.first("allow", "cast", tags)
        if gift is None:
            raise refusal(handles.LOW_MAGIC, f"{caster} has no talent that opens circle {spell.circle}.")
        caster.note(gift.rule, f"{gift.name} opens circle {spell.circle}")


def _enhanced(request: Spellcasting, caster: WrmSeat, spell: Spell) -> dict[str, int]:
    numbers, levels = spell.numbers, dict(request.enhance)
    if (request.enhancement or levels) and not spell.enhancements:
        raise refusal(handles.ENHANCEMENT, f"{spell.name} cannot be enhanced.")
    if (rest := request.enhancement - sum(levels.values())) < 0:
        raise Invalid(f"`enhance` shares out more levels than `enhancement`, {request.enhancement}.", at="/enhance")
    if rest:
        default = spell.default_enhancement or next(iter(spell.enhancements))
        levels[default] = levels.get(default, 0) + rest
    for name, count in levels.items():
        if name not in spell.enhancements:
            raise Invalid(f"{spell.name} has no enhancement '{name}'.{hint(name, spell.enhancements)}", at="/enhance")
        numbers[name] += (gain := count * spell.enhancements[name])
        caster.note(handles.ENHANCEMENT, f"Enhancement {count}: {name.replace('_', ' ')} {gain:+}")
    return numbers


def _refuse_unfit_targets(working: Working) -> None:
    spell, targets, numbers = working.spell, working.targets, working.numbers
    if twice := listed_twice(targets):
        raise refusal(spell, f"A spell affects each target once, and {twice} is listed twice.")
    if len(targets) > spell.max_targets:
        raise refusal(spell, f"{spell.name} takes no more targets than {spell.max_targets}.")
    widest = 2 * numbers["radius_yards"] if "radius_yards" in numbers else numbers.get("spread_yards")
    if widest is None and working.request.spread is not None:
        raise Invalid(f"{spell.name} has no area, so it takes no spread.", at="/spread")
    if widest is not None and (working.request.spread or 0) > widest:
        raise refusal(spell, f"The targets of {spell.name} must be within {widest} yd of one another.")
    reaches_others = spell.delivery != "self" or any(
        one.upon == "targets" and (not one.needs or numbers[one.needs]) for one in spell.inflicts
    )
    for target in targets:
        if not reaches_others and target is not working.caster:
            raise refusal(spell, f"Cast like this, {spell.name} affects only its caster, {working.caster}.")
        if spell.is_attack:
            refuse_if_untouchable(target, working.effect_tags)
        if spell.revives:
            _refuse_unless_revivable(working, target)
        elif spell.healing:
            refuse_if_past_healing(target, working.effect_tags)


def _refuse_unless_revivable(working: Working, target: WrmSeat) -> None:
    own, dead = traits(target), target.table.rule(handles.DEAD)
    if target.sheet.hp > 0 and not target.sheet.under(dead.key):
        raise refusal(working.spell, f"{target} is alive.")
    for ban in own.each("forbid", "healing", working.effect_tags):
        if ban.held.rule is not dead:
            raise refusal(ban.rule, f"{ban.name} forbids reviving {target}.")


def price(working: Working, hindrances: Sequence[WrmSeat] = ()) -> Price:
    """The base cost is the caster's, or that of any of `hindrances` whose is higher."""
    caster, table, tags, listed = working.caster, working.caster.table, working.casting_tags, working.circle.mana
    dearest = max((caster, *hindrances), key=lambda seat: traits(seat).adjust(listed, "base_cost", tags))
    caster.note(handles.CASTING, f"Base cost {listed}")
    base = max(0, traits(dearest).adjust(listed, "base_cost", tags, dearest.note))

    enhancement = 0
    if levels := working.request.enhancement:
        reading = table.options.no_talent_enhancement
        each = -(-(base if reading == "from_doubled" else listed) // table.rule(handles.ENHANCEMENT).cost_divisor)
        if reading == "doubled":
            each = max(0, traits(dearest).adjust(each, "base_cost", tags))
        enhancement = levels * each
        caster.note(handles.ENHANCEMENT, f"Enhancement: cost {enhancement:+}")
    if penalty := armor_penalty(traits(caster), tags, caster.note):
        caster.note(handles.ARMOR_PENALTY, f"Armor penalty: cost {penalty:+}")
    return Price(base + penalty, enhancement)


def spell_difficulty(working: Working) -> int:
    caster = working.caster
    caster.note(handles.CASTING, f"Difficulty {working.circle.difficulty}")
    if harder := working.request.enhancement * caster.table.rule(handles.ENHANCEMENT).difficulty:
        caster.note(handles.ENHANCEMENT, f"Enhancement: difficulty {harder:+}")
    return working.circle.difficulty + harder


def roll_casting(working: Working, difficulty: int) -> int:
    caster, bonus = working.caster, 0
    if (implement := caster.sheet.implement) and implement.mana:
        bonus = implement.level * caster.table.rule(handles.IMPLEMENT).bonus_per_level
        caster.note(handles.IMPLEMENT, f"Charged implement {bonus:+}")
    total = roll_check(caster, _trial(working)._replace(bonus=bonus), "casting")
    caster.note(handles.CASTING, f"{total} against {difficulty}")
    return total


def implement_of(seat: WrmSeat) -> Implement:
    rule = seat.table.rule(handles.IMPLEMENT)
    if seat.sheet.implement is None:
        raise refusal(rule, f"{seat} has no implement.")
    return seat.sheet.implement


def _trial(working: Working) -> Trial:
    table = working.caster.table
    skill = table.rules.get(Skill, table.rule(handles.CASTING).skill)
    return Trial(skill.attribute, skill, working.casting_tags, working.request.modifier, called=working.called)
