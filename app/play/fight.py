"""An encounter laid out on a table for one step: its order, its turn, and the time that passes."""

from collections.abc import Collection, Iterable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any

from app.common.errors import RefereeError
from app.dice.roller import Roller
from app.dice.sources import DiceChoice, source_for
from app.engine.calls.resolve import Resolution, resolution_of
from app.engine.calls.sheets import completed, status_of
from app.engine.game import Combatant
from app.engine.table import Participant, Table
from app.play.clock import Clock
from app.play.ledger import Entry
from app.play.order import Places, ids_in, present, unseen_in, whose_turn
from app.play.saving import save_sheets
from app.play.sheets import checked
from app.store.tables import EncounterRow


class Fight:
    def __init__(
        self,
        entry: Entry,
        row: EncounterRow,
        dice: DiceChoice | None = None,
        places: Places | None = None,
        *,
        skip_misfits: bool = False,
    ) -> None:
        """A misfit's sheet has changed, and no longer fits the encounter's ruleset. It must not stop anyone leaving."""
        session = entry.session
        self.entry, self.row, self.dice = entry, row, dice
        self.places = list(row.combatants) if places is None else places
        self.game, ruleset = session.rulesets.game_of(row.ruleset), session.rulesets.get(row.ruleset)
        self.characters = present(session, row, self.places)
        self.unseen = unseen_in(self.places, self.characters)
        self.round, self.party = row.round, row.party
        self.turn = whose_turn(session, row, self.characters)
        sheets = {}
        for one in self.characters.values():
            with suppress(RefereeError) if skip_misfits else nullcontext():
                sheets[one.id] = checked(session, ruleset, one.sheet, (one.id,))
        here = [place for place in self.places if place["character"] in sheets]
        self._participants = [
            Participant([one.id], one.name, sheets[one.id], None, one.id, one.revision)
            for one in (self.characters[place["character"]] for place in here)
        ]
        self._source = source_for(dice)
        self._roller = Roller(self._source)
        self.table: Table[Any, Any] = Table(ruleset, self._roller, self._participants, {})
        self.combatants = {
            seat.role: Combatant(seat, place["side"], None if place["rank"] is None else tuple(place["rank"]))
            for seat, place in zip(self.table.seats, here, strict=True)
        }
        self._clocks = {one: Clock.of(self.characters[one]) for one in self.combatants}

    def rank_all(self, first_side: str | None, surprised: Collection[str]) -> None:
        """Whoever escapes surprise, then the first side, then the rest by their rolls, and the surprised last."""
        escapes = self.game.fight.escapes_surprise
        alert = {one: 1 if escapes(each.seat) else -1 for one, each in self.combatants.items() if one in surprised}
        ranks = self._ranks(
            each._replace(rank=() if each.side == first_side else None) for each in self.combatants.values()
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
        ranks = self._ranks(self.combatants.values())
        kept = len(self.places) - count
        self.places, new = self.places[:kept], self.places[kept:]
        for place in new:
            leads = any(one.get("lead") and one["side"] == place["side"] for one in self.places)
            ranked = place | {"rank": ranks[place["character"]]} | ({"lead": True} if leads else {})
            ahead = [index for index, one in enumerate(self.places) if _precedence(one) >= _precedence(ranked)]
            self.places.insert(ahead[-1] + 1 if ahead else 0, ranked)

    def _ranks(self, combatants: Iterable[Combatant[Any]]) -> dict[str, list[int]]:
        ranks = self.game.fight.rank(list(combatants), self.table)
        return {one: list(rank) for one, rank in zip(self.combatants, ranks, strict=True)}

    def enter(self, ids: Iterable[str]) -> None:
        """Set their clocks by this encounter's. One who has left it before takes up where they were."""
        number = max(1, self.round)
        running = {one.id: one for one in self.entry.session.running}
        for one in ids:
            clock = self._clocks[one]
            offsets = {key: offset for key, offset in clock.offsets.items() if key in running}
            # Leaving a fight passes the rest of its round, and that is the round which this one is in.
            is_ahead = any(
                one not in ids_in(running[key].combatants) and not clock.owes(key, running[key].round)
                for key in offsets
            )
            clock = clock if offsets else Clock()
            self._clocks[one] = clock.but(offsets={self.row.id: clock.lived - number + (not is_ahead)} | offsets)

    def start_round(self) -> None:
        if self.round:
            combatants = self._living(self.combatants)
        else:
            combatants = [
                each._replace(ages=len(self._clocks[one].offsets) < 2) for one, each in self.combatants.items()
            ]
        self.round += 1
        self.party = self.game.fight.start_round(combatants, self.round, self.table)

    def finish(self, ids: Collection[str]) -> None:
        """The combat is over for these."""
        if ids:
            self.game.fight.end(self._living(ids, holding=False), self.table)

    def _living(self, ids: Iterable[str], *, holding: bool = True) -> list[Combatant[Any]]:
        """As the round ends for them. Timers that wait for a turn are held, unless no more turns will come."""
        combatants = []
        for one in ids:
            clock, combatant = self._clocks[one], self.combatants[one]
            if ages := clock.owes(self.row.id, self.round):
                held = clock.held() if holding and self.game.fight.run_timers else set()
                combatant.seat.clock_runs = partial(_is_not_in, held)
                self._clocks[one] = clock.living(self.row.id, self.round, held)
            combatants.append(combatant._replace(ages=ages))
        return combatants

    def pass_turn(self, start: int, *, skip_down: bool = False) -> None:
        """To the first combatant from that place on, in the next round if need be. If all are down, none is skipped."""
        self.turn = None
        while self.combatants:
            skipping = skip_down and not all(map(self._is_down, self.combatants))
            for one in ids_in(self.places[start:]):
                self.reach(one)
                if one in self.combatants and not (skipping and self._is_down(one)):
                    self.turn = one
                    return
            self.start_round()
            start = 0

    def place_of(self, one: str | None) -> int:
        return ids_in(self.places).index(one or "")

    def reach(self, holder: str) -> None:
        """That one's turn comes, and with it the point at which some durations began."""
        run_timers = self.game.fight.run_timers
        for one, combatant in self.combatants.items():
            if run_timers and (due := self._clocks[one].due_at(holder)):
                seat, before = combatant.seat, combatant.seat.sheet
                seat.clock_runs = due.__contains__
                for name in run_timers(seat):
                    self.table.say(f"{seat}: {name} ends.")
                self._clocks[one] = self._clocks[one].timing(due, None if seat.sheet is before else holder)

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
            self._clocks = {one: clock.following(holder, heir) for one, clock in self._clocks.items()}
        return self.places.pop(index)

    def _is_down(self, one: str) -> bool:
        ruleset = self.table.rules
        status = status_of(self.game, ruleset, completed(self.game, ruleset, self.combatants[one].seat.sheet).sheet)
        return bool(status and status.down)

    def save(self, **fields: object) -> Resolution:
        entry = self.entry
        self._source.finish()
        resolution = resolution_of(self.game, self.table, self._participants, self._roller, None)
        if resolution.trace or resolution.rolls or self.places != self.row.combatants:
            entry.involve(self.characters)
            entry.resolved(resolution, self.dice)
        entry.unseen |= self.unseen
        save_sheets(entry, resolution)
        for one, clock in self._clocks.items():
            entry.set_clock(self.characters[one], clock.stored())
        entry.update(self.row, combatants=self.places, round=self.round, turn=self.turn, party=self.party, **fields)
        return resolution


def _precedence(place: dict[str, Any]) -> tuple[int, bool, list[int]]:
    return place.get("surprise", 0), place.get("lead", False), place["rank"] or []


def _is_not_in(names: Collection[str], name: str) -> bool:
    return name not in names
