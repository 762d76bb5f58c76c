"""One campaign's slow work never holds up another's write."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.engine.rulesets.library import Library
from app.play import discarding, importing, repinning, undo
from app.play.rulesets import RulesetCache
from tests.clients import BRUTE, Member, body_of, refusal
from tests.conftest import app_client
from tests.heavy import house_rules, imported, long_export


@pytest.fixture
def during(stored, monkeypatch):
    """Has another campaign commit in the middle of that function's first run, and gives a list for the event."""
    other = Member.founding(stored)

    def watch(owner, name):
        slow, events = getattr(owner, name), []

        def watched(*arguments, **more):
            if not events:
                events.append(pool.submit(other.commit, "roll", notation="1d6").result(timeout=20)["event"])
            return slow(*arguments, **more)

        monkeypatch.setattr(owner, name, watched)
        return events

    with ThreadPoolExecutor(1) as pool:
        yield watch


@pytest.mark.parametrize("dry_run", [True, False])
def test_a_move(gm, during, dry_run):
    grom = gm.character()
    gm.post("/rulesets", house_rules(1))
    commits = during(repinning, "_preview")
    gm.post("/campaign/move", {"ruleset": "house1", "dry_run": dry_run})
    assert commits
    assert gm.get(f"/characters/{grom}")["ruleset"] == ("wrm@1.0.0" if dry_run else "house1@1.0.0")


def test_undoing_a_move(gm, during):
    grom = gm.character()
    gm.post("/rulesets", house_rules(1))
    move = gm.post("/campaign/move", {"ruleset": "house1"})["event"]
    commits = during(undo, "character_state")
    gm.post(f"/events/{move}/undo")
    assert commits
    assert [gm.get(f"/characters/{grom}")[field] for field in ("ruleset", "revision")] == ["wrm@1.0.0", 3]


def test_publishing(gm, during):
    commits = during(Library, "compose")
    gm.post("/rulesets", house_rules(1))
    assert commits


def test_the_first_commit_on_chained_rulesets_after_a_restart(gm, during, monkeypatch):
    gm.post("/rulesets", house_rules(1))
    gm.post("/rulesets", house_rules(2, "house1@1.0.0"))
    grom = gm.character(sheet={"talents": ["T1 0", "T2 0"]}, ruleset="house2")
    monkeypatch.setattr(gm.client.app.state.services, "ruleset_cache", RulesetCache())
    commits = during(Library, "compose")
    assert gm.commit("wrm/check", [3], actor=grom, attribute="rogue", difficulty=7)["outcome"]["total"] == 3 + 2 + 1 + 1
    assert commits


def test_undoing_an_event_far_back(stored, during):
    gm = imported(stored, b"".join(long_export(stored, 300)))
    blow = gm.events()[3]
    commits = during(undo, "_blocker")
    gm.post(f"/events/{blow['id']}/undo")
    assert commits
    assert gm.sheet(blow["actors"]["target"])["hp"] == 12


def test_an_import(stored, during):
    export = b"".join(long_export(stored, 300))
    commits = during(importing, "_event")
    assert len(imported(stored, export).events()) == 300
    assert commits


def test_a_deletion_goes_a_little_at_a_time_and_one_cut_short_is_finished_by_the_next_start(database_url, monkeypatch):
    def rows(client):
        with client.app.state.services.database.engine.connect() as connection:
            return [
                connection.exec_driver_sql(f"SELECT count(*) FROM {one}").scalar() for one in ("campaigns", "events")
            ]

    with app_client(database_url) as client, monkeypatch.context() as patch:
        gm = imported(client, b"".join(long_export(client, 300)))
        patch.setattr(discarding, "discard", lambda *_: None)
        gm.delete("/campaign")
        refusal(gm.send("GET", "/campaign"), 401, "unauthenticated")
        assert rows(client) == [2, 4 + 300]
    with app_client(database_url) as client:
        assert rows(client) == [1, 4]


def test_100_small_house_rulesets_are_all_kept_composed(client, monkeypatch):
    cache = RulesetCache()
    monkeypatch.setattr(client.app.state.services, "ruleset_cache", cache)
    gm = Member.founding(client)
    digests = [gm.post("/rulesets", house_rules(number))["digest"] for number in range(100)]
    assert all(map(cache.get, digests))


def test_a_ruleset_weighs_as_much_as_all_that_it_keeps_alive(client, monkeypatch):
    cache = RulesetCache(source_bytes=50_000)  # each of these has 13,000 of its own
    monkeypatch.setattr(client.app.state.services, "ruleset_cache", cache)
    gm, digests = Member.founding(client), []
    for number in range(3):
        extends = f"house{number - 1}@1.0.0" if number else "wrm@1.0.0"
        digests.append(gm.post("/rulesets", house_rules(number, extends, talents=110))["digest"])
    assert [bool(cache.get(one)) for one in digests] == [False, False, True]


def test_each_campaign_has_a_rate_limit_of_its_own(tmp_path):
    with app_client(f"sqlite:///{tmp_path}/referee.db", rate_limit="4/hour") as client:
        loud, quiet = Member.founding(client), Member.founding(client)
        player = loud.invite("Player one")
        assert [one.send("GET", "/campaign").status_code for one in (loud, player) * 2] == [200, 200, 200, 429]
        assert quiet.character(sheet=BRUTE)
        guesses = [Member(client, f"guess{one}", None).send("GET", "/campaign").status_code for one in range(3)]
        assert guesses == [401, 401, 429]
        body_of(quiet.send("GET", "/campaign"), 200)
