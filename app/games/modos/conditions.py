"""What lasts on a sheet from one call to the next."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from app.common.models import Count, Model, Name, Positive, Signed
from app.common.names import loosely
from app.games.common.custom import Remark
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import DiseaseGiven
from app.games.modos.rules.kinds.magic import AnyPower, PowerGiven
from app.games.modos.rules.names import Attribute, Few, Rating

Seconds = Annotated[int, Field(strict=True, ge=1, le=1_000_000)]


class Noted(Model):
    """A condition that the `condition` action can add."""

    note: Remark = None
    """Anything to remember about it."""


class Disabled(Noted):
    """A pool has overflowed. For the Physical pool, this is Mostly Dead."""

    needs: ClassVar[str] = handles.DISABLED.id
    kind: Literal["disabled"]
    """Which condition this is."""
    pool: Attribute = "physical"
    """The pool that overflowed."""
    fell_at: Annotated[Count | None, Field(exclude_if=lambda damage: damage is None)] = None
    """The damage that fills the pool. A sheet that is edited to hold less has recovered. Leave it out to disable."""


class Poisoned(Noted):
    """One dose of poison."""

    needs: ClassVar[str] = handles.POISON_DAMAGE.id
    kind: Literal["poisoned"]
    """Which condition this is."""
    rounds: Rating
    """How many more rounds start with its damage."""

    @property
    def timer(self) -> str | None:
        return None

    @property
    def time_left(self) -> int | None:
        return self.rounds

    def with_time_left(self, left: int) -> Self:
        return self.but(rounds=left)


class Paralyzed(Noted):
    """Actions can be spent only on escaping."""

    needs: ClassVar[str] = handles.PARALYSIS.id
    kind: Literal["paralyzed"]
    """Which condition this is."""
    total: Signed
    """What an escape must beat."""
    attribute: Attribute = "physical"
    """What an escape is rolled with."""
    seconds: Seconds | None = None
    """How long until it wears off, if it does."""

    @property
    def timer(self) -> str | None:
        return self.kind

    @property
    def time_left(self) -> int | None:
        return self.seconds

    def with_time_left(self, left: int) -> Self:
        return self.but(seconds=left)


class Exposed(Model):
    """Hit by a carrier of a disease. The defense is rolled when the combat ends."""

    needs: ClassVar[str] = handles.DISEASE.id
    kind: Literal["exposed"]
    """Which condition this is."""
    disease: DiseaseGiven
    """Its name in the ruleset, or the disease itself."""


class Diseased(Noted):
    """Under a disease's effects, and passing it on with every hit, until cured."""

    needs: ClassVar[str] = handles.DISEASE.id
    kind: Literal["diseased"]
    """Which condition this is."""
    disease: DiseaseGiven
    """Its name in the ruleset, or the disease itself."""


class Affected(Noted):
    """Under a maintainable power."""

    needs: ClassVar[str] = handles.POWER.id
    kind: Literal["affected"]
    """Which condition this is."""
    power: PowerGiven
    """Its name in the ruleset, or the power itself."""
    total: Signed
    """The casting total, which later defenses must beat."""
    seconds: Seconds
    """How long until it ends."""
    defenses: Count = 0
    """The defenses that have succeeded against it so far."""

    @property
    def timer(self) -> str | None:
        return f"power:{self.power if isinstance(self.power, str) else self.power.key}"

    @property
    def time_left(self) -> int | None:
        return self.seconds

    def with_time_left(self, left: int) -> Self:
        return self.but(seconds=left)


class Casting(Model):
    """Part of the way through a power whose cost is paid."""

    needs: ClassVar[str] = handles.POWER.id
    kind: Literal["casting"]
    """Which condition this is."""
    power: Name
    """The power's name."""
    level: Few
    """The level that was paid for."""
    actions: Positive
    """The actions still needed."""

    def is_of(self, power: AnyPower) -> bool:
        return loosely(self.power) == loosely(power.name) and self.level == power.level


class Unloaded(Model):
    """A weapon has been fired."""

    needs: ClassVar[str] = handles.WEAPON.id
    kind: Literal["unloaded"]
    """Which condition this is."""
    weapon: Name
    """The weapon's name."""
    actions: Positive
    """The actions still needed to reload it."""


AnyCondition = Disabled | Poisoned | Paralyzed | Exposed | Diseased | Affected | Casting | Unloaded
Condition = Annotated[AnyCondition, Field(discriminator="kind")]
