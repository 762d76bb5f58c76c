"""`include`, on every action of every game."""

import pytest

from tests.playing import library

ACTIONS = [(game.id, action) for game in library().games.values() for action in game.actions]


@pytest.mark.parametrize(("game", "action"), ACTIONS, ids=[f"{game}/{action.name}" for game, action in ACTIONS])
def test_both_forms_carry_every_rolls_total(client, game, action):
    for seed in "abcd":
        body = {**action.example, "dice": {"seed": seed}, "include": ["foundry", "markdown"]}
        result = client.post(f"/v1/{game}/{action.name}", json=body).json()
        totals = [roll["total"] for roll in result["rolls"]]
        assert [roll["total"] for roll in result["foundry"]] == totals
        assert result["markdown"].startswith("**")
        assert all(f"= **{total}**" in result["markdown"] for total in totals)
