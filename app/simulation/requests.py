"""What a caller asks about a fight."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, ClassVar, Generic, Literal

from pydantic import Discriminator, Field, StrictBool, StrictInt, Tag

from app.common import limits
from app.common.errors import Invalid
from app.common.models import AnyCase, Model, Name, public_name
from app.common.names import hint
from app.common.pointers import pointer
from app.engine.action import Call
from app.engine.actors import Targeted
from app.engine.fields import Key, NoKeyTwice
from app.engine.sheet import S

MOST_SIDES = 10


class Tactics(Model):
    """How one side fights."""

    target: Annotated[Literal["weakest", "strongest", "random"], AnyCase] = "weakest"
    """Which standing foe to attack: the one with the least health left, with the most, or any. Default: `weakest`."""
    heal: StrictBool = False
    """True gets a fallen ally up, if a move can, in preference to attacking."""
    spend: StrictBool = False
    """True spends Fate, Luck and the like on an attack that has done no harm, and on one that would fell them."""
    defend: Annotated[Literal["always", "spare", "never"], AnyCase] = "spare"
    """Where a defense costs an action. `spare` keeps the last one for an attack, and is the default."""


class Trials(Model):
    """How to play a fight out."""

    trials: Annotated[int, Field(strict=True, ge=1, le=limits.TRIALS)] = 2_000
    """How many times, if there is time. Default: 2,000."""
    seed: Name | StrictInt | None = None
    """Any text or number. Default: always the same one."""
    tactics: Annotated[dict[Key, Tactics], Field(max_length=limits.ACTORS_PER_ENCOUNTER), NoKeyTwice] = Field(
        default_factory=dict
    )
    """By side."""
    max_rounds: Annotated[int, Field(strict=True, ge=1, le=limits.FIGHT_ROUNDS)] = 50
    """A fight that lasts longer is `undecided`. Default: 50."""

    def tactics_of(self, sides: Collection[str]) -> Mapping[str, Tactics]:
        for side in self.tactics:
            if side not in sides:
                raise Invalid(f"No one is on a side '{side}'.{hint(side, sides)}", at=pointer(["tactics", side]))
        return {side: self.tactics.get(side) or Tactics() for side in sides}


class _OfAGame(Model):
    @classmethod
    def model_parametrized_name(cls, params: tuple[Any, ...]) -> str:
        """`WrmCopies`, for generated clients."""
        [sheet] = params
        if not isinstance(sheet, type):
            return cls.__name__
        return public_name(sheet).removesuffix("Sheet") + cls.__name__


class Copies(_OfAGame, Generic[S]):
    """Several of one actor."""

    actor: Targeted[S]
    """Whom they are all like."""
    count: Annotated[int, Field(strict=True, ge=1, le=limits.ACTORS_PER_ENCOUNTER)] = 1
    """How many. Default: 1."""


def _form_of(given: Any) -> str:
    return "(copies)" if isinstance(given, dict) and ("actor" in given or given.keys() == {"count"}) else "(one)"


_Fighters = Annotated[
    Annotated[Targeted[S], Tag("(one)")] | Annotated[Copies[S], Tag("(copies)")], Discriminator(_form_of)
]
Side = Annotated[tuple[_Fighters[S], ...], Field(min_length=1, max_length=limits.ACTORS_PER_CALL)]


class Imagined(_OfAGame, Trials, Call):
    """Its actors are found as a call's are."""

    spends: ClassVar[tuple[()]] = ()  # type: ignore[misc]


class FightOddsRequest(Imagined, Generic[S]):
    """A fight to imagine."""

    sides: Annotated[dict[Key, Side[S]], Field(min_length=2, max_length=MOST_SIDES), NoKeyTwice]
    """Under any names, such as `party` and `foes`. Each fights all the others."""


class FightBalanceRequest(Imagined, Generic[S]):
    """A party, and what to send against it. The sides are `party` and `foes`."""

    party: Side[S]
    """Who must fight."""
    foe: Targeted[S]
    """A stat line, or any other actor to copy."""
    chance: Annotated[float, Field(strict=True, gt=0, lt=1)]
    """The chance that the party should have of winning, such as 0.75."""
