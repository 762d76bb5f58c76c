"""The check behind every attack, spell and maneuver: a die, an attribute, and perhaps a skill."""

from collections.abc import Sequence
from typing import NamedTuple

from app.common.models import Several, Signed
from app.common.names import with_article
from app.dice.formula import NO_FACES, Dice, Explosion, Keep
from app.engine.action import Call
from app.engine.effects import Effects, Note
from app.engine.mechanics.traits import NO_TAGS
from app.engine.rules import Circumstance, CircumstanceName
from app.engine.trust import Trusted, Untrusted
from app.games.wrm.derived import is_seriously_wounded
from app.games.wrm.mechanics.limited import Called, use_up
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Difficulty, Skill
from app.games.wrm.rules.names import TalentName
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import WrmSeat, WrmTable
from app.games.wrm.traits import Tags, WrmTraits, traits

_PAIR_EXPLOSIONS = {"keep_first": Explosion.KEPT, "explode_both": Explosion.COMPOUND, "pair_again": Explosion.AGAIN}


class Attempt(Call):
    """What every request that leads to a check can add."""

    modifier: Untrusted[Signed] = 0
    """The GM's own bonus or penalty, added to the check."""
    circumstances: Untrusted[Several[CircumstanceName]] = ()
    """Facts that talents may depend on, such as `social` or `technical`."""
    use: Trusted[Several[TalentName]] = ()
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
    rules, own = seat.table.rules, traits(seat)
    plus, tags = aptitude(seat, own, trial)
    plus += trial.bonus + _burdens(seat, own)
    effects = use_up(seat, trial.called, trial.effects or own.effects, "check", tags)
    plus = effects.adjust(plus, "check", tags, own.scores, seat.note)
    dice = check_dice(seat.note, rules, effects, tags, trial.explodes or "skilled" in tags)
    return roll(seat, dice, purpose, plus, is_check=True)


def aptitude(seat: WrmSeat, own: WrmTraits, trial: Trial) -> tuple[int, Tags]:
    """What the attribute, the skill and the caller's modifier come to, and all the tags of the check."""
    table, facts = seat.table, trial.facts
    tags, score, bonus = own.tags | facts, own.written[trial.attribute], table.rule(handles.CHECK).skill_bonus
    name = "Scholar" if trial.attribute == "mage" and table.options.low_magic else trial.attribute.title()
    seat.note(handles.CHECK, f"{name} {score:+}")
    plus = max(0, own.adjust(score, trial.attribute, facts, seat.note))
    if trial.skill and applies(seat.note, own, trial.skill, facts, bonus):
        plus, tags = plus + bonus, tags | {"skilled"}
    if trial.modifier:
        seat.note(handles.MODIFIER, f"Modifier {trial.modifier:+}")
    return plus + trial.modifier, tags


def applies(note: Note, own: WrmTraits, skill: Skill, facts: Tags, bonus: int) -> bool:
    """Whether they can bring this skill to bear. Traces the answer."""
    if skill.key not in own.skills:
        knack = own.first("allow", "skill", facts)
        if knack is None:
            note(skill.id, f"{skill.name} is not known")
            return False
        note(knack.rule, f"{knack.name}: counts as knowing {skill.name}")
    if not own.scores[skill.attribute]:
        note(handles.SKILLS.id, f"{skill.name} cannot be used while {skill.attribute.title()} is 0")
        return False
    note(skill.id, f"{skill.name} {bonus:+}")
    return True


def _burdens(seat: WrmSeat, own: WrmTraits) -> int:
    table, sheet, penalty = seat.table, seat.sheet, 0
    if is_seriously_wounded(table.rules, own, sheet.hp, sheet.figures.max_hp):
        penalty += (amount := table.rule(handles.SERIOUS_WOUNDS).amount)
        seat.note(handles.SERIOUS_WOUNDS, f"Seriously wounded {amount:+}")
    if any(condition.sustained for condition in sheet.conditions):
        penalty += (amount := table.rule(handles.SUSTAINING).amount)
        seat.note(handles.SUSTAINING, f"Sustaining a spell {amount:+}")
    return penalty


def check_dice(note: Note, rules: Rules, effects: Effects, tags: Tags, explodes: bool) -> Dice:
    sides, pair = rules.rule(handles.CHECK).sides, rules.options.exploding_pair
    highest = _keeps_highest(note, rules, effects, tags)
    explode = range(sides, sides + 1) if explodes else NO_FACES
    if explodes:
        note(handles.EXPLODING.id, f"The die explodes if it shows {with_article(sides)}")
    if highest is None:
        return Dice(1, sides, explode=explode)
    if explodes and rules.has(handles.EXPLODING_PAIR):
        note(handles.EXPLODING_PAIR.id, f"With two dice: {pair.replace('_', ' ')}")
    return Dice(2, sides, explode=explode, explosion=_PAIR_EXPLOSIONS[pair], keep=Keep(1, highest))


def _keeps_highest(note: Note, rules: Rules, effects: Effects, tags: Tags) -> bool | None:
    """Which of two dice counts, or None for a single die."""
    high, low = effects.first("keep_highest", "check", tags), effects.first("keep_lowest", "check", tags)
    if high:
        note(high.rule, f"{high.name}: the higher of two dice")
    if low:
        note(low.rule, f"{low.name}: the lower of two dice")
    if not (high and low):
        return bool(high) if high or low else None
    reading = rules.options.no_talent_with_exceptional
    if rules.has(handles.HIGH_AND_LOW):
        note(handles.HIGH_AND_LOW.id, "They cancel: one die" if reading == "cancel" else f"The {reading} die counts")
    return None if reading == "cancel" else reading == "highest"
