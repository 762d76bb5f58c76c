"""Whoever is down does nothing. An action that is added later is held to that, unless it is listed here."""

import copy

import pytest

from app.common.validation import read
from app.engine.actors import Part, actors_in, role_at
from app.games import GAMES
from tests.games.common.heroes import HEROES, after, each_game, refused
from tests.playing import play

# These are done to a character, or only read it.
ANY_GAME = "moves validate choices adjust condition give table"
OPEN_TO_THE_FALLEN = {
    "wrm": "end_berserk",  # a rage defers all harm, so nobody falls in one
    "quest": "psychology",  # one who has fallen takes no test, and the rest of the party still do
    "modos": "cast maintain initiative rest",  # the Mostly Dead lose only Physical actions
}
CALLS = [
    (game, action)
    for game in GAMES
    for action in game.actions
    if action.name not in f"{ANY_GAME} {OPEN_TO_THE_FALLEN[game.id]}".split()
]


@pytest.mark.parametrize(("game", "action"), CALLS, ids=lambda one: getattr(one, "id", None) or one.name)
def test_the_fallen_cannot_act_or_pay(game, action):
    path, example = f"{game.id}/{action.name}", dict(action.example)
    request = read(action.request, example)
    assert play(path, example)["summary"]
    for at, given in actors_in(request):
        if request.part_of(role_at(at), given) is not Part.TARGET:
            holder = body = copy.deepcopy(example)
            for step in at[:-1]:
                holder = holder[step]
            ruleset = {"ruleset": request.ruleset} if request.ruleset else {}
            actor = holder[at[-1]]
            if game.id == "quest" and isinstance(actor, dict):  # its sheets may leave Wounds out
                actor |= {"stats": {"wounds": 9} | actor.get("stats", {})}
            holder[at[-1]] = after(game.id, "adjust", "targets.0", actor, amount=-999, **ruleset)
            assert refused(path, body).code == "rule_refused"


@each_game
def test_the_fallen_loot_nobody_but_can_be_handed_things(game):
    fallen = after(game, "adjust", "targets.0", HEROES[game], amount=-999)
    assert refused(f"{game}/give", {"giver": fallen, "receiver": fallen, "money": 1}).code == "rule_refused"
    assert play(f"{game}/give", {"giver": HEROES[game], "receiver": fallen, "money": 1})["outcome"]["money"] == 1
