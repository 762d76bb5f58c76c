"""What the letters after a die mean, in each dialect."""

import re
from dataclasses import replace
from typing import Any, Literal

from app.common import limits
from app.dice.formula import HIGHEST, NO_FACES, Dice, Explosion, Keep

Dialect = Literal["roll20", "foundry", "avrae"]

WORDS = "only|min|max|kh|kl|dh|dl|ph|pl|ro|rr|ra|cs|mi|ma|xo(?!nly)|!!|!o(?!nly)|[kdprxe!]"
_PARTS = re.compile(rf"({WORDS})?(<=|>=|<|>|=)?(-?\d*)")
_EXPLOSIONS = {"!!": Explosion.COMPOUND, "!o": Explosion.ONCE, "xo": Explosion.ONCE, "ra": Explosion.ONCE}
_LOWEST = -1  # a Fate die's


class Unreadable(Exception):
    """A modifier that cannot be used. The parser adds its position."""


def modified(dice: Dice, text: str, dialect: Dialect | None) -> Dice:
    word, sign, number = _split(text)
    match word:
        case "r" | "ro" | "rr":
            return _reroll(dice, word, _faces(dice, sign, number, dialect, default=1), dialect)
        case "ra" if dice.count > 1:
            raise Unreadable("'ra' is supported on a single die; write '!o' to explode each die once")
        case "!" | "!!" | "!o" | "x" | "xo" | "e" | "ra":
            return _explode(dice, word, _faces(dice, sign, number, dialect, default=dice.sides), dialect)
        case "min" | "mi" | "max" | "ma":
            if sign or number is None or number > HIGHEST:
                raise Unreadable(f"'{word}' takes a plain number, up to the limit of {HIGHEST:,}")
            return _once(dice, "at_least" if word.startswith("mi") else "at_most", number)
        case "" | "cs":
            return _count(dice, word, sign, number, dialect)
        case "only":
            return _select(dice, "only", _values(sign, number, dialect))
        case "k" | "p" if dialect == "avrae":
            return _select(dice, "only", _showing(dice, word, sign, number))
    return _select(dice, "keep", keeping(text, dialect))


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
    parts = _PARTS.fullmatch(text)
    assert parts, "the grammar admits only what this pattern matches"
    word, sign, digits = parts.groups("")
    return word, sign, int(digits) if digits else None


def _once(dice: Dice, field: str, value: object, **more: Any) -> Dice:
    if getattr(dice, field) != getattr(Dice(0, 1), field):
        raise Unreadable("a modifier of this kind is already on these dice")
    return replace(dice, **{field: value, **more})


def _select(dice: Dice, field: str, value: Keep | range) -> Dice:
    if dice.keep or dice.only is not None:
        raise Unreadable("dice can be kept or dropped only once")
    return _once(dice, field, value)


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
        values = range(_LOWEST, number + 1 - exclusive)
    else:
        values = range(number + exclusive, HIGHEST + 2) if sign.startswith(">") else range(number, number + 1)
    if values.stop <= _LOWEST or values.start > HIGHEST or number > HIGHEST:
        raise Unreadable(f"a die's value lies between {_LOWEST} and the limit of {HIGHEST:,}")
    return values


def _faces(dice: Dice, sign: str, number: int | None, dialect: Dialect | None, default: int) -> range:
    if dice.fate:
        raise Unreadable("Fate dice neither explode nor reroll")
    values = _values(sign, default if number is None and not sign else number, dialect)
    faces = range(max(1, values.start), min(dice.sides + 1, values.stop))
    if not faces:  # most often "3d6x10", meant as a product
        raise Unreadable(f"a d{dice.sides} has no such face to roll again on")
    return faces


def _reroll(dice: Dice, word: str, faces: range, dialect: Dialect | None) -> Dice:
    if word == "r" and dialect not in ("roll20", "foundry"):
        raise Unreadable(
            "'r' rerolls until clear in roll20, but once in foundry; write 'rr' or 'ro', or name a dialect"
        )
    once = word == "ro" or (word == "r" and dialect == "foundry")
    if dialect != "roll20" and not dice.reroll and dice != Dice(dice.count, dice.sides):
        raise Unreadable("a reroll must come before any other modifier")
    return _finite(_once(dice, "reroll", faces, reroll_once=once))


def _explode(dice: Dice, word: str, faces: range, dialect: Dialect | None) -> Dice:
    explosion = _EXPLOSIONS.get(word, Explosion.JOIN)
    if dialect in ("foundry", "avrae") and replace(dice, keep=None, only=None) != Dice(dice.count, dice.sides):
        raise Unreadable(
            f"in {dialect} a die added by an explosion skips the modifiers before it, which is not supported; "
            "with no dialect they apply to every die"
        )
    if dice.only is not None and dialect != "roll20":
        raise Unreadable("an explosion must come before keeping or dropping dice by their value")
    if dice.keep and dialect != "roll20":  # which explodes first, however it is written
        if explosion is Explosion.ONCE:
            raise Unreadable("exploding once must come before any keep or drop")
        explosion = Explosion.AGAIN if explosion is Explosion.COMPOUND else Explosion.KEPT
    return _finite(_once(dice, "explode", faces, explosion=explosion))


def _finite(dice: Dice) -> Dice:
    rerolled = NO_FACES if dice.reroll_once else dice.reroll
    exploded = NO_FACES if dice.explosion is Explosion.ONCE else dice.explode
    both = range(max(rerolled.start, exploded.start), min(rerolled.stop, exploded.stop))
    if len(rerolled) + len(exploded) - len(both) == dice.sides:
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
    lowest, highest = dice.worth(1), HIGHEST if dice.explosion is Explosion.COMPOUND else dice.worth(dice.sides)
    if values.start <= lowest < values.stop <= HIGHEST:
        return range(values.stop, HIGHEST + 2)
    if lowest < values.start <= highest < values.stop:
        return range(_LOWEST, values.start)
    raise Unreadable("'p' can drop only the lowest or the highest values that the dice can show")
