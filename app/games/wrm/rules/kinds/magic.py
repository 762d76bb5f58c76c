"""The kind of rule for a spell."""

from typing import Annotated, Any, Literal

from pydantic import Field

from app.common.models import AnyCase, Count, Model, Positive
from app.common.names import hint
from app.engine.fields import Key, Notation
from app.engine.references import Flaws
from app.engine.rules import Handle, Rule
from app.engine.ruleset import Ruleset
from app.games.wrm.rules.names import ConditionName, NpcName
from app.games.wrm.rules.procedures import CastingRule

_OWN_FIELDS = frozenset(("damage", "healing", "revives", "ward", "strength", "minutes"))

CASTING = Handle("wrm.casting", CastingRule)  # here, since a spell is checked against its circles


class Upkeep(Model):
    """The price of keeping a spell going once its own time is up."""

    mana: Positive
    """What is paid at the start of each period."""
    minutes: Positive
    """How long a period is."""


class Infliction(Model):
    """A condition that a spell leaves behind."""

    condition: ConditionName
    """Which one."""
    upon: Annotated[Literal["targets", "caster"], AnyCase] = "targets"
    """Who gets it."""
    rounds: Notation | None = None
    """Dice for how many rounds it lasts."""
    minutes: Count = 0
    """How many minutes it lasts. With no time at all, it stays."""
    needs: Key | None = None
    """The enhancement without which it does not happen."""


class Spell(Rule):
    """A spell. If it lasts, its effects hold for whoever it is on."""

    kind: Literal["spell"] = "spell"
    circle: Positive
    """Its circle, which sets its cost, difficulty and price."""
    delivery: Annotated[Literal["sight", "self", "touch", "touch_attack", "missile"], AnyCase] = "sight"
    """`self` lies on the caster. `touch_attack` needs an attack roll against the unwilling."""
    max_targets: Count = 1
    """How many it can affect at once."""
    damage: Notation | None = None
    """Dice of damage, which explode."""
    healing: Notation | None = None
    """Dice of healing."""
    revives: Positive | None = None
    """The HP that the dead come back with."""
    ward: Positive | None = None
    """The HP of a bubble that takes hits in its bearer's place."""
    strength: Positive | None = None
    """The amount of those of its effects whose amount is `strength`."""
    summons: NpcName | None = None
    """The stat line that it calls up."""
    minutes: Positive | None = None
    """How long it lasts."""
    until: Annotated[Literal["combat_ends", "dismissed"], AnyCase] | None = None
    """What ends it, if not the clock."""
    upkeep: Upkeep | None = None
    """What sustaining it costs. With none, it cannot be sustained."""
    inflicts: Annotated[tuple[Infliction, ...], Field(max_length=10)] = ()
    """Conditions that it leaves behind."""
    measures: Annotated[dict[Key, Count], Field(max_length=20)] = Field(default_factory=dict)
    """Its other numbers, which the outcome reports. `radius_yards` and `spread_yards` limit a cast's `spread`."""
    enhancements: Annotated[dict[Key, Positive], Field(max_length=20)] = Field(default_factory=dict)
    """What one level adds to `damage`, `healing`, `revives`, `ward`, `strength`, `minutes` or a measure."""
    default_enhancement: Key | None = None
    """Where levels go unless the cast says otherwise. Needed only if there are several enhancements."""

    @property
    def lasts(self) -> bool:
        return bool(self.minutes or self.until)

    @property
    def is_attack(self) -> bool:
        return self.damage is not None or self.delivery in ("touch_attack", "missile")

    @property
    def numbers(self) -> dict[str, int]:
        """All that enhancement can raise, before any is. For dice it is what is added to them."""
        dice = {"damage": self.damage, "healing": self.healing}
        fixed = {"revives": self.revives, "ward": self.ward, "strength": self.strength, "minutes": self.minutes}
        return {name: 0 for name in dice if dice[name]} | {name: n for name, n in fixed.items() if n} | self.measures

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        yield from super().flaws(ruleset)
        if ruleset.has(CASTING) and self.circle > (circles := len(ruleset.rule(CASTING).circles)):
            yield ("circle",), f"'{CASTING.id}' has {circles} circles."
        for name in sorted(_OWN_FIELDS.intersection(self.measures)):
            yield ("measures", name), f"'{name}' is a field of the spell itself."
        for name in self.enhancements:
            if name not in self.numbers:
                yield ("enhancements", name), f"The spell has no '{name}' to raise.{hint(name, self.numbers)}"
        needs_default = self.default_enhancement or len(self.enhancements) > 1
        if needs_default and self.default_enhancement not in self.enhancements:
            yield ("default_enhancement",), "Name one of the spell's enhancements."
        for index, infliction in enumerate(self.inflicts):
            if infliction.needs and infliction.needs not in self.enhancements:
                yield ("inflicts", index, "needs"), "Name one of the spell's enhancements."
        if self.upkeep and (self.delivery != "self" or self.until):
            yield ("upkeep",), "Only a spell with delivery: self and no `until` can be sustained."
        if (self.effects or self.ward) and not (self.lasts or self.upkeep):
            yield (), "A spell with effects or a ward must last: give it minutes, until or upkeep."
