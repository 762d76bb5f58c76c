"""One worker: its start, its memory, its answers beside heavy odds, and its cost near the limits. Linux only."""

import compileall
import json
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from statistics import median

from app.common import limits
from benchmarks.bodies import CALLS, FIGHTER, ORC, ROLL, varied
from benchmarks.harness import ROUNDS, megabytes, referee, wrk
from tests.clients import Member
from tests.servers import ROOT

HEAVY_ODDS = [
    ("roll", {"notation": "200d1000kh100"}),
    ("roll", {"notation": "600d6!"}),
    ("quest/attack", CALLS["quest/attack"] | {"attacker": FIGHTER | {"stats": FIGHTER["stats"] | {"attacks": 12}}}),
    ("wrm/initiative", {"combatants": [{"actor": ORC, "side": f"side {number}"} for number in range(12)]}),
]


def start():
    def seconds(folder):
        began = time.perf_counter()
        with referee(Path(folder)):
            return time.perf_counter() - began

    def imports():
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import fastapi, sqlmodel, uvicorn"], check=True)
        return time.perf_counter() - began

    compileall.compile_dir(ROOT / "app", quiet=1)  # as installing it does
    rounds = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            rounds.append((seconds(folder), seconds(folder), imports()))
    first, later, floor = (
        f"{median(times):.2f} s ({min(times):.2f} to {max(times):.2f})" for times in zip(*rounds, strict=True)
    )
    print(
        f"- Ready to serve {first} after launch on a new database, and {later} on an existing one. "
        f"Importing FastAPI, SQLModel and uvicorn alone takes {floor}."
    )


def memory():
    with referee() as server:
        calls, sizes = 0, []
        for path, body in cycle([*((path, varied(path)) for path in CALLS), ("roll", ROLL)]):
            calls += wrk(f"{server.url}/v1/{path}", body).requests
            sizes.append((calls, megabytes(server)))
            if calls > 200_000 + sizes[: len(CALLS) + 1][-1][0]:
                break
    (warm, early), (_, late) = sizes[len(CALLS)], sizes[-1]
    print(f"- A warm worker holds {early:.1f} MB, and {late:.1f} MB after {calls - warm:,} more calls.")


def beside_odds():
    with referee() as server, ThreadPoolExecutor(len(HEAVY_ODDS)) as pool:
        done = threading.Event()

        def ask(question):
            responses = []
            while not done.is_set():
                response = server.client.post(f"/v1/{question[0]}/odds", json=question[1])
                assert response.is_success or response.json()["code"] == "busy", response.text
                responses.append(response)
            return responses

        def p99():
            return wrk(f"{server.url}/v1/wrm/check", CALLS["wrm/check"], connections=4, seconds=10).p99_ms

        alone = p99()
        asked = pool.map(ask, HEAVY_ODDS)
        try:
            beside = p99()
        finally:
            done.set()
        answers = [one for responses in asked for one in responses]
        slowest, busy = max(one.elapsed.total_seconds() for one in answers), sum(one.is_error for one in answers)
        print(
            f"- A check's p99 is {alone:.1f} ms alone, and {beside:.1f} ms beside {len(HEAVY_ODDS)} clients that keep "
            f"asking for heavy odds. Of their {len(answers)} requests, {busy} got `busy` and the slowest took "
            f"{slowest:.2f} s. The worker peaked at "
            f"{megabytes(server, 'VmHWM'):.0f} MB."
        )


def _ruleset(size, effects=1):
    """Each effect takes the place of as much text."""
    effect = {"do": "add", "target": "check", "amount": 1}
    rule = {"kind": "talent", "text": "Long. " * (63 - 8 * effects), "effects": [effect] * effects}
    rules = [{"id": f"wrm.talent.t{number:04}", "name": f"T{number:04}", **rule} for number in range(size // 480)]
    return {"id": "large", "version": "1.0.0", "extends": "wrm@1.0.0", "rules": rules}


def near_limits():
    """The time at each limit over the time at half of it: 2 is linear. Then the time to refuse ten times the limit."""
    sized = {
        "Body": ("wrm/check", limits.BODY_BYTES, lambda size: json.dumps(CALLS["wrm/check"]).ljust(size)),
        "Ruleset": ("rulesets?dry_run=true", limits.RULESET_BYTES, _ruleset),
        "Nesting": ("roll", limits.NESTING, lambda size: {"notation": "(" * size + "1d6" + ")" * size}),
        "Dice": ("roll", limits.DICE, lambda size: {"notation": f"{size}d6"}),
        "Sides": ("roll/odds", limits.SIDES, lambda size: {"notation": f"1d{size}"}),
        "Notation": ("roll", limits.NOTATION_LENGTH, lambda size: {"notation": "+".join(["1d100"] * (size // 6))}),
        "Actors": ("wrm/pass_time", limits.ACTORS_PER_CALL, lambda size: {"actors": [ORC] * size, "rounds": 1}),
        "Combatants": (
            "encounters",
            limits.ACTORS_PER_ENCOUNTER,
            lambda size: {"game": "wrm", "combatants": [{"actor": "npc:bandit", "count": size}]},
        ),
    }
    print("\n| Limit | At half, ms | At the limit, ms | Ratio | Refusing ten times it, ms |\n|---|---|---|---|---|")
    with referee() as server:
        gm = Member.founding(server.client)

        def milliseconds(path, body, accepted):
            content = body if isinstance(body, str) else json.dumps(body)
            responses = [gm.send("POST", f"/{path}", content=content) for _ in range(7)]
            assert all(one.is_success if accepted else one.is_client_error for one in responses), responses[0].text
            return median(one.elapsed.total_seconds() for one in responses) * 1000

        for name, (path, limit, body) in sized.items():
            half, whole, past = (
                milliseconds(path, body(size), size <= limit) for size in (limit // 2, limit, limit * 10)
            )
            print(f"| {name} | {half:.1f} | {whole:.1f} | {whole / half:.1f} | {past:.1f} |")
        peak = megabytes(server, "VmHWM")
        milliseconds("rulesets?dry_run=true", _ruleset(limits.RULESET_BYTES, effects=7), accepted=True)
        dense = megabytes(server, "VmHWM")
        print(f"\nThe worker peaked at {peak:.0f} MB, and then at {dense:.0f} MB on a ruleset of little but effects.")
