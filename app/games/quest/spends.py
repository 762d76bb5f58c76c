"""What can be spent once a roll is seen."""

from collections import Counter

from app.engine.effects import Tags
from app.engine.table import refusal
from app.games.quest.figure import Figure, QuestTable
from app.games.quest.procedures import DAMAGE, LUCK
from app.games.quest.stats import label

SPENDS = {
    "luck": "A point of Luck rerolls one of the spender's rolls, or one die of it. The second result stands.",
    "shield_wall": "Shield Wall stops the blow of a damage roll. Default: the first that would wound.",
    "endure": "Endure ignores a damage roll that would leave the spender on 0 Wounds.",
}


def refuse_unpaid_spends(table: QuestTable) -> None:
    """Every action that rolls calls this first."""
    for seat in table.seats if table.unspent else ():
        figure = Figure(seat)
        for name, count in Counter(one.spend for one in table.unspent if one.actor in seat.roles).items():
            if name == "luck":
                rule = table.rule(LUCK)
                if count > seat.sheet.luck:
                    raise refusal(rule, f"{seat} has {seat.sheet.luck} Luck, and cannot spend {count}.")
            elif leave := figure.first("allow", name, ("melee",)):
                figure.refuse_if_used_up(leave.held.rule)
            else:
                raise refusal(DAMAGE, f"{seat} cannot spend {label(name)} without the skill and what it needs.")


def spends_to_cancel(figure: Figure, name: str, tags: Tags) -> str | None:
    """If the caller asked to cancel the last roll's damage this way, do so, and return the rule's id."""
    leave = figure.first("allow", name, tags)
    if leave and figure.can_use(leave.held.rule) and figure.seat.spend(name):
        figure.use(leave.held.rule)
        figure.seat.note(leave.rule, f"{leave.name}: the damage is cancelled")
        return leave.rule
    return None
