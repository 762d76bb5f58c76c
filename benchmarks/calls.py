"""Stateless calls, and odds in process."""

import time

import icepool

from app.engine.odds import odds_of_call
from benchmarks.bodies import CALLS, DWARF, ROLL
from benchmarks.harness import peer, referee, side_by_side, wrk
from tests.playing import seated


def calls():
    with referee() as server:
        for path, body in (CALLS | {"roll": ROLL}).items():
            _against_its_peer(server, path, body, 1.0 if path == "roll" else 0.5 if "attack" in path else 0.6)


def _against_its_peer(server, path, body, target):
    with peer(path) as url:
        ours = f"{server.url}/v1/{path}"
        side_by_side(f"`{path}`", lambda: wrk(ours, body).per_second, lambda: wrk(url, body).per_second, target)


def odds():
    """A dwarf with Warrior 5 and Swords, who keeps the better of two dice, at a Bandit's Defense of 12."""
    body = {"attacker": DWARF, "target": "npc:bandit", "weapon": "sword"}

    def ours():
        return odds_of_call(seated("wrm/attack", body)).fields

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
