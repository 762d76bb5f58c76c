"""Records what this release promises, in a new folder beside this file. Run it once, at the release."""

import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from app import __version__
from tests.clients import Member
from tests.conftest import app_client
from tests.playing import library
from tests.servers import ROOT

PROMISED = ("ruleset", "outcome", "faces", "changes", "sheets")


def pack(file, text):
    """Compressed, so that nobody edits one, and a search of the code does not find them."""
    file.write_bytes(gzip.compress(text.encode(), mtime=0))


def unpack(file):
    return gzip.decompress(file.read_bytes()).decode()


def _calls(client):
    examples = {f"{game.id}/{one.name}": one.example for game in library().games.values() for one in game.actions}
    for path, example in (examples | {"roll": {"notation": "4d6!kh3+2"}}).items():
        for seed in "abc":
            request = {**example, "dice": {"seed": seed}}
            answer = client.post(f"/v1/{path}", json=request).raise_for_status().json()
            yield {"path": f"/v1/{path}", "request": request, "answer": {name: answer[name] for name in PROMISED}}


def _play(gm):
    """Some of everything that can be stored."""
    player = gm.invite("Player one")
    for game in library().games.values():
        house = gm.post("/rulesets", {"source": (ROOT / f"docs/examples/{game.id}-house.yaml").read_text("utf-8")})
        sheet = game.action_by_name["validate"].example["sheet"]
        hero = player.character("Hero", sheet, game.id, ruleset=house["ref"])
        foe = gm.character("Foe", sheet, game.id, ruleset=house["ref"], visibility="gm")
        encounter = gm.post("/encounters", {"game": game.id, "combatants": [{"actor": hero}, {"actor": foe}]})
        gm.post(f"/encounters/{encounter['id']}/initiative")
        attack = game.action_by_name["attack"].example
        gm.commit(f"{game.id}/attack", **{**attack, "target": foe, "ruleset": house["ref"]})
    grom = player.character()
    check = player.commit("wrm/check", actor=grom, attribute="rogue", difficulty=13)
    player.post(f"/events/{check['event']}/amend", {"actor": grom, "spend": "fate_bonus"})
    gm.commit("wrm/attack", [5, 4], attacker="npc:bandit", target=grom, weapon="axe")
    return {
        "token": gm.token,
        "seen": {path: gm.get(path) for path in ("/characters", "/encounters", "/events", "/members")},
        "export": gm.get("/campaign/export"),
        "character": gm.get(f"/characters/{hero}/export"),
    }


def record(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with app_client(f"sqlite:///{scratch}/referee.db") as client:
            pack(folder / "calls.json.gz", json.dumps(list(_calls(client))))
            pack(folder / "campaign.json.gz", json.dumps(_play(Member.founding(client))))
        with closing(sqlite3.connect(f"{scratch}/referee.db")) as database:
            pack(folder / "database.sql.gz", "\n".join(database.iterdump()))
    pack(folder / "openapi.json.gz", (ROOT / "openapi/openapi.json").read_text("utf-8"))
    digests = {ref: ruleset.digest for ref, ruleset in library().rulesets.items()}
    (folder / "digests.json").write_text(json.dumps(digests, indent=1) + "\n")


if __name__ == "__main__":
    record(Path(__file__).parent / __version__)
