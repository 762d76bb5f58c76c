"""Talents that work once in a combat, when a request calls on them."""

from collections.abc import Sequence

from app.engine.effects import Effects
from app.engine.rules import Held
from app.engine.table import refusal
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Talent
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import Tags, traits

Called = Sequence[Held[Talent]]


def call_on(seat: WrmSeat, names: Sequence[str], chances: Sequence[tuple[str, Tags]]) -> Called:
    """The talents named, each of which must fit one of the call's `chances`: a target, and its tags."""
    called: list[Held[Talent]] = []
    for wanted in seat.table.rules.held(Talent, dict.fromkeys(names)):
        talent, own = wanted.rule, traits(seat)
        held = next((one for one in own.talents if one.rule is talent and wanted.choice in (None, one.choice)), None)
        if held is None:
            raise refusal(talent, f"{seat} does not have {wanted.name}.")
        if not talent.once_per_combat:
            raise refusal(talent, f"{talent.name} works by itself, so leave it out of `use`.")
        if talent.key in seat.sheet.used:
            raise refusal(talent, f"{seat} has already used {talent.name} in this combat.")
        if not any(Effects([held]).on(target, own.tags | tags, own.scores) for target, tags in chances):
            raise refusal(talent, f"{talent.name} does not apply to this action.")
        called.append(held)
    return called


def use_up(seat: WrmSeat, called: Called, effects: Effects, target: str, tags: Tags) -> Effects:
    """`effects`, and those of each called talent that is still unspent and applies here. That spends it."""
    for held in called:
        if held.rule.key not in seat.sheet.used and Effects([held]).on(target, tags, traits(seat).scores):
            mark_used(seat, held)
            effects = effects.plus(held)
    return effects


def give_back(seat: WrmSeat, used: tuple[str, ...]) -> None:
    """Once Fate has turned a hit into a miss. `used` is what was spent before the damage was rolled."""
    if seat.sheet.used != used:
        seat.change(handles.TALENTS, "A bonus to damage is not spent on a miss", used=used)


def mark_used(seat: WrmSeat, held: Held[Talent]) -> None:
    seat.change(held.rule, f"{held.name} is spent for this combat", used=(*seat.sheet.used, held.rule.key))
