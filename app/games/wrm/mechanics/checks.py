"""The check behind every attack, spell and maneuver: a die, an attribute, and perhaps a skill."""

from collections.abc import Sequence
from typing import NamedTuple

from app.common.models import Several, Signed
from app.common.names import with_article
from app.dice.formula import NO_FACES, Dice, Explosion, Keep
from app.engine.action import Call
from app.engine.effects import Effects, Note
from app.engine.rules import Circumstance, CircumstanceName
from app.games.wrm.character.derived import is_seriously_wounded
from app.games.wrm.character.sheet import WrmSeat, WrmTable
from app.games.wrm.character.tracing import remembered_with_trace
from app.games.wrm.character.traits import NO_TAGS, Tags, Traits
from app.games.wrm.mechanics.conditions import traits
from app.games.wrm.mechanics.limited import Called, use_up
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules.kinds import Difficulty, Skill
from app.games.wrm.rules.names import TalentName
from app.games.wrm.rules.optional import EXPLODING_PAIR, HIGH_AND_LOW
from app.games.wrm.rules.options import Rules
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
    rules, own = seat.table.rules, traits(seat)
    plus, tags = aptitude(seat, own, trial)
    plus += trial.bonus + _burdens(seat, own)
    effects = use_up(seat, trial.called, trial.effects or own.effects, "check", tags)
    plus = effects.adjust(plus, "check", tags, own.scores, seat.note)
    dice = check_dice(seat.note, rules, effects, tags, trial.explodes or "skilled" in tags)
    return roll(seat, dice, purpose, plus, is_check=True)


def aptitude(seat: WrmSeat, own: Traits, trial: Trial) -> tuple[int, Tags]:
    """What the attribute, the skill and the caller's modifier come to, and all the tags of the check."""
    skill = trial.skill.key if trial.skill else None
    plus, tags = _training(seat.note, seat.table.rules, own, trial.attribute, skill, trial.facts)
    if trial.modifier:
        seat.note(MODIFIER, f"Modifier {trial.modifier:+}")
    return plus + trial.modifier, tags


@remembered_with_trace
def _training(
    note: Note, rules: Rules, own: Traits, attribute: str, skill: str | None, facts: Tags
) -> tuple[int, Tags]:
    tags, score, bonus = own.tags | facts, own.written[attribute], rules.rule(CHECK).skill_bonus
    name = "Scholar" if attribute == "mage" and rules.options.low_magic else attribute.title()
    note(CHECK.id, f"{name} {score:+}")
    score = max(0, own.adjust(score, attribute, facts, note))
    if skill and applies(note, own, rules.get(Skill, skill), facts, bonus):
        return score + bonus, tags | {"skilled"}
    return score, tags


def applies(note: Note, own: Traits, skill: Skill, facts: Tags, bonus: int) -> bool:
    """Whether they can bring this skill to bear. Traces the answer."""
    if skill.key not in own.skills:
        knack = own.effects.first("allow", "skill", own.tags | facts)
        if knack is None:
            note(skill.id, f"{skill.name} is not known")
            return False
        note(knack.rule, f"{knack.name}: counts as knowing {skill.name}")
    if not own.scores[skill.attribute]:
        note(SKILLS.id, f"{skill.name} cannot be used while {skill.attribute.title()} is 0")
        return False
    note(skill.id, f"{skill.name} {bonus:+}")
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


@remembered_with_trace
def check_dice(note: Note, rules: Rules, effects: Effects, tags: Tags, explodes: bool) -> Dice:
    sides, pair = rules.rule(CHECK).sides, rules.options.exploding_pair
    highest = _keeps_highest(note, rules, effects, tags)
    explode = range(sides, sides + 1) if explodes else NO_FACES
    if explodes:
        note(EXPLODING.id, f"{with_article(sides).capitalize()} explodes")
    if highest is None:
        return Dice(1, sides, explode=explode)
    if explodes and rules.has(EXPLODING_PAIR):
        note(EXPLODING_PAIR.id, f"With two dice: {pair.replace('_', ' ')}")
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
    if rules.has(HIGH_AND_LOW):
        note(HIGH_AND_LOW.id, "They cancel: one die" if reading == "cancel" else f"The {reading} die counts")
    return None if reading == "cancel" else reading == "highest"
