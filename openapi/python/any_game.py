"""A client that knows no game, and plays every one. Usage: python any_game.py URL GM_TOKEN"""

import sys

from referee_client import AuthenticatedClient
from referee_client.api.batches import batch
from referee_client.api.characters import create_character, get_character, list_moves
from referee_client.api.events import undo_event
from referee_client.api.rulesets import list_rules, list_rulesets
from referee_client.models import Batch, NewCharacter, Problem

url, token = sys.argv[1:]
client = AuthenticatedClient(url, token)


def ok(answer):
    if answer is None or isinstance(answer, Problem):
        raise RuntimeError(answer)
    return answer


def play(path, body):
    """Commit one call. A generated client has a function for each game's own route, but a batch takes any path."""
    calls = Batch.from_dict({"calls": [{"path": path, "body": body}], "commit": True})
    [result] = ok(batch.sync(client=client, body=calls)).results
    print(f"  {result.summary}")
    return result


def recruit(game, stat_line, name):
    sheet = play(f"/v1/{game}/recruit", {"npc": stat_line, "name": name}).outcome["sheet"]
    new = NewCharacter.from_dict({"name": name, "game": game, "sheet": sheet})
    return ok(create_character.sync(client=client, body=new)).id


def make_a_move(kind, actor, target):
    """A menu would show every move, and ask for its `needs`. This takes the first that is ready to send."""
    moves = ok(list_moves.sync(actor, client=client, target=target)).items
    ready = [move for move in moves if move.available and not any(need.required for need in move.needs)]
    move = next(move for move in ready if move.kind == kind)
    return play(move.path, move.body.to_dict())


def show(actor):
    status = ok(get_character.sync(actor, client=client)).status
    health = status.pools[0]
    conditions, items = ([one.name for one in listed] for listed in (status.conditions, status.items))
    print(f"  = {health.max_ - health.current} {health.name} lost, {conditions}, locket: {'Silver locket' in items}")


def adventure(game, stat_line):
    hero, foe = recruit(game, stat_line, "Hero"), recruit(game, stat_line, "Foe")
    make_a_move("check", hero, foe)
    make_a_move("attack", hero, foe)

    play(f"/v1/{game}/adjust", {"targets": [hero], "amount": -3, "reason": "a falling rock"})
    play(f"/v1/{game}/adjust", {"targets": [hero], "amount": 2})
    play(f"/v1/{game}/condition", {"targets": [hero], "add": "Prone", "rounds": 2})

    play(f"/v1/{game}/give", {"receiver": foe, "items": [{"name": "Silver locket"}]})
    play(f"/v1/{game}/adjust", {"targets": [foe], "amount": -1000})
    play(f"/v1/{game}/give", {"giver": foe, "receiver": hero, "everything": True})
    show(hero)

    rest = make_a_move("rest", hero, foe)
    show(hero)
    ok(undo_event.sync(rest.event, client=client))
    show(hero)


for ruleset in ok(list_rulesets.sync(client=client)).items:
    if ruleset.id == ruleset.game:  # each game's own
        print(ruleset.name)
        stat_lines = ok(list_rules.sync(ruleset.id, ruleset.versions[-1], client=client, kind="npc")).items
        adventure(ruleset.game, stat_lines[0].key)
