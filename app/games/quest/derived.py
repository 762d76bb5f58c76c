"""The numbers that follow from a sheet: its statistics, title and categories."""

from collections.abc import Iterator

from app.engine.mechanics.traits import Traits
from app.engine.sheet import FULL
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.gear import Armor, Supply, Weapon
from app.games.quest.rules.kinds.monsters import Ability, MonsterCategory
from app.games.quest.rules.kinds.stats import LARGEST, STATS, StatName, Stats
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import Derived, QuestSheet
from app.games.quest.traits import Build, traits_of

_NEVER_ZERO = ("willpower", "wounds")


def complete(rules: Rules, sheet: QuestSheet) -> QuestSheet:
    derived = _derive(rules, sheet)
    most, gold = derived.stats.wounds, sheet.gold
    if gold == FULL:
        gold = 0 if sheet.is_monster else max(0, gold_left(rules, sheet))
    return sheet.but(
        derived=derived,
        wounds=most if sheet.wounds is None else min(sheet.wounds, most or sheet.wounds),
        luck=derived.stats.luck if sheet.luck == FULL else sheet.luck,
        gold=gold,
    )


def base_stat(build: Build, stats: Stats, stat: StatName) -> int | None:
    """The statistic before any effect."""
    score: int | None = getattr(stats, stat)
    return build.usual_stats.get(stat) if score is None else score


def bounded(stat: StatName, score: int) -> int:
    if score < 1:
        return int(stat in _NEVER_ZERO)
    return min(score, LARGEST)


def final_stats(build: Build, stats: Stats, traits: Traits, worn: int = 0) -> Stats:
    scores = {}
    for stat in STATS:
        if (score := base_stat(build, stats, stat)) is not None:
            score += worn if stat == "armor" else 0
            scores[stat] = bounded(stat, traits.adjust(score, stat))
    return stats.but(**{str(stat): score for stat, score in scores.items()})


def _derive(rules: Rules, sheet: QuestSheet) -> Derived:
    traits = traits_of(rules, sheet)
    build = traits.build
    final = final_stats(build, sheet.stats, traits, sum(piece.armor for piece in traits.armor))
    abilities = {one.rule.key for one in build.held if isinstance(one.rule, Ability)}

    def fits(category: MonsterCategory) -> bool:
        thresholds = ((final.toughness or 0, category.toughness), (len(sheet.spells), category.spells))
        return not abilities.isdisjoint(category.abilities) or any(least and n >= least for n, least in thresholds)

    fitting = [one.key for one in rules.all(MonsterCategory) if fits(one)] if sheet.is_monster else []
    return Derived(
        title=build.title,
        stats=final,
        granted=[one.pick for one in build.granted],
        categories=list(dict.fromkeys((*sheet.categories, *fitting))),
        down=sheet.wounds == 0,
        reminders=[one.rule.id for one in build.held if one.rule.automation == "reminder"],
    )


def equipment_of(rules: Rules, sheet: QuestSheet) -> Iterator[tuple[Weapon | Armor | Supply, int]]:
    arms = [(sheet.weapon, 1), (sheet.off_hand_weapon, 1), *((one.weapon, one.count) for one in sheet.stowed)]
    worn = [*((one, 1) for one in sheet.armor), *((one.armor, one.count) for one in sheet.stowed)]
    yield from ((rules.get(Weapon, name), count) for name, count in arms if isinstance(name, str))
    yield from ((rules.get(Armor, name), count) for name, count in worn if name)
    yield from ((rules.get(Supply, name), count) for name, count in sheet.supplies.items())


def gold_left(rules: Rules, sheet: QuestSheet) -> int:
    """Of the starting gold. Negative if it does not cover the sheet."""
    bill = (
        sum((one.gold or 0) * count for one, count in equipment_of(rules, sheet)) if rules.has(handles.CREATION) else 0
    )
    return rules.rule(handles.GOLD).starting_gold - bill
