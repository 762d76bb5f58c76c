"""docs/examples/quest-house.yaml, played as it is written."""

from pathlib import Path

import pytest
import yaml

from app.common.errors import InvalidRuleset, Refused
from tests.playing import house_ruleset, library, play

DOCUMENT = yaml.safe_load((Path(__file__).parents[3] / "docs/examples/quest-house.yaml").read_text("utf-8"))
HOUSE = {"options": DOCUMENT["options"], "rules": DOCUMENT["rules"]}
STATS = {"weapon_skill": 4, "strength": 4, "attacks": 1, "willpower": 4}
HUNTER = {"race": "human", "class": "ranger", "points": 9, "career": "Witch Hunter", "stats": STATS}


def test_it_loads_as_published():
    assert library().compose(DOCUMENT).ref == "witch-hunters@1.0.0"


def test_the_career_is_built_and_offered_like_any_other():
    verdict = play("quest/validate", {"sheet": HUNTER}, HOUSE)["outcome"]
    assert (verdict["legal"], verdict["points_left"]) == (True, 0)
    assert [grant["pick"] for grant in verdict["grants"]] == ["denounce", "expert:magic_users", "austere"]

    careers = play("quest/choices", {"sheet": HUNTER | {"race": "elf", "career": None}}, HOUSE)["outcome"]["careers"]
    assert [reason["detail"] for reason in careers[-1]["reasons"]] == ["Witch Hunter is open only to the race Human."]


@pytest.mark.parametrize(
    ("faces", "result", "damage"), [([2], "ignored", 0), ([3], "cowed", 0), ([5], "cowed", 0), ([6, 4], "smitten", 4)]
)
def test_the_skill_rolls_on_its_table_once_a_combat(faces, result, damage):
    body = {"actor": HUNTER, "trait": "denounce", "targets": ["npc:minotaur"]}
    answer = play("quest/use", body | {"dice": {"faces": faces}}, HOUSE)
    assert (answer["outcome"]["result"], answer["outcome"]["damage"]) == (result, damage)
    assert ("targets.0" in answer["sheets"]) == (result != "ignored")
    with pytest.raises(Refused, match="this combat"):
        play("quest/use", body | {"actor": answer["sheets"]["actor"]}, HOUSE)


def test_the_careers_effect_cancels_a_daemons_penalty():
    body = {"attacker": HUNTER, "target": "npc:daemonette", "dice": {"faces": [4, 1]}}
    assert play("quest/attack", body, HOUSE)["outcome"]["total"] == 4


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ({"when": ["tunel"], "rows": [{"result": "a", "text": "A"}]}, "Did you mean 'tunnel'"),
        ({"dice": "1d6", "rows": [{"result": "a", "text": "A", "at_least": 4}]}, "last row"),
        ({"rows": [{"result": "a", "text": "A"}] * 2}, "needs dice"),
        ({"dice": "1d6", "beat": "strength", "rows": [{"result": "a", "text": "A"}]}, "need targets"),
        ({"rows": [{"result": "a", "text": "A", "then": [{"gain": "luck"}]}]}, "needs amount"),
        ({"rows": [{"result": "a", "text": "A", "then": [{"impose": "webed"}]}]}, "Did you mean 'webbed'"),
        ({"rows": [{"result": "a", "text": "A", "then": [{"to": "targets", "impose": "webbed"}]}]}, "has none"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_at_publication(table, says):
    skill = {"id": "quest.skill.odd", "kind": "skill", "name": "Odd", "cost": 1, "tables": [table]}
    with pytest.raises(InvalidRuleset, match=says):
        house_ruleset("quest", rules=[skill])


@pytest.mark.parametrize(
    ("condition", "choice"), [("facing", {"of": "race", "among": ["elf"]}), ("unloaded", {"of": "gun"})]
)
def test_a_condition_cannot_ask_for_a_choice_that_play_would_not_fill(condition, choice):
    with pytest.raises(InvalidRuleset, match="choice"):
        house_ruleset("quest", rules=[{"op": "change", "id": f"quest.condition.{condition}", "choice": choice}])
