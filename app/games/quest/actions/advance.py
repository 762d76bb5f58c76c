"""Going up a battle level."""

from app.common.models import Report, Several
from app.common.names import with_article
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.references import Flaws
from app.engine.rules import Held
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted, Untrusted
from app.games.quest.derived import complete
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.gold import pay
from app.games.quest.mechanics.picks import pick_violations
from app.games.quest.mechanics.points import own_points, points_left
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Skill
from app.games.quest.rules.kinds.stats import LOWER_IS_BETTER, STATS, Stats, label
from app.games.quest.rules.names import SkillName
from app.games.quest.sheet import QuestSheet, QuestTable
from app.games.quest.traits import build_of, taking


class Advance(Call):
    """A warrior gains a level."""

    actor: Acting[QuestSheet]
    """The warrior."""
    gains: Untrusted[Stats] = Stats()
    """How much each statistic improves. Ballistic Skill and pinning improve by falling."""
    skills: Trusted[Several[SkillName]] = ()
    """Skills learned with the level. Prerequisites must be met. They cost points only in a ruleset with training."""


class AdvanceOutcome(Report):
    """The warrior as they now stand."""

    battle_level: int
    """The new level."""
    title: str
    """The title that goes with it."""
    stats: Stats
    """The final statistics."""


def advance(request: Advance, table: QuestTable) -> AdvanceOutcome:
    """Raise the battle level by one, with the ruleset's gains and any that the caller names.

    Damage dice follow the title. No dice."""
    rules, rule, actor = table.rules, table.rule(handles.LEVELS), Creature(table.seat(request.actor))
    old = actor.sheet
    if old.battle_level >= rule.highest:
        raise refusal(rule, f"{actor} is already at the highest battle level, {rule.highest}.")
    require_able(actor, "advance", calm=True)
    if table.has(handles.TRAINING):
        _pay_for_training(actor)
    scores: dict[str, int] = {}
    for stat in STATS:
        if gain := getattr(request.gains, stat):
            scores[stat] = max(1, actor.base(stat) + (-gain if stat in LOWER_IS_BETTER else gain))
            actor.seat.note(rule, f"{label(stat)} becomes {scores[stat]}")
    actor.seat.change(
        rule,
        f"Battle level {old.battle_level + 1}",
        battle_level=old.battle_level + 1,
        stats=old.stats.but(**scores),
    )
    if scores and table.has(handles.CREATION):  # or they would be charged as if bought
        actor.seat.change(rule, None, points=own_points(rules, old, build_of(rules, old)))
    _grow(actor, old.figures.stats)
    for skill in rules.held(Skill, request.skills):
        _learn(actor, skill)
    derived = complete(rules, actor.sheet).figures
    table.say(f"{actor} reaches battle level {old.battle_level + 1}, as {with_article(label(derived.title))}.")
    return AdvanceOutcome(battle_level=old.battle_level + 1, title=derived.title, stats=derived.stats)


def _pay_for_training(actor: Creature) -> None:
    rule = actor.table.rule(handles.TRAINING)
    price = rule.gold[min(actor.sheet.battle_level, len(rule.gold)) - 1]
    if price > actor.sheet.gold:
        raise refusal(rule, f"Training costs {price} gold, and {actor} has {actor.sheet.gold}.")
    pay(actor, price, rule)


def _grow(actor: Creature, before: Stats) -> None:
    """Trace what the level's own effects add. Wounds left rise with the most that there can be."""
    now = complete(actor.table.rules, actor.sheet).figures.stats
    for stat in STATS:
        if getattr(now, stat) != getattr(before, stat):
            actor.stat(stat)
    if actor.sheet.wounds and now.wounds and before.wounds:
        actor.seat.change(handles.LEVELS, None, wounds=max(1, actor.sheet.wounds + now.wounds - before.wounds))


def _learn(actor: Creature, skill: Held[Skill]) -> None:
    """With no training, its price is added to the sheet's points, so that a legal build stays legal."""
    rules, sheet = actor.table.rules, actor.sheet
    before, after = build_of(rules, sheet), build_of(rules, taking(sheet, skill))
    standing = list(pick_violations(rules, sheet, before))
    for found in pick_violations(rules, sheet, after):
        if found not in standing:
            raise refusal(found.rule, found.detail)
    points = sheet.points if rules.has(handles.TRAINING) else own_points(rules, sheet, before) + skill.rule.cost
    if rules.has(handles.TRAINING) and (left := points_left(rules, sheet, before)) < skill.rule.cost:
        raise refusal(handles.POINTS, f"{skill.name} costs {skill.rule.cost} points, and {actor} has {left}.")
    actor.seat.change(skill.rule, f"Learns {skill.name}", skills=(*sheet.skills, skill.pick), points=points)


def _claims(request: Advance, table: QuestTable) -> Flaws:
    if not table.has(handles.TRAINING):
        yield (), "A battle level is the GM's to award."


ACTION = Action(
    advance,
    rolls=False,
    example={"actor": "npc:barbarian", "gains": {"weapon_skill": 1, "wounds": 4}},
    timing=between_fights,
    claims=_claims,
)
