"""A character's own count of rounds, by which it lives each one once, whatever encounters it is in."""

from collections.abc import Collection
from typing import Annotated, Any, Self

from pydantic import Field

from app.common.models import Large, Model, Name

_Number = Annotated[int, Field(strict=True, ge=-1_000_000_000, le=1_000_000_000)]


class ClockTimer(Model):
    """A duration that began during a turn."""

    at: Name
    """The combatant whose turn it was. It loses a round each time that their turn comes again."""
    due: Large
    """It next does so once its bearer has lived this many. If that turn never comes, it runs as the round ends."""


class Clock(Model):
    """What encounters keep about one character."""

    lived: Large = 0
    """The rounds that have passed for it."""
    offsets: dict[Name, _Number] = Field(default_factory=dict)
    """By encounter: `lived` when that one's round ends, less the round's number."""
    timers: dict[str, ClockTimer] = Field(default_factory=dict)
    """Those of its durations that do not run by the round."""
    tally: dict[str, dict[str, _Number]] = Field(default_factory=dict)
    """What it has done with its turn, under its own number for the round."""

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def owes(self, encounter: str, number: int) -> bool:
        """Whether that round of the encounter is still to be lived."""
        return encounter not in self.offsets or self.offsets[encounter] + number > self.lived

    def own_number(self, encounter: str, number: int) -> str:
        """For that round of the encounter. Two that are in step have the same, and so share one turn."""
        return str(self.offsets.get(encounter, 0) + number)

    def held(self) -> set[str]:
        """The timers that wait for a turn."""
        return {name for name, timer in self.timers.items() if timer.due > self.lived}

    def living(self, encounter: str, number: int, held: Collection[str]) -> Self:
        """After that round has passed for it, and for all its timers but these."""
        timers = {
            name: timer if name in held else timer.but(due=max(timer.due, self.lived) + 1)
            for name, timer in self.timers.items()
        }
        return self.but(
            lived=self.lived + 1, offsets=self.offsets | {encounter: self.lived + 1 - number}, timers=timers
        )

    def due_at(self, combatant: str) -> set[str]:
        return {name for name, timer in self.timers.items() if timer.at == combatant and timer.due <= self.lived}

    def timing(self, names: Collection[str], at: str | None, rounds_on: int = 1) -> Self:
        """With these timers waiting for that combatant's turn, so many rounds on. With no combatant, for none."""
        others = {name: timer for name, timer in self.timers.items() if name not in names}
        return self.but(
            timers=others | ({name: ClockTimer(at=at, due=self.lived + rounds_on) for name in names} if at else {})
        )

    def following(self, leaver: str, heir: str) -> Self:
        """With the timers that waited for one combatant's turn waiting for another's."""
        return self.but(
            timers={name: one.but(at=heir) if one.at == leaver else one for name, one in self.timers.items()}
        )
