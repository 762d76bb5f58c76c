"""Where the points went."""

from collections.abc import Iterator

from app.common.models import Report
from app.engine.rules import Held
from app.engine.verdict import Finding, finding
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Trait
from app.games.quest.rules.kinds.stats import LOWER_IS_BETTER, STATS, StatName, label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import Build


class LedgerEntry(Report):
    """One feat, flaw, skill or career that the warrior has."""

    rule: str
    """Its id."""
    kind: str
    """`feat`, `flaw`, `skill` or `career`."""
    pick: str
    """As a sheet writes it."""
    name: str
    """As people say it."""
    points: int
    """What it does to the points left: negative for a purchase, positive for a flaw, 0 for a grant."""


def steps_bought(sheet: QuestSheet, build: Build, stat: StatName) -> int:
    """How much better than the race's it is."""
    given, usual = getattr(sheet.stats, stat), build.usual_stats.get(stat, 0)
    return 0 if given is None else (usual - given if stat in LOWER_IS_BETTER else given - usual)


def racial_points(build: Build) -> int:
    return ((build.race and build.race.points) or 0) + (build.class_.points if build.class_ else 0)


def points_after_statistics(rules: Rules, sheet: QuestSheet, build: Build) -> int:
    prices = rules.rule(handles.CREATION).prices if rules.has(handles.CREATION) and build.race else {}
    return racial_points(build) - sum(
        one.points * max(0, steps_bought(sheet, build, stat)) for stat, one in prices.items()
    )


def creation_violations(rules: Rules, sheet: QuestSheet, build: Build) -> Iterator[Finding]:
    """Past the first level, the statistics may hold what a GM has granted."""
    if not (rules.has(handles.CREATION) and build.race) or sheet.battle_level > 1:
        return
    rule = rules.rule(handles.CREATION)
    for stat in STATS:
        steps, most = steps_bought(sheet, build, stat), rule.prices[stat].most if stat in rule.prices else 0
        if not 0 <= steps <= most:
            usual = build.usual_stats.get(stat, 0)
            yield finding(rule, f"{label(stat)} starts at {usual} for this race, and may be improved by {most}.")
    if (left := points_after_statistics(rules, sheet, build)) < 0:
        yield finding(rule, f"The statistics are overspent by {-left}, and flaws do not pay for them.")
    elif (sheet.points or 0) > left:
        yield finding(rule, f"The statistics leave {left} points, and not {sheet.points}.")


def budget(rules: Rules, sheet: QuestSheet, build: Build) -> int:
    return build.adjust(own_points(rules, sheet, build), "points")


def own_points(rules: Rules, sheet: QuestSheet, build: Build) -> int:
    """Before any that come from effects, such as a level's."""
    return max(0, points_after_statistics(rules, sheet, build)) if sheet.points is None else sheet.points


def is_waived(held: Held[Trait], build: Build) -> bool:
    return build.career is not None and held.rule.key in build.career.rule.waives


def paid_for(build: Build) -> list[Held[Trait]]:
    """What was chosen and counts, the career last."""
    picks = [one for one in build.chosen if not is_waived(one, build)]
    return [*picks, build.career] if build.career else picks


def points_left(rules: Rules, sheet: QuestSheet, build: Build) -> int:
    return budget(rules, sheet, build) - sum(one.rule.price(one.choice) for one in paid_for(build))


def entry(held: Held[Trait], *, free: bool = False) -> LedgerEntry:
    points = 0 if free else -held.rule.price(held.choice)
    return LedgerEntry(rule=held.rule.id, kind=held.rule.kind, pick=held.pick, name=held.name, points=points)
