"""The rulesets that one campaign can use: its own, and then everyone's."""

import threading
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, cast

from cachetools import LRUCache
from pydantic_core import to_json
from sqlalchemy import bindparam
from sqlmodel import Session, select

from app.common import limits
from app.engine.game import Game
from app.engine.memory import forget
from app.engine.ruleset import Ruleset
from app.engine.rulesets.library import ORIGINAL_IDS, Library, choose
from app.engine.rulesets.yaml_text import Parsed, read_source
from app.play.groundwork import Groundwork
from app.store.tables import RulesetRow

_BYTES_A_SLOT = 5
_BYTES_A_GAME = 200_000
_DEFINED_TIMES = 5


def may_be_house(ref: str | None) -> bool:
    return ref is not None and ref.partition("@")[0] not in ORIGINAL_IDS


class RulesetHeader(NamedTuple):
    """What is known of a ruleset without opening it."""

    id: str
    version: str
    game: str
    name: str
    digest: str


_OWN = select(*(getattr(RulesetRow, name) for name in RulesetHeader._fields))
_OWN = _OWN.where(RulesetRow.campaign_id == bindparam("campaign"))


class RulesetCache:
    """House rulesets that were used lately, by digest. A published version never changes, so none goes stale."""

    def __init__(self, source_bytes: int = 2 * limits.RULESET_BYTES) -> None:
        self._held: LRUCache[str, tuple[Ruleset[Any], int]] = LRUCache(source_bytes, getsizeof=lambda held: held[1])
        self._lock = threading.Lock()

    def get(self, digest: str) -> Ruleset[Any] | None:
        with self._lock:
            return self._held[digest][0] if digest in self._held else None

    def make_room(self, source: str) -> None:
        """Before composing, so that the old and the new are never both held."""
        with self._lock:
            self._evict_for(len(source))

    def put(self, ruleset: Ruleset[Any]) -> None:
        with self._lock:
            size = int(min(_weight(ruleset), self._held.maxsize))
            self._evict_for(size)
            self._held[ruleset.digest] = ruleset, size

    def _evict_for(self, size: int) -> None:
        while self._held and self._held.currsize + size > self._held.maxsize:
            self._held.popitem()
            forget()


def _weight(ruleset: Ruleset[Any]) -> int:
    """In bytes of source. It has a slot for each rule that it inherits, and keeps alive each house ruleset under it."""
    own = len(to_json(ruleset.document)) + _BYTES_A_SLOT * len(ruleset.rules)
    if "define" in ruleset.document:  # its classes and closures weigh far more than their source
        own += _BYTES_A_GAME + _DEFINED_TIMES * len(to_json(ruleset.defined_game.defined.written))
    return own + (_weight(ruleset.base) if ruleset.base and ruleset.base.base else 0)


class CampaignRulesets:
    """With no database, only everyone's."""

    def __init__(
        self,
        library: Library,
        cache: RulesetCache,
        db: Session | None = None,
        campaign_id: str = "",
        groundwork: Groundwork | None = None,
    ) -> None:
        self._groundwork = groundwork
        self.library = library
        self._cache = cache
        self._db = db
        self._unstored: dict[str, str] = {}
        self._campaign_id = campaign_id

    @cached_property
    def own(self) -> dict[str, RulesetHeader]:
        rows = self._db.connection().execute(_OWN, {"campaign": self._campaign_id}) if self._db else ()
        return {f"{row.id}@{row.version}": RulesetHeader(*row) for row in rows}

    @property
    def own_games(self) -> list[str]:
        """A ruleset that defines a game has its id."""
        return sorted({one.id for one in self.own.values() if one.id == one.game and may_be_house(one.id)})

    def game_of(self, ref: str) -> Game[Any, Any]:
        return self.library.game_of(self.get(ref))

    def headers(self) -> dict[str, RulesetHeader]:
        """By `id@version`. A campaign's own id hides the same one in the library."""
        taken = {header.id for header in self.own.values()}
        public = (one for one in self.library.rulesets.values() if one.id not in taken)
        return {
            one.ref: RulesetHeader(one.id, one.version, one.game, one.name, one.digest) for one in public
        } | self.own

    def get(self, ref: str) -> Ruleset[Any]:
        if not may_be_house(ref):
            return self.library.get(ref)
        ref = choose(ref, self.headers())
        if ref not in self.own:
            return self.library.get(ref)
        if ruleset := self._cache.get(self.own[ref].digest):
            return ruleset
        if self._groundwork:
            opened = self._groundwork.result_of(
                self.own[ref].digest, lambda reader: reader and reader.rulesets.get(ref), None
            )
            if opened:
                return cast(Ruleset[Any], opened)
        ruleset = self.compose(self.read(self.source(ref) or "").data)
        self._cache.put(ruleset)
        return ruleset

    def read(self, source: str) -> Parsed:
        self._cache.make_room(source)
        return read_source(source)

    def compose(self, document: object, *, is_new: bool = False) -> Ruleset[Any]:
        try:
            ruleset = self.library.compose(document, self.get, is_new=is_new)
            return replace(ruleset, base=self.get(ruleset.parent)) if ruleset.parent else ruleset
        finally:
            forget()  # checking its stat lines has left it in caches, and it may not be kept

    def include(self, ruleset: Ruleset[Any], source: str) -> RulesetHeader:
        """Count it among the campaign's own, though it is not stored yet."""
        self.own[ruleset.ref] = RulesetHeader(ruleset.id, ruleset.version, ruleset.game, ruleset.name, ruleset.digest)
        self._unstored[ruleset.ref] = source
        self._cache.put(ruleset)
        return self.own[ruleset.ref]

    def source(self, ref: str) -> str | None:
        """One of the campaign's own, as it was published."""
        if ref in self._unstored:
            return self._unstored[ref]
        row = self._db and self._db.get(RulesetRow, (self._campaign_id, *ref.split("@")))
        return row.source if row else None
