"""Which feats, flaws, skills and careers go together, and on whom."""

from collections.abc import Iterable, Iterator

from app.common.names import with_article
from app.engine.rules import Held
from app.engine.verdict import Finding, finding
from app.games.quest.derived import final_stats
from app.games.quest.mechanics.points import is_waived, paid_for
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Trait
from app.games.quest.rules.kinds.magic import Casting
from app.games.quest.rules.kinds.stats import Stats, label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import Build

Findings = Iterator[Finding]


def either(keys: Iterable[str]) -> str:
    return " or ".join(map(label, keys))


def pick_violations(rules: Rules, sheet: QuestSheet, build: Build) -> Findings:
    """All that is wrong with the picks, apart from their price."""
    picks = paid_for(build)
    owned = {one.rule.key: one.rule for one in (*picks, *build.granted)}
    stats = final_stats(build, sheet.stats, build)
    if (over := -picks_left(rules, build)) > 0:
        yield finding(
            handles.PICKS, f"There {'is 1 feat or flaw' if over == 1 else f'are {over} feats or flaws'} too many."
        )
    for one in {one.pick: one for one in picks}.values():
        for detail in (*_barred(one, sheet), *_unmet(one.rule, stats, owned)):
            yield finding(one.rule, f"{one.rule.name} {detail}.")
    yield from _duplicates(picks, build)
    for first, second in _pairs(owned, "conflicts"):
        yield finding(first, f"{first.name} cannot go with {second.name}.")
    if build.career and (method := build.career.rule.casting):
        tags = {"spell", *(["arcane"] if rules.get(Casting, method).arcane else [])}
        for ban in build.each("forbid", "cast", tags):
            yield finding(ban.rule, f"{ban.name} forbids the magic of {with_article(build.career.rule.name)}.")


def pick_warnings(build: Build) -> Findings:
    for one in build.chosen:
        if build.career and is_waived(one, build):
            career = with_article(build.career.rule.name)
            yield finding(one.rule, f"{one.name} adds nothing to {career}, so it yields no points.")
    owned = {one.rule.key: one.rule for one in (*paid_for(build), *build.granted)}
    for first, second in _pairs(owned, "at_odds_with"):
        yield finding(first, f"{first.name} and {second.name} overlap or work against each other.")


def picks_left(rules: Rules, build: Build) -> int:
    """How many more feats and flaws there is room for, besides any that the career still requires."""
    rule = rules.rule(handles.PICKS)
    keys = [one.rule.key for one in paid_for(build) if one.rule.kind in ("feat", "flaw")]
    if build.career is None:
        return rule.most - len(keys)
    match rules.options.career_picks:
        case "two_in_all":
            return rule.with_career - len(keys)
        case "four_then_two":
            return rule.most + rule.with_career - len(keys)
    required = sum(not set(any_of).isdisjoint(keys) for any_of in build.career.rule.requires)
    return min(rule.most, rule.with_career + required) - len(keys)


def _barred(held: Held[Trait], sheet: QuestSheet) -> Iterator[str]:
    rule = held.rule
    if rule.choice and not held.choice:
        yield f"needs a choice, written '{rule.key}:<{rule.choice.of}>'"
    if sheet.class_ and rule.classes and sheet.class_ not in rule.classes:
        yield f"is open only to the class {either(rule.classes)}"
    if sheet.race and rule.races and sheet.race not in rule.races:
        yield f"is open only to the race {either(rule.races)}"
    if sheet.race and sheet.race in rule.not_races:
        yield f"is closed to the race {label(sheet.race)}"
    if sheet.race and rule.not_own_race and held.choice == sheet.race:
        yield "cannot name the warrior's own race"


def _unmet(rule: Trait, stats: Stats, owned: dict[str, Trait]) -> Iterator[str]:
    for minimum in rule.minimums:
        if not minimum.met_by(stats):
            yield f"needs {minimum.shortfall(stats)}"
    for any_of in rule.requires:
        if owned.keys().isdisjoint(any_of):
            yield f"needs {either(any_of)}"


def _duplicates(picks: list[Held[Trait]], build: Build) -> Findings:
    def identity(held: Held[Trait]) -> str:
        return held.pick if held.rule.repeatable else held.rule.key

    granted, seen = set(map(identity, build.granted)), set()
    for one in picks:
        if identity(one) in granted:
            yield finding(one.rule, f"{one.rule.name} already comes with the career.")
        elif identity(one) in seen:
            yield finding(one.rule, f"{one.name if one.rule.repeatable else one.rule.name} is taken twice.")
        seen.add(identity(one))


def _pairs(owned: dict[str, Trait], field: str) -> Iterator[tuple[Trait, Trait]]:
    """Each pair once, though both rules may name the other."""
    seen = set()
    for key, rule in owned.items():
        for other in getattr(rule, field):
            if other in owned and (other, key) not in seen:
                seen.add((key, other))
                yield rule, owned[other]
