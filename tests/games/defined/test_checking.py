"""A game is checked whole when it is published."""

import pytest

from app.common.errors import InvalidRuleset
from app.engine.rulesets.defining import RESERVED_IDS
from app.play.publishing import compose_source
from app.play.rulesets import CampaignRulesets, RulesetCache
from tests.games.defined.games import LANTERN, lantern, with_action
from tests.playing import library


def faults(document):
    with pytest.raises(InvalidRuleset) as caught:
        library().compose(document)
    return {fault.pointer.removeprefix("/define/"): fault.detail for fault in caught.value.errors}


def test_every_error_comes_at_once_with_its_line_and_none_follows_from_another():
    slips = {
        "max: 3 + brawn": ("max: 3 + brwan", "Did you mean 'brawn'?"),
        '"{size}d6cs>=5"': ('"{size}d6cs>>5"', "This is not dice"),
        "successes >= target.guard}": ("successes >= target.gaurd}", "Did you mean 'guard'?"),
        "change: {target.health": ("chnage: {target.health", "Did you mean 'change'?"),
        "harm: 2": ("harm: two", "valid integer"),
    }
    source = LANTERN
    for right, (wrong, _) in slips.items():
        source = source.replace(right, wrong)
    with pytest.raises(InvalidRuleset) as caught:
        compose_source(CampaignRulesets(library(), RulesetCache()), source)
    errors = sorted(caught.value.errors, key=lambda one: one.line)
    assert len(errors) == len(slips), errors
    for error, (wrong, says) in zip(errors, slips.values(), strict=True):
        assert wrong in source.splitlines()[error.line - 1]
        assert says in error.detail


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("actor.__class__", "A character has no '__class__'"),
        ("actor.sheet", "A character has no 'sheet'"),
        ("actor.table.rules", "A character has no 'table'"),
        ("'a'.upper()", "cannot have"),
        ("actor.name.upper", "There is no 'upper' in text"),
        ("actor.conditions[0].model_fields", "There is no 'model_fields'"),
        ("options.model_config", "There is no 'model_config'"),
        ("__import__('os')", "There is no function '__import__'"),
        ("(lambda: 1)()", "cannot have"),
        ("f'{actor}'", "cannot have"),
        ("(x := 1)", "cannot have"),
        ("9 ** 9 ** 9", "Arithmetic has"),
        ("'a' * 9", "This needs a number"),
        ("[1] * 9", "This needs a number"),
        ("actor.brawn / 2", "divide with //"),
        ("round(1)", "There is no function 'round'"),
        ("+1", "cannot have"),
        ("1.5", "whole number"),
        ("1d6 + 1", "go in quotes"),
        ("brawn", "as in actor.brawn"),
        ("1 if actor.brawn else 0", "needs true or false"),
        ("1 if true else 'a'", "must be alike"),
        ("1 if false else actor.wtis", "Did you mean 'wits'?"),
        ("actor.brawn == 'a'", "compares a number"),
        ("max('a')", "max() takes"),
        ("-" * 30 + "1", "nests at most"),
        ("(" * 240 + "1" + ")" * 240, "is not an expression"),
        ("'dazed' in actor.conditions", "has no condition 'dazed'"),
    ],
)
def test_an_expression_reaches_only_the_games_own_values(source, says):
    [(at, detail)] = faults(with_action({"let": {"x": source}})).items()
    assert at.startswith("actions/deed/steps/0")
    assert says in detail


ROLL, REQUIRE = {"roll": "1d6", "as": "x"}, {"require": "true", "refusal": "No."}
CHAIN = {f"p{one}": {"steps": [{"do": f"p{one + 1}"}] * 2} for one in range(40)} | {"p40": {}}


@pytest.mark.parametrize(
    ("document", "says"),
    [
        (lantern(derived={"a": "b", "b": "c + 1", "c": "a"}), "cycle: a > b > c > a"),
        (lantern(procedures={"a": {"steps": [{"do": "b"}]}, "b": {"steps": [{"do": "a"}]}}), "cycle: a > b > a"),
        (lantern(types={"a": {"list_of": "a"}}), "holds itself"),
        (lantern(procedures=CHAIN), "at most 8 deep"),
        (lantern(derived={f"x{one}": f"x{one - 1}" if one else 1 for one in range(20)}), "at most 8 deep"),
        (
            lantern(
                types={f"t{n}": {"fields": {f"f{i}": f"t{n - 1}" if n else 1 for i in range(50)}} for n in range(4)}
            ),
            "500 fields",
        ),
        (lantern(sheet={"self": 1}), "'self' is taken"),
        (lantern(sheet={"class": 1}), "'class' is taken"),
        (lantern(sheet={"model_dump": 1}), "'model_dump' is taken"),
        (lantern(sheet={"luck": "int"}), "needs a `default`"),
        (lantern(sheet={"luck": {"default": 9, "max": 3}}), "less than or equal to 3"),
        (lantern(pools={"health": None, "grit": {}}), "needs a pool with the id `health`"),
        (lantern(derived={"share": "10 // (brawn - 2)"}), "divide by zero"),
        (lantern(actions={"adjust": {"steps": []}}), "'adjust' is taken"),
        (lantern(each_round="pool"), "need nothing else"),
        (with_action(ROLL, REQUIRE), "before the first roll"),
        (with_action({"repeat": 2, "steps": [REQUIRE, ROLL]}), "before the first roll"),
        (with_action({"do": "pool", "with": {"size": 1}}, {"use_up": "Rope"}), "before the first roll"),
        (with_action({"do": "pool"}), "takes 'size'"),
        (with_action(ROLL, {"let": {"x": "true"}}), "needs a number"),
        (with_action({"change": {"actor.guard": 1}}), "follows from the sheet"),
        (with_action({"let": {"actor": "actor"}}), "'actor' is taken"),
        (with_action({"add_condition": "dazed"}), "has no condition 'dazed'"),
        (with_action({"let": {"x": "'hi'"}}, outcome={"x": {"among": ["low", "high"]}}), "Did you mean 'high'?"),
        (with_action(inputs={"commit": False}), "'commit' is taken"),
        (with_action(example={"actor": {"brawn": 9}}), "less than or equal to 5"),
        (with_action(outcome={"cost": "int"}), "No step sets 'cost'"),
        (with_action({"let": {"x": "max(0", "1)": None}}), "put all of that in quotes"),
        (with_action({"use_up": "drug"}, inputs={"drug": "text"}), 'write "{drug}"'),
        (lantern(renamed={"might": "brwan"}), "Did you mean 'brawn'?"),
        (lantern() | {"id": "wrm"}, "No game can have the id"),
        (lantern() | {"id": "events"}, "No game can have the id"),
        (lantern() | {"extends": "wrm@1.0.0"}, "written in Python"),
    ],
)
def test_names_types_cycles_and_sizes(document, says):
    assert says in " ".join(faults(document).values())


def test_a_refusal_may_follow_a_roll_in_the_other_branch():
    assert library().compose(with_action({"if": "actor.down", "then": [ROLL], "else": [REQUIRE]})).game == "lantern"


def test_a_house_ruleset_cannot_take_away_what_the_steps_name():
    removals = [{"op": "remove", "id": one} for one in ("srd5.hurt", "srd5.condition.dead")]
    for removal, says in zip(removals, ["without 'srd5.hurt'", "no condition 'dead'"], strict=True):
        house = {"id": "house", "version": "1.0.0", "extends": "srd5@1.0.0", "rules": [removal]}
        assert says in " ".join(faults(house).values())


def test_no_game_can_shadow_a_route(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {path.split("/")[2] for path in paths if path.startswith("/v1/")} - library().games.keys() <= RESERVED_IDS
