"""A resolution as a Discord message."""

from collections.abc import Mapping

from app.common.discord_text import MESSAGE_LENGTH, length_of, shortened
from app.dice.roller import Roll
from app.dice.throw import Die
from app.engine.calls.resolve import Resolution

_SUMMARY_LENGTH = 900
_HEADING_LENGTH = 200
# Left free for the count of omitted rolls and for the total.
_FOOTER_LENGTH = 80


def markdown(resolution: Resolution, names: Mapping[str, str] | None = None) -> str:
    """The summary, then a line for each roll. To fit, dice are left out first, then later rolls; never the total.

    `names` has, by role, those who may be named beside their rolls.
    """
    summary = shortened(resolution.summary, _SUMMARY_LENGTH)
    head = [f"**{summary}**"] if summary else []
    room = MESSAGE_LENGTH - _FOOTER_LENGTH - length_of(*head)
    lines = _roll_lines(resolution.rolls, names or {}, room)
    shown, omitted = resolution.rolls[: len(lines)], len(resolution.rolls) - len(lines)
    if omitted:
        lines.append(f"… and {omitted} more {'roll' if omitted == 1 else 'rolls'}")
    total = getattr(resolution.outcome, "total", None)
    if total is not None and all(roll.total != total for roll in shown):
        lines.append(f"Total: **{total}**")
    return "\n".join(head + lines)


def _roll_lines(rolls: list[Roll], names: Mapping[str, str], room: int) -> list[str]:
    for most_dice in (100, 20, 5, 0):
        lines = [_roll_line(roll, names.get(roll.actor or ""), most_dice) for roll in rolls]
        if length_of(*lines) <= room:
            return lines
    fitting = []
    for line in lines:
        room -= length_of(line)
        if room < 0:
            break
        fitting.append(line)
    return fitting


def _roll_line(roll: Roll, name: str | None, most_dice: int) -> str:
    who = f" ({name})" if name else ""
    heading = shortened(f"{roll.purpose[:1].upper()}{roll.purpose[1:]}{who}: {roll.notation}", _HEADING_LENGTH)
    dice = [_die(die) for die in roll.dice[:most_dice]] + (["…"] if len(roll.dice) > most_dice else [])
    return f"{heading} ({', '.join(dice)}) = **{roll.total}**" if dice else f"{heading} = **{roll.total}**"


def _die(die: Die) -> str:
    text = f"{die.shown}{'!' if die.exploded else ''}"
    return text if die.kept else f"~~{text}~~"
