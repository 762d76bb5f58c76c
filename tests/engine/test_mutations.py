"""A ruleset that was accepted never causes a fault, and one that is refused is told why.

Shipped rules are mutated at random, with a fixed seed. MUTATIONS=20000 makes it a long run.
"""

import copy
import os
import random
from collections import defaultdict
from contextlib import suppress
from functools import cache

import pytest

from app.common.errors import InvalidRuleset, RefereeError
from app.common.validation import read
from app.engine.calls.bodies import request_type
from app.engine.calls.prepare import prepare_call
from app.engine.odds.of_call import odds_of_call
from app.engine.rulesets import catalog
from app.games import GAMES
from app.play.publishing import compose_source
from app.play.rulesets import CampaignRulesets, RulesetCache
from tests.cases.runner import Brief, cases, run
from tests.playing import house_ruleset, library, play_prepared
from tests.servers import ROOT

MUTATIONS = int(os.environ.get("MUTATIONS", "150"))
ODD = [
    None,
    0,
    1,
    -1,
    2,
    7,
    100,
    10_000,
    -10_000,
    10**9,
    True,
    False,
    "",
    "0",
    "1d1",
    "-1d6",
    "100d100",
    "$choice",
    [],
    {},
]


@cache
def calls_by_rule(game):
    """For each rule, the first steps of the cases that cite it."""
    calls = defaultdict(list)
    for key, case in cases().items():
        if key.startswith(f"{game}/"):
            for rule in run(key, check_odds=False).cited:
                calls[rule].append(case)
    return calls


def places(value):
    """Each container in a rule, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        if key not in ("id", "name", "text", "assumed", "origin"):
            yield value, key
            yield from places(value[key])


def mutated(chance, ruleset, rule_id):
    if chance.random() < 0.1:
        return {"op": "remove", "id": rule_id}
    rule = copy.deepcopy(dict(ruleset.written[rule_id]))
    donors = [one for one in ruleset.written.values() if chance.random() < 0.1 or one["kind"] == rule["kind"]]
    donor = chance.choice(donors)
    holder, key = chance.choice(list(places(rule)))
    borrowed = [other[name] for one in donors for other, name in places(one) if name == key]
    match chance.randrange(6):
        case 0:
            del holder[key]
        case 1:
            name = chance.choice([name for name in donor if name not in ("id", "name")])
            rule[name] = donor[name]
        case 2:
            holder[key] = chance.choice(borrowed)
        case 3 if ruleset.vocabulary.targets:
            name, target = chance.choice(list(ruleset.vocabulary.targets.items()))
            verb = chance.choice(target.verbs)
            size = {"amount": chance.choice([0, -1, 3, 100, -10_000, 10_000, *target.quantities])}
            takes = (
                {"dice": "2d6-9"} if verb == "roll" else {} if verb.startswith(("keep", "forbid", "allow")) else size
            )
            rule["effects"] = [*rule.get("effects", []), {"do": verb, "target": name, **takes}]
        case _:
            holder[key] = chance.choice(ODD)
    return {"op": "replace", **rule}


@pytest.mark.slow
@pytest.mark.parametrize("game", library().games.values(), ids=lambda game: game.id)
def test_a_mutated_ruleset_is_refused_or_plays(game):
    shipped, calls, accepted = library().get(game.default_ruleset), calls_by_rule(game.id), 0
    examples = [{"action": action.name, "request": action.example} for action in game.actions]
    for number in range(MUTATIONS):
        chance = random.Random(number)
        rule_id = chance.choice(sorted(shipped.rules))
        change = mutated(chance, shipped, rule_id)
        try:
            ruleset = house_ruleset(shipped.ref, rules=[change])
        except InvalidRuleset as error:
            assert error.errors, change  # noqa: PT017
            continue
        accepted += 1
        try:
            catalog.compare(shipped, ruleset)
            for call in chance.sample(calls[rule_id], min(12, len(calls[rule_id]))) + examples:
                _play(game, ruleset, call, number)
        except Exception as error:
            error.add_note(f"Mutation {number}: {change}")
            raise
    assert accepted > MUTATIONS / 5


def _play(game, ruleset, call, seed):
    action = game.action_by_name[call["action"]]
    with suppress(RefereeError):
        request = read(request_type(game, action), {**call["request"], "dice": {"seed": str(seed)}})
        call = prepare_call(game, action, ruleset, request)
        play_prepared(call)
        if action.rolls:
            odds_of_call(call, Brief(checkpoints=3))


SCRAPS = [
    *":-,[]{}&*!|>'\"#%@`?\t\n\r\0 ",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "null",
    "1e999",
    "9" * 30,
    "\ufeff",
    "é",
    "\u2028",
]


@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_mangled_text_is_a_ruleset_or_a_clear_error(game):
    text, chance = (ROOT / f"docs/examples/{game}-house.yaml").read_text("utf-8"), random.Random(game)
    refused = 0
    for _ in range(MUTATIONS):
        mangled = text
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mangled))
            scrap = chance.choice([chance.choice(SCRAPS), "", chance.choice(text.splitlines(True))])
            mangled = mangled[:at] + scrap + mangled[at + chance.choice([0, 1, 8]) :]
        try:
            compose_source(CampaignRulesets(library(), RulesetCache()), mangled)
        except RefereeError as error:
            refused += bool(error.errors)
    assert refused > MUTATIONS / 2
