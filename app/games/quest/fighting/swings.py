"""How many blows a figure strikes this turn, and with what."""

from typing import NamedTuple

from app.common.errors import LimitExceeded
from app.engine.effects import Active, Tags
from app.engine.table import refusal
from app.games.quest.figure import Figure
from app.games.quest.kinds.traits import Skill
from app.games.quest.kit import gear_tags
from app.games.quest.procedures import ATTACKS, TWO_WEAPONS

MOST_ATTACKS = 50
MELEE, MISSILE = frozenset(["melee"]), frozenset(["missile"])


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


def weapon_ban(wielder: Figure, tags: Tags) -> Active | None:
    kit = wielder.kit
    if "wield" not in kit.targets:
        return None
    return wielder.first("forbid", "wield", {*tags, *gear_tags(kit.weapon, kit.traits)})


def refuse_banned_weapon(wielder: Figure, tags: Tags) -> None:
    if ban := weapon_ban(wielder, tags):
        how = f"{'shoot with' if 'missile' in tags else 'use'} the {wielder.kit.weapon.name}"
        advice = "" if wielder.arms[0] else " Name a weapon, in the call or on the sheet."
        raise refusal(ban.rule, f"{wielder} cannot {how}: {ban.name}.{advice}")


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
    tradable, more = attacks, 0
    for source in attacker.each("add", "attacks", tags):
        tradable -= 0 if _tradable(source) else attacker.size(source)
    for extra in second_weapon(attacker) if "melee" in tags else ():
        attacker.seat.note(extra.rule, f"Second weapon: attacks {extra.attacks:+}")
        more += extra.attacks
        tradable += extra.attacks if extra.tradable else 0
    return Allotment(attacks + more, tradable, more)


def _tradable(source: Active) -> bool:
    return source.held.rule.kind in ("skill", "condition", "career")


def second_weapon(figure: Figure) -> list[ExtraAttacks]:
    kit, table = figure.kit, figure.table
    if not (kit.off_hand_weapon and kit.weapon.pairs_up and kit.off_hand_weapon.pairs_up):
        return []
    sources = [
        ExtraAttacks(one.rule, max(0, figure.size(one)), _tradable(one)) for one in figure.each("add", "second_weapon")
    ]
    if not sources and table.options.two_weapons == "anyone":
        return [ExtraAttacks(TWO_WEAPONS.id, table.rule(TWO_WEAPONS).untrained_attacks, tradable=False)]
    if sources and table.options.two_weapons != "stacking":
        return [max(sources, key=lambda source: (source.attacks, source.tradable))]
    return sources


def weapon_skill(figure: Figure, tags: Tags, *, armed: bool = True) -> int:
    """In attack or in defence."""
    skill = figure.stat("weapon_skill", tags)
    if not (armed and figure.arms[1] and second_weapon(figure)):
        return skill
    if ease := figure.first("allow", "even_hands", tags):
        figure.seat.note(ease.rule, f"{ease.name}: no penalty for two weapons")
        return skill
    rule = figure.table.rule(TWO_WEAPONS)
    figure.seat.note(rule, f"Two weapons: weapon skill {rule.weapon_skill:+}")
    return skill + rule.weapon_skill


def bound(attacks: int) -> int:
    if attacks > MOST_ATTACKS:
        raise LimitExceeded(f"A turn is limited to {MOST_ATTACKS} attacks.")
    return attacks
