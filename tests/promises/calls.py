"""The stateless calls that a release records, and the part of each answer that it is held to."""

from app.api.examples import EXAMPLES
from app.simulation.questions import questions
from tests.clients import body_of
from tests.playing import library

PROMISED = ("ruleset", "outcome", "faces", "changes", "sheets")
_WORDING = {"detail", "label", "reason", "text"}
_ROLLS = (
    {"notation": "4d6!kh3+2"},
    {"notation": "1d20+@warrior", "actor": "npc:bandit", "ruleset": "wrm@1.0.0"},
    {"notation": "3x 2d20kh1+4 # to hit", "dialect": "chat"},
    {"notation": "6d10>7f1", "dialect": "roll20"},
    {"notation": "4d6x>=5kh3", "dialect": "foundry"},
    {"notation": "4d6rr1kh3", "dialect": "avrae"},
)


def record_calls(client):
    def call(path, request, *fields):
        """With no request, a GET."""
        answer = body_of(client.request("GET" if request is None else "POST", path, json=request))
        answer["outcome"] = _without_wording(answer.get("outcome"))
        return {"path": path, "request": request, "answer": {name: answer[name] for name in fields}}

    for game in library().games.values():
        for action in game.actions:
            for seed in "abc" if action.rolls else "a":
                yield call(f"/v1/{game.id}/{action.name}", {**action.example, "dice": {"seed": seed}}, *PROMISED)
        for word, question in questions(game).items():  # better tactics may change the chances
            yield call(f"/v1/{game.id}/fight/{word}", {**question.action.example, "trials": 5}, "ruleset")
    for roll in _ROLLS:
        for seed in "abc":
            yield call("/v1/roll", {**roll, "dice": {"seed": seed}}, *PROMISED)
    seeded = [one | {"body": one["body"] | {"dice": {"seed": "a"}}} for one in EXAMPLES["batch"]["calls"]]
    batch = call("/v1/batch", {"calls": seeded}, "results")
    yield batch | {
        "answer": {"results": [{name: one[name] for name in PROMISED} for one in batch["answer"]["results"]]}
    }
    # BCDice's routes are not in the contract, and take no seed.
    yield call("/v2/game_system", None, "game_system")
    yield call("/v2/game_system/DiceBot/roll?command=2D1%2B3%3E%3D5", None, "ok", "text", "success", "rands")


def _without_wording(value):
    """Sentences for people may be improved."""
    if isinstance(value, dict):
        return {key: _without_wording(one) for key, one in value.items() if key not in _WORDING}
    return list(map(_without_wording, value)) if isinstance(value, list) else value
