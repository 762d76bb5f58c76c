"""One call's blows, from the first target to the last."""

from collections import deque
from collections.abc import Callable

from app.games.quest.mechanics.blows import Blow, Exchange
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.harm import fate
from app.games.quest.mechanics.swings import Swing, bound
from app.games.quest.rules import handles


class Volley:
    """The swings still to come and the foes still standing, as the blows land."""

    def __init__(
        self, swings: list[Swing], foes: list[Creature], modifier: int, against: Callable[[Creature], int] | None
    ) -> None:
        """`against` gives the attacks against one foe, if a later one may bring more than the first."""
        self.swings, self.foes, self.modifier = deque(swings), deque(foes), modifier
        self.attacks = 0 if swings and swings[0].deathblow else len(swings)
        self.blows: list[Blow] = []
        self.fallen: list[Creature] = []
        self._everyone, self._against = foes, against

    def pass_over_the_fallen(self) -> None:
        self.fallen = [foe for foe in self.foes if foe.down]
        self.foes = deque(foe for foe in self.foes if foe not in self.fallen)

    def strike(self, follow_ups: int) -> None:
        swings, foes, blows = self.swings, self.foes, self.blows
        while swings and foes:
            swing = swings.popleft()
            step = f"deathblow{len(self.fallen)}" if swing.deathblow else f"blow{self.attacks - len(swings)}"
            with foes[0].table.step(step):
                blows.append(blow := Exchange(swing, foes[0], self.modifier).resolve())
            if follow_ups and blow.hit and len(blows) == 1:
                self._gain(swing, follow_ups)
            if blow.felled:
                self.fallen.append(foes.popleft())
                self._face_the_next(swing)
            if blow.deathblow:
                swings.appendleft(swing.plain()._replace(deathblow=True))

    def _face_the_next(self, last: Swing) -> None:
        if self.foes and self._against:
            more = self._against(self.foes[0]) - max(map(self._against, (self._everyone[0], *self.fallen)))
            if more > 0:
                last.wielder.size_up(self.foes[0])
                last.wielder.stat("attacks", last.plain().tags | self.foes[0].as_foe)  # for its trace
                last.wielder.seat.note(handles.ATTACKS, f"Attacks {more:+} against {self.foes[0]}")
                self._gain(last, bound(more))

    def _gain(self, like: Swing, count: int) -> None:
        self.swings += [like.plain()] * count
        self.attacks += count

    def announce(self, attacker: Creature) -> None:
        table = attacker.table
        for foe in self._everyone:
            blows = [blow for blow in self.blows if blow.target == foe.seat.role]
            hits, damage = sum(blow.hit for blow in blows), sum(blow.damage for blow in blows)
            if hits:
                table.say(f"{attacker} hits {foe} with {hits} of {len(blows)}, for {damage} damage.")
            elif blows:
                table.say(f"{attacker} misses {foe}.")
        if not self.blows:
            table.say(f"{attacker} makes no attack.")
        for foe in self.fallen:
            table.say(f"{foe} {fate(foe)}.")
