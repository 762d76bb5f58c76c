"""The rulesets that one campaign can use: its own, and then everyone's."""

import threading
from collections import OrderedDict
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, select

from app.common import limits
from app.engine.library import Library, choose
from app.engine.memory import forget
from app.engine.ruleset import Ruleset
from app.engine.yaml_text import read_source
from app.store.tables import RulesetRow

# Shipped since the first release, so no campaign can hold one. Any id shipped later may already be a campaign's.
_ORIGINAL = frozenset({"wrm", "wrm-core", "modos", "modos-core", "quest"})


def may_be_house(ref: str | None) -> bool:
    return ref is not None and ref.partition("@")[0] not in _ORIGINAL


class Spine(NamedTuple):
    """What is known of a ruleset without opening it."""

    id: str
    version: str
    game: str
    name: str
    digest: str


_OWN = select(*(getattr(RulesetRow, name) for name in Spine._fields))
_OWN = _OWN.where(RulesetRow.campaign_id == bindparam("campaign"))


class Composed:
    """House rulesets that were used lately, by digest. A published version never changes, so none goes stale."""

    MOST = 32
    MOST_SOURCE = limits.RULESET_BYTES

    def __init__(self) -> None:
        self._held: OrderedDict[str, tuple[Ruleset[Any], int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, digest: str) -> Ruleset[Any] | None:
        with self._lock:
            if digest not in self._held:
                return None
            self._held.move_to_end(digest)
            return self._held[digest][0]

    def put(self, ruleset: Ruleset[Any], size: int) -> None:
        with self._lock:
            self._held[ruleset.digest] = ruleset, size
            while len(self._held) > self.MOST or sum(size for _, size in self._held.values()) > self.MOST_SOURCE:
                self._held.popitem(last=False)


class Rulebooks:
    """With no session, only everyone's."""

    def __init__(
        self, library: Library, composed: Composed, session: Session | None = None, campaign_id: str = ""
    ) -> None:
        self.library = library
        self._composed = composed
        self._session = session
        self._campaign_id = campaign_id

    @cached_property
    def own(self) -> dict[str, Spine]:
        rows = self._session.connection().execute(_OWN, {"campaign": self._campaign_id}) if self._session else ()
        return {f"{row.id}@{row.version}": Spine(*row) for row in rows}

    def spines(self) -> dict[str, Spine]:
        """By `id@version`. A campaign's own id hides the same one in the library."""
        taken = {spine.id for spine in self.own.values()}
        public = (one for one in self.library.rulesets.values() if one.id not in taken)
        return {one.ref: Spine(one.id, one.version, one.game, one.name, one.digest) for one in public} | self.own

    def get(self, ref: str) -> Ruleset[Any]:
        if not may_be_house(ref):
            return self.library.get(ref)
        ref = choose(ref, self.spines())
        if ref not in self.own:
            return self.library.get(ref)
        if ruleset := self._composed.get(self.own[ref].digest):
            return ruleset
        source = self.source(ref) or ""
        ruleset = self.compose(read_source(source).data)
        self._composed.put(ruleset, len(source))
        return ruleset

    def compose(self, document: object) -> Ruleset[Any]:
        try:
            return self.library.compose(document, self.get)
        finally:
            forget()  # this is the only way that rulesets come, and so the only time that others go

    def source(self, ref: str) -> str | None:
        """One of the campaign's own, as it was published."""
        row = self._session and self._session.get(RulesetRow, (self._campaign_id, *ref.split("@")))
        return row.source if row else None
