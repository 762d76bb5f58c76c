"""What a call changed on a sheet, field by field."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import JsonValue, TypeAdapter, ValidationError

from app.common.differences import differences
from app.common.errors import LimitExceeded
from app.common.models import Report
from app.common.pointers import pointer
from app.common.validation import faults, first_errors, headline
from app.common.weak_cache import cached_by_last
from app.engine.sheet import Sheet
from app.engine.table import Participant


class Change(Report):
    """One field of one sheet, before and after."""

    actor: str
    """The request's name for the character: `target`, `participants.1`."""
    character: str | None
    """Its id, if it is stored."""
    revision: int | None
    """If it is stored: its revision after a commit, or else the one that was read."""
    field: str
    """A JSON Pointer into the sheet. A list changes as a whole."""
    before: JsonValue
    """Null if the field was absent."""
    after: JsonValue
    """Null if the field is gone."""


def changes_to(participant: Participant, sheet: Sheet) -> list[Change]:
    """`sheet` is the participant's as the call left it."""
    role, character, revision = participant.roles[0], participant.character, participant.revision
    return [
        Change(actor=role, character=character, revision=revision, field=field, before=before, after=after)
        for touched in _touched(participant.sheet, sheet)
        for field, before, after in _differences_in(touched, participant.sheet, sheet, participant.name)
    ]


def _touched(before: Sheet, after: Sheet) -> list[str]:
    old, new = vars(before), vars(after)
    assert len(old) == len(new), "a rule set a field that the sheet does not have"
    return [name for name, value in new.items() if name != "derived" and value != old[name]]


def _differences_in(name: str, before: Sheet, after: Sheet, whose: str) -> Iterable[tuple[str, Any, Any]]:
    step, adapter = _field_of(after.__class__, name)
    old, new = (adapter.dump_python(getattr(sheet, name), mode="json") for sheet in (before, after))
    try:
        adapter.validate_python(new)  # a sheet that we return must be one that we would accept
    except ValidationError as error:
        cause = headline(faults(first_errors(error), None, new, (step,)))
        raise LimitExceeded(f"The result would not fit on the sheet of {whose}, at {cause}") from None
    return differences(old, new, pointer([step]))


def _field_of(model: Any, name: str) -> tuple[str, TypeAdapter[Any]]:
    """Its name on the wire, and its type."""
    field, adapters = model.model_fields[name], _adapters(model)
    if name not in adapters:
        annotation: Any = Annotated[field.annotation, None, *field.metadata]
        adapters[name] = TypeAdapter(annotation)
    return field.alias or name, adapters[name]


@cached_by_last
def _adapters(model: type) -> dict[str, TypeAdapter[Any]]:
    return {}
