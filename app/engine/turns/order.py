"""A fight's order, its turn, and each combatant's clock."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.engine.turns.clock import Clock
from app.engine.turns.lineup import Lineup, Standing, Standings

Places = list[dict[str, Any]]


def ids_in(places: Places) -> list[str]:
    return [place["character"] for place in places]


class Running(NamedTuple):
    """An encounter that is under way."""

    round: int
    ids: Collection[str]


@dataclass(eq=False)
class TurnOrder:
    encounter: str
    lineup: Lineup
    places: Places
    clocks: dict[str, Clock]
    """Those of the places that have one are the combatants."""
    round: int
    turn: str | None
    party: dict[str, int]

    def __post_init__(self) -> None:
        self.combatants = {
            place["character"]: Standing(place["side"], None if place["rank"] is None else tuple(place["rank"]))
            for place in self.places
            if place["character"] in self.clocks
        }

    def rank_all(self, first_side: str | None, escapes: Mapping[str, bool]) -> None:
        """Whoever `escapes` surprise, then the first side, then the rest by their rolls, and the surprised last."""
        alert = {one: 1 if does else -1 for one, does in escapes.items()}
        ranks = self._ranks(
            {one: Standing(each.side, () if each.side == first_side else None) for one, each in self.combatants.items()}
        )
        places = []
        for place in self.places:
            one, is_first = place["character"], place["side"] == first_side
            marks = {"lead": is_first, "surprise": alert.get(one), "unseen": place.get("unseen")}
            places.append(
                {"character": one, "side": place["side"], "rank": ranks.get(one, [])}
                | {key: mark for key, mark in marks.items() if mark}
            )
        self.places = sorted(places, key=_precedence, reverse=True)

    def rank_newcomers(self, count: int) -> None:
        """The last few places are new. The others keep their order, which the GM may have set."""
        ranks = self._ranks(self.combatants)
        kept = len(self.places) - count
        self.places, new = self.places[:kept], self.places[kept:]
        for place in new:
            leads = any(one.get("lead") and one["side"] == place["side"] for one in self.places)
            ranked = place | {"rank": ranks[place["character"]]} | ({"lead": True} if leads else {})
            ahead = [index for index, one in enumerate(self.places) if _precedence(one) >= _precedence(ranked)]
            self.places.insert(ahead[-1] + 1 if ahead else 0, ranked)

    def _ranks(self, standings: Standings) -> dict[str, list[int]]:
        return {one: list(rank) for one, rank in zip(standings, self.lineup.rank(standings), strict=True)}

    def begin(self, running: Mapping[str, Running]) -> None:
        self.enter(self.combatants, running)
        self.start_round()

    def enter(self, ids: Iterable[str], running: Mapping[str, Running]) -> None:
        """Set their clocks by this encounter's. One who has left it before takes up where they were."""
        number = max(1, self.round)
        for one in ids:
            clock = self.clocks[one]
            offsets = {key: offset for key, offset in clock.offsets.items() if key in running}
            # Leaving a fight passes the rest of its round, and that is the round which this one is in.
            is_ahead = any(one not in running[key].ids and not clock.owes(key, running[key].round) for key in offsets)
            clock = clock if offsets else Clock()
            self.clocks[one] = clock.but(offsets={self.encounter: clock.lived - number + (not is_ahead)} | offsets)

    def start_round(self) -> None:
        if self.round:
            standings = self.living(self.combatants)
        else:
            standings = {
                one: each._replace(ages=len(self.clocks[one].offsets) < 2) for one, each in self.combatants.items()
            }
        self.round += 1
        self.party = self.lineup.start_round(standings, self.round)

    def living(self, ids: Iterable[str], *, holding: bool = True) -> Standings:
        """As the round ends for them. Timers that wait for a turn are held, unless no more turns will come."""
        standings = {}
        for one in ids:
            clock, (side, rank, _, _) = self.clocks[one], self.combatants[one]
            held = frozenset(clock.held() if holding else ())
            if ages := clock.owes(self.encounter, self.round):
                self.clocks[one] = clock.living(self.encounter, self.round, held)
            standings[one] = Standing(side, rank, ages, held)
        return standings

    def end_turn(self, *, skip_down: bool = False) -> None:
        if self.turn:
            self.reach(self.turn)  # in case it came to them by a deletion or an edit
            self.pass_turn(self.place_of(self.turn) + 1, skip_down=skip_down)

    def pass_turn(self, start: int, *, skip_down: bool = False) -> None:
        """To the first combatant from that place on, in the next round if need be. If all are down, none is skipped."""
        self.turn, is_down = None, self.lineup.is_down
        while self.combatants:
            skipping = skip_down and not all(map(is_down, self.combatants))
            for one in ids_in(self.places[start:]):
                self.reach(one)
                if one in self.combatants and not (skipping and is_down(one)):
                    self.turn = one
                    return
            self.start_round()
            start = 0

    def place_of(self, one: str | None) -> int:
        return ids_in(self.places).index(one or "")

    def reach(self, holder: str) -> None:
        """That one's turn comes, and with it the point at which some durations began."""
        for one in self.combatants:
            if (clock := self.clocks[one]).timers and (due := clock.due_at(holder)):
                self.clocks[one] = clock.timing(due, holder if self.lineup.run_timers(one, frozenset(due)) else None)

    def remove(self, leaver: str) -> None:
        self._vacate(leaver)
        self.combatants.pop(leaver, None)

    def postpone(self, waiting: str, after: str) -> None:
        place = self._vacate(waiting)
        self.places.insert(self.place_of(after) + 1, place)

    def _vacate(self, holder: str) -> dict[str, Any]:
        """Whoever comes next takes over the durations that began at that point in the order."""
        index = self.place_of(holder)
        for heir in ids_in(self.places[index + 1 : index + 2]):
            self.clocks = {one: clock.following(holder, heir) for one, clock in self.clocks.items()}
        return self.places.pop(index)


def _precedence(place: dict[str, Any]) -> tuple[int, bool, list[int]]:
    return place.get("surprise", 0), place.get("lead", False), place["rank"] or []
