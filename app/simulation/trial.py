"""One fight, played to its end."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from app.dice.roller import DiceRoller, Roller
from app.dice.sources import Replayed, Sampled
from app.engine.game import Rank
from app.engine.turns.clock import Clock
from app.engine.turns.lineup import Seated, Standings
from app.engine.turns.order import Places, TurnOrder, ids_in
from app.simulation.choosing import Chooser, Worth, harm, stands
from app.simulation.dice import Sharing, Totals
from app.simulation.moves import ACTOR, TARGET, Move
from app.simulation.plays import Played, Plays, Scene, Tally
from app.simulation.requests import Tactics
from app.simulation.states import Fighter, State

T = TypeVar("T")
# Ends a turn in a game that sets no limit of its own.
MOVES_A_TURN = 20
# What a target keeps back from a paid defense, by its tactics.
_KEPT = {"always": 0, "spare": 1, "never": math.inf}


class Underway(NamedTuple):
    """Where a running encounter has got to."""

    places: Places
    clocks: Mapping[str, Clock]
    round: int
    turn: str


class Setup(NamedTuple):
    fighters: Sequence[Fighter]
    tactics: Mapping[str, Tactics]
    max_rounds: int
    encounter: str | None = None
    """A stored encounter's id. Its fighters keep their joining order, which settles ties."""
    underway: Underway | None = None


class Attempt(NamedTuple):
    move: Move
    played: Played
    dice: DiceRoller


class Trial:
    """It is the `Lineup` of its own order of turns."""

    def __init__(self, setup: Setup, plays: Plays, chooser: Chooser, source: Sampled) -> None:
        self._setup, self._plays, self._chooser, self._source = setup, plays, chooser, source
        self._totals = Totals(source)
        self._fighters = {one.id: one for one in setup.fighters}
        self.states = {one.id: one.start for one in setup.fighters}
        self.fallen = {one.id for one in setup.fighters if one.start.down}
        self.joined = list(setup.fighters)
        if not setup.encounter:  # or whoever was listed first would win every tie
            source.random.shuffle(self.joined)
        self._sides = self._standing_sides()
        self.rounds = self.moves = 0
        places = [{"character": one.id, "side": one.side, "rank": None} for one in self.joined]
        places, clocks, number, turn = setup.underway or (places, dict.fromkeys(self.states, Clock()), 0, None)
        self._order = TurnOrder(setup.encounter or "", self, list(places), dict(clocks), number, turn, {})

    def play(self, pause: Callable[[], None]) -> str | None:
        """The side that wins, if any does."""
        order, tally = self._order, self._tally_so_far()
        if not order.turn:
            order.rank_all(None, {})
            order.begin({})
            order.pass_turn(0)
        first, last = order.round, [one for one in ids_in(order.places) if one in self.states][-1]
        while len(self._sides) > 1 and order.turn:
            pause()
            self._take_turn(self._fighters[order.turn], tally)
            if len(self._sides) < 2 or (order.turn == last and order.round - first + 1 >= self._setup.max_rounds):
                break
            self._end_turn()
            tally = ()
        self.rounds = order.round - first + 1
        return next(iter(self._sides)) if len(self._sides) == 1 else None

    def _tally_so_far(self) -> Tally:
        order = self._order
        if not order.turn:
            return ()
        clock = order.clocks[order.turn]
        return tuple(clock.tally.get(clock.own_number(order.encounter, order.round), {}).items())

    def _end_turn(self) -> None:
        self._order.end_turn()

    def _take_turn(self, actor: Fighter, tally: Tally) -> None:
        for made in range(MOVES_A_TURN):
            before = self.states[actor.id]
            played = self._act(actor, tally) if before.can_act else None
            if not (played or made or (before.can_act and not before.conditions)):
                scene = self._scene(actor, actor, tally)
                played = self._first_of(self._chooser.escapes(scene), scene)
            # What costs nothing could go on for ever, so it ends the turn.
            if not played or len(self._sides) < 2 or (played.actor is before and played.tally == tally):
                return
            tally = played.tally

    def _act(self, actor: Fighter, tally: Tally) -> Played | None:
        tactics, states = self._setup.tactics[actor.side], self.states
        for ally in self.joined if tactics.heal else ():
            if ally.side == actor.side and states[ally.id].down and ally is not actor:
                scene = self._scene(actor, ally, tally)
                if played := self._first_of(self._chooser.cures(scene), scene):
                    return played
        foes = [one for one in self.joined if one.side != actor.side and not states[one.id].down]
        if tactics.target == "random":
            self._source.random.shuffle(foes)
        else:
            foes.sort(key=lambda one: states[one.id].health, reverse=tactics.target == "strongest")
        for foe in foes:
            scene = self._scene(actor, foe, tally)
            if played := self._first_of(self._attacks(scene), scene):
                return played
        return None

    def _attacks(self, scene: Scene) -> Iterable[Move]:
        moves, defense = self._chooser.attacks(scene), self._plays.game.fight.paid_defense
        if (
            defense
            and 0 < scene.target_state.pools[defense.pool] <= _KEPT[self._setup.tactics[scene.target.side].defend]
        ):
            return (one.undefended(defense) for one in moves)
        return moves

    def _scene(self, actor: Fighter, target: Fighter, tally: Tally) -> Scene:
        return Scene(actor, target, self.states[actor.id], self.states[target.id], tally)

    def _first_of(self, moves: Iterable[Move], scene: Scene) -> Played | None:
        actor, target, tactics = scene.actor, scene.target, self._setup.tactics
        may_spend = actor.side != target.side and (tactics[actor.side].spend or tactics[target.side].spend)
        dice = Roller(self._source) if may_spend else self._dice()
        for move in moves:
            if played := self._plays.move(move, scene, dice):
                attempt = Attempt(move, played, dice)
                if may_spend and tactics[actor.side].spend and not harm(scene, played):
                    attempt = self._amended(attempt, scene, ACTOR, harm)
                if may_spend and tactics[target.side].spend and attempt.played.target.down:
                    attempt = self._amended(attempt, scene, TARGET, stands)
                self._make(attempt, scene)
                return attempt.played
        return None

    def _amended(self, attempt: Attempt, scene: Scene, who: str, worth: Worth) -> Attempt:
        """As a player amends an event: the rolls stand, and the spend is added."""
        assert isinstance(attempt.dice, Roller)
        rolls = {roll.id: roll.faces for roll in attempt.dice.rolls}
        move, dice = self._chooser.spend(attempt.move, scene, who, rolls, worth), Roller(Replayed(rolls, self._source))
        played = move and self._plays.move(move, scene, dice)
        return Attempt(move, played, dice) if move and played else attempt

    def _make(self, attempt: Attempt, scene: Scene) -> None:
        actor, target, played, clocks = scene.actor.id, scene.target.id, attempt.played, self._order.clocks
        self.moves += 1
        self._become((actor, target), (played.actor, played.target))
        for is_actors, timers in played.begun:
            bearer = actor if is_actors else target
            clocks[bearer] = clocks[bearer].timing(timers, actor)

    def _become(self, ids: Iterable[str], states: Iterable[State]) -> None:
        for one, state in zip(ids, states, strict=True):
            was, self.states[one] = self.states[one], state
            if state.down is not was.down:
                self.fallen.add(one)
                self._sides = self._standing_sides()

    def _standing_sides(self) -> set[str]:
        return {one.side for one in self.joined if not self.states[one.id].down}

    def _dice(self) -> DiceRoller:
        return self._totals

    def _step(self, key: Hashable, rule: Callable[[Seated], T], ids: Sequence[str], dice: DiceRoller) -> T:
        fighters, states = [self._fighters[one] for one in ids], tuple([self.states[one] for one in ids])
        given, after, said = self._plays.step(key, rule, fighters, states, dice)
        self._become(ids, after)
        self._hear(said)
        return given

    def _hear(self, said: str) -> None:
        """Only the example listens."""

    def _apart(self, standings: Standings, *, can_be: bool) -> list[Standings]:
        """One fighter's paths come round again far more often than those of all together."""
        return [{one: standing} for one, standing in standings.items()] if can_be else [standings]

    def rank(self, standings: Standings) -> list[Rank]:
        ranks, dice = [], self._dice()
        for some in self._apart(standings, can_be=self._plays.game.fight.ranks_apart):

            def rule(seated: Seated, some: Standings = some) -> list[Rank]:
                return [tuple(map(int, rank)) for rank in seated.rank(some)]

            ranks += self._step(("rank", *some.values()), rule, list(some), dice)
        return ranks

    def start_round(self, standings: Standings, number: int) -> dict[str, int]:
        fight = self._plays.game.fight
        dice = Sharing(self._dice(), fight.shared_rolls) if fight.shared_rolls else self._dice()
        for some in self._apart(standings, can_be=fight.rounds_apart):

            def rule(seated: Seated, some: Standings = some) -> None:
                seated.start_round(some, number)

            self._step(("round", number, *some.values()), rule, list(some), dice)
        return {}

    def run_timers(self, one: str, due: frozenset[str]) -> bool:
        return self._step(("timers", due), lambda seated: seated.run_timers(one, due), [one], self._dice())

    def is_down(self, one: str) -> bool:
        return self.states[one].down
