"""A power that has been cast meets one target."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from app.common.models import Report
from app.engine.action import Secret
from app.games.modos.mechanics.afflictions.carried import Afflicted, afflict
from app.games.modos.mechanics.afflictions.paralysis import paralyze, resist_paralysis
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.conditions import lay_on
from app.games.modos.mechanics.contest import Fixed, settle
from app.games.modos.mechanics.defense import may_defend
from app.games.modos.mechanics.dice import roll_or_half
from app.games.modos.mechanics.harm import Harm, at_least_the_limit, resistance_to_defense, wound
from app.games.modos.mechanics.healing import cure, mend
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.pools import disabled_in, hurt
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.magic import AnyPower, PowerGiven
from app.games.modos.rules.names import Result, dice_of

Potency = TypeAliasType("Potency", Annotated[Literal["full", "half", "none"], Field(title="ModosPotency")])


class Landed(Report):
    """What a power did to one target."""

    actor: str
    """The request's name for the target."""
    effect: Potency = "none"
    """How much of the power got through."""
    defenses: int = 0
    """The defenses that succeeded. As many as the power's level cancel it."""
    opposing: Secret[int] = None
    """The total of the last defense. Null if there was none."""
    damage: int = 0
    """After protection, and without poison."""
    healed: Secret[int] = 0
    """The damage taken out of the pool."""
    cured: Secret[list[str]] = field(default_factory=list)
    """The names of the diseases that it ended, and `Poison` if it ended that."""
    disabled: Secret[bool] = False
    """Whether the power's damage left the target disabled."""
    afflicted: Afflicted
    """What else it did."""


def power_tags(power: AnyPower) -> set[str]:
    harm = _harm_of(power)
    return {"magic", f"power:{power.key}", *(harm.tags if harm else ())}


def _harm_of(power: AnyPower) -> Harm | None:
    return Harm(power.damage, power.pool, power.element, magic=True) if power.damage else None


def defense_bonus(defense: Effort, power: AnyPower, defenses: int) -> int:
    bonus = 0 if power.welcome else resistance_to_defense(defense, damaging=bool(power.damage))
    if defenses and power.half_bonus:
        defense.seat.note(power.id, f"{power.name}: {power.half_bonus:+} after a defense has succeeded")
        bonus += power.half_bonus
    return bonus


def potency_after(power: AnyPower, defenses: int) -> Potency:
    if not defenses:
        return "full"
    return "none" if defenses >= power.level or power.half == "none" else "half"


@dataclass
class Landing:
    casting: Effort
    given: PowerGiven
    power: AnyPower
    face: int | None = None
    """The first damage or healing die, for an earned skill point."""

    def on(self, defense: Effort, tries: int) -> tuple[Landed, Result]:
        """Also returns the result for the caster."""
        landed = Landed(actor=defense.seat.role, afflicted=Afflicted())
        defend = self._defend_for_free if self.power.paralysis else self._defend
        last = defend(defense, landed, tries)
        if landed.effect == "none":
            return landed, "tie" if last == "tie" else "con"
        self._take_effect(defense, landed)
        return landed, "pro"

    def _defend(self, defense: Effort, landed: Landed, tries: int) -> Result | None:
        power, result = self.power, None
        landed.effect = potency_after(power, 0)
        for _ in range(tries):
            if landed.effect == "none" or not may_defend(self.casting, defense):
                break
            defense.act()
            defense.roll("defense", defense_bonus(defense, power, landed.defenses))
            result = settle(defense, Fixed(self.casting.total), defending=True)
            landed.opposing = defense.total
            landed.defenses += result != "con"
            landed.effect = potency_after(power, landed.defenses)
            text = f"Defenses won: {landed.defenses} of {power.level}. Effect: {landed.effect}"
            defense.seat.note(handles.POWER_DEFENSE, text)
            learn(defense)
        return result

    def _defend_for_free(self, defense: Effort, landed: Landed, tries: int) -> Result | None:
        """Against paralysis, one free roll replaces the usual defenses, whatever the power's level."""
        result = None
        if tries:
            plus = defense_bonus(defense, self.power, 0)
            result, landed.opposing, _ = resist_paralysis(defense, Fixed(self.casting.total), plus)
        if result in ("pro", "tie"):
            landed.defenses = 1
        else:
            landed.effect = "full"
        return result

    def _take_effect(self, defense: Effort, landed: Landed) -> None:
        power, casting, target = self.power, self.casting, defense.seat
        halved = landed.effect == "half" and power.half == "halved"
        if harm := _harm_of(power):
            casting.seat.note(power.id, f"{power.name}: damage {power.damage}")
            dealt = wound(casting, defense, harm, defended=landed.opposing is not None)
            landed.damage = at_least_the_limit(casting, self._scaled(dealt.damage, halved))
            self.face = dealt.face if self.face is None else self.face
            hurt(target, power.pool, landed.damage)
            landed.disabled = bool(disabled_in(target.sheet, power.pool))
        if power.heals:
            rolled = roll_or_half(
                casting.seat, dice_of(power.heals), "healing", halved=casting.approach.halves("damage")
            )
            self.face = rolled if self.face is None else self.face
            landed.healed = mend(target, power.pool, self._scaled(rolled, halved), power.id)
        if not halved:
            landed.cured = cure(target, power.cures)
            landed.afflicted = afflict(casting.scene, target, [power.but(paralysis=None)], casting.total)
        if how := power.paralysis:
            timed = how.duration or (power.duration or self._default_span() if power.maintainable else None)
            paralyze(defense, how.but(duration=timed), casting.total)
            landed.afflicted.paralyzed = True
        if power.maintainable and (power.effects or not power.paralysis):
            lay_on(target, self.given, casting.total, landed.defenses)

    def _default_span(self) -> str:
        return self.casting.rules.rule(handles.POWER_DURATION).default

    def _scaled(self, amount: int, halved: bool) -> int:
        if not halved:
            return amount
        self.casting.seat.note(handles.POWER_DEFENSE, f"Half of {amount}, rounded down")
        return amount // 2
