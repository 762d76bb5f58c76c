"""Damage pools: filling them, paying from them, and emptying them."""

from app.games.modos import catalog
from app.games.modos.conditions import Disabled
from app.games.modos.mechanics.dice import dice_of, roll_or_half
from app.games.modos.mechanics.effort import Effort
from app.games.modos.mechanics.outfit import cite_effects
from app.games.modos.sheet import ModosSeat, ModosSheet
from app.games.modos.words import TAGS_OF, AttributeWord


def remaining(sheet: ModosSheet, pool: AttributeWord) -> int:
    return max(0, sheet.standing(pool).max_damage - sheet.damage[pool])


def disabled_in(sheet: ModosSheet, pool: AttributeWord) -> list[Disabled]:
    return [condition for condition in sheet.under(Disabled) if condition.pool == pool]


def hurt(seat: ModosSeat, pool: AttributeWord, amount: int) -> int:
    """Add damage, tracing the pool's size first. Returns what did not fit."""
    standing = seat.sheet.standing(pool)
    if standing.max_damage != standing.score:
        cite_effects(seat, "max_damage", TAGS_OF[pool])
    seat.note(catalog.RULE_OF_DAMAGE[pool], f"Takes {amount} {pool.title()} damage")
    return fill(seat, pool, amount)


def fill(seat: ModosSeat, pool: AttributeWord, amount: int) -> int:
    sheet, standing = seat.sheet, seat.sheet.standing(pool)
    most, wanted = standing.max_damage, sheet.damage[pool] + amount
    fits = wanted <= most or amount == 0
    # A pool that has shrunk below its damage keeps that damage.
    held = wanted if fits else max(most, sheet.damage[pool])
    seat.change(catalog.DAMAGE_POOL, f"{standing.pool} holds {held} of {most}", damage=sheet.damage.having(pool, held))
    if fits:
        return 0
    seat.note(catalog.MAXIMUM_DAMAGE, f"{wanted - held} more than {standing.pool} can hold")
    state = seat.table.rule(catalog.DISABLED).states.get(pool)
    if state and not disabled_in(sheet, pool):
        conditions = (*sheet.conditions, Disabled(kind="disabled", pool=pool))
        seat.change(catalog.DISABLED, f"Is {state.name}", conditions=conditions)
        seat.table.say(f"{seat} is {state.name}.")
    return wanted - held


def pay(seat: ModosSeat, pool: AttributeWord, cost: int) -> bool:
    """Take an action's cost as damage. False if that makes the action an automatic Con."""
    left, name = remaining(seat.sheet, pool), seat.sheet.standing(pool).pool
    if seat.table.rule(catalog.DISABLED).automatic_con and cost > left:
        seat.note(catalog.DISABLED, f"A cost of {cost} with {left} {name} left is an automatic Con")
        hurt(seat, pool, left)
        return False
    hurt(seat, pool, cost)
    return True


def strain(effort: Effort) -> tuple[int, bool]:
    """The cost of a strenuous action, and whether the action goes ahead."""
    seat, rule = effort.seat, effort.rules.rule(catalog.SPRINTING_CLIMBING)
    cost = roll_or_half(seat, dice_of(rule.die), "cost", halved=effort.approach.halves("cost"))
    seat.note(rule, f"A strenuous action costs {cost} {seat.sheet.standing(rule.pool).pool}")
    cost = max(0, effort.effects.adjust(cost, "strenuous_cost", effort.tags, note=seat.note))
    return cost, pay(seat, rule.pool, cost)


def mend(seat: ModosSeat, pool: AttributeWord, amount: int, rule: str) -> int:
    """Take damage out of a pool, which ends its disabled state. Returns how much there was to heal."""
    if amount < 1:
        return 0
    sheet = seat.sheet
    healed = min(amount, sheet.damage[pool])
    left = sheet.damage[pool] - healed
    carry = sheet.carry.but(**{pool: None}) if getattr(sheet.carry, pool) and left == 0 else sheet.carry
    text = f"Heals {healed}: {sheet.standing(pool).pool} holds {left}"
    seat.change(rule, text, damage=sheet.damage.having(pool, left), carry=carry)
    recover(seat, pool)
    return healed


def recover(seat: ModosSeat, pool: AttributeWord) -> None:
    if states := disabled_in(seat.sheet, pool):
        seat.change(catalog.DISABLED, "Is no longer disabled", conditions=seat.sheet.without(*states))
