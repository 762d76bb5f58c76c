"""Getting HP and mana back."""

from app.common.models import Report
from app.engine.action import Secret
from app.engine.mechanics.traits import NO_TAGS
from app.engine.table import Cited
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import Tags, traits


class RecoveryOutcome(Report):
    """What came back. Neither goes past its maximum."""

    healed: Secret[int]
    """The HP regained."""
    mana: Secret[int]
    """The mana regained."""


def refuse_if_past_healing(seat: WrmSeat, tags: Tags = NO_TAGS) -> None:
    own = traits(seat)
    own.refuse_if_forbidden("healing", f"healing {seat}", tags)


def restore_hp(seat: WrmSeat, amount: int, tags: Tags = NO_TAGS) -> int:
    """How much of it was needed. Damage that is only noted down goes first."""
    amount = max(0, traits(seat).adjust(amount, "healing", tags, seat.note))
    sheet, forgiven = seat.sheet, 0
    if sheet.deferred_damage:
        forgiven = min(amount, sheet.deferred_damage)
        tally = sheet.deferred_damage - forgiven
        seat.change(handles.HEALING, f"{forgiven} noted damage is healed: {tally} left", deferred_damage=tally)
    regained = min(amount - forgiven, max(0, sheet.figures.max_hp - sheet.hp))
    seat.change(handles.HEALING, f"Regains {regained} HP: now {sheet.hp + regained}", hp=sheet.hp + regained)
    return forgiven + regained


def restore_mana(seat: WrmSeat, amount: int, rule: Cited) -> int:
    """How much of it was needed."""
    sheet = seat.sheet
    regained = max(0, min(amount, sheet.figures.max_mana - sheet.mana))
    seat.change(rule, f"Regains {regained} mana: now {sheet.mana + regained}", mana=sheet.mana + regained)
    return regained
