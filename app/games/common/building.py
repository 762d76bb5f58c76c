"""What `choices` and `recruit` answer in every game, so that one character wizard serves them all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Annotated, Any, Generic, NamedTuple

from pydantic import BeforeValidator, JsonValue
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
from app.games.common.drafts import NeedChoice

StatLineName = Annotated[
    Name, BeforeValidator(lambda name: name.removeprefix(STAT_LINE) if isinstance(name, str) else name), Ref("npc")
]
FREE_CHOICE = "{choice}"
# One free choice is as good as another, and 0 is a number as well as a word.
_ANY_CHOICE = "0"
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
    drop: dict[str, Any] | None
    """The same, to give it back, or one of it. Null if there is nothing to give back."""
    count: int | None
    """For a score, or what can be taken more than once, the number now."""
    price: int | None
    """What it takes from the group's budget, where prices differ. Negative if it adds to that."""


class BuildGroup(Report):
    """One part of making a character, such as its skills."""

    id: str
    """The same from one answer to the next."""
    name: str
    """What to show."""
    text: str = ""
    """What to know before choosing."""
    left: int | None
    """The picks, points or money left for it. Null if it has no budget."""
    budget: str | None = None
    """What `left` counts. Groups that name the same one draw on it together."""
    options: list[BuildOption]
    """In the ruleset's order."""


class BuildNeed(Report):
    """Something to be typed in, and not picked."""

    pointer: str
    """Where it goes in `draft`, as a JSON Pointer."""
    label: str
    """What to ask."""
    required: bool
    """It has no answer yet, and the character cannot be played without one."""
    type: str = "integer"
    """`integer`, `text`, `dice`, or `choice`."""
    group: str
    """The id of the group to show it in."""
    pick: str | None = None
    """The option of that group that it is part of, if any."""
    text: str = ""
    """What it means."""
    value: JsonValue = None
    """What it is now, which is its default if the draft leaves it out."""
    choices: list[NeedChoice] | None = None
    """For a `choice`, the answers to offer."""


class BuildRoll(Report):
    """How the game rolls a character."""

    action: str
    """The action to call, with an empty request."""
    pointers: dict[str, str]
    """For each field of its outcome that belongs in `draft`, where it goes."""


class BuildChoices(Report):
    """What a build can still take, and why not for the rest."""

    draft: dict[str, Any]
    """The sheet as it was sent, or the one to start from."""
    legal: bool
    """Whether `validate` would pass it as it is."""
    groups: list[BuildGroup]
    """In the order that suits making a character."""
    needs: list[BuildNeed] = field(default_factory=list)
    """What can be typed in, answered or not."""
    status: CharacterStatus
    """The character as it stands."""
    roll: BuildRoll | None = None
    """Null unless the game rolls its characters."""


class Candidate(NamedTuple):
    held: Held[Rule]
    fields: Mapping[str, object]
    """What taking it sets on the sheet."""
    taken: bool = False
    barred: Sequence[Finding] = ()
    """What forbids it, besides any violation that it would add."""
    drop: Mapping[str, object] | None = None
    """What giving it back sets."""
    number: int | None = None
    """How much of it there is, if it is counted."""
    price: int | None = None
    shown: Mapping[str, str] | None = None
    """For what is no rule of its own, the option's `pick`, `name` and so on."""


def sole(rule: Rule, field: str, now: object) -> Candidate:
    """For a field that holds one thing, such as a race."""
    is_taken = rule.key == now
    return Candidate(Held(rule), {field: rule.key}, is_taken, drop={field: None} if is_taken else None)


def listed(held: Held[Rule], field: str, now: tuple[Any, ...], *, repeats: bool = False) -> Candidate:
    """For a field that holds several."""
    number = now.count(held.pick)
    return Candidate(
        held,
        {field: now if number and not repeats else (*now, held.pick)},
        bool(number),
        drop={field: without_last(now, held.pick)} if number else None,
        number=number if repeats else None,
    )


def without_last(now: tuple[Any, ...], pick: object) -> tuple[Any, ...]:
    """The last, since the order of picks can matter."""
    index = len(now) - 1 - now[::-1].index(pick)
    return now[:index] + now[index + 1 :]


def tallied(rule: Rule, field: str, now: Mapping[str, int], step: int = 1) -> Candidate:
    """For a field that holds a number of each."""
    number = now.get(rule.key, 0)
    fewer = {key: left for key, left in {**now, rule.key: number - step}.items() if key != rule.key or left > 0}
    more = {**now, rule.key: number + step}
    return Candidate(Held(rule), {field: more}, bool(number), drop={field: fewer} if number else None, number=number)


def score(
    rule: Rule,
    pick: str,
    name: str,
    now: int,
    fields_at: Callable[[int], Mapping[str, object]],
    least: int,
    step: int = 1,
) -> Candidate:
    """One more point of a number. For one where lower is better, `step` is -1 and `least` is the highest."""
    drop = fields_at(now - step) if (now - least) * step > 0 else None
    return Candidate(Held(rule), fields_at(now + step), drop=drop, number=now, shown={"pick": pick, "name": name})


def paid(ware: Candidate, purse: str, left_with: Callable[[Mapping[str, object]], int]) -> Candidate:
    """With the purse as it would be after taking the ware, or after giving it back."""
    return ware._replace(
        fields={**ware.fields, purse: max(0, left_with(ware.fields))},
        drop=ware.drop and {**ware.drop, purse: max(0, left_with(ware.drop))},
    )


def variants(rules: Ruleset[Any], among: Iterable[R], had: Sequence[Held[Rule]] = ()) -> list[Held[R]]:
    """Each rule, once for each value of its choice where those can be listed, and else for each that is `had`."""
    found: list[Held[R]] = []
    for rule in among:
        values: Sequence[str | None] = values_of(rules, rule)
        if rule.choice and not values:
            values = [FREE_CHOICE, *dict.fromkeys(one.choice for one in had if one.rule is rule and one.choice)]
        found += [Held(rule, value) for value in values or [None]]
    return found


def values_of(rules: Ruleset[Any], rule: Rule) -> Sequence[str]:
    if rule.choice and rule.choice.kind:
        return [one.key for one in rules.all(rules.vocabulary.models[rule.choice.kind])]
    return rule.choice.among if rule.choice else ()


def option(sheet: Sheet, candidate: Candidate, reasons: Sequence[Finding]) -> BuildOption:
    held = candidate.held
    is_free = held.choice == FREE_CHOICE
    made = BuildOption(
        pick=held.rule.key if is_free else held.pick,
        name=held.rule.name if is_free else _name(held),
        rule=held.rule.id,
        text=held.rule.text,
        choice=held.rule.choice.of if is_free and held.rule.choice else None,
        taken=candidate.taken,
        available=not reasons,
        reasons=list(reasons),
        patch=_patch(sheet, candidate.fields),
        drop=None if candidate.drop is None else _patch(sheet, candidate.drop),
        count=candidate.number,
        price=candidate.price,
    )
    return made.but(**candidate.shown) if candidate.shown else made


def _name(held: Held[Rule]) -> str:
    """A bare number would not say what it counts."""
    choice = held.rule.choice
    return f"{held.rule.name} ({choice.of} {held.choice})" if choice and choice.is_number and held.choice else held.name


def _patch(sheet: Sheet, fields: Mapping[str, object]) -> dict[str, Any]:
    patch = sheet.but(**fields).model_dump(mode="json", include=set(fields))
    charge(len(to_json(patch)) // 4)  # as objects, it weighs several times its text
    return patch


class Builder(Generic[S]):
    """Tries each candidate on the sheet, and reports the violations that it would add."""

    def __init__(self, sheet: S, violations: Callable[[S], Iterable[Finding]], picks: int) -> None:
        self.sheet, self._violations, self._picks = sheet, violations, picks
        self._standing = list(violations(sheet))
        self._trials = 0

    def group(
        self, name: str, left: int | None, candidates: Sequence[Candidate], budget: str | None = None, text: str = ""
    ) -> BuildGroup:
        self._trials += len(candidates) * (self._picks + 1)
        if self._trials > MOST_TRIALS:
            raise LimitExceeded(f"Entries in the ruleset times picks on the sheet are limited to {MOST_TRIALS:,}.")
        options = [option(self.sheet, one, self._reasons(one)) for one in candidates]
        return BuildGroup(id=name.lower(), name=name, text=text, left=left, budget=budget, options=options)

    def _reasons(self, candidate: Candidate) -> list[Finding]:
        charge(100 + 10 * self._picks)
        sheet = self.sheet.but(**candidate.fields)
        if sheet == self.sheet:
            name = (candidate.shown or {}).get("name", candidate.held.name)
            return [*candidate.barred] or [finding(candidate.held.rule, f"The character has {name} already.")]
        trial = sheet.but(**{name: _with_any_choice(value) for name, value in candidate.fields.items()})
        added = [one for one in self._violations(trial) if one not in self._standing]
        if candidate.held.choice == FREE_CHOICE:
            stand_in = candidate.held._replace(choice=_ANY_CHOICE).name
            added = [one.but(detail=one.detail.replace(stand_in, candidate.held.rule.name)) for one in added]
        return [*candidate.barred, *added]


def _with_any_choice(picks: object) -> object:
    if not isinstance(picks, tuple):
        return picks
    return tuple(one.replace(FREE_CHOICE, _ANY_CHOICE) if isinstance(one, str) else one for one in picks)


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
