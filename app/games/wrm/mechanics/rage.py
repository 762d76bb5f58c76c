"""What going into a rage and coming out of one do to a sheet."""

from app.engine.mechanics.conditions import lift
from app.engine.table import Cited
from app.games.wrm.mechanics.conditions import full_hp, inflict, lasting, stop_sustaining
from app.games.wrm.mechanics.harm import lose_hp
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import traits


def begin_rage(seat: WrmSeat, note: str | None = None) -> None:
    rage, usual = seat.table.rule(handles.BERSERK), full_hp(seat)
    inflict(seat, lasting(rage.key, note=note), rage, f"Is now: {rage.name}")
    stop_sustaining(seat, handles.NO_MAGIC)
    for attribute in ("warrior", "mage"):
        traits(seat).adjust(getattr(seat.sheet.attributes, attribute), attribute, note=seat.note)
    seat.note(handles.TARGETING, "Must attack the nearest enemy, in close combat")
    if (gain := full_hp(seat) - usual) > 0 and seat.sheet.hp:
        seat.change(handles.BERSERKER, f"HP {gain:+} while the rage lasts", hp=seat.sheet.hp + gain)


def end_rage(seat: WrmSeat, why: Cited) -> int:
    """Returns the noted damage, which lands now. Any HP that the rage lent go too."""
    damage, raging = seat.sheet.deferred_damage, full_hp(seat)
    lift(seat, seat.sheet.under(seat.table.rule(handles.BERSERK).key), why, "The rage ends")
    lost = damage + max(0, raging - full_hp(seat))
    seat.change(handles.DEFERRED_DAMAGE, f"{damage} noted damage lands", deferred_damage=0)
    lose_hp(seat, lost, handles.COLLAPSE, f"Drops, and loses {lost} HP")
    return damage
