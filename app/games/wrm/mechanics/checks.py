"""The check behind every attack, spell and maneuver: a die, an attribute, and perhaps a skill."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.common.models import Several, Signed
from app.dice.formula import NO_FACES, Dice, Explosion, Keep
from app.engine.action import Call
from app.engine.effects import Effects
from app.engine.rules import Circumstance, CircumstanceName
from app.games.wrm.character.derived import is_seriously_wounded
from app.games.wrm.character.sheet import WrmSeat, WrmTable
from app.games.wrm.character.traits import NO_TAGS, Tags, Traits
from app.games.wrm.mechanics.conditions import traits
from app.games.wrm.mechanics.limited import Called, use_up
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules.kinds import Difficulty, Skill
from app.games.wrm.rules.names import TalentName
from app.games.wrm.rules.optional import EXPLODING_PAIR, HIGH_AND_LOW
from app.games.wrm.rules.procedures import CHECK, EXPLODING, MODIFIER, SERIOUS_WOUNDS, SKILLS, SUSTAINING

_PAIR_EXPLOSIONS = {"keep_first": Explosion.KEPT, "explode_both": Explosion.COMPOUND, "pair_again": Explosion.AGAIN}


class Attempt(Call):
    """What every request that leads to a check can add."""

    modifier: Signed = 0
    """The GM's own bonus or penalty, added to the check."""
    circumstances: Several[CircumstanceName] = ()
    """Facts that talents may depend on, such as `social` or `technical`."""
    use: Several[TalentName] = ()
    """Once-per-combat talents to call on, such as `massive_attack`. Each is spent only if it takes effect."""


class Trial(NamedTuple):
    """One check, ready to roll."""

    attribute: str
    skill: Skill | None = None
    tags: Tags = NO_TAGS
    modifier: int = 0
    """The caller's."""
    bonus: int = 0
    """From the rule that asks for the check, which has traced it."""
    explodes: bool = False
    """Even with no skill."""
    effects: Effects | None = None
    """The roller's, where a weapon adds its own."""
    called: Called = ()

    @property
    def facts(self) -> Tags:
        skill = (f"skill:{self.skill.key}",) if self.skill else ()
        return self.tags.union((f"attribute:{self.attribute}", *skill))


def stated(circumstances: Sequence[str], table: WrmTable) -> Tags:
    """The circumstances as tags, each one traced."""
    for name in circumstances:
        fact = table.rules.get(Circumstance, name)
        table.note(fact, f"Stated: {fact.name}")
    return frozenset(circumstances)


def difficulty_level(table: WrmTable, given: int | str) -> int:
    if isinstance(given, int):
        return given
    rule = table.rules.get(Difficulty, given)
    table.note(rule, f"{rule.name}: difficulty {rule.level}")
    return rule.level


def roll_check(seat: WrmSeat, trial: Trial, purpose: str) -> int:
    table, own = seat.table, traits(seat)
    effects, tags = trial.effects or own.effects, own.tags | trial.facts
    plus = attribute_score(seat, own, trial.attribute, tags)
    skilled = trial.skill is not None and applies(seat, own, trial.skill, tags)
    if skilled:
        tags |= {"skilled"}
        plus += table.rule(CHECK).skill_bonus
    if trial.modifier:
        seat.note(MODIFIER, f"Modifier {trial.modifier:+}")
    plus += trial.modifier + trial.bonus + _burdens(seat, own)
    effects = use_up(seat, trial.called, effects, "check", tags)
    plus = effects.adjust(plus, "check", tags, own.scores, seat.note)
    return roll(seat, check_dice(seat, effects, tags, skilled or trial.explodes), purpose, plus, is_check=True)


def attribute_score(seat: WrmSeat, own: Traits, attribute: str, tags: Tags) -> int:
    score: int = getattr(seat.sheet.attributes, attribute)
    name = "Scholar" if attribute == "mage" and seat.table.options.low_magic else attribute.title()
    seat.note(CHECK, f"{name} {score:+}")
    return max(0, own.effects.adjust(score, attribute, tags, own.scores, seat.note))


def applies(seat: WrmSeat, own: Traits, skill: Skill, tags: Tags, bonus: int | None = None) -> bool:
    """Whether they can bring this skill to bear. Traces the answer."""
    if skill.key not in seat.sheet.skills:
        knack = own.effects.first("allow", "skill", tags)
        if knack is None:
            seat.note(skill, f"{skill.name} is not known")
            return False
        seat.note(knack.rule, f"{knack.name}: counts as knowing {skill.name}")
    if not own.scores[skill.attribute]:
        seat.note(SKILLS, f"{skill.name} cannot be used while {skill.attribute.title()} is 0")
        return False
    seat.note(skill, f"{skill.name} {seat.table.rule(CHECK).skill_bonus if bonus is None else bonus:+}")
    return True


def _burdens(seat: WrmSeat, own: Traits) -> int:
    table, sheet, penalty = seat.table, seat.sheet, 0
    if is_seriously_wounded(table.rules, own, sheet.hp, sheet.figures.max_hp):
        penalty += (amount := table.rule(SERIOUS_WOUNDS).amount)
        seat.note(SERIOUS_WOUNDS, f"Seriously wounded {amount:+}")
    if sheet.conditions and any(condition.sustained for condition in sheet.conditions):
        penalty += (amount := table.rule(SUSTAINING).amount)
        seat.note(SUSTAINING, f"Sustaining a spell {amount:+}")
    return penalty


def check_dice(seat: WrmSeat, effects: Effects, tags: Tags, explodes: bool) -> Dice:
    table = seat.table
    sides, highest = table.rule(CHECK).sides, _keeps_highest(seat, effects, tags)
    if explodes:
        seat.note(EXPLODING, f"A {sides} explodes")
        if highest is not None and table.has(EXPLODING_PAIR):
            seat.note(EXPLODING_PAIR, f"With two dice: {table.options.exploding_pair.replace('_', ' ')}")
    return _dice(sides, highest, explodes, table.options.exploding_pair)


def _keeps_highest(seat: WrmSeat, effects: Effects, tags: Tags) -> bool | None:
    """Which of two dice counts, or None for a single die."""
    high, low = effects.first("keep_highest", "check", tags), effects.first("keep_lowest", "check", tags)
    if high:
        seat.note(high.rule, f"{high.name}: the higher of two dice")
    if low:
        seat.note(low.rule, f"{low.name}: the lower of two dice")
    if not (high and low):
        return bool(high) if high or low else None
    reading = seat.table.options.no_talent_with_exceptional
    if seat.table.has(HIGH_AND_LOW):
        seat.note(HIGH_AND_LOW, "They cancel: one die" if reading == "cancel" else f"The {reading} die counts")
    return None if reading == "cancel" else reading == "highest"


@lru_cache(maxsize=128)
def _dice(sides: int, highest: bool | None, explodes: bool, pair: str) -> Dice:
    explode = range(sides, sides + 1) if explodes else NO_FACES
    if highest is None:
        return Dice(1, sides, explode=explode)
    return Dice(2, sides, explode=explode, explosion=_PAIR_EXPLOSIONS[pair], keep=Keep(1, highest))
