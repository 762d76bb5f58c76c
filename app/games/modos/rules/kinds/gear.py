"""Weapons, armor and whatever else is carried."""

from typing import Annotated, Any, ClassVar, Literal, Self, cast

from pydantic import Field, StrictBool, model_validator

from app.common.models import Count, Name, Positive, Signed
from app.engine.fields import Key
from app.engine.references import Checked, Ref
from app.engine.rules import Handle
from app.engine.ruleset import Ruleset
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import Harmful
from app.games.modos.rules.kinds.inline import Inline
from app.games.modos.rules.kinds.wares import Cures, Ware
from app.games.modos.rules.names import Attribute, Band, Die, Size


class Carried(Checked):
    weight: Count = 0
    """In whatever unit the table uses."""


class WeaponFacts(Carried, Harmful):
    size: Size = "medium"
    """Gives its die, its skill and its speed."""
    die: Die | None = None
    """Its damage die, if not that of its size."""
    types: Annotated[tuple[Key, ...], Field(max_length=10)] = ()
    """Other names that Weapon Training can know it by, such as `natural`."""
    range: Band = "close"
    """How far it reaches with full damage."""
    nearest: Band = "close"
    """Nearer than this it deals the least damage."""
    reload: Count = 0
    """The actions that it takes to reload."""
    magic: StrictBool = False
    """Whether magic resistance counts against it."""
    ignores_protection: StrictBool = False
    """Whether the target rolls no protection."""


class Weapon(WeaponFacts, Ware):
    kind: Literal["weapon"] = "weapon"


class InlineWeapon(WeaponFacts, Inline):
    """A weapon that the ruleset does not list. Its `effects` apply to attacks with it."""

    id: ClassVar[str] = handles.WEAPON.id
    name: Name = "Weapon"
    """What to call it, and what Weapon Training knows it by."""


class ArmorFacts(Carried):
    die: Die
    """Its protection die."""
    penalty: Count | None = None
    """What it takes off the Physical score, if not the usual amount for its die."""


class Armor(ArmorFacts, Ware):
    kind: Literal["armor"] = "armor"


class InlineArmor(ArmorFacts, Inline):
    """Body armor that the ruleset does not list."""

    id: ClassVar[str] = handles.ARMOR.id
    name: Name = "Armor"
    """What to call it, and what Armor Training knows it by."""


class NaturalArmor(ArmorFacts, Inline):
    """A creature's hide or shell."""

    id: ClassVar[str] = handles.NATURAL_ARMOR.id
    name: Name = "Hide"
    """What to call it, and what Armor Training knows it by."""


class HelmetFacts(Carried):
    die: Die
    """Compared with the body armor's die, and never rolled."""


class Helmet(HelmetFacts, Ware):
    kind: Literal["helmet"] = "helmet"


class InlineHelmet(HelmetFacts, Inline):
    """A helmet that the ruleset does not list."""

    id: ClassVar[str] = handles.ARMOR.id
    name: Name = "Helmet"
    """What to call it."""


class ShieldFacts(Carried):
    bonus: Signed
    """Added to contests that use Parry."""


class Shield(ShieldFacts, Ware):
    kind: Literal["shield"] = "shield"


class InlineShield(ShieldFacts, Inline):
    """A shield that the ruleset does not list."""

    id: ClassVar[str] = handles.SHIELD.id
    name: Name = "Shield"
    """What to call it."""


class ListedItem(Carried, Ware):
    """An item of the ruleset. One that heals or cures is used up by `heal`."""

    kind: Literal["item"] = "item"
    heals: Die | None = None
    """Its healing die."""
    pool: Attribute = "physical"
    """The pool that it heals."""
    cures: Cures = ()
    """What it ends."""

    @property
    def is_remedy(self) -> bool:
        return bool(self.heals or self.cures)


class Item(Carried, Inline):
    """Anything else that is carried. Its `effects` apply once, however many there are.

    One that has no effects of its own, and the name of one of the ruleset's items, is that item.
    """

    id: ClassVar[str] = handles.POSSESSIONS.id
    count: Positive = 1
    """How many there are, each of this weight."""

    def listed(self, rules: Ruleset[Any]) -> ListedItem | None:
        return None if self.effects else cast(ListedItem | None, rules.find(("item",), self.name))


UNARMED = Handle("modos.weapon.unarmed", Weapon)

AnyWeapon = Weapon | InlineWeapon
AnyArmor = Armor | InlineArmor | NaturalArmor
WeaponGiven = Annotated[Name, Ref("weapon")] | InlineWeapon
ArmorGiven = Annotated[Name, Ref("armor")] | InlineArmor
HelmetGiven = Annotated[Name, Ref("helmet", needs=handles.HELMET_MODIFIER.id)] | InlineHelmet
ShieldGiven = Annotated[Name, Ref("shield")] | InlineShield


class Stowed(Checked):
    """Some of one thing that could be wielded or worn. Give one of `weapon`, `armor`, `helmet` and `shield`."""

    weapon: WeaponGiven | None = None
    """A weapon, named or described."""
    armor: ArmorGiven | None = None
    """Body armor, named or described."""
    helmet: HelmetGiven | None = None
    """A helmet, named or described."""
    shield: ShieldGiven | None = None
    """A shield, named or described."""
    count: Positive = 1
    """How many there are."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.weapon, self.armor, self.helmet, self.shield].count(None) != 3:
            raise ValueError("Give exactly one of weapon, armor, helmet and shield")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in GEAR if getattr(self, kind))

    def thing(self, rules: Ruleset[Any]) -> "Gear":
        return gear_of(rules, self.kind, getattr(self, self.kind))


GEAR = ("weapon", "armor", "helmet", "shield")
Gear = Weapon | Armor | Helmet | Shield | InlineWeapon | InlineArmor | InlineHelmet | InlineShield


def gear_of(rules: Ruleset[Any], kind: str, given: str | Gear) -> Gear:
    return cast(Gear, rules.named((kind,), given)) if isinstance(given, str) else given


def names_of(weapon: AnyWeapon) -> tuple[str, ...]:
    """All that a perk can know it by. Fists and claws alike are unarmed, and natural."""
    return (weapon.key, *weapon.types, *(("unarmed", "natural") if weapon.size == "unarmed" else ()))


def weapon_of(rules: Ruleset[Any], given: WeaponGiven) -> AnyWeapon:
    return rules.get(Weapon, given) if isinstance(given, str) else given
