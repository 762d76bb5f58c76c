"""The generated forms, against every action that any game registers."""

import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.playing import library
from tests.web.visitor import button

pytestmark = pytest.mark.browser

ACTIONS = [pytest.param(game, action, id=f"{game.id}/{action.name}") for game in GAMES for action in game.actions]
# What every game in YAML has is tried in one of them.
ACTIONS += [
    pytest.param(game, action, id=f"{game.id}/{action.name}")
    for game in library().games.values()
    for action in game.actions
    if game.defined and (game.id == "generic" or action.name in ("attack", "save", "power", "rest"))
]
ROLE = re.compile(r"[a-z]s\.\d")
OVERFLOWING = "all => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.innerText)"


def without_nulls(value):
    if isinstance(value, dict):
        return {name: without_nulls(inner) for name, inner in value.items() if inner is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


def actor_in(body, role):
    for step in role.split("."):
        body = body[int(step) if isinstance(body, list) else step]
    return body.get("actor", body) if isinstance(body, dict) else body


@pytest.mark.parametrize(("game", "action"), ACTIONS)
def test_the_form_sends_the_example_and_then_the_sheets_that_it_changed(visitor, game, action):
    visitor.page.set_viewport_size({"width": 360, "height": 740})
    ref = library().get(action.example.get("ruleset", game.default_ruleset)).ref
    visitor.open(f"play/{ref}/{action.name}")
    if action.rolls:
        expect(visitor.odds).to_contain_text(re.compile("These odds are exact|Sampled from"))
        visitor.use_dice("Seeded", seed="tavern")

    response = visitor.submit()

    dice = {"dice": {"seed": "tavern"}} if action.rolls else {}
    assert response.url.endswith(f"/v1/{game.id}/{action.name}")
    sent = response.request.post_data_json
    assert sent.pop("include", ["status"]) == ["status"]
    assert sent == {**action.example, "ruleset": ref, **dice}
    assert response.ok, response.text()
    answer = response.json()
    expect(visitor.result).to_contain_text(answer["summary"])
    expect(visitor.region("Why").get_by_role("button")).to_have_count(len(answer["trace"]))
    assert not visitor.spills_sideways()
    visitor.result.locator("details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
    assert not ROLE.search(visitor.page.locator(".answers").inner_text())
    assert visitor.result.locator(".scroller").evaluate_all(OVERFLOWING) == []

    if answer["changes"]:
        button(visitor.result, "Carry into the next call").click()
        again = visitor.submit().request.post_data_json
        if not any(status["down"] for status in (answer["statuses"] or {}).values()):  # or the targets close up
            for role in {change["actor"] for change in answer["changes"]}:
                assert actor_in(again, role) == without_nulls(answer["sheets"][role] | {"derived": None})
        assert not visitor.spills_sideways()
