"""The commands that every system has."""

import re

from app.dice.notation import plain
from app.integrations.bcdice.arithmetic import evaluate
from app.integrations.bcdice.command import Command, NotACommand, Rands, Reply, stages
from app.integrations.escaping import inert

D66 = re.compile(r"D66([NASD]?)")
_CHOICE = re.compile(r"choice(?:\[([^\]]*)\]|\(([^)]*)\)|\s(.*))", re.DOTALL)
_NOT_ASCII = re.compile(r"[^!-~]")


def first_word(line: str) -> str:
    """The command in capitals. Whatever follows a space is a comment, so `2d6 + 1` is `2D6`."""
    word = plain(line).split(maxsplit=1)[0]
    if _NOT_ASCII.search(word):
        raise NotACommand
    return word.upper()


def d66(order: str, rands: Rands) -> int:
    """Two dice as tens and units: as they fell, ascending with `A` or `S`, descending with `D`."""
    faces = rands.faces(2, 6)
    if order in ("A", "S", "D"):
        faces.sort(reverse=order == "D")
    return faces[0] * 10 + faces[1]


def _d66(line: str, rands: Rands) -> Reply:
    if not (found := D66.fullmatch(first_word(line))):
        raise NotACommand
    return Reply(stages(f"({found[0]})", d66(found[1], rands)))


def _arithmetic(line: str, rands: Rands) -> Reply:
    return evaluate(first_word(line), rands)


def _choice(line: str, rands: Rands) -> Reply:
    if not (found := _CHOICE.match(plain(line))) or found.lastindex is None:
        raise NotACommand
    start, end = found.span(found.lastindex)
    listed = line[start:end].replace("\uff0c", ",")
    spaced = found[3] is not None
    items = [inert(" ".join(item.split())) for item in listed.split(None if spaced else ",") if item.strip()]
    if not items:
        raise NotACommand
    written = f"choice {' '.join(items)}" if spaced else f"choice[{','.join(items)}]"
    return Reply(stages(f"({written})", items[rands.face(len(items)) - 1]))


COMMANDS = (
    Command("D66", "D66: two dice as tens and units. D66A sorts them up, D66D down.", _d66),
    Command("choice", "choice[a,b,c]: picks one.", _choice),
    Command(
        r"[-+(]*(?:[0-9]|D[0-9(])|C[-+(]*[0-9]",
        "3D6+1>=9: a sum, and a comparison if you like. Division rounds down; 1D6/2C rounds up, 1D6/2R to nearest.\n"
        "5D10KH3: keeps the highest 3. Also KL, and DH and DL to drop.\n"
        "6B10>=7: counts the dice that pass.\n"
        "C(10-3*2): arithmetic with no dice.",
        _arithmetic,
    ),
)
