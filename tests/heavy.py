"""Legal requests and campaigns that are as costly as we could make them, for the tests and the benchmarks."""

import json

from tests.clients import Member, body_of

_FASTER = {"do": "add", "target": "regeneration_step", "amount": 1}
# Each round of its poison has every one of its 4,000 effects looked at, and traced.
REGENERATING = {
    "attributes": dict.fromkeys(("physical", "mental", "metaphysical"), 10_000),
    "damage": dict.fromkeys(("physical", "mental", "metaphysical"), 5_000),
    "regeneration": dict.fromkeys(("physical", "mental", "metaphysical"), 6),
    "conditions": [{"kind": "poisoned", "rounds": 100}],
    "items": [{"name": f"Charm {number}", "effects": [_FASTER] * 20} for number in range(200)],
}


def house_rules(number, extends="wrm@1.0.0", talents=1):
    """No two numbers give the same ruleset."""
    effects = [{"do": "add", "target": "check", "amount": 1}]
    rules = [
        {"id": f"wrm.talent.t{number}_{one}", "kind": "talent", "name": f"T{number} {one}", "effects": effects}
        for one in range(talents)
    ]
    return {"id": f"house{number}", "version": "1.0.0", "extends": extends, "rules": rules}


def long_export(client, events):
    """In pieces: a campaign whose fourth event is a blow, and each later one a copy of it that changes nothing."""
    gm = Member.founding(client)
    gm.commit("wrm/attack", [5, 4], attacker=gm.character("Grom"), target=gm.character("Brak"), weapon="axe")
    export = gm.get("/campaign/export")
    records = export.pop("events")
    yield f'{json.dumps(export)[:-1]}, "events": {json.dumps(records)[:-1]}'.encode()
    for number in range(len(records) + 1, events + 1):
        event = records[-1]["event"] | {"id": f"evt_{number}_{number:08x}", "number": number, "edits": []}
        yield f", {json.dumps(records[-1] | {'event': event})}".encode()
    yield b"]}"


def imported(client, content):
    created = body_of(client.post("/v1/campaigns/import", content=content), 201)
    return Member(client, created["token"], created["member"])
