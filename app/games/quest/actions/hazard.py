"""Damage from traps, poison and disease."""

from typing import Annotated

from pydantic import Field

from app.common.models import Report
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Targeted
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.trust import Untrusted
from app.games.quest.mechanics.creature import Circumstances, creatures
from app.games.quest.mechanics.harm import Hurt, announce_hurt, require_for_harm, suffer
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.triggers import triggered
from app.games.quest.rules.kinds.magic import Harm
from app.games.quest.sheet import QuestSheet, QuestTable


class Hazard(Call):
    """Something other than a blow or a spell does harm."""

    targets: Annotated[tuple[Targeted[QuestSheet], ...], Field(min_length=1, max_length=50)]
    """Who is exposed to it."""
    damage: Untrusted[Harm]
    """What it does to each."""
    circumstances: Untrusted[Circumstances] = ()
    """What it is: `poison`, `disease`, `magical`."""


class HazardTarget(Report):
    """What it did to one target."""

    actor: str
    """The request's name for the target."""
    damage: int
    """The damage taken."""
    stopped_by: Secret[str]
    """The id of the rule that cancelled it."""
    felled: Secret[bool]
    """Whether it took the target to 0 Wounds."""


class HazardOutcome(Report):
    """What it did."""

    damage: Public[int]
    """The damage to all targets together."""
    targets: list[HazardTarget]
    """One entry for each target."""


def hazard(request: Hazard, table: QuestTable) -> HazardOutcome:
    """Apply a trap, a poison or a disease.

    Dice, for each target: Robust, Ignore Blow, the damage, Deathsong; each only if it applies.
    """
    targets = creatures(table, request.targets, request.circumstances)
    refuse_unaffordable(table, PURSES)
    for target in targets:
        require_for_harm(target, request.damage)
    saves = [triggered(target, "hazard") for target in targets]
    targets[0].note_circumstances()
    harmed = []
    for number, (target, attempts) in enumerate(zip(targets, saves, strict=True), 1):
        with table.step(f"target{number}"):
            saved = next((result for attempt in attempts if (result := attempt.roll()).success), None)
            hurt = Hurt(stopped_by=saved.rule) if saved else suffer(target, request.damage, ())
        announce_hurt(target, hurt)
        role = target.seat.role
        harmed.append(HazardTarget(actor=role, damage=hurt.damage, stopped_by=hurt.stopped_by, felled=hurt.felled))
    return HazardOutcome(damage=sum(one.damage for one in harmed), targets=harmed)


ACTION = Action(
    hazard,
    example={
        "targets": ["npc:barbarian"],
        "damage": {"roll": "1d6", "ignores": ["toughness", "armor"]},
        "circumstances": ["poison"],
    },
)
