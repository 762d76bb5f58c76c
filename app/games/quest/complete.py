"""Filling in what a sheet leaves out."""

from operator import attrgetter

from app.engine.effects import Effects, Tags
from app.engine.memory import remembered
from app.engine.sheet import FULL
from app.games.quest.kinds.monsters import Ability, MonsterCategory
from app.games.quest.kit import Kit, Rules, Traits, kit_of
from app.games.quest.procedures import GOLD
from app.games.quest.sheet import Derived, QuestSheet
from app.games.quest.stats import LARGEST, STATS, StatName, Stats

_NEVER_ZERO = ("willpower", "wounds")
# As a cache's key, the scores compare several times faster than the model.
_scores = attrgetter(*STATS)


def complete(rules: Rules, sheet: QuestSheet) -> QuestSheet:
    kit = kit_of(rules, sheet, sheet.weapon, sheet.off_hand_weapon)
    categories = sheet.categories if sheet.is_monster else None
    derived = _derived(rules, kit, _scores(sheet.stats), categories, len(sheet.spells), sheet.wounds == 0)
    most, gold = derived.stats.wounds, sheet.gold
    if gold == FULL:
        gold = 0 if sheet.is_monster else rules.rule(GOLD).starting_gold
    return sheet.but(
        derived=derived,
        wounds=most if sheet.wounds is None else min(sheet.wounds, most or sheet.wounds),
        luck=derived.stats.luck if sheet.luck == FULL else sheet.luck,
        gold=gold,
    )


def derived_of(sheet: QuestSheet) -> Derived:
    assert sheet.derived, "a sheet is completed before it is played"
    return sheet.derived


def base_stat(traits: Traits, stats: Stats, stat: StatName) -> int | None:
    """The statistic before any effect."""
    score: int | None = getattr(stats, stat)
    return traits.usual_stats.get(stat) if score is None else score


def bounded(stat: StatName, score: int) -> int:
    if score < 1:
        return int(stat in _NEVER_ZERO)
    return min(score, LARGEST)


def final_stats(traits: Traits, stats: Stats, effects: Effects, tags: Tags, worn: int = 0) -> Stats:
    scores = {}
    for stat in STATS:
        if (score := base_stat(traits, stats, stat)) is not None:
            score += worn if stat == "armor" else 0
            scores[stat] = bounded(stat, effects.adjust(score, stat, tags, traits.quantities))
    return stats.but(**{str(stat): score for stat, score in scores.items()})


@remembered
def _derived(
    rules: Rules, kit: Kit, scores: tuple[int | None, ...], categories: tuple[str, ...] | None, spells: int, down: bool
) -> Derived:
    traits, stats = kit.traits, Stats().but(**dict(zip(STATS, scores, strict=True)))
    final = final_stats(traits, stats, kit.effects, kit.tags, sum(piece.armor for piece in kit.armor))
    abilities = {one.rule.key for one in traits.held if isinstance(one.rule, Ability)}

    def fits(category: MonsterCategory) -> bool:
        thresholds = ((final.toughness or 0, category.toughness), (spells, category.spells))
        return not abilities.isdisjoint(category.abilities) or any(least and n >= least for n, least in thresholds)

    fitting = () if categories is None else (*categories, *(one.key for one in rules.all(MonsterCategory) if fits(one)))
    return Derived(
        title=traits.title,
        stats=final,
        granted=[one.pick for one in traits.granted],
        categories=list(dict.fromkeys(fitting)),
        down=down,
        reminders=[one.rule.id for one in traits.held if one.rule.automation == "reminder"],
    )
