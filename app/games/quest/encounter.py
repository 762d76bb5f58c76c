"""How a stored encounter runs."""

from collections.abc import Sequence

from app.engine.game import Combatant, Fight, Rank
from app.games.quest.mechanics import clock
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.initiative import place_in_turn
from app.games.quest.rules import handles
from app.games.quest.sheet import QuestSheet, QuestTable


def rank(combatants: Sequence[Combatant[QuestSheet]], table: QuestTable) -> list[Rank]:
    return [one.rank or place_in_turn(Creature(one.seat), leader=one.seat.sheet.leader) for one in combatants]


def start_round(combatants: Sequence[Combatant[QuestSheet]], number: int, table: QuestTable) -> dict[str, int]:
    party = [Creature(one.seat) for one in combatants]
    if number > 1:
        _end_turn(combatants)
    turn = clock.start_turn(table, party)
    table.say(clock.announce(turn.power_die, turn.events))
    return {"power_die": turn.power_die, "events": turn.events}


def end(combatants: Sequence[Combatant[QuestSheet]], table: QuestTable) -> None:
    party = [Creature(one.seat) for one in combatants]
    _end_turn(combatants)
    clock.end_combat(party)
    table.note(handles.TIME, "The combat ends")


def _end_turn(combatants: Sequence[Combatant[QuestSheet]]) -> None:
    for one in combatants:
        clock.end_turn([Creature(one.seat)], lived=not one.ages)


FIGHT = Fight(
    rank=rank,
    start_round=start_round,
    end=end,
    run_timers=clock.run_timers,
    ranks_apart=True,
    rounds_apart=True,
    shared_rolls=[clock.POWER_DIE],
)
