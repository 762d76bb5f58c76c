"""What holds for any character, under either ruleset."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.common.errors import Refused
from app.games.modos.mechanics import clock
from tests.playing import play

POOLS = ("physical", "mental", "metaphysical")


def per_pool(low, high):
    return st.fixed_dictionaries(dict.fromkeys(POOLS, st.integers(low, high)))


def lasting(name, target, amount, seconds):
    effect = {"do": "add", "target": target, "amount": amount}
    power = {"name": name, "level": 1, "maintainable": True, "effects": [effect]}
    return {"kind": "affected", "power": power, "total": 10, "seconds": seconds}


seconds = st.integers(1, 60) | st.integers(1, 4_000)
targets = st.sampled_from(["regeneration_step", "max_damage", "actions", "hero_points"])
in_core = st.builds(lasting, st.sampled_from("ABC"), targets, st.integers(-3, 4), seconds) | st.builds(
    dict, kind=st.just("disabled"), pool=st.sampled_from(POOLS)
)
in_module = (
    in_core
    | st.builds(dict, kind=st.just("poisoned"), rounds=st.integers(1, 12))
    | st.builds(dict, kind=st.just("paralyzed"), total=st.just(12), seconds=st.none() | seconds)
)
spans = st.fixed_dictionaries(
    {"actions": st.integers(1, 20)},
    optional={
        "rounds": st.integers(0, 30),
        "minutes": st.integers(0, 90),
        "hours": st.integers(0, 50),
        "days": st.integers(0, 4_000),
    },
)


def sheets(conditions):
    return st.fixed_dictionaries(
        {
            "attributes": per_pool(4, 16),
            "damage": per_pool(0, 16),
            "regeneration": per_pool(0, 5),
            "skills": st.just({"armed": 4}),
            "actions": st.integers(0, 3),
            "hero_points": st.integers(0, 3),
            "conditions": st.lists(conditions, max_size=5),
        }
    )


def after(ruleset, sheet, span):
    """The sheet in full, whether or not the time changed it."""
    answer = play("modos/pass_time", {"ruleset": ruleset, "actors": [sheet], **span})
    sheet = answer["sheets"].get("actors.0", sheet)
    return play("modos/give", {"ruleset": ruleset, "receiver": sheet | {"coins": 0}, "money": 1})["sheets"]["receiver"]


@pytest.mark.parametrize(
    ("ruleset", "conditions"), [("modos", in_module), ("modos-core", in_core)], ids=["module", "core"]
)
@settings(deadline=None, max_examples=200)
@given(data=st.data(), a=spans, b=spans)
def test_passing_a_and_then_b_is_passing_their_sum(ruleset, conditions, data, a, b):
    sheet = data.draw(sheets(conditions))
    both = {unit: a.get(unit, 0) + b.get(unit, 0) for unit in a | b}
    assert after(ruleset, after(ruleset, sheet, a), b) == after(ruleset, sheet, both)


def test_ten_years_are_worked_out_in_as_many_steps_as_one_round(monkeypatch):
    steps, steady_for = [], clock._steady_for
    monkeypatch.setattr(clock, "_steady_for", lambda *given: steps.append(given) or steady_for(*given))
    actors = [{"damage": dict.fromkeys(POOLS, 9), "regeneration": {"mental": 5}}]
    play("modos/pass_time", {"actors": actors, "rounds": 1})
    assert len(steps) == 1
    answer = play("modos/pass_time", {"actors": actors, "days": 3_650})
    assert len(steps) == 2
    assert answer["outcome"]["actors"][0]["healed"] == 27


def calls(me, foe, pool, number):
    bolt = {"name": "Bolt", "level": 1 + number % 3, "damage": "d12", "pool": pool}
    return [
        ("attack", {"attacker": foe, "target": me, "weapon": {"size": "heavy", "pool": pool}}, "target"),
        ("attack", {"attacker": me, "target": foe, "power": number}, "attacker"),
        ("cast", {"caster": me, "power": bolt, "targets": [foe]}, "caster"),
        ("cast", {"caster": foe, "power": bolt, "targets": [me]}, "targets.0"),
        ("check", {"actor": me, "attribute": "physical", "difficulty": 0, "strenuous": True}, "actor"),
        ("poison", {"target": me, "rating": number + 1}, "target"),
        ("stagger", {"target": me, "attack_total": 15}, "target"),
        ("heal", {"target": me, "pool": pool, "amount": f"1d8-{number}"}, "target"),
        ("pass_time", {"actors": [me], "rounds": number + 1}, "actors.0"),
    ]


@pytest.mark.parametrize("ruleset", ["modos", "modos-core"])
@settings(deadline=None, max_examples=60)
@given(
    scores=per_pool(0, 18),
    steps=per_pool(0, 5),
    moves=st.lists(
        st.tuples(st.integers(0, 8), st.sampled_from(POOLS), st.integers(0, 9), st.integers(0, 999)),
        min_size=5,
        max_size=20,
    ),
)
def test_a_pool_never_leaves_its_bounds(ruleset, scores, steps, moves):
    me, foe = {"attributes": scores, "regeneration": steps, "skills": {"magic": 1}}, {"skills": {"magic": 1}}
    for choice, pool, number, seed in moves:
        action, body, role = calls(me, foe, pool, number)[choice]
        try:
            answer = play(f"modos/{action}", {**body, "ruleset": ruleset, "dice": {"seed": str(seed)}})
        except Refused:
            continue
        if role in answer["sheets"]:
            me = answer["sheets"][role]
            assert all(0 <= me["damage"][one] <= scores[one] for one in POOLS)
            assert 0 <= me["actions"] <= 3


@settings(deadline=None)
@given(
    sheet=st.fixed_dictionaries(
        {"attributes": per_pool(0, 20), "damage": per_pool(0, 20), "regeneration": per_pool(0, 5)},
        optional={
            "level": st.integers(0, 5),
            "skills": st.just({"armed": 3, "lore": 2}),
            "perks": st.lists(st.sampled_from(["tough", "wood_elf", "bonus_action:armed", "fearless"])),
            "weapons": st.just(["sword"]),
            "armor": st.just("mail"),
            "helmet": st.just("plate_helm"),
            "shield": st.just("small_shield"),
            "poison_resistance": st.integers(0, 3),
            "magic_resistance": st.integers(0, 3),
            "posture": st.just("mounted"),
        },
    )
)
def test_what_remains_of_a_pool_is_its_size_less_its_damage(sheet):
    derived = play("modos/validate", {"sheet": sheet})["outcome"]["derived"]
    assert all(derived[p]["remaining"] == max(0, derived[p]["max_damage"] - sheet["damage"][p]) for p in POOLS)
