"""The dearest requests that need no token, against a spell that strikes 49 targets. Linux only."""

import json
from itertools import count

from benchmarks.bodies import FIGHTER
from benchmarks.harness import costs, cpu_ms, megabytes, referee
from tests.games.common.heroes import HEROES
from tests.heavy import REGENERATING

_ALL = ["markdown", "foundry"]


def _blast(tag, actors=50):
    caster = {"name": tag, "career": "colour_wizard:fire", "stats": FIGHTER["stats"]}
    targets = [{"name": f"{tag} {one}", "stats": FIGHTER["stats"]} for one in range(actors - 1)]
    return "quest/cast", {
        "caster": caster,
        "targets": targets,
        "difficulty": 2,
        "power_die": 6,
        "damage": {"roll": "2d6"},
    }


def _laden(tag, items=200):
    return REGENERATING | {"name": tag, "items": REGENERATING["items"][:items]}


def _batch(path, body):
    return "batch", {"calls": [{"path": f"/v1/{path}", "body": body}] * 50}


# Each is made from a tag, so that no sheet is one that the worker has met.
DEAREST = {
    "4,000 effects, for a day of poison": lambda tag: ("modos/pass_time", {"actors": [_laden(tag)], "days": 1}),
    "The moves of that sheet": lambda tag: ("modos/moves", {"actor": _laden(tag), "target": {}}),
    "Its choices": lambda tag: ("modos/choices", {"ruleset": "modos-starter", "sheet": _laden(tag)}),
    "50 sheets of 80 effects, for a day": lambda tag: (
        "modos/pass_time",
        {"actors": [_laden(f"{tag} {one}", 4) for one in range(50)], "days": 1},
    ),
    "50 warriors, for 30 turns": lambda tag: (
        "quest/pass_time",
        {"actors": [FIGHTER | {"name": f"{tag} {one}"} for one in range(50)], "turns": 30},
    ),
    "A batch of 50 `choices`": lambda tag: _batch("quest/choices", {"ruleset": "quest-starter", "sheet": FIGHTER}),
    "A batch of 50 `moves`": lambda tag: _batch(
        "wrm/moves", {"actor": HEROES["wrm"] | {"name": tag}, "target": "npc:bandit"}
    ),
    "A batch of 50 spells, each at 20": lambda tag: _batch("quest/cast", _blast(tag, 21)[1] | {"include": _ALL}),
    "A batch of 50,000 dice": lambda tag: _batch(
        "wrm/adjust", {"targets": ["npc:bandit"], "amount": "1000d6", "include": _ALL}
    ),
    "9,000 wrong objects": lambda tag: ("modos/validate", {"sheet": {"items": [{"effects": [{}] * 45}] * 200}}),
    "5,000 unknown fields": lambda tag: ("quest/validate", {"sheet": {f"{tag}skill{one}": 1 for one in range(5_000)}}),
    "5,000 unknown names": lambda tag: (
        "quest/pass_time",
        {"actors": [{"skills": [f"mighty {tag} {one}" for one in range(100)]}] * 50, "turns": 1},
    ),
}


def dearest():
    """A stateless call never leaves the event loop, so the worker's CPU time is the loop's."""
    tags = map(str, count())
    with referee() as server:

        def ms(request, statuses):
            path, body = request(next(tags))
            content, began = json.dumps(body, separators=(",", ":")), cpu_ms(server)
            response = server.client.post(f"/v1/{path}", content=content)
            assert response.status_code in statuses, response.text
            return cpu_ms(server) - began

        ms(_blast, [200])
        before = megabytes(server, "VmHWM")
        for name, request in DEAREST.items():
            costs(name, lambda request=request: ms(request, [200, 422]), lambda: ms(_blast, [200]), "ms", 50)
        growth = megabytes(server, "VmHWM") - before
        print(f"| The growth in peak memory over all of those | {growth:.0f} MB | | | Under 50 MB |")
