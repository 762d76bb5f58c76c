"""What makes a build illegal."""

from collections.abc import Iterator, Sequence

from app.engine.rules import Held
from app.engine.verdict import Finding, finding
from app.games.wrm.derived import belongings, silver_left, starting_fate
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill, Talent
from app.games.wrm.rules.names import ATTRIBUTES
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import WrmSheet
from app.games.wrm.traits import granted_and_picked, traits_of


def violations(rules: Rules, sheet: WrmSheet, *, finished: bool = True) -> list[Finding]:
    """A build that is not `finished` may still have attribute points to spend."""
    if sheet.listed or sheet.attacks:
        return [finding(handles.STAT_LINES, "A stat line is not built by the rules for characters.")]
    return [*_budget(rules, sheet, finished), *_picks(rules, sheet), *_spending(rules, sheet)]


def skill_faults(sheet: WrmSheet, skill: Skill, others: Sequence[str]) -> Iterator[Finding]:
    if skill.key in others:
        yield finding(handles.SKILLS, f"{skill.name} cannot be taken twice.")
    elif not getattr(sheet.attributes, skill.attribute):
        yield finding(handles.SKILLS, f"{skill.name} needs {skill.attribute.title()} above 0.")


def talent_faults(
    rules: Rules, pick: Held[Talent], others: Sequence[Held[Talent]], approved: Sequence[str]
) -> Iterator[Finding]:
    talent = pick.rule
    twins = [other for other in others if other.rule is talent]
    if twins and not talent.repeatable:
        yield finding(handles.TALENTS, f"{talent.name} cannot be taken twice.")
    elif pick.choice and any(twin.choice == pick.choice for twin in twins):
        yield finding(handles.TALENTS, f"{pick.name} cannot be taken twice.")

    held = {name for other in others for name in (other.rule.key, other.pick)}
    for needed in rules.held(Talent, talent.requires):
        if needed.pick not in held:
            yield finding(talent, f"{talent.name} needs {needed.name}.")
    if talent.magical and rules.options.low_magic and rules.has(handles.LOW_MAGIC):
        [gateway] = rules.held(Talent, [rules.rule(handles.LOW_MAGIC).gateway])
        if gateway.pick not in held and gateway.rule is not talent:
            yield finding(handles.LOW_MAGIC, f"{talent.name} needs {gateway.name}.")

    if (talent.racial or talent.needs_approval) and not {talent.key, pick.pick}.intersection(approved):
        rule = handles.BORROWED_TALENT.id if talent.racial and rules.has(handles.BORROWED_TALENT) else talent.id
        yield finding(rule, f"{pick.name} needs the GM's approval, given in `approved`.")


def _budget(rules: Rules, sheet: WrmSheet, finished: bool) -> Iterator[Finding]:
    rule, step = rules.rule(handles.CREATION), rules.rule(handles.ADVANCE).attribute_gain
    scores = {name: getattr(sheet.attributes, name) for name in ATTRIBUTES}
    points, picked = sum(scores.values()), granted_and_picked(rules, sheet.race, sheet.talents)[1]
    raised = max(0, points - rule.attribute_points)
    if (finished and points < rule.attribute_points) or (raised and not sheet.advances):
        yield finding(rule, f"The attributes add up to {points}, and not {rule.attribute_points}.")
    above = {name: score - rule.highest_attribute for name, score in scores.items() if score > rule.highest_attribute}
    if sum(above.values()) > (raised if sheet.advances else 0):
        for name in above:
            yield finding(rule, f"{name.title()} starts at {rule.highest_attribute} at most.")

    skills = max(0, len(set(sheet.skills)) - rule.skills)
    advanced = [held for held in picked if held.rule.advanced]
    talents = max(0, len(picked) - len(advanced) - rule.talents)
    pools = bool(sheet.gained_hp) + bool(sheet.gained_mana)
    if sheet.advances:
        if (needed := -(-raised // step) + skills + talents + len(advanced) + pools) > sheet.advances:
            yield finding(handles.ADVANCE, f"This build takes {needed} advances, and has {sheet.advances}.")
        return
    if skills:
        yield finding(handles.SKILLS, f"A new character has {rule.skills} skills, and this one has more.")
    if talents:
        yield finding(handles.TALENTS, f"Talents picked: {len(picked)}. A new character picks {rule.talents}.")
    for held in advanced:
        yield finding(held.rule, f"{held.name} is gained only by an advance.")
    if pools:
        yield finding(handles.ADVANCE, "Gained HP or mana needs an advance, and `advances` is 0.")


def _picks(rules: Rules, sheet: WrmSheet) -> Iterator[Finding]:
    granted, picked = granted_and_picked(rules, sheet.race, sheet.talents)
    found = [
        fault
        for index, name in enumerate(sheet.skills)
        for fault in skill_faults(sheet, rules.get(Skill, name), sheet.skills[:index])
    ]
    for index, pick in enumerate(picked):
        found += talent_faults(rules, pick, [*granted, *picked[:index], *picked[index + 1 :]], sheet.approved)
    yield from {fault.detail: fault for fault in found}.values()


def _spending(rules: Rules, sheet: WrmSheet) -> Iterator[Finding]:
    if sheet.advances:
        return
    if (left := silver_left(rules, sheet)) < 0:
        purse = rules.rule(handles.MONEY).starting_silver
        yield finding(handles.MONEY, f"The equipment costs {purse - left} SP, and a new character has {purse}.")
    for rule, _, price in belongings(rules, sheet):
        if price is None:
            yield finding(handles.MONEY, f"{rule.name} is not for sale to a new character.")


def unearned(rules: Rules, sheet: WrmSheet) -> list[str]:
    more = {
        "advances": sheet.advances,
        "approved": sheet.approved,
        "fate": sheet.fate > starting_fate(rules, traits_of(rules, sheet)),
        "silver": sheet.silver > silver_left(rules, sheet),
        "implement": any(one and one.mana for one in (sheet.implement, *sheet.spare_implements)),
        "conditions": sheet.conditions,
        "custom_conditions": sheet.custom_conditions,
    }
    return [field for field, is_more in more.items() if is_more]
