"""How a stored encounter runs."""

from collections.abc import Sequence

from app.engine.game import Combatant, Fight, PaidDefense, Rank
from app.games.modos.mechanics.clock import elapse, end_combat, refill, run_timers
from app.games.modos.mechanics.initiative import initiative_effort, roll_initiative
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.sheet import ModosSeat, ModosSheet, ModosTable


def rank(combatants: Sequence[Combatant[ModosSheet]], table: ModosTable) -> list[Rank]:
    scene = Scene(table)
    return [one.rank or _rolled(scene, one.seat) for one in combatants]


def _rolled(scene: Scene, seat: ModosSeat) -> Rank:
    effort = initiative_effort(scene, seat)
    roll_initiative(effort)
    return effort.total, effort.modifier


def start_round(combatants: Sequence[Combatant[ModosSheet]], number: int, table: ModosTable) -> dict[str, int]:
    for one in combatants:
        if one.ages:
            (refill if number == 1 else _finish_round)(one.seat)
    return {}


def end(combatants: Sequence[Combatant[ModosSheet]], table: ModosTable) -> None:
    scene = Scene(table, combat=False)
    for one in combatants:
        if one.ages:
            _finish_round(one.seat)
        end_combat(scene, one.seat)


def _finish_round(seat: ModosSeat) -> None:
    length = seconds_in(seat.table.rules, "round")
    elapse(seat, length - seat.sheet.carry.round % length)


FIGHT = Fight(
    rank=rank,
    start_round=start_round,
    end=end,
    run_timers=run_timers,
    paid_defense=PaidDefense("actions", {"defend": False}),
    ranks_apart=True,
    rounds_apart=True,
)
