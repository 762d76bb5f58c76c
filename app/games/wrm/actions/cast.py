"""Casting a spell."""

from pydantic import StrictBool

from app.common.models import Count
from app.engine.action import Action
from app.engine.actors import Acting
from app.engine.table import refusal
from app.engine.trust import Trusted
from app.games.wrm.mechanics.casting import (
    Spellcasting,
    Working,
    implement_of,
    prepare,
    price,
    roll_casting,
    spell_difficulty,
)
from app.games.wrm.mechanics.harm import lose_hp
from app.games.wrm.mechanics.spell_effects import CastOutcome, describe, take_effect
from app.games.wrm.mechanics.turns import as_the_turns_deed
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable
from app.games.wrm.traits import traits


class Cast(Spellcasting):
    """One character casts a spell."""

    caster: Acting[WrmSheet]
    """Who casts it."""
    hp: Trusted[Count] = 0
    """The HP that a Blood Mage pays in place of mana."""
    from_implement: Trusted[StrictBool] = False
    """Casts a spell stored in the implement, which pays for all but the enhancement."""


def cast(request: Cast, table: WrmTable) -> CastOutcome:
    """A Mage check against the spell's difficulty. On a success it is paid for, and lands on its targets.

    Dice: the casting check. Then any touch attack, the damage (once for all targets), the healing, and any duration.
    """
    caster = table.seat(request.caster)
    working = prepare(request, caster)
    cost = price(working)
    stored = _from_implement(working, cost.spell) if request.from_implement else 0
    mana = _after_blood(working, request.hp, cost.total - stored)
    if mana > caster.sheet.mana:
        raise refusal(handles.CASTING, f"{working.spell.name} takes {mana} mana, and {caster} has {caster.sheet.mana}.")

    def pay() -> None:
        if stored and (implement := caster.sheet.implement):
            drained = implement.but(mana=implement.mana - stored)
            caster.change(handles.IMPLEMENT, f"The implement pays {stored} mana", implement=drained)
        caster.change(handles.CASTING, f"Pays {mana} mana", mana=caster.sheet.mana - mana)
        if request.hp:
            lose_hp(caster, request.hp, handles.BLOOD, f"Pays {request.hp} HP")

    difficulty = spell_difficulty(working)
    total = roll_casting(working, difficulty)
    outcome = CastOutcome(success=total >= difficulty, total=total, difficulty=difficulty, cost=cost.total)
    if outcome.success:
        take_effect(working, outcome, pay)
    verb = "casts" if outcome.success else "fails to cast"
    table.say(f"{caster} {verb} {working.spell.name}: {describe(outcome, working)}.")
    return outcome


def _from_implement(working: Working, cost: int) -> int:
    implement, spell = implement_of(working.caster), working.spell
    if spell.key not in implement.spells:
        raise refusal(handles.IMPLEMENT, f"{spell.name} is not stored in the implement.")
    if implement.mana < cost:
        raise refusal(handles.IMPLEMENT, f"{spell.name} takes {cost} mana, and the implement has {implement.mana}.")
    return cost


def _after_blood(working: Working, hp: int, cost: int) -> int:
    """The mana that is still owed."""
    if not hp:
        return cost
    caster, own = working.caster, traits(working.caster)
    rule, gift = (
        caster.table.rule(handles.BLOOD),
        own.first("allow", "blood_magic", working.casting_tags),
    )
    if gift is None:
        raise refusal(rule, f"{caster} is no Blood Mage, and cannot pay with HP.")
    if hp > (most := min(caster.sheet.hp, -(-cost // rule.mana_per_hp))):
        raise refusal(rule, f"{caster} can put at most {most} HP into this spell.")
    caster.note(gift.rule, f"{gift.name}: {hp} HP stand in for {hp * rule.mana_per_hp} mana")
    return max(0, cost - hp * rule.mana_per_hp)


ACTION = Action(
    cast,
    example={
        "caster": {
            "name": "Ilya",
            "attributes": {"warrior": 2, "rogue": 3, "mage": 5},
            "skills": ["thaumaturgy"],
            "spells": ["lightning_bolt"],
        },
        "spell": "lightning_bolt",
        "enhancement": 1,
        "targets": ["npc:bandit"],
    },
    timing=as_the_turns_deed,
)
