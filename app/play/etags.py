"""`If-Match`."""

from app.common.errors import Stale
from app.store.tables import Revised


def require_current(row: Revised, if_match: str | None) -> None:
    # A proxy that compresses marks an ETag as weak, but the revision in it is as good as ever.
    tags = {tag.strip().removeprefix("W/").strip('"') for tag in (if_match or "*").split(",")}
    if tags.isdisjoint(("*", str(row.revision))):
        raise Stale(f"{row.name} is now at revision {row.revision}. Read it again, and redo your change.")
