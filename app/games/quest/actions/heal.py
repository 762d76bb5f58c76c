"""Healing, by a skill or with supplies."""

from typing import Any, Self

from pydantic import model_validator

from app.common.models import Report
from app.common.names import with_article
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Acting, Targeted
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.timing import Allowed, Turn, once
from app.engine.trust import Trusted, Untrusted
from app.games.common.forms import Healing, healing_of
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.creature import Circumstances, Creature
from app.games.quest.mechanics.healing import consume, restore
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.tables import TableRoll, feature_of, use_on
from app.games.quest.mechanics.triggers import triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.gear import Supply
from app.games.quest.rules.names import SupplyName, TraitName
from app.games.quest.sheet import QuestSheet, QuestTable


class Heal(Call):
    """Someone tends a companion, or themselves. Give one of `skill`, `item` and `amount`."""

    healer: Acting[QuestSheet] | None = None
    """Who does it. An `amount` needs none, and then only the GM can commit it."""
    target: Targeted[QuestSheet] | None = None
    """The patient. Default: the healer."""
    skill: Trusted[TraitName | None] = None
    """Any that heals: `hypnosis`, `emergency_healing`, `herblore`."""
    item: Trusted[SupplyName | None] = None
    """One of the healer's supplies to use up: `bandage`, `provision`."""
    amount: Untrusted[Healing | None] = None
    """Wounds that the GM restores: a number, or dice such as `1d6`."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts, such as `monsters_nearby`."""

    @model_validator(mode="after")
    def _one_means(self) -> Self:
        if [self.skill, self.item, self.amount].count(None) != 2:
            raise ValueError("Give exactly one of skill and item, or else an amount")
        return self

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not (self.healer or (self.target and self.amount is not None)):
            yield ("healer",), "This field is required."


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
    """Heal with a skill, a bandage, a provision or an amount.

    Dice, for a skill: its roll, then the Wounds or the turns. For supplies: Selfish, then Glutton for the healer and
    for the patient.
    """
    first = request.healer or request.target
    assert first
    healer = patient = Creature(table.seat(first), request.circumstances)
    if request.target and table.seat(request.target) is not healer.seat:
        patient = Creature(table.seat(request.target), request.circumstances, bystander=True)
    patient.require("wounds")
    if patient.down and patient.sheet.is_monster:
        raise refusal(handles.WOUNDS, f"{patient} is dead.")
    if request.amount is not None:
        if request.healer:
            require_able(healer, "heal", calm=True)
        healed = restore(patient, healing_of(table, request.amount), handles.WOUNDS)
        table.say(f"{patient} regains {healed} Wounds.")
        return HealOutcome(success=True, total=None, healed=healed, damage=0, results=[])
    if request.item:
        return _supply(healer, patient, table.rules.get(Supply, request.item))
    held = feature_of(healer, request.skill or "")
    if not held.rule.heals:
        raise refusal(held.rule, f"{held.rule.name} does not heal.")
    _, result = use_on(healer, held, [] if patient is healer else [patient])
    return HealOutcome(
        success=result.success, total=result.total, healed=result.healed, damage=result.damage, results=[result]
    )


def _supply(healer: Creature, patient: Creature, supply: Supply) -> HealOutcome:
    table = healer.table
    refuse_unaffordable(table, PURSES)
    require_able(healer, f"use {with_article(supply.name)}", calm=True)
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


def _timing(request: Heal, table: QuestTable, turn: Turn) -> Allowed:
    if request.skill and request.healer:
        return once(turn, f"try at {feature_of(Creature(table.seat(request.healer)), request.skill).rule.name}")
    return once(turn, "use of supplies")


ACTION = Action(
    heal,
    example={
        "healer": {"skills": ["herblore"], "stats": {"intelligence": 4}},
        "target": {"stats": {"wounds": 12}, "wounds": 5},
        "skill": "herblore",
    },
    timing=_timing,
)
