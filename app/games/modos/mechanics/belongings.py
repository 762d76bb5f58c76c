"""What a character has, and where on the sheet each thing goes."""

from collections.abc import Iterator, Sequence

from app.engine.rules import Rule
from app.engine.table import refusal
from app.games.common.belongings import custom_stack
from app.games.common.bookkeeping import Inventory, Stack
from app.games.common.custom import CustomItem
from app.games.modos.conditions import Disabled, Unloaded
from app.games.modos.derived import derive
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.gear import (
    GEAR,
    Gear,
    InlineWeapon,
    Item,
    ListedItem,
    Stowed,
    Weapon,
    gear_of,
    weapon_of,
)
from app.games.modos.rules.kinds.wares import Ware
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSeat, ModosSheet

_SECOND = "second weapon"


def stacks(rules: Rules, sheet: ModosSheet) -> Iterator[Stack]:
    """Fists and claws are not belongings."""
    for given in sheet.weapons:
        if not _is_natural(weapon := weapon_of(rules, given)):
            yield _stack("weapon", weapon, slot="weapon")
    for kind, worn in (("armor", sheet.armor), ("helmet", sheet.helmet), ("shield", sheet.shield)):
        if worn:
            yield _stack(kind, gear_of(rules, kind, worn), slot=kind)
    for one in sheet.stowed:
        yield _stack(one.kind, one.thing(rules), one.count)
    for item in sheet.items:
        if rule := item.listed(rules):
            yield _item_stack(rule, item.count)
        elif item.effects:
            yield Stack(name=item.name, what=item.but(count=1), count=item.count)
        else:
            yield custom_stack(CustomItem(name=item.name, count=item.count, weight=item.weight))


def _is_natural(thing: object) -> bool:
    return isinstance(thing, Weapon | InlineWeapon) and thing.size == "unarmed"


def _stack(kind: str, thing: Gear, count: int = 1, slot: str | None = None) -> Stack:
    return Stack(
        name=thing.name,
        what=thing,
        count=count,
        fits=(kind,),
        off_hand=_SECOND if kind == "weapon" else None,
        slot=slot,
        price=thing.price if isinstance(thing, Ware) else None,
    )


def _item_stack(item: ListedItem, count: int = 1) -> Stack:
    return Stack(name=item.name, what=item, count=count, price=item.price)


def stack_of(rules: Rules, rule: Rule) -> Stack | None:
    """One of it, unless it is a natural weapon."""
    if isinstance(rule, ListedItem):
        return _item_stack(rule)
    return None if _is_natural(rule) else _stack(rule.kind, gear_of(rules, rule.kind, rule.key))


def _listed(rules: Rules, name: str) -> Stack | None:
    rule = rules.find((*GEAR, "item"), name)
    return stack_of(rules, rule) if rule else None


def _fields(rules: Rules, sheet: ModosSheet, held: Sequence[Stack]) -> dict[str, object]:
    def given(stack: Stack) -> object:
        return stack.what.key if isinstance(stack.what, Rule) else stack.what

    worn = {one.slot: given(one) for one in held if one.slot}
    natural = [one for one in sheet.weapons if _is_natural(weapon_of(rules, one))]
    spare = [one for one in held if one.count and not one.slot]
    gone = {one.name for one in held if not one.count} - {one.name for one in held if one.count}
    fields: dict[str, object] = {
        "conditions": tuple(one for one in sheet.conditions if not (isinstance(one, Unloaded) and one.weapon in gone)),
        "weapons": (*(given(one) for slot in ("weapon", _SECOND) for one in held if one.slot == slot), *natural),
        **{kind: worn.get(kind) for kind in ("armor", "helmet", "shield")},
        "stowed": tuple(
            Stowed.model_construct().but(count=one.count, **{one.fits[0]: given(one)}) for one in spare if one.fits
        ),
        "items": tuple(_item(one.what).but(count=one.count) for one in spare if not one.fits),
    }
    _require_bearable(rules, sheet, sheet.but(**fields))
    return fields


def _require_bearable(rules: Rules, sheet: ModosSheet, laden: ModosSheet) -> None:
    """Armor and encumbrance shrink the Physical pool, and nobody takes up a load that would fell them."""
    if not sheet.damage.physical or sheet.under(Disabled):
        return
    old, new = sheet.figures, derive(rules, laden)
    is_more = new.weight > old.weight or new.items > old.items or new.armor_penalty > old.armor_penalty
    if is_more and (most := new.physical.max_damage) < sheet.damage.physical:
        detail = f"With that load {new.physical.pool} would hold only {most}, which is less than the damage in it."
        raise refusal(handles.MAXIMUM_DAMAGE, detail)


def _item(what: object) -> Item:
    assert isinstance(what, Item | CustomItem | ListedItem)
    return what if isinstance(what, Item) else Item(name=what.name, weight=what.weight)


def _earn(seat: ModosSeat, amount: int) -> None:
    seat.change(handles.POSSESSIONS, f"Coins {amount:+}", coins=seat.sheet.coins + amount)


INVENTORY = Inventory(stacks=stacks, fields=_fields, listed=_listed, earn=_earn, rule=handles.POSSESSIONS)
