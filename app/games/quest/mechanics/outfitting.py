"""The statistics, spells and equipment that a half-built warrior could still take."""

from collections.abc import Iterator

from app.engine.rules import Held
from app.engine.verdict import Finding, finding
from app.games.common.building import Builder, BuildGroup, Candidate
from app.games.quest.derived import gold_left
from app.games.quest.mechanics import books
from app.games.quest.mechanics.equipment import gear_violations
from app.games.quest.mechanics.points import creation_violations, points_after_statistics, points_left
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.gear import Armor, Supply, Weapon
from app.games.quest.rules.kinds.magic import Spell
from app.games.quest.rules.kinds.stats import LOWER_IS_BETTER, label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import build_of


def statistics(rules: Rules, sheet: QuestSheet) -> Iterator[BuildGroup]:
    build = build_of(rules, sheet)
    if not (rules.has(handles.CREATION) and build.race):
        return
    rule, steps = rules.rule(handles.CREATION), []

    def violations(trial: QuestSheet) -> Iterator[Finding]:
        yield from creation_violations(rules, trial, build)
        if (left := points_left(rules, trial, build)) < 0:
            yield finding(handles.POINTS, f"It would leave the build overspent by {-left}.")

    for stat in rule.prices:
        score = (getattr(sheet.stats, stat) or build.usual_stats.get(stat, 0)) + (-1 if stat in LOWER_IS_BETTER else 1)
        steps.append(Candidate(Held(rule), {"stats": sheet.stats.but(**{str(stat): max(0, score)})}, score=stat))
    group = Builder(sheet, violations, picks=0).group("Statistics", points_after_statistics(rules, sheet, build), steps)
    for option in group.options:
        option.name = label(option.pick)
    yield group


def spells(rules: Rules, sheet: QuestSheet) -> Iterator[BuildGroup]:
    build = build_of(rules, sheet)
    limited = [one for one in books.shelves(rules, sheet, build) if one.prepare is not None or one.advanced]
    offers = []
    for spell in (one for one in rules.all(Spell) if books.shelf_with(one.book, limited)):
        is_taken = books.is_prepared(rules, sheet, spell)
        offers.append(
            Candidate(Held(spell), {"spells": sheet.spells + (books.prepared(spell),) * (not is_taken)}, is_taken)
        )
    if offers:
        builder = Builder(sheet, lambda one: books.spell_violations(rules, one, books.shelves(rules, one, build)), 0)
        yield builder.group("Spells", sum(one.prepare - one.prepared for one in limited if one.prepare), offers)


def equipment(rules: Rules, sheet: QuestSheet, *, has_purse: bool) -> Iterator[BuildGroup]:
    """Gold follows from the sheet unless the draft states it, and then each option must pay from it."""
    if not rules.has(handles.CREATION):
        return
    build, supplies = build_of(rules, sheet), sheet.supplies
    shops = {
        "Weapon": [Candidate(Held(one), {"weapon": one.key}, one.key == sheet.weapon) for one in rules.all(Weapon)],
        "Armor": [
            Candidate(Held(one), {"armor": tuple(dict.fromkeys((*sheet.armor, one.key)))}, one.key in sheet.armor)
            for one in rules.all(Armor)
        ],
        "Supplies": [
            Candidate(Held(one), {"supplies": supplies | {one.key: supplies.get(one.key, 0) + 1}}, one.key in supplies)
            for one in rules.all(Supply)
        ],
    }
    purse = sheet.gold if has_purse else gold_left(rules, sheet)

    def paid(ware: Candidate) -> Candidate:
        left = purse + gold_left(rules, sheet.but(**ware.fields)) - gold_left(rules, sheet)
        too_dear = [finding(handles.GOLD, f"That takes {-left} gold more than there is.")] if left < 0 else []
        return ware._replace(fields={**ware.fields, **({"gold": max(0, left)} if has_purse else {})}, barred=too_dear)

    builder = Builder(sheet, lambda one: gear_violations(rules, one, build), picks=0)
    yield from (builder.group(name, purse, [paid(one) for one in wares]) for name, wares in shops.items())
