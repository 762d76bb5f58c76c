"""One blow or shot: to hit, the defences, the damage."""

from dataclasses import replace

from app.common.models import Report
from app.dice.formula import Keep
from app.engine.action import Secret
from app.games.quest.mechanics.checks import roll, saves
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.dice import D6, d6s
from app.games.quest.mechanics.harm import Hurt, count_kill, wound
from app.games.quest.mechanics.swings import Swing, weapon_skill
from app.games.quest.mechanics.triggers import triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.stats import label

_TAINTS = ("poison", "disease")


class Blow(Report):
    """One swing or shot."""

    target: str
    """The request's name for whoever it was aimed at."""
    weapon: str | None
    """The name of what it was struck with. Null if unarmed."""
    is_deathblow: bool
    """It was a free blow, earned by the kill before it."""
    total: Secret[int]
    """The roll to hit with its modifiers. Null if no roll was needed."""
    needs: Secret[int]
    """The total that it needed. Null if no roll was needed."""
    hit: bool
    """Whether it hit. A hit may still be stopped."""
    stopped_by: Secret[str]
    """The id of the defence that cancelled it."""
    damage: int
    """After all protection. It may be more than the Wounds that the target had."""
    felled: Secret[bool]
    """Whether it took the target to 0 Wounds."""
    deathblow: bool
    """Whether it earned a deathblow."""


class Exchange:
    """A swing meeting its target. `mine` are the tags that the attacker's effects see, `theirs` the target's."""

    def __init__(self, swing: Swing, target: Creature, modifier: int) -> None:
        self.swing, self.attacker, self.target, self.modifier = swing, swing.wielder, target, modifier
        self.table = target.table
        self.weapon = swing.wielder.traits.weapon
        self.mine = swing.tags | target.as_foe
        self.theirs = swing.tags.union(swing.wielder.as_foe, swing.wielder.traits.blow_tags)
        self.theirs |= {one for one in _TAINTS if swing.wielder.traits.allows(f"{one}_blows", self.mine)}
        self.armed = "unarmed" not in swing.tags
        self.total: int | None = None
        self.needs: int | None = None
        self.natural: int | None = None
        self.strength = 0

    def resolve(self) -> Blow:
        target, before = self.target, self.target.wounds
        hit = self._hits()
        hurt = (self._defended() or self._shrugged_off() or self._wound()) if hit else Hurt()
        if hurt.felled:
            count_kill(self.attacker, target)
        return Blow(
            target=target.seat.role,
            weapon=self.weapon.name if self.armed else None,
            is_deathblow=self.swing.deathblow,
            total=self.total,
            needs=self.needs,
            hit=hit,
            stopped_by=hurt.stopped_by,
            damage=hurt.damage,
            felled=hurt.felled,
            deathblow=hurt.felled and self._earns_deathblow(before),
        )

    def _hits(self) -> bool:
        attacker, target, weapon = self.attacker, self.target, self.weapon
        if helpless := target.traits.first("allow", "hit_automatically", self.theirs):
            target.seat.note(helpless.rule, f"{helpless.name}: hit with no roll")
            return True
        rule = handles.TO_HIT if "melee" in self.mine else handles.SHOOTING
        self.needs = needs = self._needs()
        plus = self.modifier
        if plus:
            attacker.seat.note(rule, f"Modifier {plus:+}")
        if self.armed and weapon.to_hit:
            plus += weapon.to_hit
            attacker.seat.note(weapon, f"{weapon.name}: to hit {weapon.to_hit:+}")
        plus = attacker.adjust(plus, "to_hit", self.mine)
        openness = target.adjust(0, "to_be_hit", self.theirs) - target.adjust(0, "hard_to_hit", self.theirs)
        total, natural, plus = roll(attacker, D6, "to hit", plus, self.mine).adding(openness)
        self.total, self.natural = total, natural
        # One comparison covers "a 1 misses, a 6 hits", which keeps the odds of a long turn exact.
        hit = natural >= min(max(needs - plus, 2), D6.sides)
        attacker.seat.note(rule, f"Rolls {natural}, for {total}: {'a hit' if hit else 'a miss'}")
        return hit

    def _tag_natural_6(self, *targets: str) -> None:
        """Look at the die only once an effect on these targets (default: any) asks. Each look multiplies the paths
        that exact odds must follow."""
        is_asked = any(one.traits.effects.asks_about("natural_6", targets) for one in (self.attacker, self.target))
        if is_asked and "natural_6" not in self.mine and self.natural == D6.sides:
            self.mine |= {"natural_6"}
            self.theirs |= {"natural_6"}

    def _needs(self) -> int:
        if "missile" in self.mine:
            needs = self.attacker.stat("ballistic_skill", self.mine)
            self.attacker.seat.note(handles.SHOOTING, f"Ballistic Skill needs {needs}")
            return needs
        attack = weapon_skill(self.attacker, self.mine, armed=self.armed)
        defence = weapon_skill(self.target, self.theirs)
        needs = self.table.rule(handles.TO_HIT).needs(attack, defence)
        self.target.seat.note(handles.TO_HIT, f"Weapon Skill {attack} against {defence} needs {needs}")
        return needs

    def _defended(self) -> Hurt | None:
        for defence in ("dodge", "parry", "ignore_blow"):
            if not self.target.traits.effects.acts_on(defence):
                continue
            self._tag_natural_6(defence, f"foe_{defence}", "roll")
            if denial := self.attacker.traits.first("forbid", f"foe_{defence}", self.mine):
                self.attacker.seat.note(denial.rule, f"{denial.name}: no {label(defence)}")
            elif save := saves(self.target, defence, self.theirs):
                return Hurt(stopped_by=save.rule)
        return None

    def _shrugged_off(self) -> Hurt | None:
        """A blow that counts as a poison or a disease is saved against as any other is."""
        taints = [one for one in _TAINTS if one in self.theirs or one in self.target.stated]
        for taint in taints:
            if cause := self.attacker.traits.first("allow", f"{taint}_blows", self.mine):
                self.attacker.seat.note(cause.rule, f"{cause.name}: the blow counts as {taint}")
        attempts = triggered(self.target, "hazard", self.theirs) if taints else []
        return next((Hurt(stopped_by=result.rule) for one in attempts if (result := one.roll()).success), None)

    def _wound(self) -> Hurt:
        attacker, target = self.attacker, self.target
        self._tag_natural_6()
        special = next((one for one in self.swing.skills if one.strike and one.strike.damage != "normal"), None)
        if special and special.strike and special.strike.damage == "slay":
            total = roll(attacker, D6, "slay", self._strength(), self.mine).total
            slain = total > (toughness := target.stat("toughness", self.theirs))
            target.seat.note(special, f"{total} against Toughness {toughness}: {'a kill' if slain else 'no harm'}")
            return wound(target, target.wounds, self.theirs) if slain else Hurt()
        if special:
            rolled = roll(attacker, D6, "damage", tags=self.mine).total * attacker.sheet.battle_level
            attacker.seat.note(special, f"{special.name}: the die times {attacker.sheet.battle_level} is {rolled}")
        else:
            rolled = self._roll_damage()
        damage = max(rolled - self._protection(), self.table.rule(handles.DAMAGE).least)
        if target.traits.effects.acts_on("damage_taken"):
            damage = max(0, target.adjust(damage, "damage_taken", self.theirs))
        return wound(target, damage, self.theirs)

    def _strength(self) -> int:
        attacker, weapon = self.attacker, self.weapon
        if weapon.fixed_strength is None:
            self.strength = attacker.stat("strength", self.mine) + weapon.strength
        else:
            self.strength = weapon.fixed_strength + weapon.strength
        attacker.seat.note(weapon, f"{weapon.name}: Strength {self.strength}")
        return self.strength

    def _roll_damage(self) -> int:
        attacker, swing = self.attacker, self.swing
        count = attacker.stat("damage_dice", self.mine)
        attacker.seat.note(
            handles.DAMAGE if attacker.sheet.stats.damage_dice else handles.LEVELS, f"Damage dice: {count}"
        )
        if swing.traded:
            count += swing.traded
            trader = next(skill for skill in swing.skills if skill.strike and skill.strike.trades)
            attacker.seat.note(trader, f"{trader.name}: damage {swing.traded:+} dice")
        count += attacker.traits.total("add_dice", "damage", self.mine, attacker.seat.note)
        if count < 1:
            attacker.seat.note(handles.DAMAGE, "The minimum is one damage die, which is assumed")
        dice = d6s(count := max(1, count))
        if (spare := attacker.adjust(0, "spare_damage_dice", self.mine)) > 0:
            dice = replace(d6s(count + spare), keep=Keep(count))
        return attacker.adjust(roll(attacker, dice, "damage", self._strength(), self.mine).total, "damage", self.mine)

    def _protection(self) -> int:
        attacker, target = self.attacker, self.target
        toughness = self._lessened(target.stat("toughness", self.theirs), "foe_toughness")
        armor = self._lessened(target.stat("armor", self.theirs), "foe_armor")
        ignored = self._lessened(target.adjust(0, "ignore_pain", self.theirs), "foe_ignore_pain")
        pierce = min(attacker.traits.each("set", "pierce", self.mine), key=attacker.traits.size, default=None)
        if pierce and self.natural is not None and self.natural >= attacker.traits.size(pierce):
            attacker.seat.note(pierce.rule, f"{pierce.name}: Toughness is ignored")
            toughness = 0
        target.seat.note(handles.DAMAGE, f"Less Toughness {toughness}, armor {armor} and Ignore Pain {ignored}")
        return toughness + armor + ignored

    def _lessened(self, protection: int, target: str) -> int:
        return protection and max(0, self.attacker.adjust(protection, target, self.mine))

    def _earns_deathblow(self, wounds_before: int) -> bool:
        attacker, target, table = self.attacker, self.target, self.table
        if attacker.sheet.is_monster or "melee" not in self.mine or not table.has(handles.DEATHBLOW):
            return False
        if ban := attacker.traits.first("forbid", "deathblow", self.mine):
            attacker.seat.note(ban.rule, f"{ban.name}: no deathblow")
            return False
        if not self.weapon.deathblow:
            attacker.seat.note(self.weapon, f"{self.weapon.name}: no deathblow")
            return False
        stats = target.sheet.figures.stats
        match table.options.deathblow:
            case "overpowering":
                guard = (stats.toughness or 0) + (stats.armor or 0)
                earned, why = self.strength > guard, f"Strength {self.strength} against Toughness and armor {guard}"
            case "unhurt_victim":
                earned = wounds_before >= (stats.wounds or 0)
                why = "Felled by one blow" if earned else "Already hurt"
            case "any_kill":
                earned, why = True, "A kill"
        target.seat.note(handles.DEATHBLOW, f"{why}: {'a' if earned else 'no'} deathblow")
        return earned
