"""Warhammer Quest in chat."""

from typing import Any

from app.integrations.bcdice.actions import (
    MODIFIER,
    NAME,
    NUMBER,
    WORD,
    Body,
    Rules,
    Shorthand,
    given,
    hit_of,
    success_of,
)

# Attacks a turn, and battle level.
_ATTACKER = f"(?:,{NUMBER})?(?:L{NUMBER})?{MODIFIER}"
# A stat line, or Weapon Skill, Toughness and Wounds.
_TARGET = f"VS(?:{WORD}|{NUMBER},{NUMBER},{NUMBER})"


def _check(rules: Rules, score: int, modifier: int | None, difficulty: int | None) -> Body:
    return given(actor={}, modifier=score + (modifier or 0), difficulty=difficulty)


def _melee(rules: Rules, weapon_skill: int, strength: int, *rest: Any) -> Body:
    return _attack({"weapon_skill": weapon_skill, "strength": strength}, *rest)


def _shooting(rules: Rules, ballistic_skill: int, *rest: Any) -> Body:
    return _attack({"ballistic_skill": ballistic_skill}, *rest)


def _attack(
    stats: Body, attacks: int | None, level: int | None, modifier: int | None, weapon: str | None, *target: Any
) -> Body:
    monster, weapon_skill, toughness, wounds = target
    profile = {"stats": {"weapon_skill": weapon_skill, "toughness": toughness, "wounds": wounds}}
    return given(
        attacker=given(stats=stats | {"attacks": 1 if attacks is None else attacks}, battle_level=level),
        target=f"npc:{monster}" if monster else profile,
        weapon=weapon,
        modifier=modifier,
    )


def _psychology(rules: Rules, level: int, modifier: int | None, monster: str) -> Body:
    return given(actors=[{"name": "the warrior", "battle_level": level}], monster=f"npc:{monster}", modifier=modifier)


SHORTHANDS = (
    Shorthand(
        "CK",
        f"{NUMBER}{MODIFIER}(?:>={NUMBER})?",
        "CK4+1>=8: tests a statistic of 4, with +1, against 8. CK4 is against the usual 7.",
        "check",
        _check,
        success_of,
    ),
    Shorthand(
        "AT",
        f"{NUMBER},{NUMBER}{_ATTACKER}(?:{NAME})?{_TARGET}",
        "AT4,3vsOrc: attacks a monster with Weapon Skill 4 and Strength 3. AT4,3,2L5+1(axe)vs3,4,10 has 2 attacks, "
        "battle level 5, +1 to hit and an axe, against Weapon Skill 3, Toughness 4 and 10 Wounds.",
        "attack",
        _melee,
        hit_of,
    ),
    Shorthand(
        "SH",
        f"{NUMBER}{_ATTACKER}{NAME}{_TARGET}",
        "SH4(longbow)vsOrc: shoots with Ballistic Skill 4+. Attacks, level, modifier and target are as for AT.",
        "attack",
        _shooting,
        hit_of,
    ),
    Shorthand(
        "PS",
        f"{NUMBER}{MODIFIER}VS{WORD}",
        "PS2+1vsMinotaur: a psychology test at battle level 2, with +1, against a monster's Fear or Terror.",
        "psychology",
        _psychology,
        success_of,
    ),
)
