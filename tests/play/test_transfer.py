import json

import pytest

from app.api.examples import EXAMPLES
from app.play import transfer
from tests.clients import Member, body_of, refusal
from tests.conftest import app_client
from tests.playing import library

GNOME = {"id": "wrm.race.gnome", "kind": "race", "name": "Gnome", "grants": ["weak"]}


@pytest.fixture
def gnome(gm, player):
    """A campaign with something of everything."""
    gm.post("/rulesets", {"id": "zed", "version": "1.0.0", "extends": "wrm@1.0.0", "rules": [GNOME]})
    gm.post("/rulesets", {"source": "id: after\nversion: 1.0.0\nextends: zed@1.0.0\n"})
    gnome = player.character("Fíli", {"race": "gnome"}, ruleset="after")
    combatants = [{"actor": gnome}, {"actor": "npc:bandit", "visibility": "gm"}]
    encounter = gm.post("/encounters", {"game": "wrm", "combatants": combatants})
    gm.post(f"/encounters/{encounter['id']}/initiative")
    gm.post(f"/events/{gm.commit('roll', notation='1d6')['event']}/undo")
    gm.commit("wrm/attack", [5, 4], attacker=encounter["combatants"][1]["character"], target=gnome, weapon="axe")
    return gnome


def imported(client, export):
    created = body_of(client.post("/v1/campaigns/import", json=export), 201)
    return Member(client, created["token"], created["member"])


def test_a_campaign_comes_back_whole_and_plays_on(stored, gm, player, gnome, monkeypatch):
    monkeypatch.setattr(transfer, "_BATCH", 4)
    export = gm.get("/campaign/export")
    assert "token" not in json.dumps(export)
    copy = imported(stored, export)
    assert copy.get("/campaign/export") == export
    assert copy.speaking_for(player).events() == player.events()
    copy.post(f"/events/{copy.last_event()['id']}/undo")
    assert (copy.sheet(gnome)["hp"], gm.sheet(gnome)["hp"]) == (9, 5)


def test_a_ruleset_that_extends_nothing_is_exported(stored, gm):
    gm.post("/rulesets", {**library().get("wrm-core").document, "id": "mine"})
    assert imported(stored, gm.get("/campaign/export")).get("/rulesets/mine/1.0.0")["parent"] is None


def test_an_imported_ruleset_cannot_hide_what_it_extends(tmp_path):
    (tmp_path / "club.json").write_text(
        json.dumps({"id": "club", "version": "1.0.0", "extends": "wrm@1.0.0", "name": "\U0001f409"})
    )
    with app_client(f"sqlite:///{tmp_path / 'referee.db'}", rulesets=tmp_path) as client:
        export = EXAMPLES["import_campaign"] | {"rulesets": ["{id: club, version: 1.0.0, extends: club@1.0.0}"]}
        assert "everyone has" in body_of(client.post("/v1/campaigns/import", json=export), 422)["detail"]


def test_the_log_can_be_left_out(stored, gm, gnome):
    copy = imported(stored, gm.get("/campaign/export?events=false"))
    assert (copy.events(), copy.get("/characters")) == ([], gm.get("/characters"))


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda export: export.update(version=2), "newer release"),
        (lambda export: export["events"].pop(2), "none missing"),
        (lambda export: export["rulesets"].append(export["rulesets"][0]), "given twice"),
        (lambda export: export["events"][-1]["event"].update(note=""), "Unknown field"),
        (lambda export: export["events"][-1]["event"]["rolls"][0].update(total="NaN"), "/rolls/0/total"),
        (lambda export: export["events"][-1]["event"]["edits"][0].update(revision=10**18), "less than"),
        (lambda export: export["events"][-1]["event"]["edits"][0].update(id="\0"), "control characters"),
        (lambda export: export["members"].pop(0), "needs a GM"),
        (lambda export: export["characters"].append(export["characters"][0]), "same id"),
        (lambda export: export["rulesets"].pop(), "no ruleset 'after@1.0.0'"),
        (lambda export: export["characters"][1]["sheet"].update(hp="many"), "/characters/1/sheet/hp"),
    ],
)
def test_a_spoilt_export_imports_nothing(stored, gm, gnome, spoil, says):
    def campaigns():
        with stored.app.state.services.database.engine.connect() as connection:
            return connection.exec_driver_sql("SELECT count(*) FROM campaigns").scalar()

    export, before = gm.get("/campaign/export"), campaigns()
    spoil(export)
    assert says in body_of(stored.post("/v1/campaigns/import", json=export), 422)["detail"]
    assert campaigns() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_character_brings_its_house_rules_along(stored, player, gnome, encoding):
    export = json.dumps(player.get(f"/characters/{gnome}/export"), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    other = Member.founding(stored)
    newcomer = other.invite("Newcomer")

    def bring(member):
        return member.send("POST", "/characters/import", content=export.encode(encoding))

    refusal(bring(newcomer), 403, "forbidden")
    for member in (other, newcomer):
        copy = body_of(bring(member), 201)
        assert (copy["name"], copy["ruleset"], copy["sheet"]) == ("Fíli", "after@1.0.0", player.sheet(gnome))
