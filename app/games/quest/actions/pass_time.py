"""Moving the clock on."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from app.common.models import Count, Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.references import Flaws
from app.engine.trust import Untrusted
from app.games.quest.mechanics import clock
from app.games.quest.mechanics.clock import Turn
from app.games.quest.mechanics.creature import Circumstances, Creature, creatures
from app.games.quest.mechanics.settlements import pass_days, seek_entry
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.tables import TableRoll
from app.games.quest.mechanics.triggers import require_for
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.tables import Trigger
from app.games.quest.sheet import Face, QuestSheet, QuestTable

_SIZES = ("village", "town", "city")
Span = Annotated[int, Field(strict=True, ge=0, le=30)]


class PassTime(Call):
    """Time passes for some warriors and monsters. Whatever is asked for happens in the order of these fields."""

    actors: Annotated[tuple[Targeted[QuestSheet], ...], Field(min_length=1, max_length=50)]
    """Everyone it passes for."""
    end_combat: Untrusted[StrictBool] = False
    """Ends the turn and the combat: Fear, Berserk and the count of kills."""
    enter_settlement: Untrusted[StrictBool] = False
    """Starts a visit, to a town unless another size is stated. The action `visit` has the full rules."""
    days: Untrusted[Count] = 0
    """Starts this many days. State `village`, `town` or `city` for the rolls and costs of a settlement."""
    new_adventure: Untrusted[StrictBool] = False
    """Restores Wounds and all uses, and rolls Luck, Faith, stored power and the unlucky number afresh."""
    turns: Untrusted[Span] = 0
    """Ends a turn and starts the next with its power die, this many times."""
    rounds: Untrusted[Span] = 0
    """The same as `turns`, in the word that every game takes. They add up."""
    minutes: Untrusted[Count] = 0
    """The game counts none, so any are assumed to end the combat and all that is counted in turns."""
    hours: Untrusted[Annotated[int, Field(strict=True, ge=0, le=720)]] = 0
    """As `minutes`. Each whole 24 hours is one of `days`."""
    power_die: Untrusted[Face | None] = None
    """With `turns: 1`: the power die, if it was rolled elsewhere."""
    living_cost: Untrusted[Count] = 0
    """With `days`: the gold that each warrior spends a day."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts, such as `town`."""

    @property
    def all_turns(self) -> int:
        return self.turns + self.rounds

    @property
    def all_days(self) -> int:
        return self.days + (self.hours * 60 + self.minutes) // (24 * 60)

    @model_validator(mode="after")
    def _passes_some(self) -> Self:
        spans = (self.days, self.hours, self.minutes, self.all_turns)
        if not (self.end_combat or self.enter_settlement or self.new_adventure or any(spans)):
            raise ValueError("Give at least one of turns, end_combat, enter_settlement, days and new_adventure")
        if self.power_die and self.all_turns != 1:
            raise ValueError("'power_die' goes with turns: 1")
        if self.living_cost and not self.all_days:
            raise ValueError("'living_cost' goes with days")
        return self


class PassTimeOutcome(Report):
    """What the time brought."""

    power_die: int | None
    """That of the turn now begun, if one was."""
    events: int
    """Unexpected Events, over all the turns."""
    turns: list[Turn]
    """One entry for each turn begun."""
    results: list[TableRoll]
    """The rolls of feats and flaws, such as Lucky and Absent Minded."""
    turned_away: list[str]
    """The request's names for those who were not let into the settlement."""


def pass_time(request: PassTime, table: QuestTable) -> PassTimeOutcome:
    """Pass turns, a combat, days or an adventure.

    Dice, actor by actor within each step: regeneration as the combat ends; bribes on entering a settlement; each
    day's flaws; the adventure's feats, flaws and stored power; and for each turn regeneration, the power die, then
    Loud's dice.
    """
    party = creatures(table, request.actors, request.circumstances)
    is_sized = not set(_SIZES).isdisjoint(request.circumstances) or not table.rules.find(("circumstance",), "town")
    in_town = request.circumstances + (() if is_sized or not request.enter_settlement else ("town",))
    outside = tuple(one for one in request.circumstances if one not in _SIZES)
    refuse_unaffordable(table, PURSES)
    _require([Creature(one.seat, in_town) for one in party], request)
    party[0].note_circumstances()
    results: list[TableRoll] = []
    if request.end_combat:
        clock.end_turn(party)
        clock.end_combat(party)
        _announce(table, "The combat ends.")
    if request.minutes or request.hours:
        clock.pass_a_while(party)
        _announce(table, "Some time goes by.")
    turned_away = []
    if request.enter_settlement:
        _announce(table, "The party comes to the settlement.")
        if in_town != request.circumstances:
            table.note(handles.TIME, "No size is stated, so a town is assumed")
        for index, one in enumerate(party):
            party[index] = Creature(one.seat, in_town)
            is_in, rolled = seek_entry(party[index])
            results += rolled
            if not is_in:
                party[index] = Creature(one.seat, outside)
                turned_away.append(one.seat.role)
    if request.all_days:
        _announce(table, "A new day begins." if request.all_days == 1 else f"{request.all_days} days go by.")
    if request.all_days:
        results += pass_days(table, party, request.all_days, request.living_cost, outside=turned_away)
    if request.new_adventure:
        _announce(table, "A new adventure begins.")
        results += clock.start_adventure(party)
    turns = []
    for number in range(1, request.all_turns + 1):
        with table.step(f"turn{number}"):
            clock.end_turn(party)
            turns.append(clock.start_turn(table, party, request.power_die))
    events = sum(turn.events for turn in turns)
    if turns:
        table.say(clock.announce(turns[-1].power_die, events))
    return PassTimeOutcome(
        power_die=turns[-1].power_die if turns else None,
        events=events,
        turns=turns,
        results=results,
        turned_away=turned_away,
    )


def _announce(table: QuestTable, sentence: str) -> None:
    table.note(handles.TIME, sentence.removesuffix("."))
    table.say(sentence)


def _require(party: list[Creature], request: PassTime) -> None:
    asked: dict[Trigger, int] = {
        "enter_settlement": request.enter_settlement,
        "new_day": request.all_days,
        "new_adventure": request.new_adventure,
    }
    for creature in party:
        for trigger in filter(asked.get, asked):
            require_for(creature, trigger)


def _stated_faces(request: PassTime, table: QuestTable) -> Flaws:
    if request.power_die:
        yield ("power_die",), "the power die"


ACTION = Action(
    pass_time,
    example={"actors": [{"feats": ["lucky"], "flaws": ["loud"]}], "new_adventure": True, "turns": 1},
    stated_faces=_stated_faces,
)
