"""The shipped data against the counts and columns of the supplement."""

from collections import Counter
from pathlib import Path

import pytest

from app.games.quest import GAME
from tests.playing import library

CLASSES = ("academic", "rogue", "fighter", "ranger")


def rules(kind):
    return [rule for rule in library().get("quest").rules.values() if rule.kind == kind]


def test_nothing_is_left_out():
    counts = Counter(rule.kind for rule in library().get("quest").rules.values())
    wanted = {"feat": 28, "flaw": 43, "skill": 32, "career": 9, "casting": 5, "monster_category": 14, "book": 23}
    assert {kind: counts[kind] for kind in wanted} == wanted


@pytest.mark.parametrize(("kind", "open_to"), [("feat", [19, 24, 23, 27]), ("flaw", [37, 32, 40, 30])])
def test_the_class_columns_add_up(kind, open_to):
    assert [sum(name in (rule.classes or CLASSES) for rule in rules(kind)) for name in CLASSES] == open_to


def test_only_narrative_entries_are_reminders():
    entries = [*rules("feat"), *rules("flaw"), *rules("skill"), *rules("career")]
    assert {rule.key for rule in entries if rule.automation == "reminder"} == {"cave_vision", "curious"}


def test_every_other_entry_does_something_or_opens_a_career():
    required = {key for career in rules("career") for any_of in career.requires for key in any_of}
    applied = [rule for kind in ("feat", "flaw", "skill") for rule in rules(kind) if rule.automation != "reminder"]
    idle = {rule.key for rule in applied if not (rule.effects or rule.tables or getattr(rule, "strike", None))}
    assert idle == {"arcane_sight", "good_singing_voice"}
    assert idle <= required


def test_a_better_weapon_skill_never_needs_more_on_the_chart():
    chart = library().get("quest").rules["quest.to_hit"].chart
    assert [chart[skill][skill] for skill in range(10)] == [4] * 10
    assert all(list(row) == sorted(row) for row in chart)
    assert all(list(column) == sorted(column, reverse=True) for column in zip(*chart, strict=True))


def test_the_docs_name_every_action_option_target_and_tag():
    page = (Path(__file__).parents[3] / "docs/games/quest.md").read_text("utf-8")
    words = GAME.vocabulary
    names = [*GAME.action_by_name, *GAME.spends, *words.options.model_fields, *words.targets, *words.tags]
    names += [f"{family}:" for family in words.families] + [rule.key for rule in rules("circumstance")]
    assert [name for name in names if f"`{name}`" not in page] == []
