"""Casting a power."""

from typing import Annotated, Any

from pydantic import Field, StrictBool

from app.common import limits
from app.common.models import Name, Report
from app.engine.action import Action, Public, Secret
from app.engine.actors import Acting, Actor, Part, Targeted
from app.engine.fields import Key
from app.engine.mechanics.conditions import impose, lift
from app.engine.references import Flaws
from app.engine.table import listed_twice, refusal
from app.engine.trust import Trusted, Untrusted
from app.games.modos.conditions import Casting
from app.games.modos.mechanics.afflictions.carried import in_words
from app.games.modos.mechanics.casting import Landed, Landing, power_tags
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.contest import settle
from app.games.modos.mechanics.defense import defender
from app.games.modos.mechanics.dice import extra_dice, roll_or_half
from app.games.modos.mechanics.knowledge import require_known, skill_in
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.pools import pay
from app.games.modos.mechanics.reach import Stance, range_between
from app.games.modos.mechanics.requests import Deed, Defense, Skilled
from app.games.modos.mechanics.scene import Earned, Scene
from app.games.modos.mechanics.turns import as_an_action, halving_claims
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.inline import own_or_listed
from app.games.modos.rules.kinds.magic import AnyPower, InlinePower, power_of
from app.games.modos.rules.names import BANDS, Band, Few, Result, counted, dice_of
from app.games.modos.sheet import ModosSeat, ModosSheet, ModosTable


class Cast(Skilled, Deed):
    """One character casts a power, or goes on with a casting that needs more actions."""

    caster: Acting[ModosSheet]
    """Who casts."""
    power: Trusted[Annotated[Name, Field(json_schema_extra={"x-rule-kinds": ["power"]})] | InlinePower]
    """The name of one that the caster knows, or a description."""
    targets: Annotated[tuple[Targeted[ModosSheet], ...], Field(max_length=limits.ACTORS_PER_CALL)] = ()
    """Default: the caster for a welcome power or one on the self, and otherwise no character."""
    skill: Untrusted[Key | None] = None
    """Default: the power's own skill if the caster has points in it, and otherwise magic."""
    combat: Trusted[StrictBool] = True
    """False counts no actions, so that a power of any level is cast in one call."""
    defend: Untrusted[StrictBool | None] = None
    """Whether the targets defend, when they can. Default: unless the power is welcome."""
    defenses: Untrusted[Few] = 1
    """The most defenses that each target tries, at an action each. More than 1 needs its owner's consent."""
    defense: Untrusted[Defense] = Defense()
    """How the targets defend."""
    distance: Untrusted[Band | None] = None
    """Default: what the postures give, taking a welcome power's targets to be close."""
    stance: Trusted[Stance | None] = None
    """The posture that a rider or a flyer casts from. Default: offensive."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        """How many actions a target puts into its defense is not for the caster to say."""
        return Part.PAYS if self.defenses > 1 and actor.part is Part.TARGET else super().part_of(role, actor)


class CastOutcome(Report):
    """How the casting went."""

    success: Public[bool] = False
    """Whether the power was cast, whatever its targets then did."""
    result: Public[Result | None] = None
    """For the caster, against the first target. Null while the casting needs more actions."""
    total: int | None = None
    """Null while the casting needs more actions, and after an automatic Con."""
    cost: int = 0
    """The Magicka that this call asked for."""
    actions_needed: int = 0
    """To finish the casting. Call again when the caster has actions."""
    damage: Public[int] = 0
    """To all the targets, without poison."""
    healed: Secret[int] = 0
    """From all the targets."""
    skill_earned: bool = False
    """Whether the caster earned a skill point."""
    earned: Secret[list[Earned]]
    """Every skill point earned, by anyone."""
    targets: list[Landed]
    """One for each target, once the power is cast."""


def cast(request: Cast, table: ModosTable) -> CastOutcome:
    """Pay a d8 and the power's level in Magicka, spend an action for each level, and roll one contest.

    A casting that the caster has too few actions for waits on the sheet, and the same call goes on with it.

    Dice: the cost; a Mystic Ward's d4; the caster's d20; for each target its defenses, then damage and protection
    or healing; a d8 if the caster's natural roll may earn a skill point and the power had no die.
    """
    scene, rules = Scene(table, combat=request.combat, override=request.override), table.rules
    caster, rule = table.seat(request.caster), rules.rule(handles.POWER)
    if isinstance(request.power, str):
        request = request.but(power=own_or_listed(rules, "power", request.power, caster.sheet.powers))
    power = power_of(rules, request.power)
    casting, defenses = _prepare(scene, request, caster, power)
    outcome = CastOutcome(earned=scene.earned, targets=[])

    begun = next((one for one in caster.sheet.under(Casting) if one.is_of(power)), None)
    needed = begun.actions if begun else power.level * rule.actions_per_level
    spent = min(needed, casting.actions) if request.combat else needed
    lift(caster, caster.sheet.under(Casting), power.id, None)
    caster.note(power.id, f"{'Goes on with' if begun else 'Begins'} {power.name}")
    casting.act(spent)
    if not begun:
        outcome.cost = _cost(casting, power)
        if not pay(caster, rules.rule(handles.CASTING_COST).pool, outcome.cost):
            table.say(f"{caster} cannot pay {outcome.cost} for {power.name}: an automatic Con.")
            outcome.result = "con"
            return outcome
    if spent < needed:
        outcome.actions_needed = left = needed - spent
        unfinished = Casting(kind="casting", power=power.name, level=power.level, actions=left)
        impose(caster, unfinished, rule, f"Needs {counted(left, 'more action')}")
        table.say(f"{caster} is casting {power.name}, and needs {counted(left, 'more action')}.")
        return outcome

    landing = _release(request, casting, power, defenses, outcome)
    table.said.insert(0, _summary(caster, power, defenses, outcome))
    outcome.skill_earned = learn(casting, landing.face)
    return outcome


def _prepare(scene: Scene, request: Cast, caster: ModosSeat, power: AnyPower) -> tuple[Effort, list[Effort]]:
    rule = scene.rules.rule(handles.POWER)
    require_known(caster, power)
    power.require_rules(scene.rules)
    tags, skill = power_tags(power), skill_in(caster.sheet, power) or rule.skill
    own_tags = {*tags, "casting", f"skill:{rule.skill}"}
    casting = Effort(scene, caster, rule.attribute, request, usual_skill=skill, tags=own_tags)
    casting.require()
    attribute = power.defense
    if power.paralysis:
        attribute, tags = power.paralysis.attribute or attribute, {*tags, "resist:paralysis"}
    return casting, [
        defender(casting, seat, request.defense, attribute, tags) for seat in _targets(request, caster, power)
    ]


def _targets(request: Cast, caster: ModosSeat, power: AnyPower) -> list[ModosSeat]:
    targets = [caster.table.seat(target) for target in request.targets]
    if not targets and (power.welcome or power.target == "self"):
        targets = [caster]
    if power.target == "self" and targets != [caster]:
        raise refusal(power.id, f"{power.name} affects only its caster, {caster}.")
    if power.target == "single" and len(targets) > 1:
        raise refusal(power.id, f"{power.name} has a single target.")
    if twice := listed_twice(targets):
        raise refusal(handles.POWER, f"A power affects each target once, and {twice} is listed twice.")
    for target in targets:
        band = range_between(caster, target, request.distance or ("close" if power.welcome else None), request.stance)
        if BANDS.index(band) > BANDS.index(power.range):
            raise refusal(handles.RANGE, f"{power.name} has {power.range} range, and {target} is at {band} range.")
    return targets


def _cost(casting: Effort, power: AnyPower) -> int:
    seat, rule = casting.seat, casting.rules.rule(handles.CASTING_COST)
    plus = power.level * rule.per_level
    cost = roll_or_half(seat, dice_of(rule.die), "cost", plus, halved=casting.approach.halves("cost"))
    seat.note(rule, f"A {rule.die} and {plus} for the level: {cost}")
    halved = casting.approach.halves("protection")  # a ward protects against the cost
    cost -= extra_dice(seat, casting.traits, "cost_relief", casting.tags, "cost relief", halved=halved)
    return max(rule.least, casting.traits.adjust(cost, "casting_cost", casting.tags, note=seat.note))


def _release(request: Cast, casting: Effort, power: AnyPower, defenses: list[Effort], outcome: CastOutcome) -> Landing:
    rule, difficulty = casting.rules.rule(handles.POWER), power.difficulty
    if difficulty is None:
        difficulty = rule.difficulty + power.level * rule.difficulty_per_level
    casting.seat.note(rule, f"Difficulty of {power.name} {difficulty:+}")
    casting.roll("casting", difficulty)
    outcome.total, outcome.result = casting.total, settle(casting, None)
    outcome.success = outcome.result == "pro"
    landing = Landing(casting, request.power, power)
    unwilling = not power.welcome if request.defend is None else request.defend
    for number, defense in enumerate(defenses if outcome.success else (), 1):
        with casting.scene.table.step(f"target{number}"):
            landed, result = landing.on(
                defense, request.defenses if unwilling and defense.seat is not casting.seat else 0
            )
        outcome.targets.append(landed)
        outcome.result = result if number == 1 else outcome.result
    outcome.damage = sum(landed.damage for landed in outcome.targets)
    outcome.healed = sum(landed.healed for landed in outcome.targets if landed.healed is not None)
    return landing


def _summary(caster: ModosSeat, power: AnyPower, defenses: list[Effort], outcome: CastOutcome) -> str:
    if not outcome.success:
        return f"{caster} fails to cast {power.name} ({outcome.total})."
    fates = [
        f"{defense.seat} {_fate(power, landed)}{' (half effect)' if landed.effect == 'half' else ''}"
        for defense, landed in zip(defenses, outcome.targets, strict=True)
    ]
    return f"{caster} casts {power.name} ({outcome.total}){': ' if fates else ''}{'; '.join(fates)}."


def _fate(power: AnyPower, landed: Landed) -> str:
    if landed.effect == "none":
        return "resists"
    done = [f"takes {landed.damage} damage"] if power.damage else []
    done += ["is given healing"] if power.heals else []
    done += [f"is treated for {' and '.join(power.cures)}"] if power.cures else []
    done += [f"is {words}"] if (words := in_words(landed.afflicted)) else []
    return " and ".join(done) or ("is unharmed" if power.afflicts and not power.maintainable else "is affected")


def _claims(request: Cast, table: ModosTable) -> Flaws:
    if request.halves("opposition"):  # `protection` here is the caster's own ward
        yield from halving_claims(request, table)
    caster = table.seat(request.caster)
    if not isinstance(request.power, str) and request.power not in caster.sheet.powers:
        yield ("power",), f"{caster} does not know that power."


ACTION = Action(
    cast,
    needs=handles.POWER,
    example={
        "caster": {"name": "Maren", "attributes": {"metaphysical": 14}, "skills": {"magic": 1}, "powers": ["fire_1"]},
        "power": "fire_1",
        "targets": ["npc:nogan"],
    },
    timing=as_an_action,
    claims=_claims,
)
