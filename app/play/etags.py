"""`If-Match` and `If-None-Match`."""

from typing import NamedTuple

from app.common.errors import Stale
from app.store.tables import Revised


class Preconditions(NamedTuple):
    """Each header as it was sent, or None."""

    match: str | None = None
    none_match: str | None = None


def names(header: str, revision: int) -> bool:
    # A proxy that compresses marks an ETag as weak, but the revision in it is as good as ever.
    tags = {tag.strip().removeprefix("W/").strip('"') for tag in header.split(",")}
    return not tags.isdisjoint(("*", str(revision)))


def require_current(row: Revised, given: Preconditions) -> None:
    if given.match is not None and not names(given.match, row.revision):
        raise Stale(f"{row.name} is now at revision {row.revision}. Read it again, and redo your change.")
    if given.none_match is not None and names(given.none_match, row.revision):
        raise Stale(f"{row.name} is at revision {row.revision}, which If-None-Match rules out.")
