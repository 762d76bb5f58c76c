"""Modos in chat."""

from typing import Any

from app.common.errors import Invalid
from app.integrations.bcdice.actions import (
    MODIFIER,
    NAME,
    NUMBER,
    NUMBER_OR_NAME,
    Body,
    Rules,
    Shorthand,
    Verdict,
    given,
)


def _sheet(score: int, armor: str | None = None) -> Body:
    return given(attributes={"physical": score}, armor=armor)


def _check(rules: Rules, score: int, modifier: int | None, attribute: str | None, difficulty: int | str) -> Body:
    attribute = attribute or "physical"
    return given(
        actor={"attributes": {attribute: score}}, attribute=attribute, modifier=modifier, difficulty=difficulty
    )


def _attack(
    rules: Rules,
    score: int,
    modifier: int | None,
    weapon: str | None,
    target: int | str,
    defense: int | None,
    armor: str | None,
) -> Body:
    if isinstance(target, str) and armor:
        raise Invalid("A ready-made creature has its own armor.")
    return given(
        attacker=_sheet(score),
        modifier=modifier,
        weapon=weapon,
        target=f"npc:{target}" if isinstance(target, str) else _sheet(target, armor),
        defense=given(modifier=defense),
    )


def _stagger(rules: Rules, score: int, modifier: int | None, attack_total: int) -> Body:
    return given(target=_sheet(score), modifier=modifier, attack_total=attack_total)


def _contest(outcome: Any) -> Verdict:
    """A tie is neither a success nor a failure."""
    return Verdict(outcome.total, success=outcome.result == "pro", failure=outcome.result == "con")


SHORTHANDS = (
    Shorthand(
        "CK",
        f"{NUMBER}{MODIFIER}(?:{NAME})?VS{NUMBER_OR_NAME}",
        "CK14+2vs4: a contest with Physical 14 and +2 for skill, against the GM's d20 and a difficulty of 4. "
        "Or by name: CK14(mental)vsArduous.",
        "check",
        _check,
        _contest,
    ),
    Shorthand(
        "AT",
        f"{NUMBER}{MODIFIER}(?:{NAME})?VS{NUMBER_OR_NAME}{MODIFIER}(?:{NAME})?",
        "AT14+2(sword)vs12+1(mail): an attack with Physical 14, +2 and a sword, on a target with Physical 12, "
        "+1 to defend and mail. Or on a creature: AT14(sword)vsNogan.",
        "attack",
        _attack,
        _contest,
    ),
    Shorthand(
        "ST",
        f"{NUMBER}{MODIFIER}VS{NUMBER}",
        "ST12+1vs15: resists a stagger with Physical 12 and +1, against an attack that came to 15.",
        "stagger",
        _stagger,
        _contest,
    ),
)
