"""A character's items, as the common actions and a game's expressions see them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from app.common.names import loosely
from app.common.work import charge
from app.engine.rules import Handle, Rule
from app.engine.ruleset import Ruleset
from app.engine.table import Seat
from app.games.common.belongings import custom_stack
from app.games.common.bookkeeping import Inventory, Stack
from app.games.common.custom import CustomItem
from app.games.defined.sheet import CarriedItem, DefinedSheet, Ware

OTHER = "other"


class Belongings:
    def __init__(self, kinds: tuple[str, ...], rule: Handle[Rule]) -> None:
        self.kinds = kinds
        self.inventory: Inventory[Any] = Inventory(
            stacks=self.stacks, fields=_fields, listed=self._listed, earn=self._earn, rule=rule
        )

    def stacks(self, rules: Ruleset[Any], sheet: DefinedSheet) -> Iterator[Stack]:
        """Of two things for one slot, the earlier has it."""
        taken = set()
        for one in sheet.items:
            listed = self._listed(rules, one.name)
            stack = listed or custom_stack(CustomItem.model_construct(name=one.name, weight=one.weight))
            fits = stack.fits if listed else (f"own:{loosely(one.name)}",)
            is_wanted = bool(listed) if one.equipped is None else one.equipped
            slot = fits[0] if fits and is_wanted and fits[0] not in taken else None
            taken.add(slot)
            yield replace(stack, count=one.count, fits=fits, slot=slot)

    def settled(self, rules: Ruleset[Any], sheet: DefinedSheet) -> tuple[CarriedItem, ...]:
        return _items(list(self.stacks(rules, sheet)))

    def carried(self, rules: Ruleset[Any], sheet: DefinedSheet) -> dict[str, tuple[Any, ...]]:
        found: dict[str, list[Any]] = {kind: [] for kind in (*self.kinds, OTHER)}
        for one in self.stacks(rules, sheet):
            kind, key = (one.what.kind, one.what.key) if isinstance(one.what, Rule) else (OTHER, one.name)
            own = {"key": key, "count": one.count, "equipped": bool(one.slot)}
            found[kind].append(SimpleNamespace(**vars(one.what) | own))
        return {kind: tuple(items) for kind, items in found.items()}

    def in_use(self, rules: Ruleset[Any], sheet: DefinedSheet) -> Iterator[Rule]:
        for one in self.stacks(rules, sheet):
            if isinstance(one.what, Rule) and (one.slot or not one.fits):
                yield one.what

    def _listed(self, rules: Ruleset[Any], name: str) -> Stack | None:
        charge(5)
        ware = rules.find(self.kinds, name) if self.kinds else None
        if not isinstance(ware, Ware):
            return None
        return Stack(name=ware.name, what=ware, fits=(ware.slot,) if ware.slot else (), price=ware.price)

    def _earn(self, seat: Seat[Any], amount: int) -> None:
        seat.change(self.inventory.rule, f"Money {amount:+}", money=max(0, seat.sheet.money + amount))


def _items(stacks: Sequence[Stack]) -> tuple[CarriedItem, ...]:
    return tuple(
        CarriedItem.model_construct(
            name=one.name,
            count=one.count,
            equipped=bool(one.slot),
            weight=one.what.weight if isinstance(one.what, CustomItem) else 0,
        )
        for one in stacks
        if one.count
    )


def _fields(rules: Ruleset[Any], sheet: DefinedSheet, stacks: Sequence[Stack]) -> dict[str, object]:
    return {"items": _items(stacks)}
