"""Sending a simulated fight's moves and dice through a stored encounter."""

from app.simulation.example import INITIATIVE, NEXT
from tests.simulation.asking import game_of


def with_actors(value, actors):
    if isinstance(value, dict):
        return {field: with_actors(one, actors) for field, one in value.items()}
    if isinstance(value, list):
        return [with_actors(one, actors) for one in value]
    return actors.get(value, value) if isinstance(value, str) else value


def first_sheets(example):
    return {one.id: one.start.sheet.model_dump(mode="json", exclude={"derived"}) for one in example.joined}


def replay(gm, ruleset, example):
    """The encounter's path, and the stored character of each fighter."""
    game, sheets = game_of(ruleset).id, first_sheets(example)
    entrants = [{"actor": sheets[one.id], "name": one.name, "side": one.side} for one in example.joined]
    encounter = gm.post("/encounters", {"game": game, "ruleset": ruleset, "combatants": entrants})
    ids = {one: stored["character"] for one, stored in zip(sheets, encounter["combatants"], strict=True)}
    path = f"/encounters/{encounter['id']}"
    for step in example.steps:
        if step.name in (INITIATIVE, NEXT):
            gm.post(f"{path}/{step.name}", {"dice": {"faces": step.faces}})
        else:
            gm.commit(f"{game}/{step.name}", step.faces, **with_actors(step.body, ids))
    return path, ids
