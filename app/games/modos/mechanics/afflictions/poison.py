"""Doses of poison."""

from app.engine.mechanics.conditions import impose, run_down
from app.games.modos.conditions import Poisoned
from app.games.modos.mechanics.pools import fill, hurt
from app.games.modos.rules import handles
from app.games.modos.rules.names import counted
from app.games.modos.sheet import ModosSeat
from app.games.modos.traits import cite_effects


def give_dose(seat: ModosSeat, rating: int) -> tuple[int, int]:
    """Returns how many rounds it lasts, this one included, and the damage that lands now."""
    rules, sheet = seat.table.rules, seat.sheet
    rule, rounds = rules.rule(handles.POISON_DAMAGE), rating
    if rules.has(handles.POISON_RESISTANCE) and (resistance := sheet.figures.poison_resistance):
        cite_effects(seat, "poison_resistance")
        rounds = max(0, rating - resistance)
        seat.note(handles.POISON_RESISTANCE, f"Resistance {resistance} cuts {rating} rounds of poison to {rounds}")
    if not rounds:
        return 0, 0
    replaced = sheet.under(Poisoned) if rules.options.poison_stacking == "refresh" else []
    text = f"Poisoned for {counted(rounds, 'round')}, starting now"
    if later := max([rounds - 1, *(dose.rounds for dose in replaced)]):
        impose(seat, Poisoned(kind="poisoned", rounds=later), rule, text, ending=replaced)
    else:
        seat.note(rule, text)
    hurt(seat, rule.pool, rule.per_round)
    return rounds, rule.per_round


def tick_poison(seat: ModosSeat) -> int:
    """As a round starts, every dose strikes. Returns the damage."""
    doses = seat.sheet.under(Poisoned)
    if not doses:
        return 0
    rule = seat.table.rule(handles.POISON_DAMAGE)
    damage = rule.per_round * len(doses)
    seat.note(rule, f"Poison deals {damage}")
    for dose in doses:
        run_down(seat, dose, 1, rule)
    fill(seat, rule.pool, damage)
    return damage
