"""What a warrior has, and where on the sheet each thing goes."""

from collections.abc import Iterator, Sequence

from app.engine.rules import Rule
from app.engine.table import refusal
from app.games.common.belongings import custom_items, custom_stack
from app.games.common.bookkeeping import Inventory, Stack
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.equipment import bans_on
from app.games.quest.mechanics.gold import discard_excess_gold
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.gear import Armor, OwnWeapon, Supply, Weapon
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSeat, QuestSheet, Stowed
from app.games.quest.traits import weapon_of

GOODS = ("weapon", "armor", "supply")
_HANDS = ("weapon", "off_hand_weapon")


def stacks(rules: Rules, sheet: QuestSheet) -> Iterator[Stack]:
    for hand, arm in zip(_HANDS, (sheet.weapon, sheet.off_hand_weapon), strict=True):
        if arm:
            yield stack_of(rules, rules.get(Weapon, arm) if isinstance(arm, str) else arm, slot=hand)
    for piece, _ in rules.held(Armor, sheet.armor):
        yield stack_of(rules, piece, slot=piece.slot)
    for one in sheet.stowed:
        given = one.weapon or one.armor
        thing = rules.named(("weapon" if one.weapon else "armor",), given) if isinstance(given, str) else given
        yield stack_of(rules, thing, one.count)
    for name, count in sheet.supplies.items():
        yield stack_of(rules, rules.get(Supply, name), count)
    yield from map(custom_stack, sheet.custom_items)


def stack_of(rules: Rules, thing: object, count: int = 1, slot: str | None = None) -> Stack:
    assert isinstance(thing, Weapon | OwnWeapon | Armor | Supply)
    fits: tuple[str, ...] = (thing.slot,) if isinstance(thing, Armor) else ()
    if isinstance(thing, Weapon | OwnWeapon):
        fits = _HANDS[:1] if _as_weapon(rules, thing).pairs_up else _HANDS
    price = None if isinstance(thing, OwnWeapon) else thing.gold
    return Stack(
        name=thing.name,
        what=thing,
        count=count,
        fits=fits,
        off_hand=_HANDS[1] if fits == _HANDS[:1] else None,
        slot=slot,
        price=price,
    )


def _as_weapon(rules: Rules, thing: Weapon | OwnWeapon) -> Weapon:
    return thing if isinstance(thing, Weapon) else weapon_of(rules, thing)


def _listed(rules: Rules, name: str) -> Stack | None:
    rule = rules.find(GOODS, name)
    return stack_of(rules, rule) if rule else None


def _fields(rules: Rules, sheet: QuestSheet, held: Sequence[Stack]) -> dict[str, object]:
    def given(stack: Stack) -> object:
        return stack.what.key if isinstance(stack.what, Rule) else stack.what

    def stowed(stack: Stack) -> Stowed:
        kind = "armor" if isinstance(stack.what, Armor) else "weapon"
        return Stowed.model_construct().but(count=stack.count, **{kind: given(stack)})

    return {
        **{hand: next((given(one) for one in held if one.slot == hand), None) for hand in _HANDS},
        "armor": tuple(given(one) for one in held if one.slot and isinstance(one.what, Armor)),
        "stowed": tuple(stowed(one) for one in held if one.fits and one.count and not one.slot),
        "supplies": {one.what.key: one.count for one in held if isinstance(one.what, Supply)},
        "custom_items": custom_items(held),
    }


def _earn(seat: QuestSeat, amount: int) -> None:
    seat.change(handles.GOLD, f"Gold {amount:+}", gold=seat.sheet.gold + amount)
    held = seat.sheet.gold
    discard_excess_gold(Creature(seat))
    if seat.sheet.gold < held:
        seat.table.say(f"{seat} cannot keep {held - seat.sheet.gold} gold, and discards it.")


def _require_usable(seat: QuestSeat, stack: Stack) -> None:
    assert isinstance(stack.what, Weapon | OwnWeapon | Armor)
    gear = stack.what if isinstance(stack.what, Armor) else _as_weapon(seat.table.rules, stack.what)
    for ban in bans_on(gear, Creature(seat).traits.build):
        raise refusal(ban.rule, f"{ban.name} forbids the {gear.name}.")


INVENTORY = Inventory(
    stacks=stacks,
    fields=_fields,
    listed=_listed,
    earn=_earn,
    require_usable=_require_usable,
    require_generous=lambda seat: Creature(seat).refuse_if_forbidden("give", "give anything away"),
    rule=handles.EQUIPMENT,
)
