"""Running an encounter in a test."""

from app.play.policies import POLICIES
from tests.clients import refusal

ACT_FREELY, STATE_NUMBERS, EDIT_SHEETS = POLICIES


def fight(gm, game, *order, **fields):
    """The path of a running encounter, in this order whatever was rolled, with the first to act."""
    combatants = [{"actor": one, "side": f"side{index}"} for index, one in enumerate(order)]
    path = f"/encounters/{gm.post('/encounters', {'game': game, 'combatants': combatants, **fields})['id']}"
    gm.post(f"{path}/initiative", {"dice": {"seed": "order"}})
    gm.patch(path, {"order": list(order), "turn": order[0]})
    return path


def pass_turns(gm, path, count=1):
    return [gm.post(f"{path}/next") for _ in range(count)][-1]


def names(encounter):
    return [one["name"] for one in encounter["combatants"]]


def whose_turn(encounter):
    by_id = {one["character"]: one["name"] for one in encounter["combatants"]}
    return encounter["round"], by_id[encounter["turn"]]


def status(gm, character):
    return gm.get(f"/characters/{character}")["status"]


def health(gm, character):
    return status(gm, character)["pools"][0]["current"]


def conditions(gm, character):
    return {one["name"]: one["rounds_left"] for one in status(gm, character)["conditions"]}


def make_strict(gm):
    """Players may still choose faces, so that a test can."""
    gm.patch("/campaign", dict.fromkeys(POLICIES, False) | {"players_may_supply_dice": True})


def forbidden_by(policy, member, path, **body):
    """The problem in a commit that this policy must refuse, with nothing logged."""
    events = member.get("/campaign")["events"]
    problem = refusal(member.send("POST", f"/{path}", body | {"commit": True}), 403, "forbidden")
    assert policy in problem["detail"], problem
    assert member.get("/campaign")["events"] == events
    return problem
