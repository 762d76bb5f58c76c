"""Damage pools: filling them, and paying from them."""

from app.engine.mechanics.conditions import impose
from app.games.modos.conditions import Disabled
from app.games.modos.derived import settled
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.dice import roll_or_half
from app.games.modos.rules import handles
from app.games.modos.rules.names import TAGS_OF, AttributeWord, dice_of
from app.games.modos.sheet import ModosSeat, ModosSheet
from app.games.modos.traits import cite_effects


def remaining(sheet: ModosSheet, pool: AttributeWord) -> int:
    return max(0, sheet.standing(pool).max_damage - sheet.damage[pool])


def disabled_in(sheet: ModosSheet, pool: AttributeWord) -> list[Disabled]:
    return [condition for condition in sheet.under(Disabled) if condition.pool == pool]


def hurt(seat: ModosSeat, pool: AttributeWord, amount: int) -> int:
    """Add damage, tracing the pool's size first. Returns what did not fit."""
    standing = seat.sheet.standing(pool)
    if standing.max_damage != standing.score:
        cite_effects(seat, "max_damage", TAGS_OF[pool])
    seat.note(handles.RULE_OF_DAMAGE[pool], f"Takes {amount} {pool.title()} damage")
    return fill(seat, pool, amount)


def fill(seat: ModosSeat, pool: AttributeWord, amount: int) -> int:
    sheet, standing = seat.sheet, seat.sheet.standing(pool)
    most, wanted = standing.max_damage, sheet.damage[pool] + amount
    fits = wanted <= most
    held = wanted if fits else most
    seat.change(handles.DAMAGE_POOL, f"{standing.pool} holds {held} of {most}", damage=sheet.damage.having(pool, held))
    if fits:
        return 0
    seat.note(handles.MAXIMUM_DAMAGE, f"{wanted - held} more than {standing.pool} can hold")
    state = seat.table.rule(handles.DISABLED).states.get(pool)
    if state and not disabled_in(sheet, pool):
        impose(seat, Disabled(kind="disabled", pool=pool), handles.DISABLED, f"Is {state.name}")
        seat.table.say(f"{seat} is {state.name}.")
    return wanted - held


def resettle(seat: ModosSeat) -> None:
    """After something that may have changed a pool's size. One that shrinks below its damage has overflowed."""
    before, rules = seat.sheet, seat.table.rules
    now = settled(rules, before)
    for one in now.under(Disabled):
        if not disabled_in(before, one.pool):
            standing, state = now.standing(one.pool), rules.rule(handles.DISABLED).states[one.pool]
            seat.note(handles.MAXIMUM_DAMAGE, f"{standing.pool} now holds only {standing.max_damage}")
            seat.note(handles.DISABLED, f"Is {state.name}")
            seat.table.say(f"{seat} is {state.name}.")
    fields = {name: getattr(now, name) for name in ("damage", "conditions", "actions", "derived")}
    seat.change(handles.MAXIMUM_DAMAGE, None, **fields)


def pay(seat: ModosSeat, pool: AttributeWord, cost: int) -> bool:
    """Take an action's cost as damage. False if that makes the action an automatic Con."""
    left, name = remaining(seat.sheet, pool), seat.sheet.standing(pool).pool
    if seat.table.rule(handles.DISABLED).automatic_con and cost > left:
        seat.note(handles.DISABLED, f"A cost of {cost} with {left} {name} left is an automatic Con")
        hurt(seat, pool, left)
        return False
    hurt(seat, pool, cost)
    return True


def strain(effort: Effort) -> tuple[int, bool]:
    """The cost of a strenuous action, and whether the action goes ahead."""
    seat, rule = effort.seat, effort.rules.rule(handles.SPRINTING_CLIMBING)
    cost = roll_or_half(seat, dice_of(rule.die), "cost", halved=effort.approach.halves("cost"))
    seat.note(rule, f"A strenuous action costs {cost} {seat.sheet.standing(rule.pool).pool}")
    cost = max(0, effort.traits.adjust(cost, "strenuous_cost", effort.tags, note=seat.note))
    return cost, pay(seat, rule.pool, cost)
