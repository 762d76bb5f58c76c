"""A fighter's moves, as the game's own `moves` lists them."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from app.common.errors import RefereeError
from app.common.validation import read
from app.dice.roller import NoDice
from app.engine.actors import EARLIER
from app.engine.calls.prepare import PreparedCall, prepare_call
from app.engine.game import Game, PaidDefense
from app.engine.ruleset import Ruleset
from app.engine.table import Participant, Spend, Table
from app.games.common.actions.moves import MoveOffer
from app.simulation.states import State

ACTOR, TARGET = f"{EARLIER}actor", f"{EARLIER}target"
_ANSWERS_TRIED = 10


@dataclass(eq=False)
class Move:
    """A call that is ready for any sheets of whoever makes it, and of any target."""

    kind: str
    body: Mapping[str, Any]
    call: PreparedCall
    """Its participants' `character` is `ACTOR` or `TARGET`."""
    _variants: dict[Hashable, "Move"] = field(default_factory=dict)

    def spending(self, who: str, spend: str) -> "Move":
        if (who, spend) not in self._variants:
            role = next(one.roles[0] for one in self.call.participants if one.character == who)
            spends = (*self.call.request.spends, Spend(actor=role, spend=spend))
            written = [one.model_dump(exclude_none=True) for one in spends]
            self._variants[who, spend] = self._with({"spends": written}, {"spends": spends})
        return self._variants[who, spend]

    def undefended(self, defense: PaidDefense) -> "Move":
        if defense.pool not in self._variants:
            can_say = defense.declined.keys() <= vars(self.call.request).keys()
            self._variants[defense.pool] = self._with(defense.declined, defense.declined) if can_say else self
        return self._variants[defense.pool]

    def _with(self, written: Mapping[str, object], fields: Mapping[str, object]) -> "Move":
        return Move(self.kind, {**self.body, **written}, self.call._replace(request=self.call.request.but(**fields)))


def moves_of(
    game: Game[Any, Any], ruleset: Ruleset[Any], actor: State, kinds: tuple[str, ...], *, aimed: bool
) -> list[Move]:
    """Those that have a target, or else those that have none. Each is judged when it is tried, and not here."""
    cast = {who: Participant([], "", actor.sheet, character=who) for who in (ACTOR, TARGET)}

    def prepared(name: str, body: Mapping[str, Any]) -> PreparedCall:
        action = game.action_by_name[name]
        return prepare_call(game, action, ruleset, read(action.request, body), earlier=cast)

    listing = prepared("moves", {"actor": ACTOR, "target": TARGET if aimed else None})
    table: Table[Any, Any] = Table(
        ruleset, NoDice(), listing.participants, listing.places, tracing=False, trial=lambda name, body: None
    )
    outcome: Any = listing.action.rule(listing.request, table)
    moves = []
    for offer in outcome.items:
        for body in _bodies(offer) if offer.kind in kinds else ():
            try:
                call = prepared(offer.path.rpartition("/")[2], body)
            except RefereeError:
                continue
            if len(call.participants) == 1 + aimed:
                moves.append(Move(offer.kind, body, call))
    return moves


def _bodies(offer: MoveOffer) -> Iterator[dict[str, Any]]:
    """One for each answer to a required choice, and none if anything else has to be asked."""
    needs = [one for one in offer.needs if one.required]
    if not needs:
        yield offer.body
    elif len(needs) == 1:
        for answer in (needs[0].choices or [])[:_ANSWERS_TRIED]:
            yield offer.body | {needs[0].pointer[1:]: answer.value}
