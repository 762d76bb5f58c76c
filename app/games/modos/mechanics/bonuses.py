"""What an attribute and a skill add to a contest, with the trace lines that account for it."""

from app.games.modos import catalog
from app.games.modos.mechanics.outfit import Outfit, cite_effects, penalty_of
from app.games.modos.sheet import ModosSeat, Standing
from app.games.modos.words import TAGS_OF, AttributeWord, spoken


def attribute_bonus(seat: ModosSeat, outfit: Outfit, attribute: AttributeWord) -> int:
    facts, name = seat.sheet.facts, attribute.title()
    standing: Standing = getattr(facts, attribute)
    if outfit.effects.held:
        cite_effects(seat, "score", TAGS_OF[attribute])
    if attribute == "physical" and (facts.armor_penalty or facts.encumbered):
        _cite_penalties(seat, outfit)
    seat.note(catalog.RULE_OF_ATTRIBUTE[attribute], f"{name} {standing.score}")
    seat.note(catalog.ATTRIBUTE_BONUS, f"{name} bonus {standing.bonus:+}")
    return standing.bonus - burden(seat, attribute) if facts.encumbered else standing.bonus


def burden(seat: ModosSeat, attribute: AttributeWord) -> int:
    """What encumbrance takes off a contest, where it has not already come off the score."""
    rules = seat.table.rules
    if attribute == "physical" and rules.options.encumbrance_mode == "contest" and seat.sheet.facts.encumbered:
        return rules.rule(catalog.ENCUMBERED).penalty
    return 0


def _cite_penalties(seat: ModosSeat, outfit: Outfit) -> None:
    rules = seat.table.rules
    for armor in (outfit.armor, seat.sheet.natural_armor):
        if armor and (amount := penalty_of(rules, armor)):
            seat.note(armor.id, f"{armor.name}: Physical score -{amount}")
    if seat.sheet.facts.encumbered:
        rule = rules.rule(catalog.ENCUMBERED)
        seat.note(rule, f"Encumbered: Physical {rules.options.encumbrance_mode} -{rule.penalty}")


def skill_bonus(seat: ModosSeat, outfit: Outfit, skill: str) -> int:
    rules, points, shield = seat.table.rules, seat.sheet.skills.get(skill, 0), outfit.shield
    seat.note(rules.find(("skill",), skill) or catalog.SKILL, f"Skill in {spoken(skill)} {points:+}")
    if shield and skill == rules.rule(catalog.SHIELD).skill:
        seat.note(shield.id, f"{shield.name} {shield.bonus:+}")
        return points + shield.bonus
    return points
