"""Taking damage out of a pool, and curing."""

from collections.abc import Collection

from app.engine.mechanics.conditions import lift
from app.games.modos.conditions import Diseased, Poisoned
from app.games.modos.mechanics.pools import disabled_in, resettle
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import disease_of
from app.games.modos.rules.names import AttributeWord
from app.games.modos.sheet import ModosSeat


def mend(seat: ModosSeat, pool: AttributeWord, amount: int, rule: str) -> int:
    """Take damage out of a pool, which ends its disabled state. Returns how much there was to heal."""
    if amount < 1:
        return 0
    sheet = seat.sheet
    healed = min(amount, sheet.damage[pool])
    left = sheet.damage[pool] - healed
    carry = sheet.carry.but(**{pool: None}) if getattr(sheet.carry, pool) and left == 0 else sheet.carry
    text = f"Heals {healed}: {sheet.standing(pool).pool} holds {left}"
    seat.change(rule, text, damage=sheet.damage.having(pool, left), carry=carry)
    recover(seat, pool)
    return healed


def recover(seat: ModosSeat, pool: AttributeWord) -> None:
    lift(seat, disabled_in(seat.sheet, pool), handles.DISABLED, "Is no longer disabled")


def cure(seat: ModosSeat, ailments: Collection[str]) -> list[str]:
    """End every disease, every dose of poison, or both. Returns their names."""
    rules, sheet = seat.table.rules, seat.sheet
    diseases = sheet.under(Diseased) if "disease" in ailments else []
    doses = sheet.under(Poisoned) if "poison" in ailments else []
    names = [disease_of(rules, one.disease).name for one in diseases]
    lift(seat, diseases, handles.DISEASE, f"Cured of {' and '.join(names)}")
    lift(seat, doses, handles.POISON_DAMAGE, "Cured of poison")
    if diseases:
        resettle(seat)
    return [*names, *(["Poison"] if doses else [])]
