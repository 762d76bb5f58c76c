"""How pools and conditions change with no roll."""

from collections.abc import Iterator

from app.common.errors import Invalid
from app.common.names import slug
from app.engine.mechanics.conditions import impose, lift
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.rules import Held
from app.engine.status import HEALTH
from app.games.common.bookkeeping import Borne, Conditions, Pools, Wanted
from app.games.quest.conditions import HeldCondition
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.harm import wound
from app.games.quest.mechanics.healing import restore
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.kinds.stats import label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSeat, QuestSheet

# Each is rolled afresh for an adventure, so none has a maximum.
COUNTERS = ("luck", "faith", "stored_power")


def _require(seat: QuestSeat, pool: str) -> None:
    refuse_unaffordable(seat.table, PURSES)
    if pool == HEALTH:
        Creature(seat).require("wounds")


def _harm(seat: QuestSeat, pool: str, amount: int) -> None:
    if pool == HEALTH:
        wound(Creature(seat), amount)
    else:
        _count(seat, pool, -amount)


def _restore(seat: QuestSeat, pool: str, amount: int) -> None:
    if pool == HEALTH:
        restore(Creature(seat), amount, handles.WOUNDS)
    else:
        _count(seat, pool, amount)


def _count(seat: QuestSeat, counter: str, change: int) -> None:
    left = max(0, getattr(seat.sheet, counter) + change)
    seat.change(handles.PROFILE, f"{label(counter)}: {left}", **{counter: left})


def borne(rules: Rules, sheet: QuestSheet) -> Iterator[Borne]:
    for one, held in zip(sheet.conditions, rules.held(Condition, (one.name for one in sheet.conditions)), strict=True):
        turns = one.turns or (1 if held.rule.lasts == "turn" else None)
        yield Borne(held.name, one.name, one, turns, one.note)


def _add(seat: QuestSeat, wanted: Wanted) -> str | None:
    """One that is held against somebody is written `afraid:orc`."""
    rules, (name, _, against) = seat.table.rules, wanted.name.partition(":")
    rule = rules.find(("condition",), name)
    if rule is None or (against and not rule.choice):
        return None
    if rule.choice and not slug(against):
        raise Invalid(f"{rule.name} is held against someone, and written '{rule.key}:<{rule.choice.of}>'.", at="/add")
    held = Held(rule, slug(against) or None)
    new = HeldCondition(name=rule.key, turns=wanted.rounds, note=wanted.note).but(name=held.pick)
    impose(seat, new, rule, f"Is now: {held.name}", ending=seat.sheet.under(held.pick))
    return held.name


def _remove(seat: QuestSeat, one: Borne) -> None:
    lift(seat, [one.record], seat.table.rules.get(Condition, one.key.partition(":")[0]), f"{one.name} ends")


POOLS = Pools(harm=_harm, restore=_restore, require=_require, rule=handles.PROFILE)
CONDITIONS = Conditions(borne=borne, add=_add, remove=_remove, rule=handles.TIME)
