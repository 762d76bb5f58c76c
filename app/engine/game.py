"""All that the service knows of a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple

from app.common.errors import Fault
from app.engine.action import Action
from app.engine.ruleset import Ruleset
from app.engine.sheet import S
from app.engine.status import CharacterStatus
from app.engine.table import Seat, Table
from app.engine.verdict import Finding
from app.engine.vocabulary import O, Vocabulary

Rank = tuple[int, ...]


class Combatant(NamedTuple, Generic[S]):
    seat: Seat[S]
    side: str
    rank: Rank | None = None
    """Its place from an earlier roll. Those who have just joined have none."""
    ages: bool = True
    """False if this round has begun for it already, in another encounter or by its leaving this one."""


class PaidDefense(NamedTuple):
    """A defense that is paid for from the same pool as attacks, so that a simulated target may go without."""

    pool: str
    """Its id in the status."""
    declined: Mapping[str, object]
    """The fields that say so, in the attacker's request."""


@dataclass(frozen=True)
class Fight(Generic[S, O]):
    """The rules that run a stored encounter."""

    rank: Callable[[Sequence[Combatant[S]], Table[S, O]], list[Rank]]
    """Initiative: a rank for each, keeping any that they have. Highest acts first; equals go in joining order."""
    start_round: Callable[[Sequence[Combatant[S]], int, Table[S, O]], dict[str, int]]
    """Passes the time up to the start of that round, counted from 1. Returns any party-wide state."""
    end: Callable[[Sequence[Combatant[S]], Table[S, O]], None]
    """Passes the last round's time, and ends what lasts for a combat."""
    run_timers: Callable[[Seat[S]], list[str]] | None = None
    """Takes a round off each duration whose clock runs, and names those that end. With none, all run by the round."""
    escapes_surprise: Callable[[Seat[S]], bool] = lambda seat: False
    """Whoever does acts first, and the other surprised last."""
    paid_defense: PaidDefense | None = None
    ranks_apart: bool = False
    """`rank` gives each what it would give them alone, which makes a simulated fight faster."""
    rounds_apart: bool = False
    """The same for what `start_round` does to each, given the `shared_rolls`."""
    shared_rolls: Collection[str] = ()
    """The purposes of the rolls that `start_round` makes once for everyone."""


class Defined(NamedTuple):
    """What a game has if a ruleset defines it."""

    written: Mapping[str, Any]
    """Its `define`, with all that it inherits."""
    rules: Sequence[Mapping[str, Any]]
    """Its actions and procedures, as a ruleset would write them."""
    check: Callable[[Ruleset[Any]], Iterable[Fault]]
    renamed: Mapping[str, str]
    ruleset: str = ""
    """The `id@version` that defines it."""


@dataclass(frozen=True, eq=False)
class Game(Generic[S, O]):
    id: str
    name: str
    sheet: type[S]
    complete: Callable[[Ruleset[O], S], S]
    """Fills in current values that were left out, and `derived`. Runs on every sheet coming in or going out."""
    vocabulary: Vocabulary[O]
    actions: Sequence[Action]
    fight: Fight[S, O]
    spends: Mapping[str, str] = field(default_factory=dict)
    """What can be spent on a roll, and what each buys."""
    violations: Callable[[Ruleset[O], S], Iterable[Finding]] | None = None
    """All that makes a completed sheet an illegal build. Default: what `validate` finds, given it as `sheet`."""
    unearned: Callable[[Ruleset[O], S], Iterable[str]] = lambda ruleset, sheet: ()
    """The fields of a legal sheet that hold more than a new character has, which a strict campaign refuses."""
    status: Callable[[Ruleset[O], S], CharacterStatus] | None = None
    """How any client reads a completed sheet. Only a game written for 1.0.0 has none."""
    stand_in: Mapping[str, Any] = field(default_factory=dict)
    """An ordinary sheet that names no rule. Moves are tried against it when their target is hidden or unnamed."""
    defined: Defined | None = None

    @cached_property
    def action_by_name(self) -> dict[str, Action]:
        return {action.name: action for action in self.actions}

    @property
    def default_ruleset(self) -> str:
        return self.defined.ruleset if self.defined else f"{self.id}@1.0.0"
