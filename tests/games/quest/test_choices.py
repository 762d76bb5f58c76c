"""What `choices` offers, and that `validate` agrees with it."""

import pytest

from app.common.errors import LimitExceeded
from tests.playing import play

STATS = {"weapon_skill": 4, "strength": 4, "toughness": 4, "initiative": 4, "willpower": 4, "intelligence": 4}
KINDS = ("feats", "flaws", "skills", "careers")
FIGHTER = {"race": "human", "class": "fighter", "points": 5, "stats": STATS}
SCHOLAR = {"race": "elf", "class": "academic", "points": 10, "feats": ["arcane_sight"], "stats": STATS}


def choices(sheet):
    return play("quest/choices", {"sheet": sheet})["outcome"]


def offers(sheet):
    outcome = choices(sheet)
    return {offer["pick"]: offer for kind in KINDS for offer in outcome[kind]}


def why_not(offer):
    return [reason["rule"] for reason in offer["reasons"]]


@pytest.mark.parametrize(
    "sheet",
    [
        FIGHTER,
        FIGHTER | {"race": "dwarf", "points": 12, "career": "slayer", "feats": ["expert:trolls"]},
        SCHOLAR | {"flaws": ["no_armour"]},
        FIGHTER | {"class": "rogue", "feats": ["good_singing_voice"], "flaws": ["slow", "coward", "greedy"]},
    ],
)
def test_an_entry_is_available_just_when_taking_it_is_legal(sheet):
    outcome = choices(sheet)
    for kind in KINDS:
        for pick in (pick for offer in outcome[kind] for pick in offer["variants"] or [offer] if not pick["taken"]):
            more = {"career": pick["pick"]} if kind == "careers" else {kind: [*sheet.get(kind, []), pick["pick"]]}
            verdict = play("quest/validate", {"sheet": sheet | more})["outcome"]
            assert pick["available"] == verdict["legal"], pick
            assert pick["eligible"] == all(one["rule"] == "quest.points" for one in verdict["violations"]), pick


def test_it_says_why_not():
    found = offers(FIGHTER | {"feats": ["natural_leader"]})
    assert found["coward"]["reasons"][0]["detail"] == "Coward is open only to the class Academic or Rogue."
    assert found["parry"]["reasons"][0]["detail"] == "Parry needs Weapon Skill of 5, and the sheet has 4."
    assert found["slow"]["reasons"][0]["detail"] == "Natural Leader cannot go with Slow."
    assert (found["natural_leader"]["taken"], found["natural_leader"]["available"]) == (True, False)
    assert (why_not(found["killing_blow"]), found["killing_blow"]["eligible"]) == (["quest.points"], True)


def test_a_flaw_stays_available_while_the_build_is_in_debt():
    found = offers(FIGHTER | {"points": 0, "feats": ["lucky"]})
    assert (found["slow"]["available"], found["learned"]["available"]) == (True, False)


def test_variants_have_their_own_points():
    variants = offers(FIGHTER)["armour_restriction"]["variants"]
    assert {one["pick"][-1]: one["points"] for one in variants} == {"1": 3, "2": 2, "3": 1}


def test_a_repeatable_feat_stays_open_for_other_choices():
    expert = offers(FIGHTER | {"points": 6, "feats": ["expert:undead"]})["expert"]
    assert expert["available"]
    assert [one["pick"] for one in expert["variants"] if not one["available"]] == ["expert:undead"]


def test_an_empty_sheet_is_barred_only_by_points_and_statistics():
    found = offers({})
    assert (found["coward"]["available"], found["slayer"]["eligible"], found["dodge"]["eligible"]) == (
        True,
        True,
        False,
    )


def test_the_work_is_bounded():
    with pytest.raises(LimitExceeded):
        choices({"skills": ["dodge"] * 200})
