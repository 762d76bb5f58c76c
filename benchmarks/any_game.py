"""What a client that knows no game pays for it: moves, and the status in a list."""

import tempfile
import time
from dataclasses import replace

from fastapi.testclient import TestClient

from app.engine.rulesets.library import Library
from app.main import create_app
from app.settings import Settings
from benchmarks.bodies import CALLS, varied
from benchmarks.harness import SECONDS, referee, side_by_side, wrk
from tests.clients import Member
from tests.games.common.heroes import HEROES
from tests.playing import library


def moves():
    """A tenth of an attack's rate is ten attacks. Both are on stored characters, and neither is committed."""
    with referee() as server:
        gm = Member.founding(server.client)
        for game, sheet in HEROES.items():
            actor, target = (gm.character(name, sheet, game) for name in ("Actor", "Target"))
            path, attack = f"/characters/{actor}/moves?target={target}", {"attacker": actor, "target": target}
            side_by_side(
                f"{len(gm.get(path)['items'])} moves in `{game}`, against its attack",
                lambda path=path: wrk(f"{server.url}/v1{path}", None, gm.headers, 4).per_second,
                lambda game=game, attack=attack: (
                    wrk(f"{server.url}/v1/{game}/attack", attack, gm.headers, 4).per_second
                ),
                0.1,
            )


def status():
    """A list of 100 different characters, in process, against the same from games that have no status."""
    without = Library(replace(game, status=None) for game in library().games.values())
    without.rulesets = library().rulesets
    for game in HEROES:
        with tempfile.TemporaryDirectory() as folder:
            settings = Settings(database_url=f"sqlite:///{folder}/referee.db", rate_limit=None, access_log=False)
            with TestClient(create_app(settings, library())) as ours, TestClient(create_app(settings, without)) as peer:
                gm = Member.founding(ours)
                for number, body in enumerate(varied(f"{game}/attack")[:100]):
                    gm.character(f"Number {number}", body["target"], game)
                rates = (lambda client=client, gm=gm: _lists_a_second(client, gm) for client in (ours, peer))
                side_by_side(f"A list of 100 in `{game}`, against one with no status", *rates, 0.67)


def _lists_a_second(client, gm):
    began, count = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < SECONDS:
        client.get("/v1/characters", headers=gm.headers).raise_for_status()
        count += 1
    return count / elapsed


def defined():
    """Both attackers and both targets are inline sheets."""
    hero = {"attacks": [{"name": "Axe", "bonus": 5, "damage": [{"dice": "1d12+3", "type": "slashing"}]}]}
    foe = {"abilities": {"strength": 14, "dexterity": 12}, "armor_class": 13, "hp": 15, "resistances": ["cold"]}
    with referee() as server:
        side_by_side(
            "`srd5/attack`, against `wrm/attack`",
            lambda: wrk(f"{server.url}/v1/srd5/attack", {"attacker": hero, "target": foe, "attack": "axe"}).per_second,
            lambda: wrk(f"{server.url}/v1/wrm/attack", CALLS["wrm/attack"]).per_second,
            0.6,
        )
