"""Getting into a settlement, and each day that is spent in one or on the road."""

from collections.abc import Collection, Sequence

from app.engine.effects import Tags
from app.engine.rules import Held
from app.games.quest.mechanics import clock
from app.games.quest.mechanics.checks import roll
from app.games.quest.mechanics.conditions import expel, inflict
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.dice import D6
from app.games.quest.mechanics.equipment import race_tags
from app.games.quest.mechanics.gold import discard_excess_gold, pay
from app.games.quest.mechanics.tables import Attempt, TableRoll
from app.games.quest.mechanics.triggers import roll_aloud, triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.places import Place, Settlement
from app.games.quest.sheet import QuestTable

_TOLD_ONE_BY_ONE = 30


def settlement_of(creature: Creature) -> Settlement | None:
    name = creature.sheet.settlement
    return creature.table.rules.get(Settlement, name) if name else None


def seek_entry(creature: Creature, settlement: Settlement | None = None) -> tuple[bool, list[TableRoll]]:
    """Whether they get in. With no settlement named, only a bribe can keep them out.

    Dice: an outlaw's disguise, any bribe, and then what they do on arriving.
    """
    if settlement and not _is_let_near(creature, settlement):
        return False, []
    clock.start_visit(creature)
    at_the_gate = triggered(creature, "enter_settlement", [settlement.size] if settlement else [])
    results = [attempt.roll() for attempt in at_the_gate]
    if any(attempt.turned_away for attempt in at_the_gate):
        _turn_away(creature, "cannot pay the bribe")
        return False, results
    if settlement:
        creature.seat.change(settlement, f"Enters the {settlement.name}", settlement=settlement.key)
    return True, results + roll_aloud(triggered(creature, "admitted"))


def _is_let_near(creature: Creature, settlement: Settlement) -> bool:
    if ban := creature.traits.first("forbid", "enter", race_tags(creature.sheet, settlement.race)):
        creature.seat.note(ban.rule, f"{ban.name}: stays outside")
        creature.table.say(f"{creature} stays outside: {ban.name}.")
        return False
    if outlawed := creature.traits.first("allow", "outlawed"):
        plus = creature.adjust(0, "disguise", [settlement.size])
        total = roll(creature, D6, "disguise", plus).total
        creature.seat.note(outlawed.rule, f"Outlawed: a disguise of {total}, against {settlement.disguise}")
        if total < settlement.disguise:
            _turn_away(creature, "is known for an outlaw")
            return False
    return True


def _turn_away(creature: Creature, why: str) -> None:
    creature.table.say(f"{creature} {why}, and is not admitted.")
    if creature.table.has(handles.SETTLEMENTS):
        inflict(creature, creature.table.rule(handles.BARRED).key)


def pass_days(
    table: QuestTable, party: Sequence[Creature], days: int, living_cost: int, outside: Collection[str]
) -> list[TableRoll]:
    """Those `outside` pay nothing. Once a day has changed nothing but gold, so do all the rest, which are summed up."""
    results: list[TableRoll] = []
    for day in range(1, days + 1):
        before = [one.sheet for one in party]
        with table.step(f"day{day}"):
            rolled = pass_day([one for one in party if one.seat.role not in outside], living_cost)
            rolled += pass_day([one for one in party if one.seat.role in outside])
        results += rolled
        is_steady = all(one.sheet == was.but(gold=one.sheet.gold) for one, was in zip(party, before, strict=True))
        if is_steady and not rolled and _TOLD_ONE_BY_ONE <= day < days and not any(map(settlement_of, party)):
            table.note(handles.TIME, f"{days - day} more days go by in the same way")
            for one, was in zip(party, before, strict=True):
                if spent := was.gold - one.sheet.gold:
                    pay(one, spent * (days - day), handles.GOLD)
            break
    return results


def pass_day(party: Sequence[Creature], living_cost: int = 0) -> list[TableRoll]:
    """Dice: everyone's daily flaws, and then the Settlement Event of each who is staying in one."""
    for creature in party:
        clock.start_day(creature)
        _pay_for_the_day(creature, living_cost)
        discard_excess_gold(creature)
    results = [attempt.roll() for creature in party for attempt in triggered(creature, "new_day")]
    for creature in party:
        if settlement := settlement_of(creature):
            results += a_day_in(settlement, creature, (), ["settlement_event"])
    return results


def _pay_for_the_day(creature: Creature, stated: int) -> None:
    settlement = settlement_of(creature)
    usual = stated or (settlement.living_cost if settlement else 0)
    if creature.sheet.is_monster or (cost := creature.adjust(usual, "living_cost")) <= 0:
        return
    if pay(creature, cost, settlement or handles.GOLD) < cost and settlement:
        creature.table.say(f"{creature} cannot pay for the day.")
        expel(creature)


def a_day_in(place: Place, roller: Creature, party: Sequence[Creature], tags: Tags) -> list[TableRoll]:
    for table in place.tables:
        if not table.obstacle(roller.traits.tags.union(tags)):
            targets = (party or [roller]) if table.targets == "any" else ()
            return roll_aloud([Attempt(roller, Held(place), table, targets, tags)])
    return []
