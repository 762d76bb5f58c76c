"""Who acts first: a die for each side."""

from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

from pydantic import Field, StrictBool

from app.common.errors import Invalid
from app.common.models import Model, Name, Report
from app.common.names import hint
from app.engine.action import Action, Call, Secret
from app.engine.actors import Targeted
from app.engine.effects import Note
from app.engine.game import Combatant, Rank
from app.games.wrm.actions.examples import ELF
from app.games.wrm.actions.surprise import senses_danger
from app.games.wrm.character.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.character.tracing import untraced
from app.games.wrm.mechanics.conditions import traits
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules.kinds import Skill
from app.games.wrm.rules.procedures import AWARENESS, INITIATIVE

# Sides that are still level after so many rolls go in the order listed. A house rule's dice may always tie.
_MOST_ROLLS = 12

Sides = dict[str, list[WrmSeat]]


class Entrant(Model):
    """Someone in the fight."""

    actor: Targeted[WrmSheet]
    """Who it is."""
    side: Name | None = None
    """Those on one side share a roll. Default: a side of their own."""
    surprised: StrictBool = False
    """Whether they are about to be caught unawares."""


class Initiative(Call):
    """The start of a fight."""

    combatants: Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=200)]
    """Everyone in it."""
    first_side: Name | None = None
    """The side that obviously goes first, and so does not roll."""


class Place(Report):
    """One combatant's place in the order."""

    actor: str
    """The request's name for them."""
    side: str
    """Their side."""
    total: Secret[int]
    """The side's first roll. Null if it did not roll."""
    surprised: bool
    """Whether they were caught unawares, and so go after everyone who was not."""


class InitiativeOutcome(Report):
    """The order of turns."""

    order: list[Place]
    """Everyone, first to last."""
    first: int
    """The index in `combatants` of whoever acts first."""


def initiative(request: Initiative, table: WrmTable) -> InitiativeOutcome:
    """Roll 1d6 for each side, highest first. Sixth Sense may escape surprise, and then acts before anyone.

    Dice: Sixth Sense for each surprised combatant who has it, one die for each side in the order listed, and then
    the tied sides again, highest tie first.
    """
    seats = [table.seat(entrant.actor) for entrant in request.combatants]
    if len(set(seats)) < len(seats):
        raise Invalid("A character is listed twice.", at="/combatants")
    names = [entrant.side or seat.role for entrant, seat in zip(request.combatants, seats, strict=True)]
    sides, lead = _sides(seats, names), request.first_side
    if lead is not None and sides.pop(lead, None) is None:
        raise Invalid(f"No one is on a side '{lead}'.{hint(lead, names)}", at="/first_side")

    alertness = [
        (1 if senses_danger(seat) else -1) if entrant.surprised else 0
        for entrant, seat in zip(request.combatants, seats, strict=True)
    ]
    if lead:
        table.note(INITIATIVE, f"The situation puts {lead} first")
    ranks = _roll_off(sides) if len(sides) > 1 else dict.fromkeys(sides, ())
    order = sorted(
        range(len(seats)), key=lambda i: (alertness[i], names[i] == lead, ranks.get(names[i], ())), reverse=True
    )
    totals = {side: rolls[0] for side, rolls in ranks.items() if rolls}
    table.say(f"Order: {', '.join(seats[i].name for i in order)}.")
    return InitiativeOutcome(
        order=[
            Place(actor=seats[i].role, side=names[i], total=totals.get(names[i]), surprised=alertness[i] < 0)
            for i in order
        ],
        first=order[0],
    )


def rank(combatants: Sequence[Combatant[WrmSheet]], table: WrmTable) -> list[Rank]:
    """Whoever joins a side that has rolled shares its place."""
    known = {one.side: one.rank for one in combatants if one.rank is not None}
    new = [one for one in combatants if one.side not in known]
    known |= _roll_off(_sides([one.seat for one in new], [one.side for one in new]))
    return [known[one.side] if one.rank is None else one.rank for one in combatants]


def _sides(seats: Sequence[WrmSeat], names: Sequence[str]) -> Sides:
    sides: Sides = {}
    for seat, name in zip(seats, names, strict=True):
        sides.setdefault(name, []).append(seat)
    return sides


def _roll_off(sides: Sides, tries: int = _MOST_ROLLS) -> dict[str, Rank]:
    """Each side's roll, followed by those that broke its ties."""
    totals = {name: _roll_for(members) for name, members in sides.items()}
    ranks: dict[str, Rank] = {name: (total,) for name, total in totals.items()}
    for _, level in groupby(sorted(totals, key=totals.__getitem__, reverse=True), key=totals.__getitem__):
        tied = {name: sides[name] for name in level}
        if len(tied) > 1 and tries > 1:
            for name, more in _roll_off(tied, tries - 1).items():
                ranks[name] += more
    return ranks


def _roll_for(members: list[WrmSeat]) -> int:
    keenest = max(members, key=_keenness)
    total = roll(keenest, keenest.table.rule(INITIATIVE).dice, "initiative", _keenness(keenest, keenest.note))
    keenest.note(INITIATIVE, f"Rolls {total} for the side")
    return total


def _keenness(seat: WrmSeat, note: Note = untraced) -> int:
    table, own, bonus = seat.table, traits(seat), 0
    if table.options.awareness_initiative and table.has(AWARENESS):
        rule = table.rule(AWARENESS)
        skill = table.rules.get(Skill, rule.skill)
        if own.can_use(skill):
            bonus = rule.amount
            note(rule.id, f"{skill.name} {bonus:+}")
    return own.adjust(bonus, "initiative", note=note)


ACTION = Action(
    initiative, example={"combatants": [{"actor": ELF, "side": "party"}, {"actor": "npc:wolf", "side": "pack"}]}
)
