"""Playing calls in process, as the API does, for the tests of rules."""

from functools import cache

from app.common.validation import read
from app.dice.sources import source_for
from app.engine.calls.bodies import request_type, response_writer
from app.engine.calls.prepare import prepare_call
from app.engine.calls.resolve import resolve
from app.engine.odds.of_call import odds_of_call
from app.loader import load_library

library = cache(load_library)


def house_ruleset(extends, **document):
    """A ruleset with these `options` and `rules`."""
    return library().compose({"id": "house", "version": "1.0.0", "extends": library().get(extends).ref, **document})


def prepared(path, body, house=None):
    """`path` is `wrm/attack`. `house` has `options` and `rules` to lay over the body's ruleset."""
    game_id, name = path.split("/")
    game = library().games[game_id]
    action = game.action_by_name[name]
    request = read(request_type(game, action), body)
    ref = request.ruleset or game.default_ruleset
    return prepare_call(game, action, house_ruleset(ref, **house) if house else library().get(ref), request)


def play(path, body, house=None):
    """The response, as JSON."""
    return play_prepared(prepared(path, body, house))


def play_prepared(call):
    resolution = resolve(call, source_for(call.request.dice))
    return response_writer(call.game, call.action).dump_python(resolution, mode="json", warnings="error")


def chances(path, body, house=None):
    """The exact odds, as `{field: {value: probability}}`."""
    odds = odds_of_call(prepared(path, body, house))
    assert odds.method == "exact"
    return {name: {c.value: c.probability for c in field.distribution} for name, field in odds.fields.items()}
