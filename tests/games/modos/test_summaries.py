"""A summary is true of each character that it names."""

import pytest

from tests.playing import play

HELD = {"kind": "paralyzed", "total": 12}


@pytest.mark.parametrize(
    ("action", "body", "faces", "said"),
    [
        (
            "cast",
            {"caster": {}, "power": {"name": "Fumes", "level": 1, "target": "multi", "poison": 2}, "defend": False}
            | {"targets": [{"name": "Ann"}, {"name": "Bo", "poison_resistance": 2}]},
            [1, 10],
            "Ann is poisoned; Bo is unharmed.",
        ),
        (
            "cast",
            {"caster": {}, "power": {"name": "Hail", "level": 2, "target": "multi", "damage": "d8"}}
            | {"targets": [{"name": "Ann"}, {"name": "Bo"}]},
            [1, 10, 2, 6, 15, 8],
            "Ann takes 6 damage; Bo takes 4 damage (half effect).",
        ),
        ("attack", {"attacker": {}, "target": {}, "attacks": 2}, [5, 5, 5, 9], "Attacker misses Target"),
        ("heal", {"target": {"conditions": [{"kind": "disabled"}, HELD]}, "amount": 1}, [], "still cannot act"),
        ("paralysis", {"target": {"conditions": [HELD]}, "attack_total": 5}, [10], "still held by another"),
        (
            "disease",
            {"target": {"damage": {"physical": 9}}, "resist": False}
            | {"disease": {"name": "Ague", "effects": [{"do": "add", "target": "score", "amount": -2}]}},
            [],
            "Target catches Ague. Target is Mostly Dead.",
        ),
    ],
)
def test_it_says(action, body, faces, said):
    assert said in play(f"modos/{action}", {**body, "dice": {"faces": faces}})["summary"]
