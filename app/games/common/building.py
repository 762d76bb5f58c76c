"""What `choices` and `recruit` answer in every game, so that one character wizard serves them all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Annotated, Any, Generic, NamedTuple

from pydantic import BeforeValidator
from pydantic_core import to_json

from app.common.errors import LimitExceeded
from app.common.models import Name, Report
from app.common.work import charge
from app.engine.actors import STAT_LINE, Actor
from app.engine.references import Ref
from app.engine.rules import Held, R, Rule
from app.engine.ruleset import Ruleset
from app.engine.sheet import S, Sheet
from app.engine.status import CharacterStatus
from app.engine.table import Seat
from app.engine.verdict import Finding, finding

StatLineName = Annotated[
    Name, BeforeValidator(lambda name: name.removeprefix(STAT_LINE) if isinstance(name, str) else name), Ref("npc")
]
FREE_CHOICE = "{choice}"
# Each option is tried against every pick on the sheet.
MOST_TRIALS = 10_000


class Recruited(Report):
    """A new character."""

    name: str
    """What it is called."""
    health: int
    """What it starts with."""
    status: CharacterStatus
    """The character, as any client reads it."""


def recruited(sheet: Sheet, status: CharacterStatus) -> dict[str, Any]:
    return {"name": sheet.name, "health": status.pools[0].current, "status": status}


class BuildOption(Report):
    """Something that could be written on the sheet."""

    pick: str
    """As a sheet writes it."""
    name: str
    """As people say it."""
    rule: str
    """The id of its rule."""
    text: str
    """What it does."""
    choice: str | None
    """What must be typed with it, if anything. That text takes the place of `{choice}` in `patch`."""
    taken: bool
    """The character has it already."""
    available: bool
    """It can be taken now: `reasons` is empty."""
    reasons: list[Finding]
    """Why it cannot."""
    patch: dict[str, Any]
    """To take it, set these fields of `draft`, and ask again."""


class BuildGroup(Report):
    """One part of making a character, such as its skills."""

    id: str
    """The same from one answer to the next."""
    name: str
    """What to show."""
    left: int | None
    """The picks, points or money left for it. Null if it has no budget."""
    options: list[BuildOption]
    """In the ruleset's order."""


class BuildNeed(Report):
    """A whole number to ask for, because the ruleset does not supply it."""

    pointer: str
    """Where it goes in `draft`, as a JSON Pointer."""
    label: str
    """What to ask."""
    required: bool
    """Whether the character cannot be played without it."""


class BuildChoices(Report):
    """What a build can still take, and why not for the rest."""

    draft: dict[str, Any]
    """The sheet as it was sent, or the one to start from."""
    legal: bool
    """Whether `validate` would pass it as it is."""
    groups: list[BuildGroup]
    """In the order that suits making a character."""
    needs: list[BuildNeed] = field(default_factory=list)
    """What is still to be typed in."""


class Candidate(NamedTuple):
    held: Held[Rule]
    fields: Mapping[str, object]
    """What taking it sets on the sheet."""
    taken: bool = False
    barred: Sequence[Finding] = ()
    """What forbids it, besides any violation that it would add."""
    score: str | None = None
    """For one more point of a score that is no rule of its own, its name."""


def variants(rules: Ruleset[Any], among: Iterable[R]) -> list[Held[R]]:
    """Each rule, once for each value of its choice where those can be listed."""
    found: list[Held[R]] = []
    for rule in among:
        found += [Held(rule, value) for value in values_of(rules, rule)] or [
            Held(rule, FREE_CHOICE if rule.choice else None)
        ]
    return found


def values_of(rules: Ruleset[Any], rule: Rule) -> Sequence[str]:
    if rule.choice and rule.choice.kind:
        return [one.key for one in rules.all(rules.vocabulary.models[rule.choice.kind])]
    return rule.choice.among if rule.choice else ()


def option(sheet: Sheet, candidate: Candidate, reasons: Sequence[Finding]) -> BuildOption:
    held, fields = candidate.held, candidate.fields
    is_free = held.choice == FREE_CHOICE
    pick, name = (held.rule.key, held.rule.name) if is_free else (held.pick, held.name)
    patch = sheet.but(**fields).model_dump(mode="json", include=set(fields))
    charge(len(to_json(patch)) // 4)  # as objects, it weighs several times its text
    return BuildOption(
        pick=candidate.score or pick,
        name=candidate.score.title() if candidate.score else name,
        rule=held.rule.id,
        text=held.rule.text,
        choice=held.rule.choice.of if is_free and held.rule.choice else None,
        taken=candidate.taken,
        available=not reasons,
        reasons=list(reasons),
        patch=patch,
    )


class Builder(Generic[S]):
    """Tries each candidate on the sheet, and reports the violations that it would add."""

    def __init__(self, sheet: S, violations: Callable[[S], Iterable[Finding]], picks: int) -> None:
        self.sheet, self._violations, self._picks = sheet, violations, picks
        self._standing = list(violations(sheet))
        self._trials = 0

    def group(self, name: str, left: int | None, candidates: Sequence[Candidate]) -> BuildGroup:
        self._trials += len(candidates) * (self._picks + 1)
        if self._trials > MOST_TRIALS:
            raise LimitExceeded(f"Entries in the ruleset times picks on the sheet are limited to {MOST_TRIALS:,}.")
        options = [option(self.sheet, one, self._reasons(one)) for one in candidates]
        return BuildGroup(id=name.lower(), name=name, left=left, options=options)

    def _reasons(self, candidate: Candidate) -> list[Finding]:
        charge(100 + 10 * self._picks)
        sheet = self.sheet.but(**candidate.fields)
        if sheet == self.sheet:
            return [finding(candidate.held.rule, f"The character has {candidate.held.name} already.")]
        trial = sheet.but(**{name: _with_any_choice(value) for name, value in candidate.fields.items()})
        return [*candidate.barred, *(one for one in self._violations(trial) if one not in self._standing)]


def _with_any_choice(picks: object) -> object:
    """One free choice is as good as another, and 0 is a number as well as a word."""
    if not isinstance(picks, tuple):
        return picks
    return tuple(one.replace(FREE_CHOICE, "0") if isinstance(one, str) else one for one in picks)


def draft_of(given: Actor[S] | None, sheet: S, blank: Mapping[str, Any]) -> dict[str, Any]:
    """Current values stay out of an inline one, so that they follow the build as it grows."""
    if given is None:
        return dict(blank)
    if isinstance(given.given, str):
        return sheet.stored()
    return given.given.model_dump(mode="json", exclude_unset=True, exclude={"derived"})


def name_of(given: Actor[S], seat: Seat[S], unnamed: str) -> str:
    return seat.name if isinstance(given.given, str) else seat.sheet.name or unnamed


def announced(sheet: Sheet, groups: Iterable[BuildGroup]) -> str:
    available = sum(one.available for group in groups for one in group.options)
    return f"{sheet.name or 'The build'} has {available} options open."
