"""How any client reads a defined game's character, and how `adjust` changes its pools."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from app.common import limits
from app.common.names import hint
from app.common.work import capped
from app.engine.ruleset import Ruleset
from app.engine.status import CharacterStatus, StatusStat
from app.engine.table import Seat
from app.games.common.bookkeeping import Pools, shown_conditions, shown_items
from app.games.defined.characters import Characters
from app.games.defined.conditions import borne
from app.games.defined.frames import Lone, World
from app.games.defined.places import fields_with, title, value_at, within
from app.games.defined.pools import PoolSet
from app.games.defined.procedures import Procedures
from app.games.defined.value_types import ACTOR, INT


def status_reader(
    characters: Characters, pools: PoolSet, listed: Sequence[str] | None
) -> Callable[[Ruleset[Any], Any], CharacterStatus]:
    readers = {name: characters.reader(name) for name in (*characters.fields, *characters.derived)}
    for index, name in enumerate(listed or ()):
        if name not in readers:
            characters.terms.checker.fault(("stats", index), f"A character has no '{name}'.{hint(name, readers)}")
    in_pools = {one.path[0] for one in pools.fixed if len(one.path) == 1} | {one.spec.max for one in pools.fixed}
    shown = {name: readers.get(name) for name in (readers.keys() - in_pools if listed is None else listed)}
    order = [name for name in (listed or readers) if name in shown]

    @capped(limits.SHEET_WORK, "Working out one sheet")
    def status(rules: Ruleset[Any], sheet: Any) -> CharacterStatus:
        world, actor = World(rules), Lone(sheet)
        values = ((name, one.read(world, actor)) for name in order if (one := shown[name]) and _has_numbers(one.type))
        return CharacterStatus(
            pools=[pool.status(world, actor) for pool in pools.of(sheet)],
            down=characters.holds("down", world, actor),
            can_act=characters.holds("can_act", world, actor),
            money=sheet.money,
            conditions=shown_conditions(borne(rules, sheet), sheet),
            items=shown_items(characters.belongings.stacks(rules, sheet)),
            stats=list({one.id: one for name, value in values for one in _stats(name, value)}.values()),
        )

    return status


def _has_numbers(kind: Any) -> bool:
    inside = kind.fields.values() if kind.form == "record" else [kind.item] if kind.form == "map" else [kind]
    return all(one.form == "int" for one in inside)


def _stats(name: str, value: Any) -> Iterator[StatusStat]:
    numbers = value if isinstance(value, dict) else getattr(value, "__dict__", {name: value})
    return (StatusStat(id=key, name=title(key), value=one) for key, one in numbers.items() if one is not None)


def adjustable(pools: PoolSet, procedures: Procedures) -> Pools[Any]:
    rule, hooks = procedures.conditions.characters.rule, {}
    for pool in pools.fixed:
        for sign, key in ((-1, "harm"), (1, "restore")):
            if name := getattr(pool.spec, key):
                with procedures.checker.at(("pools", pool.id, key)):
                    hooks[pool.id, sign] = procedures.hook(name, ACTOR, INT)

    def change(seat: Seat[Any], pool_id: str, amount: int, sign: int) -> None:
        if hook := hooks.get((pool_id, sign)):
            hook(seat, amount)
            return
        pool = next(one for one in pools.of(seat.sheet) if one.id == pool_id)
        most = pool.most and pool.most(World(seat.table.rules), Lone(seat.sheet))
        now = within(value_at(seat.sheet, pool.path) + sign * amount, pool.least, most)
        seat.change(rule, f"{pool.name} is now {now}", **fields_with(seat.sheet, pool.path, now))

    return Pools(
        harm=lambda seat, pool, amount: change(seat, pool, amount, -1),
        restore=lambda seat, pool, amount: change(seat, pool, amount, 1),
        rule=rule,
    )
