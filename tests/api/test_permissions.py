"""Who may use each route. A route that is missing from the table fails the first test."""

import pytest

from tests.api.routes import COMMON, ROUTES, scene

ANYONE, MEMBER, OWNER, GM = "anyone", "member", "owner", "gm"
WHO_MAY = {
    ANYONE: "list_rulesets get_ruleset get_ruleset_version list_rules get_rule get_ruleset_source diff_rulesets "
    "get_ruleset_schema get_ruleset_contract get_game_schema list_games create_campaign import_campaign",
    MEMBER: "get_campaign list_characters create_character import_character get_character export_character list_events "
    "list_moves create_ticket stream_events get_event list_spends list_encounters get_encounter",
    OWNER: "replace_character patch_character delete_character amend_event next_turn delay_turn commit batch",
    GM: "publish_ruleset patch_campaign delete_campaign export_campaign move_campaign list_members create_member "
    "patch_member rotate_token delete_member move_character undo_event create_encounter delete_encounter "
    "patch_encounter roll_initiative join_encounter leave_encounter end_encounter encounter_odds "
    "diff_ruleset_draft",
}
LEAST = {name: who for who, names in WHO_MAY.items() for name in names.split()} | dict.fromkeys(COMMON, OWNER)
RANKS = [ANYONE, MEMBER, OWNER, GM]
CALLERS = {
    "no token": ANYONE,
    "a revoked token": ANYONE,
    "another campaign's gm": None,
    "a player": MEMBER,
    "the gm for a player": MEMBER,
    "the owner": OWNER,
    "the gm for the owner": OWNER,
    "the gm": GM,
}


def test_the_table_has_every_route():
    assert LEAST.keys() == ROUTES.keys()


def _expected(route, caller):
    least, rank = LEAST[route], CALLERS[caller]
    if least == ANYONE:  # a token is looked at only where it could add the campaign's own rulesets
        return 401 if route in ("list_rulesets", "list_games") and caller == "a revoked token" else None
    if rank is None:
        return 404 if "{" in ROUTES[route][1] or route in ("commit", "batch", *COMMON) else None
    if RANKS.index(rank) < RANKS.index(least):
        return 401 if rank == ANYONE else 403
    return None


@pytest.mark.parametrize("route", ROUTES)
def test_each_caller_gets_what_the_table_says(client, route, monkeypatch):
    """The bodies are the contract's own examples, so this shows that they work too."""
    monkeypatch.setattr(client.app.state.feed, "closed", True)  # so that a stream ends
    gm = None
    for caller in CALLERS:
        if gm is None:
            gm, callers, path, body = scene(client, route)
        before = gm.get("/campaign")["events"]
        response = callers[caller].send(ROUTES[route][0], path, body, {"If-Match": "*"})
        if status := _expected(route, caller):
            assert (caller, response.status_code) == (caller, status), response.text
            assert gm.get("/campaign")["events"] == before
        else:
            assert response.is_success, (caller, response.text)
            gm = gm if ROUTES[route][0] == "GET" else None
