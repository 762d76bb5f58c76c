"""A definition that was accepted never causes a fault, and one that is refused is told why.

The shipped games are mutated at random, with a fixed seed. MUTATIONS=20000 makes it a long run.
"""

import copy
import os
import random
import re
from contextlib import suppress

import pytest

from app.common.errors import InvalidRuleset, RefereeError
from app.common.validation import read
from app.common.work import metered
from app.dice.roller import Roller
from app.dice.sources import Source
from app.engine.calls.bodies import request_type
from app.engine.calls.prepare import prepare_call
from app.engine.calls.sheets import stand_in
from app.engine.game import Combatant
from app.engine.odds.of_call import odds_of_call
from app.engine.table import Participant, Table
from tests.cases.runner import Brief, cases
from tests.engine.test_mutations import ODD, places
from tests.games.defined.games import lantern
from tests.playing import library, play_prepared

MUTATIONS, FIRST = int(os.environ.get("MUTATIONS", "15")), int(os.environ.get("FIRST_MUTATION", "0"))
SHIPPED = [game.id for game in library().games.values() if game.defined]
TOKEN = re.compile(r"'[^']*'|\w+|[<>=!]=|//|\S")
SCRAPS = [
    "0",
    "-1",
    "9999",
    "1000000000",
    "*",
    "//",
    "%",
    "-",
    "not",
    "true",
    "[]",
    "[0]",
    "''",
    "'1d6'",
    "given",
    "max",
]


def document_of(game):
    if game == "lantern":
        return lantern()
    ruleset = library().get(game)
    rules = [dict(one) for one in ruleset.written.values() if one["id"] not in ruleset.vocabulary.handle_by_id]
    kept = [one for one in rules if one["kind"] != "npc"] + [one for one in rules if one["kind"] == "npc"][::8]
    return dict(ruleset.document) | {"rules": kept}


def mutate(chance, define):
    everywhere = list(places(define))
    holder, key = chance.choice(everywhere)
    texts = [one[name] for one, name in everywhere if isinstance(one[name], str)]
    way = chance.randrange(8)
    if way < 4 and isinstance(holder[key], str) and (tokens := list(TOKEN.finditer(holder[key]))):
        old = chance.choice(tokens)
        alike = [one for one in TOKEN.findall(" ".join(chance.sample(texts, 5))) if one.isalpha() == old[0].isalpha()]
        new = chance.choice([*alike, *SCRAPS, f"({old[0]} - 9)", f"({old[0]} * 9999)", f"(1 // {old[0]})"])
        holder[key] = holder[key][: old.start()] + new + holder[key][old.end() :]
    elif way < 5:
        del holder[key]
    elif way < 7:
        alike = [one[name] for one, name in everywhere if name == key or type(name) is type(key) is int]
        holder[key] = copy.deepcopy(chance.choice(alike))
    else:
        holder[key] = chance.choice([*ODD, {"optional": True}, {"type": "dice"}, {"list_of": "int"}, "actor", "text"])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["lantern", *SHIPPED])
def test_a_mutated_game_is_refused_or_plays(game):
    calls, accepted = [case for key, case in cases().items() if key.startswith(f"{game}/")], 0
    for number in range(FIRST, FIRST + MUTATIONS * 3):
        # Most are refused, so a short run may have to go on before it has played enough of them.
        if number >= FIRST + MUTATIONS and accepted >= MUTATIONS / 10:
            break
        chance, document = random.Random(number), copy.deepcopy(document_of(game))
        for _ in range(chance.choice([1, 1, 1, 2, 6])):
            mutate(chance, document["define"])
        try:
            try:
                ruleset = library().compose(document, is_new=True)
            except InvalidRuleset as error:
                assert all(fault.detail for fault in error.errors)  # noqa: PT017
                continue
            accepted += 1
            _play_all(ruleset, chance.sample(calls, min(15, len(calls))), number)
        except Exception as error:
            error.add_note(f"Mutation {number}")
            raise
    assert accepted >= MUTATIONS / 10


def _play_all(ruleset, calls, seed):
    game = ruleset.defined_game
    for call in [*calls, *({"action": one.name, "request": one.example} for one in game.actions)]:
        if action := game.action_by_name.get(call["action"]):
            with suppress(RefereeError):
                request = read(request_type(game, action), {**call["request"], "dice": {"seed": str(seed)}})
                prepared = prepare_call(game, action, ruleset, request)
                for sheet in play_prepared(prepared)["sheets"].values():
                    game.sheet.model_validate(sheet)
                if action.rolls:
                    odds_of_call(prepared, Brief(checkpoints=2))
    with suppress(RefereeError), metered():
        table = Table(ruleset, Roller(Source()), [Participant(["one"], "One", stand_in(game, ruleset))], {})
        combatants = [Combatant(table.seats[0], "side")]
        assert all(type(one) is int for one in game.fight.rank(combatants, table)[0])
        game.fight.start_round(combatants, 2, table)
        game.fight.end(combatants, table)
