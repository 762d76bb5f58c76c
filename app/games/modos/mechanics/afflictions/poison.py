"""Doses of poison."""

from app.games.modos import catalog
from app.games.modos.conditions import Poisoned
from app.games.modos.mechanics.outfit import cite_effects
from app.games.modos.mechanics.pools import fill, hurt
from app.games.modos.sheet import ModosSeat
from app.games.modos.words import counted


def give_dose(seat: ModosSeat, rating: int) -> tuple[int, int]:
    """Returns how many rounds it lasts, this one included, and the damage that lands now."""
    rules, sheet = seat.table.rules, seat.sheet
    rule, rounds = rules.rule(catalog.POISON_DAMAGE), rating
    if rules.has(catalog.POISON_RESISTANCE) and (resistance := sheet.facts.poison_resistance):
        cite_effects(seat, "poison_resistance")
        rounds = max(0, rating - resistance)
        seat.note(catalog.POISON_RESISTANCE, f"Resistance {resistance} cuts {rating} rounds of poison to {rounds}")
    if not rounds:
        return 0, 0
    later, conditions = rounds - 1, sheet.conditions
    if rules.options.poison_stacking == "refresh":
        doses = sheet.under(Poisoned)
        later, conditions = max([later, *(dose.rounds for dose in doses)]), sheet.without(*doses)
    if later:
        conditions = (*conditions, Poisoned(kind="poisoned", rounds=later))
    seat.change(rule, f"Poisoned for {counted(rounds, 'round')}, starting now", conditions=conditions)
    hurt(seat, rule.pool, rule.per_round)
    return rounds, rule.per_round


def tick_poison(seat: ModosSeat) -> int:
    """As a round starts, every dose strikes. Returns the damage."""
    doses = seat.sheet.under(Poisoned)
    if not doses:
        return 0
    rule = seat.table.rule(catalog.POISON_DAMAGE)
    damage = rule.per_round * len(doses)
    running = seat.sheet.without(*(dose for dose in doses if dose.rounds == 1))
    conditions = tuple(one.but(rounds=one.rounds - 1) if one.kind == "poisoned" else one for one in running)
    seat.change(rule, f"Poison deals {damage}", conditions=conditions)
    fill(seat, rule.pool, damage)
    return damage
