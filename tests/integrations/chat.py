"""Sending a chat command in process, and reading the reply as clients do."""

import re

from app.dice.sources import Supplied
from app.integrations.bcdice.command import Rands
from app.integrations.bcdice.systems import systems
from tests.playing import library


def system(system_id):
    return systems(library())[system_id]


def send(command, faces=(), to="DiceBot"):
    """Fails unless exactly these faces are drawn and reported."""
    rands = Rands(Supplied(faces))
    reply = system(to).roll(command, rands)
    assert [rand["value"] for rand in rands.drawn] == list(faces)
    return reply


def arrows(text):
    """Expected text is written with ` > ` for the full-width arrow."""
    return text.replace(" > ", " \uff1e ")


def total_in(text):
    """The Foundry add-on takes the last piece after the first that starts with an integer."""
    starts = (re.match(r"\s*-?\d+", piece) for piece in reversed(text.split("\uff1e")[1:]))
    return next((int(start[0]) for start in starts if start), None)


def is_markup(text):
    """An HTML tag, comment or entity, a mention, or a Foundry inline roll."""
    return bool(re.search(r"<[A-Za-z/!?]|&|@|\[\[", text))
