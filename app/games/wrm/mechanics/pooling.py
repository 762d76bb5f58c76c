"""Who pays what for a ritual: mana, blood and sacrifice."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import StrictBool

from app.common.models import Count, Model, Report
from app.engine.action import Secret
from app.engine.actors import Paying
from app.engine.table import refusal
from app.engine.trust import Trusted
from app.games.wrm.mechanics.ability import can_act, require_able, require_alive
from app.games.wrm.mechanics.casting import Working
from app.games.wrm.mechanics.conditions import inflict, lasting
from app.games.wrm.mechanics.harm import lose_hp
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSeat, WrmSheet
from app.games.wrm.traits import traits


class Participant(Model):
    """Someone in a ritual, and what they offer."""

    actor: Paying[WrmSheet]
    """Who it is."""
    mana: Trusted[Count | None] = None
    """The most mana that they give. Default: all that they have, or for a sacrifice none."""
    hp: Trusted[Count] = 0
    """The most HP that a Blood Mage may turn into mana."""
    sacrifice: Trusted[StrictBool] = False
    """Whether they are killed for their mana, which happens even if the ritual then fails."""


class Payment(Report):
    """What one participant gave."""

    actor: str
    """The request's name for them."""
    mana: Secret[int]
    """The mana that they lost."""
    hp: Secret[int]
    """The HP that they lost."""
    sacrificed: bool
    """Whether they were killed."""
    worth: Secret[int]
    """What all that counted for, in mana."""


class Gift(NamedTuple):
    """Mana and HP given up, and what they are worth in the pool."""

    mana: int = 0
    hp: int = 0
    worth: int = 0


class Share(NamedTuple):
    """One participant's part of the cost."""

    seat: WrmSeat
    offering: Gift
    """Taken only if the ritual succeeds."""
    death: Gift | None
    """Taken from a sacrifice, whatever comes of the ritual."""


def share_out(working: Working, participants: Sequence[Participant], cost: int) -> list[Share]:
    """Only what is needed is taken: sacrifices first, then mana, then HP, each in the order listed."""
    table = working.caster.table
    offers = [(table.seat(one.actor), one) for one in participants]
    _refuse_unfit(working, offers)
    deaths = {seat: _death(seat, offer) for seat, offer in offers if offer.sacrifice}
    owed = cost - sum(death.worth for death in deaths.values())

    mana: dict[WrmSeat, Gift] = {}
    for seat, offer in offers:
        offered = (0 if offer.sacrifice else seat.sheet.mana) if offer.mana is None else offer.mana
        rate = _mana_rate(working, seat)
        worth = max(0, min(owed, offered // rate))
        mana[seat], owed = Gift(mana=worth * rate, worth=worth), owed - worth

    per_hp, shares = table.rule(handles.BLOOD).mana_per_hp, []
    if table.options.sacrifice_yield == "all_blood" and table.has(handles.SACRIFICE):
        per_hp *= table.rule(handles.SACRIFICE).factor
    for seat, offer in offers:
        hp = max(0, min(offer.hp, -(-owed // per_hp)))
        owed -= hp * per_hp
        offering = Gift(mana[seat].mana, hp, mana[seat].worth + hp * per_hp)
        shares.append(Share(seat, offering, deaths.get(seat)))
    if owed > 0:
        raise refusal(handles.POOL, f"The ritual costs {cost} mana, and the offers fall {owed} short.")
    return shares


def kill_victims(shares: Sequence[Share]) -> None:
    for seat, _, death in shares:
        if death:
            left = seat.sheet.mana - death.mana
            seat.change(handles.SACRIFICE, f"Is sacrificed, for {death.worth} mana", hp=0, mana=left)
            inflict(seat, lasting(seat.table.rule(handles.DEAD).key), handles.DEAD, "Is dead")


def collect(shares: Sequence[Share]) -> None:
    for seat, (mana, hp, worth), _ in shares:
        if mana:
            seat.change(handles.POOL, f"Gives {mana} mana", mana=seat.sheet.mana - mana)
        if hp:
            lose_hp(seat, hp, handles.RITUAL_BLOOD, f"Gives {hp} HP")
        if worth:
            seat.note(handles.POOL, f"Adds {worth} to the pool")


def payment(share: Share, success: bool) -> Payment:
    death, offering = share.death or Gift(), share.offering if success else Gift()
    return Payment(
        actor=share.seat.role,
        mana=death.mana + offering.mana,
        hp=death.hp + offering.hp,
        sacrificed=share.death is not None,
        worth=death.worth + offering.worth,
    )


def _mana_rate(working: Working, seat: WrmSeat) -> int:
    """How much of their mana makes one in the pool."""
    rate = max(1, traits(seat).adjust(1, "base_cost", working.casting_tags))
    if rate == 1 or seat is working.caster:
        return 1
    halved = seat.table.options.no_talent_in_ritual == "half"
    seat.note(handles.POOL_NO_TALENT, f"{rate} of their mana count as 1" if halved else "Their mana counts in full")
    return rate if halved else 1


def _death(seat: WrmSeat, offer: Participant) -> Gift:
    table, sheet = seat.table, seat.sheet
    reading = table.options.sacrifice_yield
    mana = sheet.mana if reading in ("hp_and_mana", "mana") else 0
    if offer.hp or (mana and offer.mana):
        raise refusal(handles.SACRIFICE, f"The sacrifice already takes all that {seat} offers besides.")
    life = 0 if reading == "mana" else sheet.hp * table.rule(handles.BLOOD).mana_per_hp
    worth = table.rule(handles.SACRIFICE).factor * (life + mana)
    return Gift(mana, sheet.hp, worth)


def _refuse_unfit(working: Working, offers: list[tuple[WrmSeat, Participant]]) -> None:
    table = working.caster.table
    for seat, offer in offers:
        require_alive(seat)
        if not offer.sacrifice or offer.mana:
            require_able(seat, working.casting_tags, calm=True)
        if (offer.mana or 0) > seat.sheet.mana:
            raise refusal(handles.POOL, f"{seat} does not have {offer.mana} mana to offer.")
        if offer.hp and not offer.sacrifice and seat.sheet.hp - offer.hp < table.rule(handles.RITUAL_BLOOD).least_hp:
            raise refusal(
                handles.RITUAL_BLOOD, f"Giving {offer.hp} HP would leave {seat} too few. That takes a sacrifice."
            )
    victims = [seat for seat, offer in offers if offer.sacrifice]
    if victims and (working.caster in victims or len(victims) > table.rule(handles.SACRIFICE).victims):
        most = table.rule(handles.SACRIFICE).victims
        raise refusal(handles.SACRIFICE, f"No more than {most} can be sacrificed, and never the leader.")
    if working.spell.healing and set(victims).intersection(working.targets):
        raise refusal(handles.SACRIFICE, "A sacrifice is past healing.")
    if victims or any(offer.hp for _, offer in offers):
        _find_blood_mage(working, [seat for seat, _ in offers], bool(victims))


def _find_blood_mage(working: Working, seats: list[WrmSeat], killing: bool) -> None:
    rule = working.caster.table.rule(handles.SACRIFICE) if killing else working.caster.table.rule(handles.RITUAL_BLOOD)
    for seat in filter(can_act, seats):
        own = traits(seat)
        if gift := own.first("allow", "blood_magic", working.casting_tags):
            seat.note(gift.rule, f"{gift.name}: can turn anyone's HP into mana")
            return
    raise refusal(rule, "Only with a Blood Mage among the participants can HP become mana.")
