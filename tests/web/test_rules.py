"""The rule browser."""

import pytest
from playwright.sync_api import expect

from tests.playing import library
from tests.web.visitor import button, field

pytestmark = pytest.mark.browser


def names(visitor):
    return visitor.page.get_by_role("list", name="Rules").get_by_role("heading")


@pytest.mark.parametrize("name", ["wrm", "wrm-core", "modos", "modos-core", "quest"])
def test_every_rule_is_listed_and_the_credit_is_shown(visitor, name):
    ruleset = library().get(name)
    visitor.open(f"rules/{name}")
    assert sorted(names(visitor).all_text_contents()) == sorted(rule.name for rule in ruleset.rules.values())
    expect(visitor.page.locator(".credit")).to_have_text(f"Credit. {ruleset.credit}")
    visitor.follow("Play")
    expect(visitor.page.locator(".credit")).to_have_text(f"Credit. {ruleset.credit}")


def test_a_search_puts_names_first_and_narrows_by_kind(visitor):
    visitor.open("rules/quest")
    search = field(visitor.page, "Search the rules")
    search.fill("DUAL weapon")
    expect(names(visitor).first).to_have_text("Dual-Weapon Fighting")
    visitor.page.get_by_role("group", name="Kinds").get_by_role("button", name="Feat").click()
    expect(names(visitor)).to_have_text(["Ambidextrous"])
    search.fill("zeppelin")
    expect(visitor.page.get_by_role("status")).to_have_text("No rule matches.")


def test_an_address_opens_one_rule_with_its_table_and_what_is_assumed(visitor):
    visitor.open("rules/quest@1.0.0/quest.to_hit")
    expect(visitor.dialog.get_by_role("row")).to_have_count(10)
    expect(visitor.dialog).to_contain_text("Assumed")
    button(visitor.dialog, "Close").click()
    expect(visitor.dialog).to_have_count(0)


@pytest.mark.parametrize(("address", "told"), [("rules/grim", "no ruleset 'grim'"), ("play/wrm@9.9.9", "9.9.9")])
def test_an_unknown_ruleset_is_explained(visitor, address, told):
    visitor.open(address)
    expect(visitor.page.get_by_role("main")).to_contain_text(told)
