"""Whether a skill or talent may be taken, at creation or by an advance."""

from collections.abc import Iterator, Sequence

from app.engine.rules import Held
from app.engine.verdict import Finding
from app.games.wrm.character.sheet import WrmSheet
from app.games.wrm.rules.kinds import Skill, Talent
from app.games.wrm.rules.optional import BORROWED_TALENT
from app.games.wrm.rules.options import Rules
from app.games.wrm.rules.procedures import LOW_MAGIC, SKILLS, TALENTS


def skill_faults(sheet: WrmSheet, skill: Skill, others: Sequence[str]) -> Iterator[Finding]:
    if skill.key in others:
        yield Finding(rule=SKILLS.id, detail=f"{skill.name} cannot be taken twice.")
    elif not getattr(sheet.attributes, skill.attribute):
        yield Finding(rule=SKILLS.id, detail=f"{skill.name} needs {skill.attribute.title()} above 0.")


def talent_faults(
    rules: Rules, pick: Held[Talent], others: Sequence[Held[Talent]], approved: Sequence[str]
) -> Iterator[Finding]:
    talent = pick.rule
    twins = [other for other in others if other.rule is talent]
    if twins and not talent.repeatable:
        yield Finding(rule=TALENTS.id, detail=f"{talent.name} cannot be taken twice.")
    elif pick.choice and any(twin.choice == pick.choice for twin in twins):
        yield Finding(rule=TALENTS.id, detail=f"{pick.name} cannot be taken twice.")

    held = {name for other in others for name in (other.rule.key, other.pick)}
    for needed in rules.held(Talent, talent.requires):
        if needed.pick not in held:
            yield Finding(rule=talent.id, detail=f"{talent.name} needs {needed.name}.")
    if talent.magical and rules.options.low_magic and rules.has(LOW_MAGIC):
        [gateway] = rules.held(Talent, [rules.rule(LOW_MAGIC).gateway])
        if gateway.pick not in held and gateway.rule is not talent:
            yield Finding(rule=LOW_MAGIC.id, detail=f"{talent.name} needs {gateway.name}.")

    if (talent.racial or talent.needs_approval) and not {talent.key, pick.pick}.intersection(approved):
        rule = BORROWED_TALENT.id if talent.racial and rules.has(BORROWED_TALENT) else talent.id
        yield Finding(rule=rule, detail=f"{pick.name} needs the GM's approval, given in `approved`.")
