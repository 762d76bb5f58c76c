"""Casting a spell, ending one, and charging an implement."""

from pydantic import StrictBool

from app.common.models import Count, Report, Several
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.games.wrm.character.sheet import Implement, WrmSeat, WrmSheet, WrmTable
from app.games.wrm.mechanics.conditions import has_condition, lift, ready, traits
from app.games.wrm.mechanics.harm import lose_hp
from app.games.wrm.mechanics.spell_effects import CastOutcome, describe, take_effect
from app.games.wrm.mechanics.spellwork import Spellcasting, Working, prepare, price, roll_casting, spell_difficulty
from app.games.wrm.rules.names import SpellName
from app.games.wrm.rules.procedures import BLOOD, CASTING, IMPLEMENT
from app.games.wrm.rules.spell import Spell


class Cast(Spellcasting):
    """One character casts a spell."""

    caster: Acting[WrmSheet]
    """Who casts it."""
    hp: Count = 0
    """The HP that a Blood Mage pays in place of mana."""
    from_implement: StrictBool = False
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
        raise refusal(CASTING, f"{working.spell.name} takes {mana} mana, and {caster} has {caster.sheet.mana}.")

    def pay() -> None:
        if stored and (implement := caster.sheet.implement):
            drained = implement.but(mana=implement.mana - stored)
            caster.change(IMPLEMENT, f"The implement pays {stored} mana", implement=drained)
        caster.change(CASTING, f"Pays {mana} mana", mana=caster.sheet.mana - mana)
        if request.hp:
            lose_hp(caster, request.hp, BLOOD, f"Pays {request.hp} HP")

    difficulty = spell_difficulty(working)
    total = roll_casting(working, difficulty)
    outcome = CastOutcome(success=total >= difficulty, total=total, difficulty=difficulty, cost=cost.total)
    if outcome.success:
        take_effect(working, outcome, pay)
    verb = "casts" if outcome.success else "fails to cast"
    table.say(f"{caster} {verb} {working.spell.name}: {describe(outcome, working)}.")
    return outcome


def _implement_of(seat: WrmSeat) -> Implement:
    rule = seat.table.rule(IMPLEMENT)
    if seat.sheet.implement is None:
        raise refusal(rule, f"{seat} has no implement.")
    return seat.sheet.implement


def _from_implement(working: Working, cost: int) -> int:
    implement, spell = _implement_of(working.caster), working.spell
    if spell.key not in implement.spells:
        raise refusal(IMPLEMENT, f"{spell.name} is not stored in the implement.")
    if implement.mana < cost:
        raise refusal(IMPLEMENT, f"{spell.name} takes {cost} mana, and the implement has {implement.mana}.")
    return cost


def _after_blood(working: Working, hp: int, cost: int) -> int:
    """The mana that is still owed."""
    if not hp:
        return cost
    caster, own = working.caster, traits(working.caster)
    rule, gift = caster.table.rule(BLOOD), own.effects.first("allow", "blood_magic", own.tags | working.casting_tags)
    if gift is None:
        raise refusal(rule, f"{caster} is no Blood Mage, and cannot pay with HP.")
    if hp > (most := min(caster.sheet.hp, -(-cost // rule.mana_per_hp))):
        raise refusal(rule, f"{caster} can put at most {most} HP into this spell.")
    caster.note(gift.rule, f"{gift.name}: {hp} HP stand in for {hp * rule.mana_per_hp} mana")
    return max(0, cost - hp * rule.mana_per_hp)


class Dismiss(Call):
    """One character lets a spell end."""

    actor: Acting[WrmSheet]
    """Whoever the spell is on."""
    spell: SpellName
    """A spell among their `conditions`."""


class DismissOutcome(Report):
    """What ended."""

    spell: str
    """The spell."""


def dismiss(request: Dismiss, table: WrmTable) -> DismissOutcome:
    """End a spell that is on the actor, or stop sustaining it."""
    actor, spell = table.seat(request.actor), table.rules.get(Spell, request.spell)
    ready(actor)
    if not has_condition(actor, spell.key):
        raise refusal(spell, f"{spell.name} is not at work on {actor}.")
    lift(actor, spell.key, spell, f"{spell.name} is dismissed")
    table.say(f"{actor} ends {spell.name}.")
    return DismissOutcome(spell=spell.key)


class Charge(Call):
    """One character puts mana or spells into an implement."""

    caster: Acting[WrmSheet]
    """Its holder."""
    mana: Count = 0
    """The mana to add to it."""
    spells: Several[SpellName] | None = None
    """The spells to store, in place of those that it has. Default: no change."""


class ChargeOutcome(Report):
    """What charging took."""

    cost: int
    """The caster's own mana that was spent."""
    stored: int
    """The mana now in the implement."""


def charge(request: Charge, table: WrmTable) -> ChargeOutcome:
    """Store mana in an implement, at 2 for 1, or change the spells in it."""
    caster, rule = table.seat(request.caster), table.rule(IMPLEMENT)
    own, implement = ready(caster), _implement_of(caster)
    stored, cost = implement.mana + request.mana, request.mana * rule.charging_cost
    spells = implement.spells if request.spells is None else tuple(dict.fromkeys(request.spells))
    own.effects.refuse_if_forbidden("cast", own.tags, "charging an implement")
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


_MAGE = {
    "name": "Ilya",
    "attributes": {"warrior": 2, "rogue": 3, "mage": 5},
    "skills": ["thaumaturgy"],
    "spells": ["lightning_bolt"],
}

ACTIONS = [
    Action(cast, example={"caster": _MAGE, "spell": "lightning_bolt", "enhancement": 1, "targets": ["npc:bandit"]}),
    Action(
        dismiss, example={"actor": _MAGE | {"conditions": [{"name": "levitation"}]}, "spell": "levitation"}, rolls=False
    ),
    Action(
        charge,
        example={"caster": _MAGE | {"implement": {"level": 2}}, "mana": 4, "spells": ["lightning_bolt"]},
        rolls=False,
        needs=IMPLEMENT,
    ),
]
