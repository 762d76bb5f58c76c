"""Stateless calls, and odds in process."""

import time

import icepool

from app.engine.odds.of_call import odds_of_call
from benchmarks.bodies import CALLS, DWARF, ROLL, varied
from benchmarks.harness import peer, referee, side_by_side, wrk
from tests.playing import prepared

# Against the FastAPI echo: with one body repeated, and with varied characters.
FLOORS = {"wrm/check": (0.7, 0.45), "modos/stagger": (0.7, 0.45)} | {
    path: (0.4, None) for path in CALLS if "attack" in path
}


def calls():
    with referee() as server:
        for path, (repeated, with_varied) in FLOORS.items():
            with peer(path) as url:
                _compare(f"`{path}`, repeated", f"{server.url}/v1/{path}", url, CALLS[path], repeated)
                _compare(f"`{path}`, varied", f"{server.url}/v1/{path}", url, varied(path), with_varied)
        with peer("roll") as url:
            _compare("`roll`", f"{server.url}/v1/roll", url, ROLL, 1.0)


def limit():
    """The most that the server could do, with no framework and no work."""
    with peer("wrm/check", "asgi") as raw, peer("wrm/check") as url:
        _compare("A raw ASGI echo", raw, url, CALLS["wrm/check"])


def _compare(name, ours, theirs, body, floor=None):
    side_by_side(name, lambda: wrk(ours, body).per_second, lambda: wrk(theirs, body).per_second, floor)


def odds():
    """A dwarf with Warrior 5 and Swords, who keeps the better of two dice, at a Bandit's Defense of 12."""
    body = {"attacker": DWARF, "target": "npc:bandit", "weapon": "sword"}

    def ours():
        return odds_of_call(prepared("wrm/attack", body)).fields

    def theirs():
        exploding = icepool.d6.explode(depth=12)  # the least depth that cuts under 1e-9, as we do
        total = icepool.d6.highest(2).map({6: 6 + exploding}) + 5 + 2
        hit = total >= 12
        return {"total": total, "hit": hit, "damage": hit.if_else(exploding, 0)}

    for name, die in theirs().items():
        assert abs(ours()[name].mean - die.mean()) < 1e-6, name
    side_by_side("Odds of a dwarf's sword attack", lambda: _rate(ours), lambda: _rate(theirs), 2.0)


def _rate(work, times=300):
    began = time.perf_counter()
    for _ in range(times):
        work()
    return times / (time.perf_counter() - began)
