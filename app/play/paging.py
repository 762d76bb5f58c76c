"""Lists, a page at a time. A cursor is the last item's id, so a page costs the same wherever it falls."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Annotated, TypeVar

from pydantic import Field
from sqlmodel import col
from sqlmodel.sql.expression import SelectOfScalar

from app.common.models import Model, Name, Report
from app.play.session import CampaignSession, Row

T = TypeVar("T")


class Paging(Model):
    limit: Annotated[int, Field(ge=1, le=500, description="The most items to return. Default: 100.")] = 100
    cursor: Annotated[Name | None, Field(description="The `next` of the page before.")] = None


class Page(Report):
    next: str | None
    """The `cursor` for the next page. Null on the last."""


def cut(items: Iterable[T], paging: Paging, key: Callable[[T], str]) -> tuple[list[T], str | None]:
    """The first page of items that already start after the cursor."""
    page = list(islice(items, paging.limit + 1))
    return (page[:-1], key(page[-2])) if len(page) > paging.limit else (page, None)


def page_of(items: Iterable[T], paging: Paging, key: Callable[[T], str]) -> tuple[list[T], str | None]:
    return cut((item for item in sorted(items, key=key) if key(item) > (paging.cursor or "")), paging, key)


def page_of_rows(
    session: CampaignSession, table: type[Row], query: SelectOfScalar[Row], paging: Paging
) -> tuple[list[Row], str | None]:
    query = query.where(table.id > (paging.cursor or "")).order_by(col(table.id)).limit(paging.limit + 1)
    return cut(session.db.exec(query).all(), paging, lambda row: row.id)
