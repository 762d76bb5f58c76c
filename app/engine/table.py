"""The table that one call is played on. It is all that a rule can touch: rules, dice, sheets and the trace."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast

from app.common.errors import RefereeError, Refused
from app.common.models import Count, Name, Report
from app.common.work import BYTES_A_STEP, charge
from app.dice.formula import Formula
from app.dice.roller import DiceRoller, RollSpec
from app.engine.actors import Actor
from app.engine.fields import Key
from app.engine.memory import Memo, memo_of
from app.engine.references import Checked
from app.engine.rules import Handle, Rule
from app.engine.ruleset import Ruleset
from app.engine.sheet import S, Sheet
from app.engine.trust import Trusted
from app.engine.vocabulary import O

R = TypeVar("R", bound=Rule)
T = TypeVar("T")
Ts = TypeVarTuple("Ts")
Cited = Rule | Handle[Rule] | str
REROLL = ".reroll"
_LONG_TRACE = 200


class Spend(Checked):
    """A point spent on a roll, such as Fate, Luck or a hero point."""

    actor: Trusted[Name]
    """The request's name for whoever spends it: `attacker`, `participants.0`."""
    spend: Trusted[Key]
    """What is spent, and on what. Each ruleset lists its `spends`."""
    roll: Trusted[Name | None] = None
    """The id of the roll. Default: the first one that it can be spent on."""
    die: Trusted[Count | None] = None
    """For a reroll of one die, its place in the roll's `dice`, from 0."""


class TraceLine(Report):
    """One modifier or decision, and the rule behind it."""

    rule: str
    """The id of a rule in the ruleset."""
    text: str
    """What happened, as plain text."""
    actor: str | None
    """The request's name for whoever it is about."""


class Participant(NamedTuple):
    """One character as a call finds it. It may have several roles, such as `caster` and `targets.0`."""

    roles: list[str]
    name: str
    sheet: Sheet
    stat_line: str | None = None
    character: str | None = None
    revision: int | None = None
    memo: Memo | None = None
    """What earlier calls have worked out from this sheet."""


Trial = Callable[[str, Mapping[str, Any]], RefereeError | None]


def refusal(rule: Cited, detail: str) -> Refused:
    """Raise this before the first roll: a move is forbidden whatever the dice would say."""
    return Refused(detail, rule=rule if isinstance(rule, str) else rule.id)


def listed_twice(seats: Iterable[Seat[S]]) -> Seat[S] | None:
    return next((seat for seat, times in Counter(seats).items() if times > 1), None)


class Trace:
    """Once it is long, a line that is already in it is counted there, and not written again."""

    def __init__(self) -> None:
        self.lines: list[TraceLine] = []
        self._repeats: dict[tuple[str, str, str | None], tuple[TraceLine, int]] = {}

    def add(self, rule: str, text: str, actor: str | None) -> None:
        if len(self.lines) >= _LONG_TRACE and (earlier := self._repeats.get((rule, text, actor))):
            line, times = self._repeats[rule, text, actor] = earlier[0], earlier[1] + 1
            line.text = f"{text} ({times} times)"
            return
        charge((len(rule) + len(text)) // BYTES_A_STEP)
        self.lines.append(line := TraceLine(rule=rule, text=text, actor=actor))
        if len(self.lines) > _LONG_TRACE:
            self._repeats[rule, text, actor] = line, 1


class _Tracer:
    """Writes in the trace: a seat about its character, and the table about nobody."""

    role: str | None
    _ruleset: Ruleset[Any]
    _trace: Trace | None

    def note(self, rule: Cited, text: str) -> None:
        """Add a line to the trace."""
        rule_id = rule if isinstance(rule, str) else rule.id
        if rule_id not in self._ruleset.rules:
            raise self._ruleset.lacking(rule_id)
        charge(3)
        if self._trace is not None:
            self._trace.add(rule_id, text, self.role)


class Table(_Tracer, Generic[S, O]):
    def __init__(
        self,
        rules: Ruleset[O],
        roller: DiceRoller,
        participants: Sequence[Participant],
        places: Mapping[Actor[Any], int],
        spends: Sequence[Spend] = (),
        *,
        tracing: bool = True,
        trial: Trial | None = None,
        is_restricted: bool = False,
    ) -> None:
        self._trial = trial
        self.is_restricted = is_restricted
        """Whether a trial may be refused for who the caller is."""
        self.rules = rules
        self.options = rules.options
        trace = Trace()
        self.trace = trace.lines
        self.role, self._ruleset, self._trace = None, rules, trace if tracing else None
        self.said: list[str] = []
        self.unspent = list(spends)
        self.seats: list[Seat[S]] = [Seat(self, participant) for participant in participants]
        self.last_roll: RollSpec | None = None
        self._standing = ""
        """The id of the last roll or, once it has been made again whole, of that reroll."""
        self._roller = roller
        self._places = places
        self._step = ""
        self._roll_ids: dict[str, int] = {}

    def seat(self, actor: Actor[S]) -> Seat[S]:
        """One character in two roles has one seat."""
        return self.seats[self._places[actor]]

    def seats_of(self, actors: Iterable[Actor[S]]) -> list[Seat[S]]:
        """Each once, though it be named twice."""
        return list(dict.fromkeys(map(self.seat, actors)))

    def rule(self, handle: Handle[R]) -> R:
        return self.rules.rule(handle)

    def has(self, handle: Handle[Rule]) -> bool:
        return handle.id in self.rules.rules

    def refusal_of(self, action: str, body: Mapping[str, Any]) -> RefereeError | None:
        """Why another call would be refused, if it would. See `PreparedCall.refusal_of`."""
        assert self._trial, "only a call can try another"
        return self._trial(action, body)

    def say(self, sentence: str) -> None:
        """Add a sentence to the summary."""
        charge(len(sentence) // BYTES_A_STEP)
        self.said.append(sentence)

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """Prefix the ids of the rolls inside, so that the second blow's keep theirs whatever the first does."""
        outer, self._step = self._step, f"{self._step}{name}."
        try:
            yield
        finally:
            self._step = outer

    def roll(self, formula: Formula, purpose: str, plus: int = 0, actor: str | None = None) -> int:
        """The total of the dice and `plus`. The purpose is a few lower-case words, and part of the roll's id."""
        charge(20 + len(formula.text))
        name = purpose.replace(" ", "_")
        self._standing = self._unique(f"{self._step}{actor}.{name}" if actor else f"{self._step}{name}")
        self.last_roll = RollSpec(self._standing, purpose, formula, plus, actor)
        return self._roller.roll(self.last_roll)

    def reroll(self, die: int | None = None) -> int:
        """The last roll's total, with all its dice or just one rolled afresh."""
        assert self.last_roll, "only a roll can be rerolled"
        first = self.last_roll
        again = first._replace(id=self._unique(first.id + REROLL), purpose=f"{first.purpose} reroll")
        if die is not None:
            return self._roller.reroll_die(again, self._standing, die)
        self._standing = again.id
        return self._roller.roll(again)

    def aims_at_last_roll(self, spend: Spend) -> bool:
        return spend.roll in (None, self.last_roll and self.last_roll.id, self._standing)

    def _unique(self, roll_id: str) -> str:
        count = self._roll_ids[roll_id] = self._roll_ids.get(roll_id, 0) + 1
        return roll_id if count == 1 else f"{roll_id}.{count}"


class Seat(_Tracer, Generic[S]):
    """One character at the table."""

    role: str

    def __init__(self, table: Table[S, Any], participant: Participant) -> None:
        self.table = table
        self.roles = participant.roles
        self.role = participant.roles[0]
        self.name = participant.name
        self._sheet = cast(S, participant.sheet)
        self._ruleset, self._trace = table._ruleset, table._trace
        self._memo = participant.memo
        self.begun: set[str] = set()
        """The timers of the conditions that began in this call."""
        self.clock_runs: Callable[[str], bool] = lambda timer: True
        """An encounter runs each timer at the point in the order where it began, and holds it at any other."""
        if participant.stat_line:
            self.note(participant.stat_line, f"Uses the stat line of {participant.name}")

    def __str__(self) -> str:
        return self.name

    @property
    def sheet(self) -> S:
        """As it stands now."""
        return self._sheet

    def change(self, rule: Cited, text: str | None, /, **fields: object) -> None:
        """The only way that a sheet changes. Bookkeeping, such as a clock's tick, has no text and is not traced."""
        if text is not None:
            self.note(rule, text)
        charge(10)
        self._sheet, self._memo = self._sheet.but(**fields), None

    def work_out(self, formula: Callable[[Ruleset[Any], S, *Ts], T], *more: *Ts) -> T:
        """What follows from the sheet as it stands, and from any more arguments, which must be hashable."""
        self._memo = self._memo or memo_of(self._ruleset, self._sheet)
        answer: T = self._memo(formula, *more)
        return answer

    def roll(self, formula: Formula, purpose: str, plus: int = 0) -> int:
        return self.table.roll(formula, purpose, plus, self.role)

    @property
    def wishes(self) -> list[str]:
        """What the caller wants this character to spend, and no roll has taken yet."""
        return [spend.spend for spend in self.table.unspent if spend.actor in self.roles]

    def spend(self, name: str) -> Spend | None:
        """Take the caller's wish to spend this on the last roll, if there is one. The rule then charges for it."""
        table = self.table
        for spend in table.unspent:
            if spend.spend == name and spend.actor in self.roles and table.aims_at_last_roll(spend):
                table.unspent.remove(spend)
                return spend
        return None
