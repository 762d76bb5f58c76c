"""Gaining a skill point or a level, and taking what levels grant."""

from pydantic import StrictBool

from app.common.errors import Invalid
from app.common.models import Report, Several
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.fields import Key
from app.engine.references import Flaws
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.modos.derived import level_of, skill_cap, unspent
from app.games.modos.legality import violations
from app.games.modos.mechanics.ability import require_able
from app.games.modos.mechanics.knowledge import known_skill
from app.games.modos.mechanics.learning import reach_level
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk
from app.games.modos.rules.names import Attribute, PerkName, counted, spoken
from app.games.modos.sheet import ModosSeat, ModosSheet, ModosTable, Unspent


class Advance(Call):
    """A character improves. What is not taken now stays in `derived.unspent`."""

    actor: Acting[ModosSheet]
    """Who improves."""
    new_level: Trusted[StrictBool | None] = None
    """Whether a level is awarded. Default: yes, unless the ruleset works levels out from skill points."""
    skill: Trusted[Key | None] = None
    """The skill that gains a point: a level's, or in the module one from training or a book."""
    attribute: Trusted[Attribute | None] = None
    """The score that gains a level's attribute point."""
    perks: Trusted[Several[PerkName]] = ()
    """The perks to take."""


class AdvanceOutcome(Report):
    """Where the character stands now."""

    level: int
    """The level now."""
    leveled_up: bool
    """Whether that is a new one."""
    unspent: Unspent
    """What is still to take."""


def advance(request: Advance, table: ModosTable) -> AdvanceOutcome:
    """Add a level or a skill point, then an attribute point and perks, as far as the level allows. No dice."""
    actor, rules = table.seat(request.actor), table.rules
    require_able(actor)
    before, from_skills = actor.sheet, rules.has(handles.LEVEL_DETERMINATION)
    if request.new_level and from_skills:
        raise refusal(handles.LEVEL_DETERMINATION, "Levels come from skill points. Name a `skill` to add one to.")
    if not from_skills:
        actor.change(handles.CHARACTER_LEVEL, None, level=before.figures.level + (request.new_level is not False))
    gains = [_add_skill_point(actor, request.skill)] if request.skill else []
    level = level_of(rules, actor.sheet)
    if level > before.figures.level:
        reach_level(actor, before.figures.level, level)
    gains += _take_grants(actor, request, level)
    if not gains and level == before.figures.level:
        raise Invalid("Name a skill, an attribute or some perks to take.", at="")

    # A build that the GM has let stand is not held against the character, so only new faults count.
    skills = actor.sheet.skills if from_skills else before.skills
    old = list(violations(rules, before.but(level=actor.sheet.level, skills=skills)))
    for fault in violations(rules, actor.sheet):
        if fault not in old:
            raise refusal(fault.rule, fault.detail)
    if gains:
        table.say(f"{actor} gains {', '.join(gains)}.")
    return AdvanceOutcome(
        level=level, leveled_up=level > before.figures.level, unspent=unspent(rules, actor.sheet, level)
    )


def _add_skill_point(actor: ModosSeat, name: str) -> str:
    rules, skill = actor.table.rules, known_skill(actor, name, "/skill")
    points = actor.sheet.skills.get(skill, 0) + 1
    actor.change(
        handles.SKILL_POINT, f"{spoken(skill).capitalize()} is {points}", skills=actor.sheet.skills | {skill: points}
    )
    level = level_of(rules, actor.sheet)
    cap = skill_cap(rules, level)
    if cap is not None and points > cap:
        raise refusal(handles.MAXIMUM_SKILL_POINTS, f"At level {level} a skill holds at most {counted(cap, 'point')}.")
    return f"a point in {spoken(skill)}"


def _take_grants(actor: ModosSeat, request: Advance, level: int) -> list[str]:
    rules, gains = actor.table.rules, []
    if attribute := request.attribute:
        if unspent(rules, actor.sheet, level).attribute_points < 1:
            raise refusal(handles.CHARACTER_LEVEL, f"At level {level}, {actor} has no attribute point to take.")
        scores = actor.sheet.attributes.plus(attribute, 1)
        actor.change(handles.ATTRIBUTE, f"{attribute.title()} is {scores[attribute]}", attributes=scores)
        gains.append(f"a point of {attribute.title()}")
    for perk in rules.held(Perk, request.perks):
        if perk.rule.slot == "pool" and rules.has(handles.DAMAGE_POOL_PERK):
            actor.note(handles.DAMAGE_POOL_PERK, f"{perk.name} is a level's damage pool perk")
        actor.change(perk.rule, f"Takes {perk.name}", perks=(*actor.sheet.perks, perk.pick))
        gains.append(perk.name)
    return gains


def _claims(request: Advance, table: ModosTable) -> Flaws:
    """What a level has granted is the player's to take."""
    if not table.has(handles.LEVEL_DETERMINATION) and request.new_level is not False:
        yield ("new_level",), "A level is the GM's to award."
    if table.has(handles.LEVEL_DETERMINATION) and request.skill:
        yield ("skill",), "A skill point is earned in play, or is the GM's to award."


ACTION = Action(
    advance,
    rolls=False,
    example={
        "actor": {
            "name": "Ysolde",
            "attributes": {"physical": 13, "mental": 10, "metaphysical": 8},
            "skills": {"armed": 1, "parry": 1, "movement": 1},
            "perks": ["northerner", "tough"],
        },
        "skill": "armed",
        "attribute": "physical",
        "perks": ["weapon_training:sword", "endurance"],
    },
    timing=between_fights,
    claims=_claims,
)
