"""What an attribute and a skill add to a contest, with the trace lines that account for it."""

from app.games.modos.derived import penalty_of
from app.games.modos.rules import handles
from app.games.modos.rules.names import TAGS_OF, AttributeWord, spoken
from app.games.modos.sheet import ModosSeat, Standing
from app.games.modos.traits import cite_effects, traits


def attribute_bonus(seat: ModosSeat, attribute: AttributeWord) -> int:
    figures, name = seat.sheet.figures, attribute.title()
    standing: Standing = getattr(figures, attribute)
    cite_effects(seat, "score", TAGS_OF[attribute])
    if attribute == "physical" and (figures.armor_penalty or figures.encumbered):
        _cite_penalties(seat)
    seat.note(handles.RULE_OF_ATTRIBUTE[attribute], f"{name} {standing.score}")
    seat.note(handles.ATTRIBUTE_BONUS, f"{name} bonus {standing.bonus:+}")
    return standing.bonus - burden(seat, attribute) if figures.encumbered else standing.bonus


def burden(seat: ModosSeat, attribute: AttributeWord) -> int:
    """What encumbrance takes off a contest, where it has not already come off the score."""
    rules = seat.table.rules
    if attribute == "physical" and rules.options.encumbrance_mode == "contest" and seat.sheet.figures.encumbered:
        return rules.rule(handles.ENCUMBERED).penalty
    return 0


def _cite_penalties(seat: ModosSeat) -> None:
    rules = seat.table.rules
    for armor in (traits(seat).armor, seat.sheet.natural_armor):
        if armor and (amount := penalty_of(rules, armor)):
            seat.note(armor.id, f"{armor.name}: Physical score -{amount}")
    if seat.sheet.figures.encumbered:
        rule = rules.rule(handles.ENCUMBERED)
        seat.note(rule, f"Encumbered: Physical {rules.options.encumbrance_mode} -{rule.penalty}")


def skill_bonus(seat: ModosSeat, skill: str) -> int:
    rules, points, shield = seat.table.rules, seat.sheet.skills.get(skill, 0), traits(seat).shield
    seat.note(rules.find(("skill",), skill) or handles.SKILL, f"Skill in {spoken(skill)} {points:+}")
    if shield and skill == rules.rule(handles.SHIELD).skill:
        seat.note(shield.id, f"{shield.name} {shield.bonus:+}")
        return points + shield.bonus
    return points
