"""What each turn, combat, day and adventure does to a party."""

from collections.abc import Collection, Sequence

from app.common.models import Report
from app.engine.mechanics.conditions import lift, run_down
from app.games.common.custom import age_custom_conditions
from app.games.quest.mechanics.ability import is_aware
from app.games.quest.mechanics.books import casting_of
from app.games.quest.mechanics.checks import roll
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.dice import D6, d6s, within_dice_limit
from app.games.quest.mechanics.gold import discard_excess_gold
from app.games.quest.mechanics.healing import restore
from app.games.quest.mechanics.tables import TableRoll
from app.games.quest.mechanics.triggers import triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Trait
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.names import TRAITS
from app.games.quest.sheet import QuestSeat, QuestTable

POWER_DIE = "power die"
_COMBAT = ("turn", "combat")
_DAY = (*_COMBAT, "day")
_ADVENTURE = (*_DAY, "visit", "adventure", "until_healed")


class Turn(Report):
    """How one turn opened."""

    power_die: int
    """The party's power die."""
    events: int
    """How many Unexpected Events it brings."""


def end_turn(party: Sequence[Creature], *, lived: bool = False) -> None:
    """A turn that was `lived` already heals nothing, and counts nothing down. Dice: each regenerating creature's."""
    for creature in party:
        cause = creature.traits.first("add", "regeneration") or creature.traits.first("set", "regeneration")
        most = creature.sheet.figures.stats.wounds
        if (
            not lived
            and cause
            and most
            and 0 < creature.wounds < most
            and (dice := creature.adjust(0, "regeneration")) > 0
        ):
            restore(creature, creature.seat.roll(d6s(dice), "regeneration"), cause.rule)
        _close(creature, ("turn",), turns=0 if lived else 1)


def run_timers(seat: QuestSeat) -> list[str]:
    ended = age_custom_conditions(seat, 1, handles.TIME)
    for held in seat.sheet.conditions:
        condition = seat.table.rules.get(Condition, held.name.partition(":")[0])
        if run_down(seat, held, 1, condition, ends=f"{condition.name} ends"):
            ended.append(condition.name)
    return ended


def start_turn(table: QuestTable, party: Sequence[Creature], given: int | None = None) -> Turn:
    """Dice: the power die, unless it is given; then each loud warrior's events die."""
    rule = table.rule(handles.TURN)
    power_die = given or table.roll(D6, POWER_DIE)
    table.note(rule, f"Power die: {power_die}")
    natural = power_die == rule.event_on
    matched = False
    for creature in party:
        if not creature.sheet.is_monster:
            creature.seat.change(rule, None, power_die=power_die, power_spent=0, spells_cast=0)
            discard_excess_gold(creature)
        for _ in range(within_dice_limit(creature.adjust(0, "event_dice")) if is_aware(creature) else 0):
            matched = creature.seat.roll(D6, "events die") == power_die or matched
    if events := natural + matched:
        table.note(rule, f"Unexpected Events: {events}")
    return Turn(power_die=power_die, events=events)


def announce(power_die: int, events: int) -> str:
    return f"The power die is {power_die}." + (f" Unexpected Events: {events}." if events else "")


def end_combat(party: Sequence[Creature]) -> None:
    for creature in party:
        _close(creature, _COMBAT)


def pass_a_while(party: Sequence[Creature]) -> None:
    """The game counts no minutes, so any are assumed to outlast a combat and every count of turns."""
    for creature in party:
        _close(creature, _COMBAT, turns=None)


def start_visit(creature: Creature) -> None:
    _close(creature, (*_COMBAT, "visit"), turns=None)


def start_day(creature: Creature) -> None:
    _close(creature, _DAY, turns=None)


def start_adventure(party: Sequence[Creature]) -> list[TableRoll]:
    """Dice, for each warrior: those of feats and flaws in the order of the sheet, then stored power."""
    results = []
    for creature in party:
        _close(creature, _ADVENTURE, turns=None)
        if creature.sheet.is_monster:
            continue
        stats = creature.sheet.figures.stats
        fresh = {"wounds": stats.wounds or creature.sheet.wounds, "luck": stats.luck}
        creature.seat.change(handles.TIME, "A new adventure", **fresh, faith=0, stored_power=0, unlucky_number=0)
        discard_excess_gold(creature)
        if creature.sheet.settlement:
            creature.seat.change(handles.TIME, "Leaves the settlement", settlement=None)
        results += [attempt.roll() for attempt in triggered(creature, "new_adventure")]
        method = casting_of(creature.table.rules, creature.sheet, creature.traits.build)
        if method and (dice := method.stored_dice_per_level * creature.sheet.battle_level):
            stored = creature.sheet.stored_power + max(0, roll(creature, d6s(dice), "stored power").total)
            creature.seat.change(method, f"Stores {stored} power", stored_power=stored)
    return results


def _close(creature: Creature, periods: Collection[str], turns: int | None = 0) -> None:
    """End these periods. `turns` go by for the conditions that count them; None is more than any has."""
    rules, seat, sheet = creature.table.rules, creature.seat, creature.sheet
    for held in sheet.conditions:
        condition = rules.get(Condition, held.name.partition(":")[0])
        if held.turns is not None:
            run_down(seat, held, held.turns if turns is None else turns, condition, ends=f"{condition.name} ends")
        elif condition.lasts in periods:
            lift(seat, [held], condition, f"{condition.name} ends")
    age_custom_conditions(seat, turns, handles.TIME)
    used = {}
    for key, uses in sheet.used.items():
        rule = rules.find(TRAITS, key.partition(":")[0])
        if isinstance(rule, Trait) and rule.limit and rule.limit.per not in periods:
            used[key] = uses
        elif rule:
            creature.seat.note(rule, f"{rule.name} can be used again")
    kills = 0 if "combat" in periods else sheet.kills
    seat.change(handles.TIME, None, used=used, kills=kills, power_die=None, power_spent=0, spells_cast=0)
