"""What each turn, combat, day and adventure does to a party."""

from collections.abc import Collection, Sequence

from app.common.models import Report
from app.games.quest.complete import derived_of
from app.games.quest.dice import D6, d6s, within_dice_limit
from app.games.quest.figure import Figure, QuestTable
from app.games.quest.gold import discard_excess_gold, pay
from app.games.quest.kinds.magic import Casting
from app.games.quest.kinds.tables import Condition, Trigger
from app.games.quest.kinds.traits import Trait
from app.games.quest.names import TRAITS
from app.games.quest.procedures import GOLD, TIME, TURN
from app.games.quest.rolling import TableRoll
from app.games.quest.sheet import HeldCondition
from app.games.quest.triggers import triggered
from app.games.quest.wounds import restore

_COMBAT = ("turn", "combat")
_DAY = (*_COMBAT, "day")
_ADVENTURE = (*_DAY, "visit", "adventure", "until_healed")


class Turn(Report):
    """How one turn opened."""

    power_die: int
    """The party's power die."""
    events: int
    """How many Unexpected Events it brings."""


def end_turn(party: Sequence[Figure]) -> None:
    """Dice: each regenerating figure's."""
    for figure in party:
        cause = figure.first("add", "regeneration") or figure.first("set", "regeneration")
        most = derived_of(figure.sheet).stats.wounds
        if cause and most and 0 < figure.wounds < most and (dice := figure.adjust(0, "regeneration")) > 0:
            restore(figure, figure.seat.roll(d6s(dice), "regeneration"), cause.rule)
        _close(figure, ("turn",), turns=1)


def start_turn(table: QuestTable, party: Sequence[Figure], given: int | None = None) -> Turn:
    """Dice: the power die, unless it is given; then each loud warrior's events die."""
    rule = table.rule(TURN)
    power_die = given or table.roll(D6, "power die")
    table.note(rule, f"Power die: {power_die}")
    natural = power_die == rule.event_on
    matched = False
    for figure in party:
        if not figure.sheet.is_monster:
            figure.seat.sheet = figure.sheet.but(power_die=power_die, power_spent=0, spells_cast=0)
            discard_excess_gold(figure)
        for _ in range(within_dice_limit(figure.adjust(0, "event_dice"))):
            matched = figure.seat.roll(D6, "events die") == power_die or matched
    if events := natural + matched:
        table.note(rule, f"Unexpected Events: {events}")
    return Turn(power_die=power_die, events=events)


def announce(power_die: int, events: int) -> str:
    return f"The power die is {power_die}." + (f" Unexpected Events: {events}." if events else "")


def end_combat(party: Sequence[Figure]) -> None:
    for figure in party:
        _close(figure, _COMBAT)


def enter_settlement(party: Sequence[Figure]) -> list[TableRoll]:
    for figure in party:
        _close(figure, (*_COMBAT, "visit"), turns=None)
    return _roll_all(party, "enter_settlement")


def start_day(party: Sequence[Figure], living_cost: int) -> list[TableRoll]:
    for figure in party:
        _close(figure, _DAY, turns=None)
        if not figure.sheet.is_monster and (cost := figure.adjust(living_cost, "living_cost")) > 0:
            pay(figure, cost, GOLD)
        discard_excess_gold(figure)
    return _roll_all(party, "new_day")


def start_adventure(party: Sequence[Figure]) -> list[TableRoll]:
    """Dice, for each warrior: those of feats and flaws in the order of the sheet, then stored power."""
    results = []
    for figure in party:
        _close(figure, _ADVENTURE, turns=None)
        if figure.sheet.is_monster:
            continue
        stats = derived_of(figure.sheet).stats
        fresh = {"wounds": stats.wounds or figure.sheet.wounds, "luck": stats.luck}
        figure.seat.change(TIME, "A new adventure", **fresh, faith=0, stored_power=0, unlucky_number=0)
        discard_excess_gold(figure)
        results += _roll_all([figure], "new_adventure")
        if (career := figure.kit.traits.career) and career.rule.casting:
            method = figure.table.rules.get(Casting, career.rule.casting)
            if dice := method.stored_dice_per_level * figure.sheet.battle_level:
                stored = figure.sheet.stored_power + max(0, figure.roll(d6s(dice), "stored power").total)
                figure.seat.change(method, f"Stores {stored} power", stored_power=stored)
    return results


def _roll_all(party: Sequence[Figure], trigger: Trigger) -> list[TableRoll]:
    return [attempt.roll() for figure in party for attempt in triggered(figure, trigger)]


def _close(figure: Figure, periods: Collection[str], turns: int | None = 0) -> None:
    """End these periods. `turns` go by for the conditions that count them; None is more than any has."""
    rules, sheet = figure.table.rules, figure.sheet
    kept: list[HeldCondition] = []
    for lasting in sheet.conditions:
        condition = rules.get(Condition, lasting.name.partition(":")[0])
        if lasting.turns is None and condition.lasts not in periods:
            kept.append(lasting)
        elif lasting.turns is not None and turns is not None and lasting.turns > turns:
            kept.append(lasting.but(turns=lasting.turns - turns))
        else:
            figure.seat.note(condition, f"{condition.name} ends")
    used = {}
    for key, uses in sheet.used.items():
        rule = rules.find(TRAITS, key.partition(":")[0])
        if isinstance(rule, Trait) and rule.limit and rule.limit.per not in periods:
            used[key] = uses
        elif rule:
            figure.seat.note(rule, f"{rule.name} can be used again")
    kills = 0 if "combat" in periods else sheet.kills
    figure.seat.sheet = sheet.but(
        conditions=tuple(kept), used=used, kills=kills, power_die=None, power_spent=0, spells_cast=0
    )
