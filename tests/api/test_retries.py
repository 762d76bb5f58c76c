"""Every write can be sent again with its `Idempotency-Key`."""

import json

import pytest

from app.common import packaged
from tests.api.routes import ROUTES, scene
from tests.clients import Member, body_of
from tests.servers import ROOT

# A receipt is kept in a campaign, and these have none before, or none after.
NO_CAMPAIGN = {"create_campaign", "import_campaign", "delete_campaign"}
STORE_NOTHING = {"create_ticket", "diff_ruleset_draft", "encounter_odds"}
WRITES = [name for name, (method, _) in ROUTES.items() if method != "GET" and name not in NO_CAMPAIGN | STORE_NOTHING]


def assert_done_once(gm, method, path, body):
    headers = {"Idempotency-Key": "once", "If-Match": "*"}
    first = gm.send(method, path, body, headers)
    events = gm.get("/campaign")["events"]
    again = gm.send(method, path, body, headers)
    assert body_of(again, first.status_code) == body_of(first)
    assert (again.headers.get("Idempotency-Replayed"), gm.get("/campaign")["events"]) == ("true", events)


@pytest.mark.parametrize("route", WRITES)
def test_a_repeat_gets_the_first_answer_and_does_nothing(client, route):
    gm, _, path, body = scene(client, route)
    if body and body.get("dry_run"):  # which would be no write
        body = body | {"dry_run": False}
    assert_done_once(gm, ROUTES[route][0], path, body)


def test_so_does_a_call_of_a_campaigns_own_game(client):
    gm = Member.founding(client)
    gm.post("/rulesets", {"source": (ROOT / "docs/examples/lantern.yaml").read_text("utf-8")})
    assert_done_once(gm, "POST", "/lantern/notice", {"actor": gm.character("Wick", {}, "lantern"), "commit": True})


def test_the_contract_offers_the_key_on_every_write():
    paths = json.loads(packaged.CONTRACT.read_text("utf-8"))["paths"]
    without = {
        operation["operationId"]
        for path, item in paths.items()
        for method, operation in item.items()
        if method != "get"
        and not path.endswith(("/odds", "/fight/balance"))
        and all(one["name"] != "Idempotency-Key" for one in operation.get("parameters", ()))
    }
    assert without - STORE_NOTHING == NO_CAMPAIGN
