"""What can be spent once a roll is seen."""

from app.common.errors import Refused
from app.engine.effects import Active, Tags
from app.engine.mechanics.spends import UNLIMITED, Purse
from app.engine.table import refusal
from app.games.quest.mechanics.ability import is_aware
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.limited import can_use, refuse_if_used_up, use_up
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.stats import label
from app.games.quest.sheet import QuestSeat, QuestSheet

SPENDS = {
    "luck": "A point of Luck rerolls one of the spender's rolls, or one die of it. The second result stands.",
    "shield_wall": "Shield Wall stops the blow of a damage roll. Default: the first that would wound.",
    "endure": "Endure ignores a damage roll that would leave the spender on 0 Wounds.",
}


def _skill_purse(name: str) -> Purse[QuestSheet]:
    """For a spend that a skill allows. Each use is counted when it is made."""

    def leave(seat: QuestSeat) -> Active | None:
        return Creature(seat).traits.first("allow", name, ("melee",))

    def holds(seat: QuestSeat) -> float:
        skill = leave(seat)
        return UNLIMITED if skill and can_use(Creature(seat), skill.held.rule) else 0

    def too_few(seat: QuestSeat, count: int) -> Refused:
        if skill := leave(seat):
            refuse_if_used_up(Creature(seat), skill.held.rule)
        return refusal(handles.DAMAGE, f"{seat} cannot spend {label(name)} without the skill and what it needs.")

    return Purse({name: handles.DAMAGE}, holds, too_few)


PURSES: list[Purse[QuestSheet]] = [
    Purse(
        {"luck": handles.LUCK},
        holds=lambda seat: seat.sheet.luck,
        too_few=lambda seat, count: refusal(
            handles.LUCK, f"{seat} has {seat.sheet.luck} Luck, and cannot spend {count}."
        ),
    ),
    _skill_purse("shield_wall"),
    _skill_purse("endure"),
]


def spends_to_cancel(creature: Creature, name: str, tags: Tags) -> str | None:
    """If the caller asked to cancel the last roll's damage this way, do so, and return the rule's id."""
    leave = creature.traits.first("allow", name, tags)
    if (
        leave
        and (name != "shield_wall" or is_aware(creature))
        and can_use(creature, leave.held.rule)
        and creature.seat.spend(name)
    ):
        use_up(creature, leave.held.rule)
        creature.seat.note(leave.rule, f"{leave.name}: the damage is cancelled")
        return leave.rule
    return None
