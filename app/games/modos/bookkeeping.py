"""How pools and conditions change with no roll."""

from collections.abc import Iterator

from app.common.errors import Invalid
from app.common.names import loosely
from app.engine.mechanics.conditions import impose, lift
from app.engine.status import HEALTH
from app.games.common.bookkeeping import Borne, Conditions, Pools, Wanted
from app.games.modos.conditions import (
    Affected,
    AnyCondition,
    Casting,
    Disabled,
    Diseased,
    Exposed,
    Paralyzed,
    Poisoned,
    Unloaded,
)
from app.games.modos.mechanics.conditions import lifetime
from app.games.modos.mechanics.healing import mend
from app.games.modos.mechanics.pools import hurt, resettle
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.conditions import ListedDisease, disease_of
from app.games.modos.rules.kinds.magic import Power, power_of
from app.games.modos.rules.names import AttributeWord, dice_of
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSeat, ModosSheet

DAMAGE_POOLS: dict[str, AttributeWord] = {HEALTH: "physical", "stamina": "mental", "magicka": "metaphysical"}
_LONGEST_POISON = 100


def _harm(seat: ModosSeat, pool: str, amount: int) -> None:
    if pool in DAMAGE_POOLS:
        hurt(seat, DAMAGE_POOLS[pool], amount)
    else:
        _count(seat, pool, -amount)


def _restore(seat: ModosSeat, pool: str, amount: int) -> None:
    if pool in DAMAGE_POOLS:
        mend(seat, DAMAGE_POOLS[pool], amount, handles.HEALING.id)
    else:
        _count(seat, pool, amount)


def _count(seat: ModosSeat, pool: str, change: int) -> None:
    sheet = seat.sheet
    if pool == "actions":
        left = max(0, min(sheet.actions + change, sheet.figures.actions_per_round))
        seat.change(handles.ACTION, f"Actions: {left}", actions=left)
    else:
        left = max(0, min(sheet.hero_points + change, max(sheet.hero_points, sheet.figures.daily_hero_points)))
        seat.change(handles.HERO_POINTS, f"Hero points: {left}", hero_points=left)


def borne(rules: Rules, sheet: ModosSheet) -> Iterator[Borne]:
    for one in sheet.conditions:
        rounds = one.rounds if isinstance(one, Poisoned) else None
        if isinstance(one, Paralyzed | Affected) and one.seconds:
            rounds = -(-one.seconds // seconds_in(rules, "round"))
        yield Borne(_name(rules, one), one.kind, one, rounds, getattr(one, "note", None))


def _name(rules: Rules, condition: AnyCondition) -> str:
    match condition:
        case Disabled():
            state = rules.rule(handles.DISABLED).states.get(condition.pool)
            return state.name if state else "Disabled"
        case Exposed():
            return f"Exposed to {disease_of(rules, condition.disease).name}"
        case Diseased():
            return disease_of(rules, condition.disease).name
        case Affected():
            return power_of(rules, condition.power).name
        case Casting():
            return f"Casting {condition.power}"
        case Unloaded():
            return f"{condition.weapon} unloaded"
    return condition.kind.title()


def _add(seat: ModosSeat, wanted: Wanted) -> str | None:
    rules, new = seat.table.rules, _listed(seat, wanted)
    if new is None or new.needs not in rules.rules:
        return None
    name = _name(rules, new)
    if wanted.rounds and isinstance(new, Disabled | Diseased):
        raise Invalid(f"{name} ends by healing or a cure, and not by the clock.", at="/rounds")
    if isinstance(new, Poisoned) and new.rounds > _LONGEST_POISON:
        raise Invalid(f"Poison lasts at most {_LONGEST_POISON} rounds.", at="/rounds")
    earlier = [one.record for one in borne(rules, seat.sheet) if one.name == name]
    assumed = f", against an assumed total of {new.total}" if isinstance(new, Paralyzed | Affected) else ""
    impose(seat, new.but(note=wanted.note), new.needs, f"Is now: {name}{assumed}", ending=earlier)
    resettle(seat)
    return name


def _listed(seat: ModosSeat, wanted: Wanted) -> AnyCondition | None:
    """No roll caused it, so an escape or a defense has half the contest die to beat."""
    rules, name = seat.table.rules, loosely(wanted.name)
    seconds = wanted.rounds and wanted.rounds * seconds_in(rules, "round")
    total = dice_of(rules.rule(handles.CONTEST).die).sides // 2
    for pool, state in rules.rule(handles.DISABLED).states.items():
        if name in (loosely(state.name), "disabled"):
            return Disabled(kind="disabled", pool=pool)
    if name == "poisoned":
        return Poisoned(kind="poisoned", rounds=1).but(rounds=wanted.rounds or 1)
    if name in ("paralyzed", "paralysed"):
        return Paralyzed(kind="paralyzed", total=total).but(seconds=seconds)
    rule = rules.find(("disease", "power"), wanted.name)
    if isinstance(rule, ListedDisease):
        return Diseased(kind="diseased", disease=rule.key)
    if isinstance(rule, Power) and rule.maintainable:
        affected = Affected(kind="affected", power=rule.key, total=total, seconds=1)
        return affected.but(seconds=seconds or lifetime(seat, rule)[0])
    return None


def _remove(seat: ModosSeat, one: Borne) -> None:
    lift(seat, [one.record], handles.RULE_ZERO, f"{one.name} ends")
    resettle(seat)


POOLS = Pools(harm=_harm, restore=_restore, rule=handles.DAMAGE_POOL)
CONDITIONS = Conditions(borne=borne, add=_add, remove=_remove, rule=handles.RULE_ZERO)
