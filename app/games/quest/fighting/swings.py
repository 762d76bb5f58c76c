"""How many blows a figure strikes this turn, and with what."""

from typing import NamedTuple

from app.common.errors import LimitExceeded
from app.engine.effects import Active
from app.engine.table import refusal
from app.games.quest.building.outfit import pairs_up
from app.games.quest.figure import Figure, Tags
from app.games.quest.kinds.traits import Skill
from app.games.quest.kit import gear_tags
from app.games.quest.procedures import ATTACKS, TWO_WEAPONS

MOST_ATTACKS = 50


class Swing(NamedTuple):
    """A blow that is yet to be struck."""

    wielder: Figure
    """The attacker, holding the weapon of this blow."""
    tags: frozenset[str]
    skills: tuple[Skill, ...] = ()
    """Those declared for it."""
    traded: int = 0
    deathblow: bool = False

    def plain(self) -> "Swing":
        """The same weapon again, with nothing declared."""
        return Swing(self.wielder, self.tags & {"melee", "missile"})


class Allotment(NamedTuple):
    """A turn's attacks."""

    attacks: int
    tradable: int
    """How many are from the profile, a skill or a condition."""
    second_weapon: int = 0


def refuse_banned_weapon(wielder: Figure, tags: Tags) -> None:
    kit = wielder.kit
    if "wield" in kit.targets:
        how = f"{'shoot with' if 'missile' in tags else 'use'} the {kit.weapon.name}"
        wielder.refuse_if_forbidden("wield", how, {*tags, *gear_tags(kit.weapon, kit.traits)})


def allot(attacker: Figure, tags: Tags) -> Allotment:
    weapon = attacker.kit.weapon
    if "missile" in tags and weapon.shots:
        rapid = attacker.first("allow", "rapid_shots", tags)
        if not rapid:
            attacker.seat.note(weapon, f"{weapon.name}: shots a turn, {weapon.shots}")
            return Allotment(weapon.shots, weapon.shots)
        attacker.seat.note(rapid.rule, f"{rapid.name}: a shot for each Attack")
    attacker.seat.note(ATTACKS, f"Attacks: {attacker.base('attacks')}")
    attacks = attacker.stat("attacks", tags)
    untradable = sum(attacker.size(one) for one in attacker.each("add", "attacks", tags) if not _tradable(one))
    extra = second_weapon(attacker) if "melee" in tags else []
    for rule, amount, _ in extra:
        attacker.seat.note(rule, f"Second weapon: attacks {amount:+}")
    more = sum(amount for _, amount, _ in extra)
    tradable = attacks - untradable + sum(amount for _, amount, can_trade in extra if can_trade)
    return Allotment(attacks + more, tradable, more)


def _tradable(source: Active) -> bool:
    return source.held.rule.kind in ("skill", "condition", "career")


def second_weapon(figure: Figure) -> list[tuple[str, int, bool]]:
    """Each source of attacks from a second weapon: its rule, how many, and whether they can be traded."""
    kit, table = figure.kit, figure.table
    if not (kit.off_hand and pairs_up(kit.weapon) and pairs_up(kit.off_hand)):
        return []
    sources = [(one.rule, max(0, figure.size(one)), _tradable(one)) for one in figure.each("add", "second_weapon")]
    if not sources and table.options.two_weapons == "anyone":
        return [(TWO_WEAPONS.id, table.rule(TWO_WEAPONS).untrained_attacks, False)]
    if sources and table.options.two_weapons != "stacking":
        return [max(sources, key=lambda source: source[1:])]
    return sources


def weapon_skill(figure: Figure, tags: Tags, *, armed: bool = True) -> int:
    """In attack or in defence."""
    skill = figure.stat("weapon_skill", tags)
    if not (armed and second_weapon(figure)):
        return skill
    if ease := figure.first("allow", "even_hands", tags):
        figure.seat.note(ease.rule, f"{ease.name}: no penalty for two weapons")
        return skill
    rule = figure.table.rule(TWO_WEAPONS)
    figure.seat.note(rule, f"Two weapons: weapon skill {rule.weapon_skill:+}")
    return skill + rule.weapon_skill


def declare(attacker: Figure, target: Figure, skills: list[Skill], tags: Tags) -> None:
    """Check the skills declared for the first blow, and spend their uses."""
    for skill in skills:
        strike = skill.strike
        if f"has:{skill.key}" not in attacker.kit.tags:
            raise refusal(skill, f"{attacker} does not have {skill.name}.")
        if strike is None:
            raise refusal(skill, f"{skill.name} is not declared in an attack: it applies by itself, or through 'use'.")
        if obstacle := strike.obstacle(attacker.tags(tags)):
            raise refusal(skill, f"{skill.name} {obstacle}.")
        if strike.single and len(skills) > 1:
            raise refusal(skill, f"{skill.name} is declared alone.")
        if strike.leaves and target.is_under(mark(attacker, strike.leaves)):
            raise refusal(skill, f"{target} is ready for another {skill.name} from {attacker}.")
        attacker.refuse_if_used_up(skill)
        attacker.use(skill)
        attacker.seat.note(skill, f"Declares {skill.name}")


def mark(foe: Figure, condition: str) -> str:
    """The condition as it is held against this foe, if it is one that names somebody."""
    rule = foe.table.rules.find(("condition",), condition)
    return f"{condition}:{foe.type}" if rule and rule.choice else condition


def bound(attacks: int) -> int:
    if attacks > MOST_ATTACKS:
        raise LimitExceeded(f"A turn is limited to {MOST_ATTACKS} attacks.")
    return attacks
