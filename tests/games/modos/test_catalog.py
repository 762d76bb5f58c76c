"""The module is the core rules and 21 operations on them."""

from collections import Counter

from tests.playing import library

CORE, MODULE = library().get("modos-core"), library().get("modos@1.0.0")
ROWS = [row for row in MODULE.document["rules"] if "op" in row]


def test_the_module_has_21_rows():
    assert Counter(row["op"] for row in ROWS) == {"add": 16, "replace": 4, "remove": 1}
    assert Counter(row["catalog"] for row in ROWS if row["op"] == "add") == {100: 4, 200: 1, 300: 10, 400: 1}


def test_a_replaced_or_removed_row_is_the_core_rule_of_that_number():
    touched = {CORE.rules[row["id"]].catalog: row.get("catalog") for row in ROWS if row["op"] != "add"}
    assert touched == {111: None, 113: 113, 312: 312, 314: 314, 411: 411}
    assert CORE.rules.keys() - MODULE.rules.keys() == {"modos.locked_skill"}


def test_new_rows_leave_the_core_rules_at_their_numbers_alone():
    for rule_id, number in {"modos.character_concept": 100, "modos.action": 200, "modos.positioning": 300}.items():
        assert MODULE.rules[rule_id] == CORE.rules[rule_id]
        assert MODULE.rules[rule_id].catalog == number


def test_the_dependencies_are_the_printed_numbers():
    numbers = {row["id"]: [MODULE.rules[other].catalog for other in row["depends"]] for row in ROWS if "depends" in row}
    assert numbers == {
        "modos.elemental_damage": [103, 105, 206, 210, 309, 316],
        "modos.regeneration": [105, 106, 107, 309, 310, 311, 314, 315],
        "modos.disabled": [103, 105, 106, 107, 206, 207, 312, 313],
    }


def test_both_rulesets_carry_the_phrase_that_the_author_asks_for():
    assert all("Modos Roleplaying Game 2014 Michael Terlisner" in ruleset.credit for ruleset in (CORE, MODULE))
