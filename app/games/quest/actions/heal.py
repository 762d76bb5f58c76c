"""Healing, by a skill or with supplies."""

from typing import Self

from pydantic import model_validator

from app.common.models import Report
from app.common.names import with_article
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Acting, Targeted
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.table import refusal
from app.games.quest.mechanics.creature import Circumstances, Creature
from app.games.quest.mechanics.healing import consume
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.tables import TableRoll, feature_of, use_on
from app.games.quest.mechanics.triggers import triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.gear import Supply
from app.games.quest.rules.names import SupplyName, TraitName
from app.games.quest.sheet import QuestSheet, QuestTable


class Heal(Call):
    """Someone tends a companion, or themselves. Give one of `skill` and `item`."""

    healer: Acting[QuestSheet]
    """Who does it."""
    target: Targeted[QuestSheet] | None = None
    """The patient. Default: the healer."""
    skill: TraitName | None = None
    """Any that heals: `hypnosis`, `emergency_healing`, `herblore`."""
    item: SupplyName | None = None
    """One of the healer's supplies to use up: `bandage`, `provision`."""
    circumstances: Circumstances = ()
    """Stated facts, such as `monsters_nearby`."""

    @model_validator(mode="after")
    def _one_means(self) -> Self:
        if (self.skill is None) == (self.item is None):
            raise ValueError("Give exactly one of skill and item")
        return self


class HealOutcome(Report):
    """How the patient fared."""

    success: Public[bool]
    """Whether the treatment was given, and worked."""
    total: Secret[int]
    """The skill's roll, if it has one."""
    healed: Secret[int]
    """Wounds that the patient regained."""
    damage: Public[int]
    """Wounds lost to a treatment gone wrong."""
    results: Secret[list[TableRoll]]
    """The skill's result, or those of flaws such as Selfish and Glutton."""


def heal(request: Heal, table: QuestTable) -> HealOutcome:
    """Heal with a skill, a bandage or a provision.

    Dice, for a skill: its roll, then the Wounds or the turns. For supplies: Selfish, then Glutton for the healer and
    for the patient.
    """
    healer = patient = Creature(table.seat(request.healer), request.circumstances)
    if request.target and table.seat(request.target) is not healer.seat:
        patient = Creature(table.seat(request.target), request.circumstances, bystander=True)
    patient.require("wounds")
    if patient.down and patient.sheet.is_monster:
        raise refusal(handles.WOUNDS, f"{patient} is dead.")
    if request.item:
        return _supply(healer, patient, table.rules.get(Supply, request.item))
    held = feature_of(healer, request.skill or "")
    if not any(change.gain == "wounds" for one in held.rule.tables for row in one.rows for change in row.then):
        raise refusal(held.rule, f"{held.rule.name} does not heal.")
    _, result = use_on(healer, held, [] if patient is healer else [patient])
    return HealOutcome(
        success=result.success, total=result.total, healed=result.healed, damage=result.damage, results=[result]
    )


def _supply(healer: Creature, patient: Creature, supply: Supply) -> HealOutcome:
    table = healer.table
    refuse_unaffordable(table, PURSES)
    healer.refuse_unless_able(f"use {with_article(supply.name)}")
    if not healer.sheet.supplies.get(supply.key):
        raise refusal(supply, f"{healer} has no {supply.name}: see supplies on the sheet.")
    misgivings = [] if patient is healer else triggered(healer, "giving_supplies")
    cravings = triggered(healer, "handling_food") if supply.food else []
    seconds = triggered(patient, "handling_food") if supply.food and patient is not healer else []
    healer.note_circumstances()
    before = patient.wounds
    results = [attempt.roll() for attempt in misgivings]
    if given := all(result.success for result in results):
        results += [attempt.roll() for attempt in cravings]
        if healer.sheet.supplies[supply.key]:
            consume(healer, supply, patient)
            results += [attempt.roll() for attempt in seconds]
        else:
            given = patient is healer
    healed = max(0, patient.wounds - before)
    table.say(f"{patient} regains {healed} Wounds." if given else f"{healer} does not hand over the {supply.name}.")
    return HealOutcome(success=given, total=None, healed=healed, damage=0, results=results)


ACTION = Action(
    heal,
    example={
        "healer": {"skills": ["herblore"], "stats": {"intelligence": 4}},
        "target": {"stats": {"wounds": 12}, "wounds": 5},
        "skill": "herblore",
    },
)
