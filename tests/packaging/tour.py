"""What every way of installing Referee must give."""

import re

from app.games import GAMES
from tests.servers import ROOT

_SHEET = {"attributes": {"warrior": 6, "rogue": 2, "mage": 2}, "hp": 5}


def take_the_tour(start):
    """`start()` starts the server, each time on the same data."""
    with start() as client:
        _has_every_ruleset(client)
        _resolves_every_action(client)
        _serves_the_contract(client)
        _serves_the_pages(client)
        token = _ok(client.post("/v1/campaigns", json={"name": "The Sunken Keep"})).json()["token"]
        gm = {"Authorization": f"Bearer {token}"}
        grom = _ok(client.post("/v1/characters", json={"name": "Grom", "game": "wrm", "sheet": _SHEET}, headers=gm))
    with start() as client:
        assert _ok(client.get(f"/v1/characters/{grom.json()['id']}", headers=gm)).json()["sheet"]["hp"] == 5


def _has_every_ruleset(client):
    listed = {
        (one["id"], version) for one in _ok(client.get("/v1/rulesets")).json()["items"] for version in one["versions"]
    }
    assert listed == {(file.parent.parent.name, file.parent.name) for file in ROOT.glob("rulesets/*/*/*.yaml")}


def _resolves_every_action(client):
    for game in GAMES:
        for action in game.actions:
            result = _ok(client.post(f"/v1/{game.id}/{action.name}", json=action.example)).json()
            assert result["ruleset"].startswith(game.id)


def _serves_the_contract(client):
    assert _ok(client.get("/openapi.json")).content == (ROOT / "openapi/openapi.json").read_bytes()
    _has_what_it_links_to(client, "/docs")


def _serves_the_pages(client):
    _has_what_it_links_to(client, "/")


def _has_what_it_links_to(client, path):
    page = _ok(client.get(path))
    assert page.headers["content-type"].startswith("text/html")
    links = re.findall(r'<(?:script|link)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"', page.text)
    assert links
    for link in links:
        address = page.url.join(link)
        assert address.netloc == page.url.netloc, f"{path} needs another host"
        _ok(client.get(address))


def _ok(response):
    assert response.is_success, f"{response.url}: {response.status_code} {response.text}"
    return response
