"""Updating one row at once. By the session's own flush, commits run an eighth slower."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import Update, bindparam, update
from sqlalchemy.orm.attributes import set_committed_value
from sqlmodel import Session, SQLModel


def write_through(session: Session, row: SQLModel, **fields: object) -> None:
    """Set these fields in the database, and on the row."""
    session.flush()  # the row may be new
    statement, keys = _update_of(row.__class__)
    session.connection().execute(statement, fields | {f"key_{key}": getattr(row, key) for key in keys})
    for name, value in fields.items():
        set_committed_value(row, name, value)


def write_all(session: Session, changes: Sequence[tuple[SQLModel, dict[str, object]]]) -> None:
    """For rows of one table that this session does not hold."""
    if changes:
        statement, keys = _update_of(changes[0][0].__class__)
        values = [fields | {f"key_{key}": getattr(row, key) for key in keys} for row, fields in changes]
        session.connection().execute(statement, values)


@cache
def _update_of(model: Any) -> tuple[Update, list[str]]:
    table = model.__table__
    statement = update(table).where(*(column == bindparam(f"key_{column.name}") for column in table.primary_key))
    return statement, table.primary_key.columns.keys()
