"""A stored encounter, laid out on a table for one step."""

from collections.abc import Collection
from contextlib import nullcontext, suppress
from typing import Any

from app.common.errors import RefereeError
from app.dice.roller import Roller
from app.dice.sources import DiceChoice, source_for
from app.engine.calls.resolve import Resolution, resolution_of
from app.engine.table import Participant, Table
from app.engine.turns.clock import Clock
from app.engine.turns.lineup import Seated
from app.engine.turns.order import Places, TurnOrder, ids_in
from app.play.ledger import Entry
from app.play.order import present, unseen_in, whose_turn
from app.play.saving import save_sheets
from app.play.sheets import checked
from app.store.tables import EncounterRow


class Fight(TurnOrder):
    lineup: Seated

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
        session, places = entry.session, list(row.combatants) if places is None else places
        self.entry, self.row, self.dice = entry, row, dice
        self.game, ruleset = session.rulesets.game_of(row.ruleset), session.rulesets.get(row.ruleset)
        self.characters = present(session, row, places)
        self.unseen = unseen_in(places, self.characters)
        sheets = {}
        for one in self.characters.values():
            with suppress(RefereeError) if skip_misfits else nullcontext():
                sheets[one.id] = checked(session, ruleset, one.sheet, (one.id,))
        here = [self.characters[one] for one in ids_in(places) if one in sheets]
        self._participants = [
            Participant([one.id], one.name, sheets[one.id], None, one.id, one.revision) for one in here
        ]
        self._source = source_for(dice)
        self._roller = Roller(self._source)
        self._table: Table[Any, Any] = Table(ruleset, self._roller, self._participants, {})
        clocks = {one.id: Clock.model_validate(one.clock) for one in here}
        turn = whose_turn(session, row, self.characters)
        super().__init__(row.id, Seated(self.game, self._table), places, clocks, row.round, turn, row.party)

    def finish(self, ids: Collection[str]) -> None:
        """The combat is over for these."""
        if ids:
            self.lineup.end(self.living(ids, holding=False))

    def save(self, **fields: object) -> Resolution:
        entry = self.entry
        self._source.finish()
        resolution = resolution_of(self.game, self._table, self._participants, self._roller, None)
        if resolution.trace or resolution.rolls or self.places != self.row.combatants:
            entry.involve(self.characters)
            entry.resolved(resolution, self.dice)
        entry.unseen |= self.unseen
        save_sheets(entry, resolution)
        for one, clock in self.clocks.items():
            entry.set_clock(self.characters[one], clock.stored())
        entry.update(self.row, combatants=self.places, round=self.round, turn=self.turn, party=self.party, **fields)
        return resolution
