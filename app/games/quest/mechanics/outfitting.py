"""The statistics, spells and equipment that a half-built warrior could still take."""

from collections.abc import Iterator, Mapping
from functools import partial

from app.engine.rules import Held
from app.engine.verdict import Finding, finding
from app.games.common.building import Builder, BuildGroup, Candidate, listed, paid, score, sole, tallied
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
    if not rules.has(handles.CREATION):
        return
    if not build.race:
        yield BuildGroup(id="statistics", name="Statistics", text="Choose a race first.", left=None, options=[])
        return
    rule, steps = rules.rule(handles.CREATION), []

    def violations(trial: QuestSheet) -> Iterator[Finding]:
        yield from creation_violations(rules, trial, build)
        if (left := points_left(rules, trial, build)) < 0:
            yield finding(handles.POINTS, f"It would leave the build overspent by {-left}.")

    def at(stat: str, value: int) -> dict[str, object]:
        return {"stats": sheet.stats.but(**{stat: max(0, value)})}

    for stat, price in rule.prices.items():
        usual, step = build.usual_stats.get(stat, 0), -1 if stat in LOWER_IS_BETTER else 1
        now = getattr(sheet.stats, stat) or usual
        steps.append(score(rule, stat, label(stat), now, partial(at, stat), usual, step)._replace(price=price.points))
    left = min(points_after_statistics(rules, sheet, build), points_left(rules, sheet, build))
    yield Builder(sheet, violations, picks=0).group("Statistics", left, steps, "Points for statistics")


def spells(rules: Rules, sheet: QuestSheet) -> Iterator[BuildGroup]:
    build = build_of(rules, sheet)
    limited = [one for one in books.shelves(rules, sheet, build) if one.prepare is not None or one.advanced]
    offers = []
    for spell in (one for one in rules.all(Spell) if books.shelf_with(one.book, limited)):
        is_taken = books.is_prepared(rules, sheet, spell)
        more = sheet.spells + (books.prepared(spell),) * (not is_taken)
        others = tuple(one for one in sheet.spells if not books.is_prepared(rules, sheet.but(spells=(one,)), spell))
        offers.append(Candidate(Held(spell), {"spells": more}, is_taken, drop={"spells": others} if is_taken else None))
    if offers:
        builder = Builder(sheet, lambda one: books.spell_violations(rules, one, books.shelves(rules, one, build)), 0)
        left = sum(one.prepare - one.prepared for one in limited if one.prepare)
        yield builder.group("Spells", left, offers, "Spells")


def equipment(rules: Rules, sheet: QuestSheet, *, has_purse: bool) -> Iterator[BuildGroup]:
    """Gold follows from the sheet unless the draft states it, and then each option must pay from it."""
    if not rules.has(handles.CREATION):
        return
    build = build_of(rules, sheet)
    shops = {
        "Weapon": [sole(one, "weapon", sheet.weapon)._replace(price=one.gold) for one in rules.all(Weapon)],
        "Armor": [listed(Held(one), "armor", sheet.armor)._replace(price=one.gold) for one in rules.all(Armor)],
        "Supplies": [tallied(one, "supplies", sheet.supplies)._replace(price=one.gold) for one in rules.all(Supply)],
    }
    purse = sheet.gold if has_purse else gold_left(rules, sheet)

    def left_with(fields: Mapping[str, object]) -> int:
        return purse + gold_left(rules, sheet.but(**fields)) - gold_left(rules, sheet)

    def sold(ware: Candidate) -> Candidate:
        left = left_with(ware.fields)
        too_dear = [finding(handles.GOLD, f"That takes {-left} gold more than there is.")] if left < 0 else []
        return (paid(ware, "gold", left_with) if has_purse else ware)._replace(barred=too_dear)

    builder = Builder(sheet, lambda one: gear_violations(rules, one, build), picks=0)
    yield from (builder.group(name, purse, [sold(one) for one in wares], "Gold") for name, wares in shops.items())
