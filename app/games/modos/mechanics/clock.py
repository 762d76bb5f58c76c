"""Passing time. It is cut only where something changes the rates, so its length costs nothing."""

from dataclasses import dataclass

from app.engine.mechanics.conditions import lift, run_down
from app.games.common.custom import age_custom_conditions
from app.games.modos.conditions import Affected, Casting, Exposed, Paralyzed, Poisoned
from app.games.modos.mechanics.afflictions.disease import against_disease, face_exposure
from app.games.modos.mechanics.afflictions.poison import tick_poison
from app.games.modos.mechanics.healing import mend
from app.games.modos.mechanics.pools import disabled_in, resettle
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.magic import power_of
from app.games.modos.rules.names import ATTRIBUTES, TAGS_OF, AttributeWord, counted, spoken
from app.games.modos.sheet import Mending, ModosSeat, PerAttribute
from app.games.modos.traits import cite_effects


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
        passed.ended += _age(seat, stretch, (into_round + stretch) // round_length)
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
    custom = (one.rounds * round_length - into_round for one in sheet.custom_conditions if one.rounds)
    stretch = min([seconds, *custom, *(condition.seconds for condition in timed if condition.seconds)])
    if into_round + stretch < round_length:
        return stretch
    return round_length - into_round if sheet.under(Poisoned) else stretch - (into_round + stretch) % round_length


def _carry(seat: ModosSeat, **fields: object) -> None:
    seat.change(handles.ROUND, None, carry=seat.sheet.carry.but(**fields))


def _regenerate(seat: ModosSeat, pool: AttributeWord, seconds: int) -> int:
    sheet, rules = seat.sheet, seat.table.rules
    if not sheet.damage[pool]:
        _carry(seat, **{pool: None})
        return 0
    if rules.rule(handles.DISABLED).pauses_healing and disabled_in(sheet, pool):
        seat.note(handles.DISABLED, f"{sheet.standing(pool).pool} does not heal by itself while disabled")
        return 0
    step = sheet.standing(pool).regeneration_step
    if rules.has(handles.REGENERATION):
        rule, every = handles.REGENERATION.id, rules.rule(handles.REGENERATION).steps[step]
    else:
        rule, every = handles.NATURAL_HEALING.id, rules.rule(handles.NATURAL_HEALING).every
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
    stock, waited = sheet.figures.daily_hero_points, sheet.carry.hero_points + seconds
    if sheet.hero_points >= stock or not rules.has(handles.HERO_POINTS):
        waited = 0
    elif waited >= seconds_in(rules, "day"):
        seat.change(handles.HERO_POINTS, f"A new day: {counted(stock, 'hero point')}", hero_points=stock)
        waited = 0
    _carry(seat, hero_points=waited)


def _age(seat: ModosSeat, seconds: int, rounds: int) -> list[str]:
    """Returns the names of what ends."""
    rules, ended = seat.table.rules, age_custom_conditions(seat, rounds, handles.RULE_ZERO)
    for condition in seat.sheet.conditions:
        if isinstance(condition, Paralyzed):
            if run_down(seat, condition, seconds, handles.PARALYSIS, ends="The paralysis wears off"):
                ended.append("Paralysis")
        elif isinstance(condition, Affected):
            name = power_of(rules, condition.power).name
            if run_down(seat, condition, seconds, handles.POWER_DURATION, ends=f"{name} ends"):
                ended.append(name)
    if ended:
        resettle(seat)
    return ended


def run_timers(seat: ModosSeat) -> list[str]:
    return _age(seat, seconds_in(seat.table.rules, "round"), 1)


def refill(seat: ModosSeat) -> None:
    """Unspent actions lapse."""
    sheet = seat.sheet
    actions = sheet.figures.actions_per_round
    if sheet.actions == actions and not any(sheet.used[one] for one in ATTRIBUTES):
        return
    if sheet.posture == "mounted":
        seat.note(handles.MOUNTED_POSTURE, "Staying mounted takes part of the round")
    cite_effects(seat, "actions")
    seat.change(handles.ROUND, f"A new round: {counted(actions, 'action')}", actions=actions, used=PerAttribute())


def end_combat(scene: Scene, seat: ModosSeat) -> int:
    """Drop what lasts for a fight, and defend against each disease met in it. Returns how many take hold."""
    if seat.sheet.posture in ("defensive", "flanking", "fled"):
        seat.change(handles.POSITIONING, "The fight is over, and so is the posture", posture="offensive")
    lift(seat, seat.sheet.under(Casting), handles.POWER, "An unfinished casting is lost")
    _carry(seat, round=0)
    refill(seat)
    exposures = seat.sheet.under(Exposed)
    if not exposures:
        return 0
    effort = against_disease(scene, seat)
    infections = sum(face_exposure(effort, exposure) for exposure in exposures)
    resettle(seat)
    return infections
