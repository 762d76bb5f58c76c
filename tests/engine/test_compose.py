import pytest

from app.common import limits
from app.common.errors import InvalidRuleset, LimitExceeded
from app.engine.effects import Effects
from app.engine.rules import Held
from app.engine.rulesets.yaml_text import parse_yaml
from tests.playing import house_ruleset, library


def talent(key, **fields):
    return {"id": f"wrm.talent.{key}", "kind": "talent", "name": key, **fields}


def effect(**fields):
    return talent("odd", effects=[{"do": "add", "target": "check", "amount": 1, **fields}])


@pytest.mark.parametrize(
    ("rules", "pointer", "says"),
    [
        ([effect(target="chek")], "/rules/0/effects/0/target", "Did you mean 'check'"),
        ([effect(when=["skill:axs"])], "/rules/0/effects/0/when/0", "Did you mean 'skill:axes'"),
        ([effect(unless=["moonlit"])], "/rules/0/effects/0/unless/0", "Unknown tag"),
        ([effect(do="divide", amount=0)], "/rules/0/effects/0", "from 1 to 100"),
        ([effect(amount="$choice")], "/rules/0/effects/0/amount", "choice of numbers"),
        ([talent("odd", depends=["wrm.talent.even"])], "/rules/0/depends/0", "has no rule 'wrm.talent.even'"),
        ([talent("odd", kind="talnt")], "/rules/0/kind", "Did you mean 'talent'"),
        ([talent("odd", efects=[])], "/rules/0/efects", "Did you mean 'effects'"),
        ([talent("odd"), talent("odd")], "/rules/1/id", "already at /rules/0"),
        ([talent("odd", name="Tough-as-nails")], "/rules/0", "same name as"),
        ([talent("hunter")], "/rules/0/id", "use op: change"),
        ([{"op": "change", "id": "wrm.talent.huntr"}], "/rules/0/id", "Did you mean 'wrm.talent.hunter'"),
        ([{"op": "delete", "id": "wrm.race.orc"}], "/rules/0/op", "Unknown operation"),
        ([{"op": "remove", "id": "wrm.skill.axes"}], "/rules/0", "This breaks"),
        ([{"id": "wrm.flight", "kind": "procedure", "name": "Flight"}], "/rules/0", "No code carries out"),
    ],
)
def test_an_error_has_its_place_and_the_nearest_match(rules, pointer, says):
    with pytest.raises(InvalidRuleset) as caught:
        house_ruleset("wrm", rules=rules)
    assert any(fault.pointer == pointer and says in fault.detail for fault in caught.value.errors), caught.value.errors


@pytest.mark.parametrize("game", library().games.values(), ids=lambda game: game.id)
def test_a_rule_that_the_code_needs_cannot_be_removed(game):
    needed = next(one.id for one in game.vocabulary.handles if not (one.optional or one.part_of))
    with pytest.raises(InvalidRuleset) as caught:
        house_ruleset(game.id, rules=[{"op": "remove", "id": needed}])
    assert f"The game cannot be played without '{needed}'." in [fault.detail for fault in caught.value.errors]


def test_rules_cannot_depend_on_one_another_in_a_circle():
    with pytest.raises(InvalidRuleset, match="cycle"):
        house_ruleset("wrm", rules=[talent("a", depends=["wrm.talent.b"]), talent("b", depends=["wrm.talent.a"])])


def test_a_digest_follows_content_and_parent_but_not_key_order():
    digests = [
        house_ruleset(parent, rules=[rule]).digest
        for parent, rule in [
            ("wrm", talent("odd")),
            ("wrm", dict(reversed(talent("odd").items()))),
            ("wrm", talent("odd", text="Odd.")),
            ("wrm-core", talent("odd")),
        ]
    ]
    assert digests[0] == digests[1]
    assert len(set(digests)) == 3


def test_arithmetic_has_a_fixed_order_and_a_group_does_not_stack():
    effects = [
        {"do": "at_most", "amount": 13},
        {"do": "multiply", "amount": 2},
        {"do": "add", "amount": 1, "group": "luck"},
        {"do": "add", "amount": 3, "group": "luck"},
        {"do": "add", "amount": 50, "when": ["skill:axes"]},
    ]
    ruleset = house_ruleset("wrm", rules=[talent("odd", effects=[one | {"target": "check"} for one in effects])])
    held = Effects([Held(ruleset.rules["wrm.talent.odd"])])
    assert (held.adjust(2, "check"), held.adjust(2, "check", {"skill:axes"})) == ((2 + 3) * 2, 13)


def test_yaml_keeps_words_and_versions_as_typed():
    data = parse_yaml("a: [No, on, Yes, 1.10, 010, 1:30, 2026-01-01, TRUE, ~, -3]").data
    assert data == {"a": ["No", "on", "Yes", "1.10", 10, "1:30", "2026-01-01", True, None, -3]}


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)),
        "a: " + "[" * (limits.NESTING + 1) + "]" * (limits.NESTING + 1),
        "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40)),
        "- 0\n" * (limits.LIST_ITEMS + 1),
    ],
    ids=["wide aliases", "deep", "deep aliases", "long"],
)
def test_yaml_is_limited_after_its_aliases_expand(text):
    with pytest.raises(LimitExceeded):
        parse_yaml(text)


def test_checking_stops_after_two_hundred_faults():
    with pytest.raises(InvalidRuleset) as refused:
        house_ruleset("wrm", rules=[talent(f"t{number}", efects=[]) for number in range(1_000)])
    assert [fault.pointer for fault in refused.value.errors] == [f"/rules/{number}/efects" for number in range(200)]


@pytest.mark.parametrize(
    "text", ["a: !!python/name:os.system", "a: &a [*a]", "a: 1\n---\nb: 2", "? [a]\n: 1", "a: \x00"]
)
def test_yaml_that_is_not_plain_data_is_refused(text):
    with pytest.raises(InvalidRuleset):
        parse_yaml(text)
