"""Playing the real rules on states: a move, or a step of the encounter."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from app.common.errors import RefereeError
from app.common.work import metered
from app.dice.roller import DiceRoller, FirstRoll, NoDice
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.table import Table
from app.engine.timing import NotNow, Turn
from app.engine.turns.lineup import Seated
from app.simulation.moves import ACTOR, Move
from app.simulation.paths import Paths
from app.simulation.states import Fighter, State, States

T = TypeVar("T")
Tally = tuple[tuple[str, int], ...]


class Scene(NamedTuple):
    """Who would make a move on whom, as they stand now. A move with no target has the actor for one."""

    actor: Fighter
    target: Fighter
    actor_state: State
    target_state: State
    tally: Tally
    """What the actor has done with this turn."""


class Played(NamedTuple):
    actor: State
    target: State
    tally: Tally
    begun: tuple[tuple[bool, frozenset[str]], ...]
    """The timers that began, each with whether they are the actor's."""
    fields: dict[str, object]
    """What the turn settled of the request."""
    said: str


class Plays:
    def __init__(
        self, game: Game[Any, Any], ruleset: Ruleset[Any], states: States, paths: Paths, pause: Callable[[], None]
    ) -> None:
        """`pause` is called before any rule runs."""
        self.game, self.ruleset, self._states, self._paths, self._pause = game, ruleset, states, paths, pause

    def move(self, move: Move, scene: Scene, dice: DiceRoller) -> Played | None:
        """None if it is refused, as it would be at a strict table. Then no die is rolled."""
        key = (move, scene.actor_state, scene.target_state, scene.tally)
        return self._paths.follow(key, lambda dice: self._play(move, scene, dice), dice) or None

    def allows(self, move: Move, scene: Scene) -> bool:
        try:
            return self.move(move, scene, NoDice()) is not None
        except FirstRoll:
            return True

    @metered()
    def _play(self, move: Move, scene: Scene, dice: DiceRoller) -> Played | Literal[False]:
        self._pause()
        call, request = move.call, move.call.request
        is_actor = [one.character == ACTOR for one in call.participants]
        participants = [
            scene.actor.seated(one.roles, scene.actor_state)
            if acts
            else scene.target.seated(one.roles, scene.target_state)
            for one, acts in zip(call.participants, is_actor, strict=True)
        ]
        table: Table[Any, Any] = Table(self.ruleset, dice, participants, call.places, request.spends, tracing=False)
        try:
            fields, count = call.action.timing(request, table, Turn(True, dict(scene.tally)))
            outcome = call.action.rule(request.but(**fields) if fields else request, table)
        except NotNow:
            return False
        except RefereeError:
            if table.last_roll:  # no refusal comes this late: the rules have failed
                raise
            return False
        after = {}
        for acts, seat, state in zip(is_actor, table.seats, participants, strict=True):
            before = scene.actor_state if acts else scene.target_state
            after[acts] = before if seat.sheet is state.sheet else self._states.of(seat.sheet)
        tally = dict(scene.tally) | {deed: int(done) for deed, done in (count(outcome) if count else {}).items()}
        begun = [(acts, frozenset(seat.begun)) for acts, seat in zip(is_actor, table.seats, strict=True) if seat.begun]
        target = after.get(False, after[True])
        return Played(after[True], target, tuple(tally.items()), tuple(begun), dict(fields), " ".join(table.said))

    def step(
        self,
        key: Hashable,
        rule: Callable[[Seated], T],
        fighters: Sequence[Fighter],
        states: tuple[State, ...],
        dice: DiceRoller,
    ) -> tuple[T, tuple[State, ...], str]:
        """What a step gives, the fighters' states after it, and what it says. The key must settle the rule."""

        def play(dice: DiceRoller) -> tuple[T, tuple[State, ...], str]:
            self._pause()
            seated = [fighter.seated([fighter.id], state) for fighter, state in zip(fighters, states, strict=True)]
            table: Table[Any, Any] = Table(self.ruleset, dice, seated, {}, tracing=False)
            with metered():
                given = rule(Seated(self.game, table))
                after = [
                    state if seat.sheet is state.sheet else self._states.of(seat.sheet)
                    for seat, state in zip(table.seats, states, strict=True)
                ]
            return given, tuple(after), " ".join(table.said)

        return self._paths.follow((key, states), play, dice)
