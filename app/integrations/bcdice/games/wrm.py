"""Warrior, Rogue & Mage in chat. The score stands for whichever attribute the roll turns out to use."""

from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill
from app.games.wrm.rules.kinds.gear import Weapon
from app.integrations.bcdice.actions import (
    MODIFIER,
    NAME,
    NUMBER,
    NUMBER_OR_NAME,
    WORD,
    Body,
    Rules,
    Shorthand,
    given,
    hit_of,
    success_of,
)

_ATTRIBUTES = ("warrior", "rogue", "mage")
_SKILLED = "(S)?"
# A target known only by its Defense is never reported as felled.
_STURDY = 10_000


def _sheet(score: int, *skills: str) -> Body:
    return {"attributes": dict.fromkeys(_ATTRIBUTES, score), "skills": skills}


def _check(rules: Rules, score: int, modifier: int | None, name: str | None, difficulty: int | str) -> Body:
    body = given(modifier=modifier, difficulty=difficulty)
    if name is None or name in _ATTRIBUTES:
        return body | {"actor": _sheet(score), "attribute": name or _ATTRIBUTES[0]}
    skill = rules.get(Skill, name)
    return body | {"actor": _sheet(score, skill.key), "attribute": skill.attribute, "skill": skill.key}


def _attack(
    rules: Rules, score: int, skilled: str | None, modifier: int | None, weapon: str, target: int | str
) -> Body:
    return given(
        attacker=_sheet(score, rules.get(Weapon, weapon).skill) if skilled else _sheet(score),
        target=f"npc:{target}"
        if isinstance(target, str)
        else _sheet(0) | {"listed": {"defense": target, "hp": _STURDY}},
        weapon=weapon,
        modifier=modifier,
    )


def _cast(
    rules: Rules,
    score: int,
    skilled: str | None,
    modifier: int | None,
    spell: str,
    enhancement: int | None,
    target: str | None,
) -> Body:
    caster = _sheet(score, rules.rule(handles.CASTING).skill) if skilled else _sheet(score)
    return given(
        caster=caster | {"spells": [spell]},
        spell=spell,
        enhancement=enhancement,
        targets=[f"npc:{target}"] if target else None,
        modifier=modifier,
    )


SHORTHANDS = (
    Shorthand(
        "CK",
        f"{NUMBER}{MODIFIER}(?:{NAME})?>={NUMBER_OR_NAME}",
        "CK4+1(rogue)>=9: a check with Rogue 4 and +1, against 9. Name a skill if you know it: CK4(thievery)>=Hard.",
        "check",
        _check,
        success_of,
    ),
    Shorthand(
        "AT",
        f"{NUMBER}{_SKILLED}{MODIFIER}{NAME}VS{NUMBER_OR_NAME}",
        "AT6S+1(sword)vs9: an attack with an attribute of 6, the weapon's skill (S) and +1, against Defense 9. "
        "Or on a creature: AT6(axe)vsBandit.",
        "attack",
        _attack,
        hit_of,
    ),
    Shorthand(
        "CS",
        f"{NUMBER}{_SKILLED}{MODIFIER}{NAME}(?:E{NUMBER})?(?:VS{WORD})?",
        "CS5(magiclight): casts a spell with Mage 5. CS5S+1(lightningbolt)E1vsBandit has Thaumaturgy (S), +1, "
        "one level of enhancement and a target.",
        "cast",
        _cast,
        success_of,
    ),
)
