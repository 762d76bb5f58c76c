"""Monsters that strike as they arrive."""

from typing import Annotated

from pydantic import Field

from app.common.models import Report, Signed
from app.engine.action import Action, Call, Public
from app.engine.actors import Targeted
from app.engine.effects import Active, Tags
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.table import refusal
from app.engine.trust import Untrusted
from app.games.quest.mechanics.ability import is_aware, require_able
from app.games.quest.mechanics.checks import roll, tries
from app.games.quest.mechanics.creature import Circumstances, Creature, creatures
from app.games.quest.mechanics.dice import D6
from app.games.quest.mechanics.limited import can_use
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.tables import TableRoll
from app.games.quest.mechanics.triggers import require_for, triggered
from app.games.quest.rules import handles
from app.games.quest.sheet import QuestSheet, QuestTable


class Ambush(Call):
    """A group of monsters tries to surprise the party. Only a GM commits it."""

    monster: Targeted[QuestSheet]
    """One monster of the group."""
    targets: Annotated[tuple[Targeted[QuestSheet], ...], Field(min_length=1, max_length=49)]
    """The warriors."""
    modifier: Untrusted[Signed] = 0
    """Added to the monsters' roll."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts."""


class AmbushOutcome(Report):
    """Whether the monsters get their free attack. Make it with `attack`."""

    success: Public[bool]
    """Whether the party is ambushed."""
    total: int | None
    """The monsters' roll. Null if they need none."""
    foiled_by: str | None
    """The request's name for the warrior who saw it coming."""
    casters_first: bool
    """Whether the party's spellcasters may act before the free attack."""
    results: list[TableRoll]
    """The rolls of flaws such as Paranoid."""


def ambush(request: Ambush, table: QuestTable) -> AmbushOutcome:
    """Roll for an ambush.

    Dice: the monsters' d6, unless it is automatic; a d6 for each feat or skill that can foil it, until one does; then
    each paranoid warrior's.
    """
    monster = Creature(table.seat(request.monster), request.circumstances)
    party = creatures(table, request.targets, request.circumstances, bystander=True)
    party, tags = list(filter(is_aware, party)), monster.as_foe
    ability = min(monster.traits.each("set", "ambush"), key=monster.traits.size, default=None)
    if ability is None:
        raise refusal(handles.AMBUSH, f"{monster} has no Ambush ability.")
    require_able(monster, "ambush")
    refuse_unaffordable(table, PURSES)
    for warrior in party:
        require_for(warrior, "ambushed", tags)
    monster.note_circumstances()
    total = _roll(monster, ability, party, request.modifier, tags)
    sprung = total is None or total >= monster.traits.size(ability)
    foiler = _foiler(party, tags) if sprung else None
    success = sprung and foiler is None
    table.note(handles.AMBUSH, "The party is ambushed" if success else "There is no ambush")
    results = [attempt.roll() for one in party if success for attempt in triggered(one, "ambushed", tags)]
    if swift := monster.traits.first("forbid", "casters_first"):
        monster.seat.note(swift.rule, f"{swift.name}: no spells come first")
    failure = f"{foiler} foils the ambush." if foiler else f"{monster} fails to ambush the party."
    table.say(f"{monster} ambushes the party." if success else failure)
    return AmbushOutcome(
        success=success,
        total=total,
        foiled_by=foiler.seat.role if foiler else None,
        casters_first=not (success and swift),
        results=results,
    )


def _roll(monster: Creature, ability: Active, party: list[Creature], plus: int, tags: Tags) -> int | None:
    if (needs := monster.traits.size(ability)) <= 0:
        monster.seat.note(ability.rule, f"{ability.name}: no roll")
        return None
    monster.seat.note(ability.rule, f"{ability.name}: needs {needs}" + (f", modifier {plus:+}" if plus else ""))
    bonuses = [one.adjust(0, "be_ambushed", tags) for one in party]
    return roll(monster, D6, "ambush", plus + max(bonuses, key=abs, default=0)).total


def _foiler(party: list[Creature], tags: Tags) -> Creature | None:
    for warrior in party:
        if not warrior.traits.first("forbid", "foil_ambush", tags):
            for sense in warrior.traits.each("set", "foil_ambush", tags):
                rule = sense.held.rule
                if can_use(warrior, rule) and tries(warrior, sense, rule.key.replace("_", " "), tags):
                    return warrior
    return None


ACTION = Action(
    ambush,
    needs=handles.AMBUSH,
    example={"monster": "npc:daemonette", "targets": [{"feats": ["supremely_aware"]}, {"flaws": ["paranoid"]}]},
)
