"""What the letters after a die mean, in each dialect."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from app.common import limits
from app.dice.formula import Dice, Explosion, Keep

Dialect = Literal["roll20", "foundry", "avrae"]

WORDS = "only|min|max|kh|kl|dh|dl|ph|pl|ro|rr|cs|mi|ma|xo|!!|!o|[kdprxe!]"
_PARTS = re.compile(rf"({WORDS})?(<=|>=|<|>|=)?(\d*)")
_EXPLOSIONS = {"!!": Explosion.COMPOUND, "!o": Explosion.ONCE, "xo": Explosion.ONCE}
# Compounded dice show more than their sides, so "7 or more" has no top.
_UNBOUNDED = limits.SIDES * limits.DICE


class Unreadable(Exception):
    """A modifier that cannot be used. The parser adds its position."""


def modified(dice: Dice, text: str, dialect: Dialect | None) -> Dice:
    word, sign, number = _split(text)
    match word:
        case "r" | "ro" | "rr":
            return _reroll(dice, word, _faces(dice, sign, number, dialect, default=1), dialect)
        case "!" | "!!" | "!o" | "x" | "xo" | "e":
            return _explode(dice, word, _faces(dice, sign, number, dialect, default=dice.sides), dialect)
        case "min" | "mi" | "max" | "ma":
            if sign or number is None:
                raise Unreadable(f"'{word}' takes a plain number")
            return _once(dice, "at_least" if word.startswith("mi") else "at_most", number)
        case "" | "cs":
            return _count(dice, word, sign, number, dialect)
        case "only":
            return _once(dice, "only", _values(sign, number, dialect))
        case "k" | "p" if dialect == "avrae":
            return _once(dice, "only", _showing(dice, word, sign, number))
    if dice.explosion in (Explosion.KEPT, Explosion.AGAIN):
        raise Unreadable("dice can be kept or dropped only once")
    return _once(dice, "keep", keeping(text, dialect))


def keeping(text: str, dialect: Dialect | None) -> Keep:
    word, sign, number = _split(text)
    if word == "k" and dialect not in ("roll20", "foundry"):
        raise Unreadable(
            "'k' keeps the highest dice in roll20 and foundry, but the dice showing that number in avrae; "
            "write 'kh' or name a dialect"
        )
    if sign or word not in ("k", "kh", "kl", "d", "dh", "dl", "ph", "pl"):
        raise Unreadable(f"'{text}' is not a way to keep or drop; write kh, kl, dh or dl and a number")
    return Keep(1 if number is None else number, highest=word == "k" or word[-1] == "h", drop=word[0] != "k")


def _split(text: str) -> tuple[str, str, int | None]:
    parts = _PARTS.fullmatch(text.lower())
    assert parts, "the grammar admits only what this pattern matches"
    word, sign, digits = parts.groups("")
    if digits and int(digits) > _UNBOUNDED:
        raise Unreadable(f"{digits} is past the limit of {_UNBOUNDED:,}")
    return word, sign, int(digits) if digits else None


def _once(dice: Dice, field: str, value: object, **more: Any) -> Dice:
    if getattr(dice, field) != getattr(Dice(0, 1), field):
        raise Unreadable("a modifier of this kind is already on these dice")
    return replace(dice, **{field: value, **more})


def _values(sign: str, number: int | None, dialect: Dialect | None) -> range:
    if number is None:
        raise Unreadable("a number is missing")
    if sign in ("<", ">") and dialect is None:
        raise Unreadable(
            f"'{sign}{number}' includes {number} in roll20, but excludes it in foundry and avrae; "
            f"write '{sign}=' or name a dialect"
        )
    exclusive = sign in ("<", ">") and dialect != "roll20"
    if sign.startswith("<"):
        return range(-1, number + 1 - exclusive)
    return range(number + exclusive, _UNBOUNDED + 2) if sign.startswith(">") else range(number, number + 1)


def _faces(dice: Dice, sign: str, number: int | None, dialect: Dialect | None, default: int) -> range:
    if dice.fate:
        raise Unreadable("Fate dice neither explode nor reroll")
    values = _values(sign, default if number is None and not sign else number, dialect)
    return range(max(1, values.start), min(dice.sides + 1, values.stop))


def _reroll(dice: Dice, word: str, faces: range, dialect: Dialect | None) -> Dice:
    if word == "r" and dialect not in ("roll20", "foundry"):
        raise Unreadable(
            "'r' rerolls until clear in roll20, but once in foundry; write 'rr' or 'ro', or name a dialect"
        )
    once = word == "ro" or (word == "r" and dialect == "foundry")
    if dialect != "roll20" and (dice.keep or dice.explode):
        raise Unreadable("a reroll must come before any explosion, keep or drop")
    return _finite(_once(dice, "reroll", faces, reroll_once=once))


def _explode(dice: Dice, word: str, faces: range, dialect: Dialect | None) -> Dice:
    explosion = _EXPLOSIONS.get(word, Explosion.JOIN)
    if dice.keep and dialect != "roll20":  # which explodes first, however it is written
        if explosion is Explosion.ONCE:
            raise Unreadable("exploding once must come before any keep or drop")
        explosion = Explosion.AGAIN if explosion is Explosion.COMPOUND else Explosion.KEPT
    return _finite(_once(dice, "explode", faces, explosion=explosion))


def _finite(dice: Dice) -> Dice:
    endless: list[Iterable[int]] = [
        () if dice.reroll_once else dice.reroll,
        () if dice.explosion is Explosion.ONCE else dice.explode,
    ]
    if len(set().union(*endless)) == dice.sides:
        raise Unreadable(f"every face rolls again, so it would pass the limit of {limits.DICE:,} dice")
    return dice


def _count(dice: Dice, word: str, sign: str, number: int | None, dialect: Dialect | None) -> Dice:
    if not word and dialect != "roll20":
        raise Unreadable(
            f"'{sign}{number}' counts dice in roll20, but compares their sum in avrae; "
            f"write 'cs{sign}{number}' to count, put spaces around '{sign}' to compare, or name a dialect"
        )
    if word and dialect == "roll20":  # where it only marks criticals
        return dice
    top = dice.worth(dice.sides)
    return _once(dice, "successes", _values(sign, top if number is None and not sign else number, dialect))


def _showing(dice: Dice, word: str, sign: str, number: int | None) -> range:
    """Avrae's `k3` keeps the dice that show 3, and its `p<3` drops those that show less."""
    values = _values(sign, number, "avrae")
    if word == "k":
        return values
    if values.start <= 1:
        return range(values.stop, _UNBOUNDED + 2)
    if values.stop > dice.sides:
        return range(-1, values.start)
    raise Unreadable("dropping dice by a middle value is not supported")
