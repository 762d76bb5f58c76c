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
from app.engine.yaml_text import Parsed, read_source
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

    def make_room(self, size: int) -> None:
        """Before composing, so that the old and the new are never both held."""
        with self._lock:
            self._trim(self.MOST - 1, self.MOST_SOURCE - size)

    def put(self, ruleset: Ruleset[Any], size: int) -> None:
        with self._lock:
            self._held[ruleset.digest] = ruleset, size
            self._trim(self.MOST, self.MOST_SOURCE)

    def _trim(self, most: int, most_source: int) -> None:
        while self._held and (len(self._held) > most or sum(size for _, size in self._held.values()) > most_source):
            self._held.popitem(last=False)
            forget()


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
        ruleset = self.compose(self.read(source).data)
        self._composed.put(ruleset, len(source))
        return ruleset

    def read(self, source: str) -> Parsed:
        self._composed.make_room(len(source))
        return read_source(source)

    def compose(self, document: object) -> Ruleset[Any]:
        try:
            return self.library.compose(document, self.get)
        finally:
            forget()  # checking its stat lines has left it in caches, and it may not be kept

    def source(self, ref: str) -> str | None:
        """One of the campaign's own, as it was published."""
        row = self._session and self._session.get(RulesetRow, (self._campaign_id, *ref.split("@")))
        return row.source if row else None
