"""How a stored encounter runs."""

from collections.abc import Sequence

from app.engine.game import Combatant, Fight, Rank
from app.games.wrm.mechanics.clock import close_combat, pass_for_all, run_timers
from app.games.wrm.mechanics.initiative import by_side, roll_off, senses_danger
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable


def rank(combatants: Sequence[Combatant[WrmSheet]], table: WrmTable) -> list[Rank]:
    """Whoever joins a side that has rolled shares its place."""
    known = {one.side: one.rank for one in combatants if one.rank is not None}
    new = [one for one in combatants if one.side not in known]
    known |= roll_off(by_side([one.seat for one in new], [one.side for one in new]))
    return [known[one.side] if one.rank is None else one.rank for one in combatants]


def start_round(combatants: Sequence[Combatant[WrmSheet]], number: int, table: WrmTable) -> dict[str, int]:
    if number > 1:
        pass_for_all(
            table,
            [one.seat for one in combatants if one.ages],
            table.rule(handles.TIME).round_seconds,
            end_combat=False,
        )
    return {}


def end(combatants: Sequence[Combatant[WrmSheet]], table: WrmTable) -> None:
    pass_for_all(
        table, [one.seat for one in combatants if one.ages], table.rule(handles.TIME).round_seconds, end_combat=True
    )
    for one in combatants:
        close_combat(one.seat)


FIGHT = Fight(
    rank=rank,
    start_round=start_round,
    end=end,
    run_timers=run_timers,
    escapes_surprise=senses_danger,
    rounds_apart=True,
)
