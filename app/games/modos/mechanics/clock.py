"""Passing time. It is cut only where something changes the rates, so its length costs nothing."""

from dataclasses import dataclass

from app.games.modos import catalog
from app.games.modos.conditions import Affected, AnyCondition, Casting, Exposed, Paralyzed, Poisoned
from app.games.modos.derived import complete
from app.games.modos.kinds.powers import power_of
from app.games.modos.mechanics.afflictions.disease import against_disease, face_exposure
from app.games.modos.mechanics.afflictions.poison import tick_poison
from app.games.modos.mechanics.outfit import cite_effects
from app.games.modos.mechanics.pools import disabled_in, mend
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.sheet import Mending, ModosSeat, PerAttribute
from app.games.modos.words import ATTRIBUTES, TAGS_OF, AttributeWord, counted, spoken


@dataclass
class Passed:
    healed: int
    poison_damage: int
    ended: list[str]


def elapse(seat: ModosSeat, seconds: int) -> Passed:
    """As each round ends: healing, then durations run out, actions return, and poison strikes."""
    passed, round_length = Passed(0, 0, []), seconds_in(seat.table.rules, "round")
    headline = len(seat.table.said)
    while seconds:
        into_round = seat.sheet.carry.round % round_length
        stretch = _steady_for(seat, seconds, into_round, round_length)
        seconds -= stretch
        passed.healed += sum(_regenerate(seat, pool, stretch) for pool in ATTRIBUTES)
        _restore_hero_points(seat, stretch)
        passed.ended += _run_down(seat, stretch)
        _carry(seat, round=(into_round + stretch) % round_length)
        if seat.sheet.carry.round == 0:
            refill(seat)
            passed.poison_damage += tick_poison(seat)
    news = [f"takes {passed.poison_damage} from poison"] if passed.poison_damage else []
    news += [f"heals {passed.healed}"] if passed.healed else []
    news += [f"is no longer under {name}" for name in passed.ended]
    if news:
        seat.table.said.insert(headline, f"{seat} {' and '.join(news)}.")
    return passed


def _steady_for(seat: ModosSeat, seconds: int, into_round: int, round_length: int) -> int:
    """The time until a duration ends or poison strikes. If rounds end within it, it stops as the last does."""
    sheet = seat.sheet
    timed: list[Affected | Paralyzed] = [*sheet.under(Affected), *sheet.under(Paralyzed)]
    stretch = min([seconds, *(condition.seconds for condition in timed if condition.seconds)])
    if into_round + stretch < round_length:
        return stretch
    return round_length - into_round if sheet.under(Poisoned) else stretch - (into_round + stretch) % round_length


def _carry(seat: ModosSeat, **fields: object) -> None:
    if any(getattr(seat.sheet.carry, name) != value for name, value in fields.items()):
        seat.sheet = seat.sheet.but(carry=seat.sheet.carry.but(**fields))


def _regenerate(seat: ModosSeat, pool: AttributeWord, seconds: int) -> int:
    sheet, rules = seat.sheet, seat.table.rules
    if not sheet.damage[pool]:
        _carry(seat, **{pool: None})
        return 0
    if rules.rule(catalog.DISABLED).pauses_healing and disabled_in(sheet, pool):
        seat.note(catalog.DISABLED, f"{sheet.standing(pool).pool} does not heal by itself while disabled")
        return 0
    step = sheet.standing(pool).regeneration_step
    if rules.has(catalog.REGENERATION):
        rule, every = catalog.REGENERATION.id, rules.rule(catalog.REGENERATION).steps[step]
    else:
        rule, every = catalog.NATURAL_HEALING.id, rules.rule(catalog.NATURAL_HEALING).every
    earlier: Mending | None = getattr(sheet.carry, pool)
    seconds += earlier.seconds if earlier and earlier.step == step else 0
    points, over = divmod(seconds, seconds_in(rules, every))
    _carry(seat, **{pool: Mending(seconds=over, step=step) if over else None})
    if points:
        cite_effects(seat, "regeneration_step", TAGS_OF[pool])
        seat.note(rule, f"{sheet.standing(pool).pool} heals a point every {spoken(every)}")
    return mend(seat, pool, points, rule)


def _restore_hero_points(seat: ModosSeat, seconds: int) -> None:
    sheet, rules = seat.sheet, seat.table.rules
    stock, waited = sheet.facts.daily_hero_points, sheet.carry.hero_points + seconds
    if sheet.hero_points >= stock or not rules.has(catalog.HERO_POINTS):
        waited = 0
    elif waited >= seconds_in(rules, "day"):
        seat.change(catalog.HERO_POINTS, f"A new day: {counted(stock, 'hero point')}", hero_points=stock)
        waited = 0
    _carry(seat, hero_points=waited)


def _run_down(seat: ModosSeat, seconds: int) -> list[str]:
    """Returns the names of what ends."""
    rules, ended = seat.table.rules, []
    kept: list[AnyCondition] = []
    for condition in seat.sheet.conditions:
        if not isinstance(condition, Affected | Paralyzed) or condition.seconds is None:
            kept.append(condition)
        elif condition.seconds > seconds:
            kept.append(condition.but(seconds=condition.seconds - seconds))
        elif isinstance(condition, Paralyzed):
            ended.append("Paralysis")
            seat.note(catalog.PARALYSIS, "The paralysis wears off")
        else:
            ended.append(power_of(rules, condition.power).name)
            seat.note(catalog.POWER_DURATION, f"{ended[-1]} ends")
    if kept or ended:
        seat.sheet = seat.sheet.but(conditions=tuple(kept))
    if ended:
        seat.sheet = complete(rules, seat.sheet)
    return ended


def refill(seat: ModosSeat) -> None:
    """Unspent actions lapse."""
    sheet = seat.sheet
    actions = sheet.facts.actions_per_round
    if sheet.actions == actions and not any(sheet.used[one] for one in ATTRIBUTES):
        return
    if sheet.posture == "mounted":
        seat.note(catalog.MOUNTED_POSTURE, "Staying mounted takes part of the round")
    cite_effects(seat, "actions")
    seat.change(catalog.ROUND, f"A new round: {counted(actions, 'action')}", actions=actions, used=PerAttribute())


def end_combat(scene: Scene, seat: ModosSeat) -> int:
    """Drop what lasts for a fight, and defend against each disease met in it. Returns how many take hold."""
    if seat.sheet.posture in ("defensive", "flanking", "fled"):
        seat.change(catalog.POSITIONING, "The fight is over, and so is the posture", posture="offensive")
    if unfinished := seat.sheet.under(Casting):
        seat.change(catalog.POWER, "An unfinished casting is lost", conditions=seat.sheet.without(*unfinished))
    _carry(seat, round=0)
    refill(seat)
    exposures = seat.sheet.under(Exposed)
    if not exposures:
        return 0
    effort = against_disease(scene, seat)
    infections = sum(face_exposure(effort, exposure) for exposure in exposures)
    seat.sheet = complete(scene.rules, seat.sheet)
    return infections
