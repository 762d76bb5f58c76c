"""Putting mana and spells into an implement."""

from app.common.models import Count, Report, Several
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.casting import implement_of
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import SpellName
from app.games.wrm.sheet import WrmSheet, WrmTable


class Charge(Call):
    """One character puts mana or spells into an implement."""

    caster: Acting[WrmSheet]
    """Its holder."""
    mana: Trusted[Count] = 0
    """The mana to add to it."""
    spells: Trusted[Several[SpellName] | None] = None
    """The spells to store, in place of those that it has. Default: no change."""


class ChargeOutcome(Report):
    """What charging took."""

    cost: int
    """The caster's own mana that was spent."""
    stored: int
    """The mana now in the implement."""


def charge(request: Charge, table: WrmTable) -> ChargeOutcome:
    """Store mana in an implement, at 2 for 1, or change the spells in it."""
    caster, rule = table.seat(request.caster), table.rule(handles.IMPLEMENT)
    own, implement = require_able(caster, calm=True), implement_of(caster)
    stored, cost = implement.mana + request.mana, request.mana * rule.charging_cost
    spells = implement.spells if request.spells is None else tuple(dict.fromkeys(request.spells))
    own.refuse_if_forbidden("cast", "charging an implement")
    if stored > (capacity := implement.level * rule.mana_per_level):
        raise refusal(rule, f"The implement holds at most {capacity} mana, and has {implement.mana}.")
    if cost > caster.sheet.mana:
        raise refusal(rule, f"Storing {request.mana} mana takes {cost}, and {caster} has {caster.sheet.mana}.")
    if unknown := [name for name in request.spells or () if name not in caster.sheet.spells]:
        raise refusal(rule, f"{caster} does not know {table.rules.get(Spell, unknown[0]).name}.")
    if sum(table.rules.get(Spell, name).circle for name in spells) > (most := implement.level * rule.circles_per_level):
        raise refusal(rule, f"The circles of the implement's spells may add up to {most}.")
    charged = implement.but(mana=stored, spells=spells)
    caster.change(rule, f"Pays {cost} mana to store {request.mana}", mana=caster.sheet.mana - cost, implement=charged)
    table.say(f"{caster} charges the implement to {stored} mana.")
    return ChargeOutcome(cost=cost, stored=stored)


ACTION = Action(
    charge,
    example={
        "caster": {
            "name": "Ilya",
            "attributes": {"warrior": 2, "rogue": 3, "mage": 5},
            "skills": ["thaumaturgy"],
            "spells": ["lightning_bolt"],
            "implement": {"level": 2},
        },
        "mana": 4,
        "spells": ["lightning_bolt"],
    },
    rolls=False,
    needs=handles.IMPLEMENT,
    timing=between_fights,
)
