"""Skill points, earned in play or awarded."""

from app.common.names import with_article
from app.games.modos.derived import hero_stock, level_of, skill_cap
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.scene import Earned
from app.games.modos.rules import handles
from app.games.modos.rules.names import dice_of, spoken
from app.games.modos.sheet import ModosSeat


def learn(effort: Effort, second_face: int | None = None) -> bool:
    """Test a finished contest for an earned skill point.

    `second_face` is the bare face of the damage or progress die. If the action rolled none, one is rolled here.
    """
    seat, rules, skill = effort.seat, effort.rules, effort.skill
    if not skill or effort.face is None or seat.sheet.npc or not rules.has(handles.EARNED_SKILLS):
        return False
    rule = rules.rule(handles.EARNED_SKILLS)
    if effort.face < (rule.in_combat if effort.scene.combat else rule.out_of_combat):
        return False
    if effort.approach.halves("damage"):
        seat.note(rule, "Taking half earns no skill point")
        return False
    if second_face is None:
        second_face = seat.roll(dice_of(rules.rule(handles.PROGRESS_DIE).die), "earned skill")
    points = seat.sheet.skills.get(skill, 0)
    if second_face <= points:
        seat.note(rule, f"A roll of {second_face} does not beat {points} in {spoken(skill)}: no skill point")
        return False
    skills, before = seat.sheet.skills | {skill: points + 1}, level_of(rules, seat.sheet)
    level = level_of(rules, seat.sheet.but(skills=skills))
    cap = skill_cap(rules, level)
    if cap is not None and points >= cap:
        seat.note(handles.MAXIMUM_SKILL_POINTS, f"No skill point: at level {level} a skill holds at most {cap}")
        return False
    text = f"A natural {effort.face}, then {with_article(second_face)}: {spoken(skill)} is {points + 1}"
    seat.change(rule, text, skills=skills)
    seat.table.say(f"{seat} earns a point in {spoken(skill)}.")
    if level > before:
        reach_level(seat, before, level)
    effort.scene.earned.append(
        Earned(actor=seat.role, skill=skill, points=points + 1, level=level, leveled_up=level > before)
    )
    return True


def reach_level(seat: ModosSeat, before: int, level: int) -> None:
    """A new level's hero point comes at once. Its other grants wait in `derived.unspent`."""
    rules = seat.table.rules
    if rules.has(handles.LEVEL_DETERMINATION):
        seat.note(handles.LEVEL_DETERMINATION, f"{sum(seat.sheet.skills.values())} skill points make level {level}")
    hero_points = seat.sheet.hero_points + hero_stock(rules, level) - hero_stock(rules, before)
    seat.change(handles.CHARACTER_LEVEL, f"Reaches level {level}", hero_points=hero_points)
    seat.table.say(f"{seat} reaches level {level}.")
