"""The tutorial's game, and variants of it."""

from app.common.differences import merge_patched
from app.common.validation import read
from app.engine.calls.bodies import request_type
from app.engine.calls.prepare import prepare_call
from app.engine.rulesets.yaml_text import parse_yaml
from tests.playing import library, play_prepared
from tests.servers import ROOT

LANTERN = (ROOT / "docs/examples/lantern.yaml").read_text("utf-8")


def lantern(**define):
    return merge_patched(parse_yaml(LANTERN).data, {"define": define})


def with_action(*steps, **action):
    """Lantern, with one more action: `deed`."""
    return lantern(actions={"deed": {"roles": {"actor": "acts"}, "steps": list(steps), **action}})


def prepared(document, name, body):
    ruleset = library().compose(document)
    game = library().game_of(ruleset)
    action = game.action_by_name[name]
    return prepare_call(game, action, ruleset, read(request_type(game, action), body))


def played(document, name="deed", faces=(), **body):
    return play_prepared(prepared(document, name, (body or {"actor": {}}) | {"dice": {"faces": list(faces)}}))
