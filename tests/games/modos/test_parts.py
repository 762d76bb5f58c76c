"""Which calls have someone acting in them. A call that has nobody is the GM's to commit."""

import pytest

from app.engine.actors import Part, actors_in, role_at
from tests.playing import prepared


@pytest.mark.parametrize(
    ("action", "body", "acting"),
    [
        ("attack", {"attacker": {}, "target": {}}, ["attacker"]),
        ("attack", {"attacker": {}, "target": {}, "override": True}, []),
        ("paralysis", {"target": {}, "attack_total": 9}, []),
        ("paralysis", {"target": {}, "escape": True}, ["target"]),
        ("heal", {"target": {}, "healer": {}, "amount": 1}, ["healer"]),
        ("heal", {"target": {}, "healer": {}, "revive": True}, []),
        ("cast", {"caster": {}, "power": "fire_1", "targets": [{}], "defenses": 2, "override": True}, []),
        ("loot", {"actor": {}, "coins": 1}, []),
    ],
)
def test_who_acts(action, body, acting):
    request = prepared(f"modos/{action}", body).request
    parts = {role_at(path): request.part_of(role_at(path), actor) for path, actor in actors_in(request)}
    assert [role for role, part in parts.items() if part is Part.ACTS] == acting
