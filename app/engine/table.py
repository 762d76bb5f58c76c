"""The table that one call is played on. It is all that a rule can touch: rules, dice, sheets and the trace."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import with_config
from typing_extensions import TypedDict

from app.common.errors import Refused
from app.common.models import Report
from app.dice.formula import Formula
from app.dice.roller import Cup, Wanted
from app.engine.action import Spend
from app.engine.actors import Actor
from app.engine.rules import Handle, Rule
from app.engine.ruleset import Ruleset
from app.engine.sheet import S, Sheet
from app.engine.vocabulary import O

R = TypeVar("R", bound=Rule)
T = TypeVar("T")
Cited = Rule | Handle[Rule] | str


@with_config(Report.__pydantic_config__)
class Line(TypedDict):  # a call writes dozens, and a dict is made in a third of the time
    """One modifier or decision, and the rule behind it."""

    rule: str
    """The id of a rule in the ruleset."""
    text: str
    """What happened, as plain text."""
    actor: str | None
    """The request's name for whoever it is about."""


class Player(NamedTuple):
    """One character as a call finds it. It may have several roles, such as `caster` and `targets.0`."""

    roles: list[str]
    name: str
    sheet: Sheet
    stat_line: str | None = None
    character: str | None = None
    revision: int | None = None


def refusal(rule: Cited, detail: str) -> Refused:
    """Raise this before the first roll: a move is forbidden whatever the dice would say."""
    return Refused(detail, rule=rule if isinstance(rule, str) else rule.id)


class _Narrator:
    """Writes in the trace: a seat about its character, and the table about nobody."""

    __slots__ = ("_ruleset", "_trace", "role")
    role: str | None
    _ruleset: Ruleset[Any]
    _trace: list[Line] | None

    def note(self, rule: Cited, text: str) -> None:
        """Add a line to the trace."""
        rule_id = rule if isinstance(rule, str) else rule.id
        if rule_id not in self._ruleset.rules:
            raise self._ruleset.lacking(rule_id)
        if self._trace is not None:
            self._trace.append({"rule": rule_id, "text": text, "actor": self.role})


class Table(_Narrator, Generic[S, O]):
    def __init__(
        self,
        rules: Ruleset[O],
        cup: Cup,
        players: Sequence[Player],
        places: Mapping[Actor[Any], int],
        spends: Sequence[Spend] = (),
        *,
        tracing: bool = True,
    ) -> None:
        self.rules = rules
        self.options = rules.options
        self.trace: list[Line] = []
        self.role, self._ruleset, self._trace = None, rules, self.trace if tracing else None
        self.said: list[str] = []
        self.unspent = list(spends)
        self.seats: list[Seat[S]] = [Seat(self, player) for player in players]
        self.last_roll: Wanted | None = None
        self._standing = ""
        """The id of the last roll or, once it has been made again whole, of that reroll."""
        self._cup = cup
        self._places = places
        self._step = ""
        self._roll_ids: dict[str, int] = {}

    def seat(self, actor: Actor[S]) -> Seat[S]:
        """One character in two roles has one seat."""
        return self.seats[self._places[actor]]

    def rule(self, handle: Handle[R]) -> R:
        return self.rules.rule(handle)

    def has(self, handle: Handle[Rule]) -> bool:
        return handle.id in self.rules.rules

    def say(self, sentence: str) -> None:
        """Add a sentence to the summary."""
        self.said.append(sentence)

    def step(self, name: str) -> AbstractContextManager[None]:
        """Prefix the ids of the rolls inside, so that the second blow's keep theirs whatever the first does."""
        return _Step(self, name)

    def roll(self, formula: Formula, purpose: str, plus: int = 0, actor: str | None = None) -> int:
        """The total of the dice and `plus`. The purpose is a few lower-case words, and part of the roll's id."""
        name = purpose.replace(" ", "_")
        self._standing = self._unique(f"{self._step}{actor}.{name}" if actor else f"{self._step}{name}")
        self.last_roll = Wanted(self._standing, purpose, formula, plus, actor)
        return self._cup.roll(self.last_roll)

    def reroll(self, die: int | None = None) -> int:
        """The last roll's total, with all its dice or just one rolled afresh."""
        assert self.last_roll, "only a roll can be rerolled"
        first = self.last_roll
        again = first._replace(id=self._unique(f"{first.id}.reroll"), purpose=f"{first.purpose} reroll")
        if die is not None:
            return self._cup.reroll_die(again, self._standing, die)
        self._standing = again.id
        return self._cup.roll(again)

    def aims_at_last_roll(self, spend: Spend) -> bool:
        return spend.roll in (None, self.last_roll and self.last_roll.id, self._standing)

    def _unique(self, roll_id: str) -> str:
        count = self._roll_ids[roll_id] = self._roll_ids.get(roll_id, 0) + 1
        return roll_id if count == 1 else f"{roll_id}.{count}"


class _Step:
    def __init__(self, table: Table[Any, Any], name: str) -> None:
        self._table, self._name, self._outer = table, name, table._step

    def __enter__(self) -> None:
        self._table._step = f"{self._outer}{self._name}."

    def __exit__(self, *raised: object) -> None:
        self._table._step = self._outer


class Seat(_Narrator, Generic[S]):
    """One character at the table. `sheet` is as it stands now."""

    __slots__ = ("_worked_out", "name", "roles", "sheet", "table")
    role: str

    def __init__(self, table: Table[S, Any], player: Player) -> None:
        self.table = table
        self.roles = player.roles
        self.role = player.roles[0]
        self.name = player.name
        self.sheet: S = player.sheet  # type: ignore[assignment]
        self._ruleset, self._trace = table._ruleset, table._trace
        self._worked_out: tuple[object, object, Any] = (None, None, None)
        if player.stat_line:
            self.note(player.stat_line, f"Uses the stat line of {player.name}")

    def __str__(self) -> str:
        return self.name

    def work_out(self, formula: Callable[[Ruleset[Any], S], T]) -> T:
        """What follows from the sheet. Asking again costs nothing until the sheet changes."""
        if self._worked_out[0] is not self.sheet or self._worked_out[1] is not formula:
            self._worked_out = self.sheet, formula, formula(self._ruleset, self.sheet)
        answer: T = self._worked_out[2]
        return answer

    def roll(self, formula: Formula, purpose: str, plus: int = 0) -> int:
        return self.table.roll(formula, purpose, plus, self.role)

    def change(self, rule: Cited, text: str, /, **fields: object) -> None:
        """Change the sheet, and trace why."""
        self.note(rule, text)
        self.sheet = self.sheet.but(**fields)

    def spend(self, name: str) -> Spend | None:
        """Take the caller's wish to spend this on the last roll, if there is one. The rule then charges for it."""
        table = self.table
        for spend in table.unspent:
            if spend.spend == name and spend.actor in self.roles and table.aims_at_last_roll(spend):
                table.unspent.remove(spend)
                return spend
        return None
