import pytest

from tests.clients import BRUTE, Member, body_of, refusal


def test_a_new_character_is_pinned_and_starts_at_full(gm):
    response = gm.send("POST", "/characters", {"name": "Grom", "game": "WRM", "sheet": BRUTE | {"skills": ["AXES"]}})
    grom = body_of(response, 201)
    assert (grom["ruleset"], grom["revision"], response.headers["etag"]) == ("wrm@1.0.0", 1, '"1"')
    assert (grom["sheet"]["hp"], grom["sheet"]["skills"]) == (6 + 6, ["axes"])
    assert gm.get(f"/characters/{grom['id']}") == grom


@pytest.mark.parametrize(
    ("change", "code", "pointer", "says"),
    [
        ({"game": "wrn"}, "unknown_name", "/game", "Did you mean 'wrm'"),
        ({"ruleset": "modos"}, "invalid_request", "/ruleset", "not of wrm"),
        ({"ruleset": "wrm@9.0.0"}, "unknown_name", "/ruleset", "wrm@1.0.0"),
        ({"sheet": BRUTE | {"skills": ["axs"]}}, "unknown_name", "/sheet/skills/0", "Did you mean 'axes'"),
        ({"sheet": BRUTE | {"skils": []}}, "invalid_request", "/sheet/skils", "Did you mean 'skills'"),
        ({"sheet": BRUTE | {"game": "modos"}}, "invalid_request", "/sheet/game", "wrm"),
        ({"sheet": BRUTE | {"hp": 10**30}}, "invalid_request", "/sheet/hp", "less than"),
        ({"name": "Gr\x00om"}, "invalid_request", "/name", "control characters"),
        ({"owner": "mem_nobody"}, "invalid_request", "/owner", "no member"),
    ],
)
def test_a_bad_character_is_refused_and_nothing_is_stored(gm, change, code, pointer, says):
    body = {"name": "Grom", "game": "wrm", "sheet": BRUTE} | change
    fault = refusal(gm.send("POST", "/characters", body), 422, code)["errors"][0]
    assert fault["pointer"] == pointer
    assert says in fault["detail"]
    assert (gm.get("/characters")["items"], gm.get("/campaign")["events"]) == ([], 1)


def test_a_name_is_kept_as_typed(gm):
    name = "Ægir '; DROP TABLE characters;-- <b>\U0001f409"
    assert gm.get(f"/characters/{gm.character(name)}")["name"] == name


def test_put_needs_the_current_revision(gm):
    path = f"/characters/{gm.character(visibility='gm')}"
    read = gm.get(path)
    wounded = read | {"sheet": read["sheet"] | {"hp": 5}}
    refusal(gm.send("PUT", path, wounded), 428, "revision_needed")
    assert body_of(gm.send("PUT", path, wounded, {"If-Match": '"1"'}))["revision"] == 2
    late = {"name": "Late", "sheet": BRUTE}
    for method, body in (("PUT", late), ("PATCH", late), ("DELETE", None)):
        refusal(gm.send(method, path, body, {"If-Match": '"1"'}), 412, "stale_revision")
    assert gm.get(path)["sheet"]["hp"] == 5
    plain = body_of(gm.send("PUT", path, {"name": "Grom", "sheet": BRUTE}, {"If-Match": "2"}))
    assert (plain["sheet"]["hp"], plain["visibility"]) == (12, "gm")


def test_put_cannot_change_the_ruleset(gm):
    path = f"/characters/{gm.character()}"
    response = gm.send("PUT", path, gm.get(path) | {"ruleset": "wrm-core@1.0.0"}, {"If-Match": '"1"'})
    assert "/move" in refusal(response, 422, "invalid_request")["detail"]


def test_patch_merges_and_null_resets(gm):
    path = f"/characters/{gm.character()}"
    sheet = gm.patch(path, {"sheet": {"hp": 3, "attributes": {"warrior": 5}}})["sheet"]
    assert (sheet["hp"], sheet["attributes"]) == (3, {"warrior": 5, "rogue": 2, "mage": 2})
    assert gm.patch(path, {"sheet": {"hp": None}})["sheet"]["hp"] == 6 + 5
    refusal(gm.send("PATCH", path, {"sheet": {"hpp": None}}), 422, "invalid_request")


def test_lists_page_in_order_of_creation(gm, player):
    made = [gm.character(f"Guard {number}") for number in range(4)] + [player.character()]
    first = gm.get("/characters?limit=3")
    second = gm.get(f"/characters?limit=3&cursor={first['next']}")
    assert [one["id"] for one in first["items"] + second["items"]] == made
    assert second["next"] is None
    assert [one["id"] for one in gm.get(f"/characters?owner={player.id}")["items"]] == made[-1:]
    assert gm.get("/characters?game=modos")["items"] == []


def test_deleting_a_campaign_ends_its_tokens_and_spares_others(gm, player, stored):
    other = Member.founding(stored)
    theirs = other.character()
    gm.character()
    gm.delete("/campaign")
    for member in (gm, player):
        refusal(member.send("GET", "/campaign"), 401, "unauthenticated")
    assert other.sheet(theirs)["hp"] == 12


def test_an_edit_leaves_no_pool_above_its_maximum_and_no_damage_waiting(gm):
    path = (
        f"/characters/{gm.character(sheet={'race': 'orc', 'conditions': [{'name': 'berserk'}], 'deferred_damage': 3})}"
    )
    sheet = gm.patch(path, {"sheet": {"attributes": {"warrior": 4, "mage": 1}}})["sheet"]
    assert (sheet["hp"], sheet["mana"], sheet["deferred_damage"]) == (6 + 4, 2, 3)
    sheet = gm.patch(path, {"sheet": {"conditions": []}})["sheet"]
    assert (sheet["hp"], sheet["deferred_damage"]) == (10 - 3, 0)
