"""Rolling notation in process, as `POST /v1/roll` does."""

from app.dice.sources import Seeded, Supplied
from app.engine.calls.free_roll import FreeRoll, resolve_roll
from app.engine.odds.of_roll import odds_of_roll


def roll(notation, faces=(), dialect=None):
    """Fails unless exactly these faces are used."""
    return resolve_roll(FreeRoll(notation=notation, dialect=dialect), Supplied(faces))


def seeded(notation, seed="seed", dialect=None):
    return resolve_roll(FreeRoll(notation=notation, dialect=dialect), Seeded(seed))


def odds(notation, dialect=None):
    return odds_of_roll(FreeRoll(notation=notation, dialect=dialect))


def exact(notation, dialect=None, field="total"):
    """`{value: probability}`"""
    answer = odds(notation, dialect)
    assert answer.method == "exact"
    return {chance.value: chance.probability for chance in answer.fields[field].distribution}
