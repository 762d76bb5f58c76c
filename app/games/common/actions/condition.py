"""Putting a condition on, and taking one off."""

from typing import Annotated, Any, Generic

from pydantic import Field

from app.common import limits
from app.common.errors import Invalid
from app.common.models import Name, Positive, Prose, Report
from app.common.names import loosely
from app.engine.action import Call, Public, Secret
from app.engine.actors import Acting
from app.engine.references import Flaws
from app.engine.table import Seat, Table
from app.engine.trust import Trusted, Untrusted
from app.games.common.bookkeeping import Conditions, Wanted
from app.games.common.custom import C, CustomCondition, OwnEffects, choice_flaws
from app.games.common.support import Support


class ConditionChange(Call, Generic[C]):
    """Some characters come under a condition, or out of one. Give `add`, `remove` or both."""

    targets: Annotated[tuple[Acting[C], ...], Field(min_length=1, max_length=limits.ACTORS_PER_CALL)]
    """Who. A player can commit this for their own characters."""
    add: Trusted[Name | None] = None
    """The ruleset's condition of this name, or else a free-text one. It takes the place of one that they have."""
    remove: Trusted[Name | None] = None
    """A name from `status.conditions`. It comes off first. Whoever does not have it is left as they are."""
    rounds: Trusted[Positive | None] = None
    """How long the added one lasts. Default: as its rule says, or until it is removed."""
    effects: Untrusted[OwnEffects] = ()
    """What a free-text one does, written as in a ruleset."""
    note: Trusted[Prose | None] = None
    """Anything to remember about the added one."""

    def flaws(self, ruleset: Any) -> Flaws:
        if not (self.add or self.remove):
            yield ("add",), "Give add, remove or both."
        for field in ("add", "remove"):
            if (name := getattr(self, field)) and not loosely(name):
                yield (field,), "A name needs a letter or a digit."
        for field in ("rounds", "effects", "note"):
            if getattr(self, field) and not self.add:
                yield (field,), "This goes with `add`."
        yield from choice_flaws(self.effects)


class ConditionOutcome(Report):
    """What went on, and what came off."""

    added: Public[str | None]
    """The name of the condition that was added."""
    custom: bool
    """Whether that is a free-text one."""
    removed: Secret[int]
    """How many characters came out of the one to remove."""


def condition(support: Support[C], request: ConditionChange[C], table: Table[C, Any]) -> ConditionOutcome:
    """Add or remove a condition: the ruleset's own, or a free-text one that lasts and expires like any other."""
    conditions, listed, removed = support.conditions, None, 0
    for seat in table.seats_of(request.targets):
        if request.remove:
            names = _remove(conditions, seat, request.remove)
            removed += bool(names)
            table.say(f"{seat} is no longer: {names[0]}." if names else f"{seat} was not: {request.remove}.")
        if request.add:
            listed = conditions.add(seat, Wanted(request.add, request.rounds, request.note))
            if listed and request.effects:
                raise Invalid(f"{listed} is the ruleset's own, and has its own effects.", at="/effects")
            if not listed:
                _add_custom(conditions, seat, request, request.add)
            lasting = f", for {request.rounds} round{'s' * (request.rounds > 1)}" if request.rounds else ""
            table.say(f"{seat} is now: {listed or request.add}{lasting}.")
    return ConditionOutcome(added=listed or request.add, custom=bool(request.add and not listed), removed=removed)


def _remove(conditions: Conditions[C], seat: Seat[C], name: str) -> list[str]:
    """`afraid` also ends `afraid:orc`."""
    wanted, ended = loosely(name), []
    for one in list(conditions.borne(seat.table.rules, seat.sheet)):
        if wanted in (loosely(one.name), loosely(one.key), loosely(one.key.partition(":")[0])):
            conditions.remove(seat, one)
            ended.append(one.name)
    for custom in seat.sheet.custom_conditions:
        if loosely(custom.name) == wanted:
            others = tuple(one for one in seat.sheet.custom_conditions if one is not custom)
            seat.change(conditions.rule, f"{custom.name} ends", custom_conditions=others)
            ended.append(custom.name)
    return ended


def _add_custom(conditions: Conditions[C], seat: Seat[C], request: ConditionChange[C], name: str) -> None:
    new = CustomCondition(name=name, rounds=request.rounds, effects=request.effects, note=request.note)
    if new.rounds:
        seat.begun.add(new.timer)
    others = (one for one in seat.sheet.custom_conditions if loosely(one.name) != loosely(name))
    seat.change(conditions.rule, f"Is now: {name}, which the ruleset does not list", custom_conditions=(*others, new))


def favours(support: Support[C], request: ConditionChange[C], table: Table[C, Any]) -> Flaws:
    """A ruleset's condition may be a boon, and one that is added again may end sooner."""
    if request.remove:
        yield ("remove",), "Only the GM removes a condition this way."
    if request.effects:
        yield ("effects",), "Only the GM gives a condition effects."
    for seat in table.seats_of(request.targets) if request.add else ():
        name = request.add or ""
        if _remove(support.conditions, seat, name) or support.conditions.add(seat, Wanted(name, None, None)):
            yield ("add",), f"A player adds only a free-text condition that {seat} does not have."
