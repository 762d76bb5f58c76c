"""Each route that is written out, with a campaign in which it can be sent."""

import json

from app.api.examples import EXAMPLES
from app.api.routers import ROUTERS
from tests.clients import Member

# Committed, with the character in place of each None. Hidden characters are tried in tests/play/test_hidden.py.
COMMON = {
    "moves": {"actor": None},
    "adjust": {"targets": [None], "amount": -1},
    "condition": {"targets": [None], "add": "Prone"},
    "give": {"giver": None, "money": 1},
    "equip": {"actor": None, "item": "axe"},
    "sell": {"actor": None, "item": "axe"},
    "table": {"actor": None, "table": {"dice": "1d2", "rows": [{"range": "1-2", "text": "Rain"}]}},
    "choices": {"sheet": None},
    "validate": {"sheet": None},
}
ROUTES = {
    route.name: (*route.methods, route.path.removeprefix("/v1"))
    for router in ROUTERS
    for route in router.routes
    if route.path.startswith("/v1")
} | {"commit": ("POST", "/wrm/check"), "batch": ("POST", "/batch")}
ROUTES |= {name: ("POST", f"/wrm/{name}") for name in COMMON}


def scene(client, route):
    """The GM, each kind of caller, the path and the body."""
    gm = Member.founding(client)
    owner, other, revoked = (gm.invite(name) for name in ("Owner", "Other", "Revoked"))
    gm.post(f"/members/{revoked.id}/rotate")
    character = owner.character(sheet={"weapons": ["axe"]})
    check = {"actor": character, "attribute": "rogue", "difficulty": 9, "commit": True}
    ids = {"character_id": character, "member_id": revoked.id, "ruleset_id": "wrm", "version": "1.0.0", "game": "wrm"}
    ids |= {"event_id": owner.post("/wrm/check", check)["event"], "rule_id": "wrm.race.orc"}
    if "encounter_id" in ROUTES[route][1]:
        combatants = [{"actor": character}, {"actor": "npc:bandit"}]
        ids["encounter_id"] = gm.post("/encounters", {"game": "wrm", "combatants": combatants})["id"]
        if route != "roll_initiative":
            gm.post(f"/encounters/{ids['encounter_id']}/initiative", {"first_side": "party"})
    callers = {
        "no token": Member(client, "", None, Authorization=""),
        "a revoked token": revoked,
        "another campaign's gm": Member.founding(client),
        "a player": other,
        "the gm for a player": gm.speaking_for(other),
        "the owner": owner,
        "the gm for the owner": gm.speaking_for(owner),
        "the gm": gm,
    }
    bodies = {
        name: json.loads(json.dumps(body | {"commit": True}).replace("null", f'"{character}"'))
        for name, body in COMMON.items()
    }
    bodies |= {"commit": check, "batch": {"calls": [{"path": "/v1/wrm/check", "body": check}], "commit": True}}
    body = (bodies | {"leave_encounter": {"character": character}}).get(route, EXAMPLES.get(route))
    return gm, callers, ROUTES[route][1].format(**ids), body
