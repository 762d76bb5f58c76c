"""Who acts first: a die for each side."""

from collections.abc import Sequence
from itertools import groupby

from app.engine.effects import Note, untraced
from app.engine.game import Rank
from app.games.wrm.mechanics.ability import can_act
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import traits

# Sides that are still level after so many rolls go in the order listed. A house rule's dice may always tie.
_MOST_ROLLS = 12

Sides = dict[str, list[WrmSeat]]


def by_side(seats: Sequence[WrmSeat], names: Sequence[str]) -> Sides:
    sides: Sides = {}
    for seat, name in zip(seats, names, strict=True):
        sides.setdefault(name, []).append(seat)
    return sides


def roll_off(sides: Sides, tries: int = _MOST_ROLLS) -> dict[str, Rank]:
    """Each side's roll, followed by those that broke its ties."""
    totals = {name: _roll_for(members) for name, members in sides.items()}
    ranks: dict[str, Rank] = {name: (total,) for name, total in totals.items()}
    for _, level in groupby(sorted(totals, key=totals.__getitem__, reverse=True), key=totals.__getitem__):
        tied = {name: sides[name] for name in level}
        if len(tied) > 1 and tries > 1:
            for name, more in roll_off(tied, tries - 1).items():
                ranks[name] += more
    return ranks


def _roll_for(members: list[WrmSeat]) -> int:
    keenest = max([one for one in members if can_act(one)] or members, key=_keenness)
    total = roll(keenest, keenest.table.rule(handles.INITIATIVE).dice, "initiative", _keenness(keenest, keenest.note))
    keenest.note(handles.INITIATIVE, f"Rolls {total} for the side")
    return total


def _keenness(seat: WrmSeat, note: Note = untraced) -> int:
    if not can_act(seat):
        return 0
    table, own, bonus = seat.table, traits(seat), 0
    if table.options.awareness_initiative and table.has(handles.AWARENESS):
        rule = table.rule(handles.AWARENESS)
        skill = table.rules.get(Skill, rule.skill)
        if own.can_use(skill):
            bonus = rule.amount
            note(rule.id, f"{skill.name} {bonus:+}")
    return own.adjust(bonus, "initiative", note=note)


def senses_danger(seat: WrmSeat) -> bool:
    own, needed = traits(seat), seat.table.rule(handles.SURPRISE).amount
    if can_act(seat) and (sense := own.first("roll", "surprise")) and sense.dice:
        total = roll(seat, sense.dice, "sixth sense")
        seat.note(sense.rule, f"{sense.name}: {total} against {needed}")
        if total >= needed:
            seat.note(handles.SURPRISE, "Is not surprised, and may act first")
            return True
    seat.note(handles.SURPRISE, "Is surprised")
    return False
