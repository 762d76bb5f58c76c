"""How many blows a creature strikes this turn, and with what."""

from typing import NamedTuple

from app.common.errors import LimitExceeded
from app.engine.effects import Active, Tags
from app.engine.table import refusal
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.limited import can_use, refuse_if_used_up, use_up
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Skill
from app.games.quest.traits import gear_tags

MOST_ATTACKS = 50
MELEE, MISSILE = frozenset(["melee"]), frozenset(["missile"])


class Swing(NamedTuple):
    """A blow that is yet to be struck."""

    wielder: Creature
    """The attacker, holding the weapon of this blow."""
    tags: frozenset[str]
    skills: tuple[Skill, ...] = ()
    """Those declared for it."""
    traded: int = 0
    deathblow: bool = False

    def plain(self) -> "Swing":
        """The same weapon again, with nothing declared."""
        return Swing(self.wielder, self.tags & (MELEE | MISSILE))


class Allotment(NamedTuple):
    """A turn's attacks."""

    attacks: int
    tradable: int
    """How many are from the profile, a skill or a condition."""
    second_weapon: int = 0


class ExtraAttacks(NamedTuple):
    """What one rule makes of a second weapon."""

    rule: str
    attacks: int
    tradable: bool


def weapon_ban(wielder: Creature, tags: Tags) -> Active | None:
    traits = wielder.traits
    return wielder.traits.first("forbid", "wield", {*tags, *gear_tags(traits.weapon, traits.build)})


def refuse_banned_weapon(wielder: Creature, tags: Tags) -> None:
    if ban := weapon_ban(wielder, tags):
        how = f"{'shoot with' if 'missile' in tags else 'use'} the {wielder.traits.weapon.name}"
        advice = "" if wielder.arms[0] else " Name a weapon, in the call or on the sheet."
        raise refusal(ban.rule, f"{wielder} cannot {how}: {ban.name}.{advice}")


def allot(attacker: Creature, tags: Tags) -> Allotment:
    weapon = attacker.traits.weapon
    if "missile" in tags and weapon.shots:
        rapid = attacker.traits.first("allow", "rapid_shots", tags)
        if not rapid:
            attacker.seat.note(weapon, f"{weapon.name}: shots a turn, {weapon.shots}")
            return Allotment(weapon.shots, weapon.shots)
        attacker.seat.note(rapid.rule, f"{rapid.name}: a shot for each Attack")
    attacker.seat.note(handles.ATTACKS, f"Attacks: {attacker.base('attacks')}")
    attacks = attacker.stat("attacks", tags)
    tradable, more = attacks, 0
    for source in attacker.traits.each("add", "attacks", tags):
        tradable -= 0 if _tradable(source) else attacker.traits.size(source)
    for extra in second_weapon(attacker) if "melee" in tags else ():
        attacker.seat.note(extra.rule, f"Second weapon: attacks {extra.attacks:+}")
        more += extra.attacks
        tradable += extra.attacks if extra.tradable else 0
    return Allotment(attacks + more, tradable, more)


def attacks_against(attacker: Creature, tags: frozenset[str], foe: Creature) -> int:
    """As far as they depend on the foe."""
    if "missile" in tags and attacker.traits.weapon.shots and not attacker.traits.allows("rapid_shots", tags):
        return 0
    return attacker.traits.adjust(attacker.sheet.stats.attacks or 0, "attacks", tags | foe.as_foe)


def attacks_given_up(attacker: Creature, declared: list[Skill]) -> int:
    """What the skills that were used earlier in this turn have cost, at the least."""
    if any(skill.strike and skill.strike.instinctive for skill in declared):
        return 0
    lost = 0
    for key in (key for key, uses in attacker.sheet.used.items() if uses):
        skill = attacker.table.rules.find(("skill",), key)
        if (
            isinstance(skill, Skill)
            and skill.strike
            and skill.limit
            and skill.limit.per == "turn"
            and skill not in declared
        ):
            if skill.strike.single and not skill.strike.instinctive:
                raise refusal(skill, f"{skill.name} has taken the place of all this turn's attacks by {attacker}.")
            if skill.strike.trades:
                attacker.seat.note(skill, f"{skill.name} has taken a blow, and at least one attack more")
                lost += 2
    return lost


def _tradable(source: Active) -> bool:
    return source.held.rule.kind in ("skill", "condition", "career", "class")


def second_weapon(creature: Creature) -> list[ExtraAttacks]:
    traits, table = creature.traits, creature.table
    if not (traits.off_hand_weapon and traits.weapon.pairs_up and traits.off_hand_weapon.pairs_up):
        return []
    sources = [
        ExtraAttacks(one.rule, max(0, creature.traits.size(one)), _tradable(one))
        for one in creature.traits.each("add", "second_weapon")
    ]
    if not sources and table.options.two_weapons == "anyone":
        return [ExtraAttacks(handles.TWO_WEAPONS.id, table.rule(handles.TWO_WEAPONS).untrained_attacks, tradable=False)]
    if sources and table.options.two_weapons != "stacking":
        return [max(sources, key=lambda source: (source.attacks, source.tradable))]
    return sources


def weapon_skill(creature: Creature, tags: Tags, *, armed: bool = True) -> int:
    """In attack or in defence."""
    skill = creature.stat("weapon_skill", tags)
    if not (armed and creature.arms[1] and second_weapon(creature)):
        return skill
    if ease := creature.traits.first("allow", "even_hands", tags):
        creature.seat.note(ease.rule, f"{ease.name}: no penalty for two weapons")
        return skill
    rule = creature.table.rule(handles.TWO_WEAPONS)
    creature.seat.note(rule, f"Two weapons: weapon skill {rule.weapon_skill:+}")
    return skill + rule.weapon_skill


def bound(attacks: int) -> int:
    if attacks > MOST_ATTACKS:
        raise LimitExceeded(f"A turn is limited to {MOST_ATTACKS} attacks.")
    return attacks


def refuse_unfit_target(attacker: Creature, target: Creature, tags: frozenset[str]) -> None:
    if target.seat is attacker.seat:
        raise refusal(handles.ATTACKS, f"{attacker} cannot be their own target.")
    target.require("wounds", "toughness")
    if "melee" in tags:
        target.require("weapon_skill")
    if target.down:
        raise refusal(handles.WOUNDS, f"{target} is already on 0 Wounds.")


def declare(attacker: Creature, target: Creature, skills: list[Skill], tags: Tags) -> None:
    """Check the skills declared for the first blow, and spend their uses."""
    for skill in skills:
        strike = skill.strike
        if f"has:{skill.key}" not in attacker.traits.tags:
            raise refusal(skill, f"{attacker} does not have {skill.name}.")
        if strike is None:
            raise refusal(skill, f"{skill.name} is not declared in an attack: it applies by itself, or through 'use'.")
        if obstacle := strike.obstacle(attacker.traits.tags.union(tags)):
            raise refusal(skill, f"{skill.name} {obstacle}.")
        if skill.id == handles.CUT_THROAT.id and target.sheet.is_monster and target.base("damage_dice") > 1:
            raise refusal(skill, f"{target} is too big for {skill.name}: we take two damage dice to mean that.")
        if strike.single and len(skills) > 1:
            raise refusal(skill, f"{skill.name} is declared alone.")
        if strike.leaves and target.sheet.under(attacker.mark(strike.leaves)):
            raise refusal(skill, f"{target} is ready for another {skill.name} from {attacker}.")
        refuse_if_used_up(attacker, skill)
        use_up(attacker, skill)
        attacker.seat.note(skill, f"Declares {skill.name}")


def follow_up(attacker: Creature, tags: frozenset[str]) -> int:
    """The attacks that hang on the turn's first. Its one chance is spent, hit or miss."""
    attacks = 0
    for source in attacker.traits.each("add", "follow_up", tags):
        if can_use(attacker, source.held.rule):
            use_up(attacker, source.held.rule)
            attacker.seat.note(
                source.rule, f"{source.name}: attacks {attacker.traits.size(source):+} if the first hits"
            )
            attacks += attacker.traits.size(source)
        else:
            attacker.seat.note(source.rule, f"{source.name}: already used")
    return bound(max(0, attacks))
