"""Going up a battle level."""

from app.common.models import Report, Several
from app.common.names import with_article
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.references import Flaws
from app.engine.rules import Held
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Untrusted
from app.games.quest.derived import complete
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.picks import pick_violations
from app.games.quest.mechanics.points import budget
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Skill
from app.games.quest.rules.kinds.stats import STATS, Stats, label
from app.games.quest.rules.names import SkillName
from app.games.quest.sheet import QuestSheet, QuestTable
from app.games.quest.traits import build_of, taking

# These are scores to roll, so they improve downwards.
_LOWER_IS_BETTER = ("ballistic_skill", "pinning")


class Advance(Call):
    """A warrior gains a level."""

    actor: Acting[QuestSheet]
    """The warrior."""
    gains: Untrusted[Stats] = Stats()
    """How much each statistic improves. Ballistic Skill and pinning improve by falling."""
    skills: Untrusted[Several[SkillName]] = ()
    """Skills learned with the level. They bring the points for their own price, but prerequisites must be met."""


class AdvanceOutcome(Report):
    """The warrior as they now stand."""

    battle_level: int
    """The new level."""
    title: str
    """The title that goes with it."""
    stats: Stats
    """The final statistics."""


def advance(request: Advance, table: QuestTable) -> AdvanceOutcome:
    """Raise the battle level by one, with the gains that the caller names. Damage dice follow the title. No dice."""
    rules, rule, actor = table.rules, table.rule(handles.LEVELS), Creature(table.seat(request.actor))
    old = actor.sheet
    if old.battle_level >= rule.highest:
        raise refusal(rule, f"{actor} is already at the highest battle level, {rule.highest}.")
    scores: dict[str, int] = {}
    for stat in STATS:
        if gain := getattr(request.gains, stat):
            scores[stat] = max(1, actor.base(stat) + (-gain if stat in _LOWER_IS_BETTER else gain))
            actor.seat.note(rule, f"{label(stat)} becomes {scores[stat]}")
    actor.seat.change(
        rule,
        f"Battle level {old.battle_level + 1}",
        battle_level=old.battle_level + 1,
        stats=old.stats.but(**scores),
        wounds=old.wounds and old.wounds + (request.gains.wounds or 0),
    )
    for skill in rules.held(Skill, request.skills):
        _learn(actor, skill)
    derived = complete(rules, actor.sheet).figures
    table.say(f"{actor} reaches battle level {old.battle_level + 1}, as {with_article(label(derived.title))}.")
    return AdvanceOutcome(battle_level=old.battle_level + 1, title=derived.title, stats=derived.stats)


def _learn(actor: Creature, skill: Held[Skill]) -> None:
    """Its price is added to the sheet's points, so that a legal build stays legal."""
    rules, sheet = actor.table.rules, actor.sheet
    before, after = build_of(rules, sheet), build_of(rules, taking(sheet, skill))
    standing = list(pick_violations(rules, sheet, before))
    for found in pick_violations(rules, sheet, after):
        if found not in standing:
            raise refusal(found.rule, found.detail)
    points = budget(sheet, before) + skill.rule.cost
    actor.seat.change(skill.rule, f"Learns {skill.name}", skills=(*sheet.skills, skill.pick), points=points)


def _claims(request: Advance, table: QuestTable) -> Flaws:
    yield (), "A battle level is the GM's to award."


ACTION = Action(
    advance,
    rolls=False,
    example={"actor": "npc:barbarian", "gains": {"weapon_skill": 1, "wounds": 4}},
    timing=between_fights,
    claims=_claims,
)
