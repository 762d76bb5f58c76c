"""A defined game's pools, and completing a sheet so that each is within its bounds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from app.common import limits
from app.common.errors import Invalid
from app.common.validation import read
from app.common.work import capped
from app.engine.ruleset import Ruleset
from app.engine.status import HEALTH, StatusPool
from app.games.defined.characters import Characters
from app.games.defined.checking import Checker, Mistake, require_name
from app.games.defined.fields import LARGEST
from app.games.defined.format import Definition, PoolSpec
from app.games.defined.frames import Lone, World, absent
from app.games.defined.places import fields_with, title, type_at, value_at, within
from app.games.defined.value_types import INT, Type


class Pool(NamedTuple):
    id: str
    name: str
    path: tuple[str, ...]
    least: int = 0
    most: Callable[[World, Any], Any] | None = None
    spec: PoolSpec = PoolSpec()

    def status(self, world: World, actor: Any) -> StatusPool:
        if (current := value_at(actor.sheet, self.path)) is None:
            raise absent(".".join(self.path))
        most = self.most(world, actor) if self.most else current
        return StatusPool(id=self.id, name=self.name, current=current, max=most)


def pool_specs(checker: Checker, definition: Definition) -> dict[str, PoolSpec]:
    """Health first."""
    specs = {}
    if HEALTH not in definition.pools:
        checker.fault(("pools",), f"A game needs a pool with the id `{HEALTH}`. Its `name` can be anything.")
    for pool_id, given in sorted(definition.pools.items(), key=lambda item: item[0] != HEALTH):
        with checker.at(("pools", pool_id)):
            require_name(pool_id)
            specs[pool_id] = checker.read(PoolSpec, given, ("pools", pool_id))
    return specs


def own_fields(specs: Mapping[str, PoolSpec], definition: Definition) -> dict[str, Any]:
    """The sheet's fields for the pools that name none, as a definition would write them."""
    new = {one: spec for one, spec in specs.items() if spec.field is None and one not in definition.sheet}
    return {
        one: {"min": 0, "text": f"Its {spec.name or title(one)} now."}
        | ({"start": spec.max} if spec.max else {"default": 0})
        for one, spec in new.items()
    }


class PoolSet:
    def __init__(
        self, checker: Checker, characters: Characters, specs: Mapping[str, PoolSpec], more: str | None
    ) -> None:
        self._characters, self._more = characters, more
        self._starts: list[tuple[str, Type, Callable[[World, Any], Any]]] = []
        self.fixed: list[Pool] = []
        sheet = Type("record", "sheet", fields=dict(characters.terms.writable))
        for pool_id, spec in specs.items():
            with checker.at(("pools", pool_id)):
                path = tuple((spec.field or pool_id).split("."))
                if (kind := type_at(sheet, path)).form != "int":
                    raise Mistake(f"A pool is a number, and `{'.'.join(path)}` is {kind}.")
                most = spec.max and characters.code(spec.max, ("pools", pool_id, "max"), INT)
                self.fixed.append(Pool(pool_id, spec.name or title(pool_id), path, kind.least or 0, most or None, spec))
        for name, one in characters.fields.items():
            if one.spec.start:
                is_a_pools = name in specs and specs[name].max == one.spec.start  # whose mistake is told above
                with suppress(Mistake) if is_a_pools else checker.at(("sheet", name, "start")):
                    if (one.type.item or one.type).form == "entry" or one.type.item:
                        raise Mistake("`start` does not go with a list, a map or a catalogue's entry.")
                    self._starts.append((name, one.type, characters.code(one.spec.start, ("sheet", name), one.type)))
        with checker.at(("more_pools",)):
            each = more and type_at(sheet, [more])
            fields = each.item.fields if each and each.form == "map" and each.item else {}
            if more and not all(fields.get(one, sheet).form == "int" for one in ("current", "max")):
                raise Mistake("This names a `map_of` records on the sheet, each with the numbers `current` and `max`.")

    def of(self, sheet: Any) -> Iterator[Pool]:
        yield from self.fixed
        for key in (self._more and getattr(sheet, self._more)) or ():
            place = (self._more or "", key)
            if any(key == one.id for one in self.fixed):
                raise Invalid(f"There is a pool '{key}' already. Give this one another name.")
            yield Pool(key, title(key), (*place, "current"), 0, _reading((*place, "max")))

    def completing(self, derived: Any, shown: Sequence[str]) -> Callable[[Ruleset[Any], Any], Any]:
        characters = self._characters
        readers = {name: one.read for name, one in characters.derived.items() if name in shown}

        @capped(limits.SHEET_WORK, "Working out one sheet")
        def complete(rules: Ruleset[Any], sheet: Any) -> Any:
            world = World(rules)
            if sheet.items:
                sheet = sheet.but(items=characters.belongings.settled(rules, sheet))
            for name, kind, start in self._starts:
                if getattr(sheet, name) is None:
                    sheet = _started(sheet, name, kind, start(world, Lone(sheet)))
            for pool in self.of(sheet):
                now = value_at(sheet, pool.path)
                most = pool.most and pool.most(world, Lone(sheet))
                kept = within(most or 0 if now is None else now, pool.least, most)
                if kept is not now:
                    sheet = sheet.but(**fields_with(sheet, pool.path, kept))
            actor = Lone(sheet)
            return sheet.but(derived=derived(**{name: read(world, actor) for name, read in readers.items()}))

        return complete


def _reading(path: Sequence[str]) -> Callable[[World, Any], Any]:
    return lambda world, actor: value_at(actor.sheet, path)


def _started(sheet: Any, name: str, kind: Type, value: Any) -> Any:
    if kind.form == "int":
        value = within(
            value, -LARGEST if kind.least is None else kind.least, LARGEST if kind.most is None else kind.most
        )
    elif kind.form == "text":
        read(type(sheet), {name: value})
    return sheet.but(**{name: value})
