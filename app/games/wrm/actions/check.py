"""A check against a difficulty, or against an opponent."""

from typing import Any

from pydantic import StrictBool

from app.common.models import Model, Report, Several, Signed
from app.engine.action import Action, Public, Secret
from app.engine.actors import Acting, Actor, Part, Targeted
from app.engine.mechanics.traits import NO_TAGS
from app.engine.references import Flaws
from app.engine.rules import CircumstanceName
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.trust import Trusted, Untrusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.checks import Attempt, Trial, applies, aptitude, difficulty_level, roll_check, stated
from app.games.wrm.mechanics.limited import call_on
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill
from app.games.wrm.rules.names import Attribute, DifficultyName, RaceName, SkillName
from app.games.wrm.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.traits import Tags, traits


class Opponent(Model):
    """The passive side of an opposed check."""

    actor: Targeted[WrmSheet]
    """Who resists."""
    attribute: Attribute
    """What they resist with."""
    skill: SkillName | None = None
    """The skill that fits, whether they know it or not."""
    modifier: Signed = 0
    """The GM's own bonus or penalty for them."""
    circumstances: Several[CircumstanceName] = ()
    """Facts about their roll, such as `social` when they haggle back. The actor's are not theirs."""
    static: StrictBool | None = None
    """Whether they set a fixed difficulty and do not roll. Default: the `static_opposition` option."""


class Check(Attempt):
    """One character tries something. With no `difficulty` and no `opponent`, it gives a total and no verdict."""

    actor: Acting[WrmSheet]
    """Who tries."""
    attribute: Trusted[Attribute | None] = None
    """What is rolled. Default: the skill's own."""
    skill: Trusted[SkillName | None] = None
    """The skill that fits. It counts only if it is known."""
    second_skill: Untrusted[SkillName | None] = None
    """A further skill that fits. It counts only if both are known."""
    any_attribute: Untrusted[StrictBool] = False
    """Lets a skill be rolled with an attribute that is not its own."""
    difficulty: Trusted[Signed | DifficultyName | None] = None
    """The total to reach, as a number or a name such as `hard`."""
    opponent: Untrusted[Opponent | None] = None
    """Whoever resists."""
    toward_race: Untrusted[RaceName | None] = None
    """Makes the check social, toward this race. Default: the opponent's race, else not the actor's own."""
    automatic: Untrusted[StrictBool] = False
    """Waives the roll, as the GM may for a skilled character when little is at stake. Only the GM can commit it."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.TARGET if self.automatic else actor.part

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not (self.attribute or self.skill):
            yield ("attribute",), "Give an attribute, a skill or both."
        if self.automatic and self.difficulty is None and not self.opponent:
            yield ("difficulty",), "A waived check needs its difficulty."
        if self.difficulty is not None and self.opponent:
            yield ("difficulty",), "Give either a difficulty or an opponent."
        if self.second_skill and self.skill in (None, self.second_skill):
            yield ("second_skill",), "A second skill needs a different first one in `skill`."
        if self.automatic and self.opponent:
            yield ("automatic",), "An opposed check cannot be waived."


class CheckOutcome(Report):
    """How the check went."""

    success: Public[bool | None]
    """Whether the total reached the difficulty. A tie with an opponent is a success. Null if there was neither."""
    total: int | None
    """The die and all that is added to it. Null if the roll was waived."""
    difficulty: Secret[int]
    """The total to reach, which in an opposed check is the opponent's."""


def check(request: Check, table: WrmTable) -> CheckOutcome:
    """Roll 1d6 and an attribute against a difficulty or an opponent. A known skill adds 2 and explodes the die.

    Dice: the actor's die (or both of a pair) and its explosions, then the opponent's.
    """
    actor, opponent = table.seat(request.actor), request.opponent
    facts = stated(request.circumstances, table) | _between(request, table)
    if request.toward_race:
        facts |= {"social"}
    own = require_able(actor, facts)
    attribute = request.attribute or table.rules.get(Skill, request.skill or "").attribute
    trial = Trial(attribute, _skill(request, table, request.skill, attribute), facts, request.modifier)
    if request.second_skill:
        trial = trial._replace(bonus=_second_skill(actor, trial, table.rules.get(Skill, request.second_skill)))
    if request.use:
        trial = trial._replace(called=call_on(actor, request.use, [("check", trial.facts | {"skilled"})]))
    what = trial.skill.name if trial.skill else attribute.title()

    if opponent:
        return _opposed(request, opponent, actor, trial, what)
    if request.difficulty is None:
        total = roll_check(actor, trial, "check")
        table.say(f"{actor} rolls {total} at {what}.")
        return CheckOutcome(success=None, total=total, difficulty=None)
    difficulty = difficulty_level(table, request.difficulty)
    if request.automatic:
        if not (
            trial.skill and applies(actor.note, own, trial.skill, trial.facts, table.rule(handles.CHECK).skill_bonus)
        ):
            raise refusal(table.rule(handles.AUTOMATIC), f"{actor} must know the skill to succeed without a roll.")
        actor.note(handles.AUTOMATIC, "No roll is needed")
        table.say(f"{actor} succeeds at {what} without a roll.")
        return CheckOutcome(success=True, total=None, difficulty=difficulty)
    total = roll_check(actor, trial, "check")
    success = total >= difficulty
    actor.note(handles.CHECK, f"{total} against {difficulty}")
    table.say(f"{actor} {'succeeds' if success else 'fails'} at {what}: {total} against {difficulty}.")
    return CheckOutcome(success=success, total=total, difficulty=difficulty)


def _opposed(request: Check, opponent: Opponent, actor: WrmSeat, trial: Trial, what: str) -> CheckOutcome:
    table = actor.table
    rival = table.seat(opponent.actor)
    skill = _skill(request, table, opponent.skill, opponent.attribute)
    facts = stated(opponent.circumstances, table) | _between(request, table)
    require_able(rival, facts)
    resistance = Trial(opponent.attribute, skill, facts, opponent.modifier)
    static = table.options.static_opposition if opponent.static is None else opponent.static
    fixed = _static(rival, resistance) if static else None
    total = roll_check(actor, trial, "check")
    difficulty = roll_check(rival, resistance, "check") if fixed is None else fixed
    success = total >= difficulty
    rival.note(handles.OPPOSED, f"{total} against {difficulty}, and a tie goes to the active side")
    table.say(f"{actor} {'beats' if success else 'loses to'} {rival} at {what}, with {total}.")
    return CheckOutcome(success=success, total=total, difficulty=difficulty)


def _static(rival: WrmSeat, trial: Trial) -> int:
    rule = rival.table.rule(handles.STATIC)
    rival.note(rule, f"Does not roll: {rule.amount} in place of the die")
    plus, _ = aptitude(rival, traits(rival), trial)
    return rule.amount + plus


def _skill(request: Check, table: WrmTable, name: str | None, attribute: str) -> Skill | None:
    skill = table.rules.get(Skill, name) if name else None
    if skill and skill.attribute != attribute and not request.any_attribute:
        detail = f"{skill.name} is a {skill.attribute.title()} skill. Send `any_attribute` to roll it with another."
        raise refusal(handles.SKILLS, detail)
    return skill


def _second_skill(actor: WrmSeat, trial: Trial, second: Skill) -> int:
    rule, own = actor.table.rule(handles.SECOND_SKILL), traits(actor)
    if not actor.table.options.second_skill:
        raise refusal(rule, "This ruleset has the `second_skill` option switched off.")
    if not (trial.skill and own.can_use(trial.skill)):
        actor.note(rule, "A second skill counts only beside a first")
        return 0
    if not applies(actor.note, own, second, trial.tags | {f"skill:{second.key}"}, rule.amount):
        return 0
    actor.note(rule, f"{second.name} counts as a second skill")
    return rule.amount


def _between(request: Check, table: WrmTable) -> Tags:
    """What holds for both parties."""
    opponent = request.opponent
    tags = frozenset({"opposed"}) if opponent else NO_TAGS
    if not (request.toward_race or opponent) or not table.has(handles.RACES):
        return tags
    default = table.rule(handles.RACES).default
    other = request.toward_race or (opponent and table.seat(opponent.actor).sheet.race) or default
    return tags | {"same_race"} if other == (table.seat(request.actor).sheet.race or default) else tags


ACTION = Action(
    check,
    example={
        "actor": {"name": "Mira", "attributes": {"warrior": 3, "rogue": 5, "mage": 2}, "skills": ["thievery"]},
        "attribute": "rogue",
        "skill": "thievery",
        "difficulty": "hard",
    },
)
