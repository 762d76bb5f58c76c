"""Which move a fighter would make. Each is judged by playing it with a spread of dice."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import gt
from statistics import fmean

from app.dice.roller import DiceRoller, Roller
from app.dice.sources import Replayed
from app.simulation.dice import Spread, Totals
from app.simulation.moves import Move, moves_of
from app.simulation.plays import Played, Plays, Scene
from app.simulation.states import State

# A move gets so many samples if, with the fewer before, it came to this share of the best.
_HEATS = ((12, 0.0), (36, 0.5), (108, 0.8))
_SAMPLES_OF_A_CURE, _SAMPLES_OF_A_SPEND = 40, 8
Worth = Callable[[Scene, Played], int]


def harm(scene: Scene, played: Played) -> int:
    return played.target.harm_since(scene.target_state)


def stands(scene: Scene, played: Played) -> int:
    return not played.target.down


def _relief(scene: Scene, played: Played) -> int:
    before, after = scene.actor_state, played.actor
    return after.can_act and (not before.can_act or len(after.conditions) < len(before.conditions))


@dataclass
class _Options:
    worth: Worth
    unrated: list[Move]
    """Refused whenever they have been tried so far."""
    scenes: dict[Move, Scene] = field(default_factory=dict)
    """Where each of the others was first allowed."""
    samples: dict[Move, list[int]] = field(default_factory=dict)
    best_first: list[Move] = field(default_factory=list)

    def rating(self, move: Move) -> float:
        return fmean(self.samples[move])

    def contenders(self, share: float) -> list[Move]:
        """The best, and those within this share of it that beat it with some of the same dice."""
        best = max(self.samples, key=self.rating)
        near = (one for one in self.samples if self.rating(one) >= share * self.rating(best))
        return [one for one in near if one is best or any(map(gt, self.samples[one], self.samples[best]))]


class Chooser:
    """Each of its lists is best first. The rules may still refuse any move in it."""

    def __init__(self, plays: Plays) -> None:
        self._plays = plays
        self._listed: dict[Hashable, list[Move]] = {}
        self._options: dict[Hashable, _Options] = {}

    def attacks(self, scene: Scene) -> Sequence[Move]:
        """They are rated on the sheets that the fight began with, and again when one of the actor's pools runs dry."""
        actor, target, empty = scene.actor.start, scene.target.start, scene.actor_state.empty
        if not (options := self._options.get(key := (actor, target, empty))):
            options = self._options[key] = _Options(harm, self._moves(actor, actor, ("attack", "cast"), aimed=True))
            if [one.kind for one in options.unrated] == ["attack"]:
                options.best_first, options.unrated = options.unrated, []
            elif empty == actor.empty:
                self._rate(options, Scene(scene.actor, scene.target, actor, target, ()))
        if options.unrated:
            self._rate(options, Scene(scene.actor, scene.target, scene.actor_state, target, scene.tally))
            if empty == actor.empty:  # a move may need a target who is hurt
                self._rate(options, scene)
        return options.best_first

    def cures(self, scene: Scene) -> Sequence[Move]:
        """What might get a fallen target up."""
        actor = scene.actor.start
        key = (stands, actor, scene.target.start, scene.target_state.conditions, scene.actor_state.empty)
        if not (options := self._options.get(key)):
            options = self._options[key] = _Options(stands, self._moves(actor, actor, ("heal", "cast"), aimed=True))
        self._rate(options, scene, [(_SAMPLES_OF_A_CURE, 0)])
        return options.best_first

    def escapes(self, scene: Scene) -> Sequence[Move]:
        """What might free an actor who can do nothing else, or end one of their conditions."""
        actor, start = scene.actor_state, scene.actor.start
        if not (options := self._options.get(key := (_relief, start, actor.can_act, actor.conditions, actor.empty))):
            moves = self._moves((start, actor.can_act, actor.conditions), actor, ("heal", "other"), aimed=False)
            options = self._options[key] = _Options(_relief, moves)
            self._rate(options, scene, [(_SAMPLES_OF_A_CURE, 0)])
        return options.best_first

    def spend(self, move: Move, scene: Scene, who: str, rolls: Mapping[str, list[int]], worth: Worth) -> Move | None:
        """The move with whichever spend is likeliest to mend these rolls. It cannot see the dice still to come."""

        def chances(amended: Move) -> int:
            spread = (Roller(Replayed(rolls, Spread(number))) for number in range(_SAMPLES_OF_A_SPEND))
            return sum(one > 0 for one in self._worths(amended, scene, spread, worth))

        rated = {(amended := move.spending(who, name)): chances(amended) for name in self._plays.game.spends}
        return max(rated, key=rated.__getitem__) if any(rated.values()) else None

    def _moves(self, key: Hashable, actor: State, kinds: tuple[str, ...], *, aimed: bool) -> list[Move]:
        if (key, kinds) not in self._listed:
            self._listed[key, kinds] = moves_of(self._plays.game, self._plays.ruleset, actor, kinds, aimed=aimed)
        return list(self._listed[key, kinds])

    def _rate(self, options: _Options, scene: Scene, heats: Sequence[tuple[int, float]] = _HEATS) -> None:
        if not (allowed := [one for one in options.unrated if self._plays.allows(one, scene)]):
            return
        options.unrated = [one for one in options.unrated if one not in allowed]
        options.scenes |= dict.fromkeys(allowed, scene)
        rivals = allowed
        for count, share in heats:
            if share:
                rivals = options.contenders(share)
            for move in rivals if not share or len(rivals) > 1 else ():
                samples = options.samples.setdefault(move, [])
                spread = (Totals(Spread(number)) for number in range(len(samples), count))
                samples += self._worths(move, options.scenes[move], spread, options.worth)
        # An attack that gets through nothing may still wear down a ward.
        useful = [one for one in options.samples if options.rating(one) or one.kind == "attack"]
        options.best_first = sorted(useful, key=options.rating, reverse=True)

    def _worths(self, move: Move, scene: Scene, spread: Iterator[DiceRoller], worth: Worth) -> Iterator[int]:
        for dice in spread:
            if not (played := self._plays.move(move, scene, dice)):
                return
            yield worth(scene, played)
