"""The rule browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.playing import library
from tests.web.visitor import button, field

pytestmark = pytest.mark.browser


def names(visitor):
    return visitor.page.get_by_role("list", name="Rules", exact=True).get_by_role("heading")


@pytest.mark.parametrize("name", ["wrm", "wrm-core", "modos", "modos-core", "quest"])
def test_every_rule_is_listed_and_the_credit_is_shown(visitor, name):
    ruleset = library().get(name)
    visitor.open(f"rules/{name}")
    assert sorted(names(visitor).all_text_contents()) == sorted(rule.name for rule in ruleset.rules.values())
    expect(visitor.page.locator(".credit")).to_have_text(f"Credit. {ruleset.credit}")
    visitor.follow("Playground")
    expect(visitor.page.locator(".credit")).to_have_text(f"Credit. {ruleset.credit}")


def test_a_search_puts_names_first_and_narrows_by_kind(visitor):
    visitor.open("rules/quest")
    search = field(visitor.page, "Search the rules")
    search.fill("DUAL weapon")
    expect(names(visitor).first).to_have_text("Dual-Weapon Fighting")
    visitor.page.get_by_role("group", name="Kinds").get_by_role("button", name="Feat").click()
    expect(names(visitor)).to_have_text(["Ambidextrous"])
    search.fill("zeppelin")
    expect(visitor.page.get_by_role("main").get_by_role("status")).to_contain_text("No rule of")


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


def test_the_address_follows_the_open_rule_and_back_closes_it(visitor):
    visitor.open("rules/quest@1.0.0")
    page, listed = visitor.page, re.compile(r"#/rules/quest@1\.0\.0$")
    button(page, "Lucky").click()
    expect(page).to_have_url(re.compile(r"/quest\.feat\.lucky$"))
    page.keyboard.press("Escape")
    expect(page).to_have_url(listed)
    button(page, "Bard").last.click()
    page.reload()
    expect(visitor.dialog.get_by_role("heading", level=2)).to_have_text("Bard")
    page.go_back()
    expect(page).to_have_url(listed)
    expect(visitor.dialog).to_have_count(0)


def test_a_rule_that_is_opened_in_play_has_a_link_to_copy(visitor, server):
    visitor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.open("play/wrm@1.0.0/attack")
    button(visitor.form, "About Bandit").click()
    button(visitor.dialog, "Copy link").click()
    expect(button(visitor.dialog, "Copied")).to_be_visible()
    assert visitor.page.evaluate("navigator.clipboard.readText()") == f"{server.url}/#/rules/wrm@1.0.0/wrm.npc.bandit"
    assert visitor.page.url.endswith("/attack")


def test_a_link_to_an_unknown_rule_says_so_and_leads_to_a_ruleset_that_has_it(visitor):
    alert = visitor.page.get_by_role("main").get_by_role("alert")
    visitor.open("rules/wrm/wrm.no%such")
    expect(alert).to_contain_text("has no rule 'wrm.no%such'.")
    visitor.open("rules/wrm-core/wrm.race.dwarf")
    alert.get_by_role("link").click()
    expect(visitor.dialog.get_by_role("heading", level=2)).to_have_text("Dwarf")


def test_a_search_covers_the_other_rulesets_and_outlives_a_switch_and_a_reload(visitor):
    visitor.open("rules/wrm")
    page = visitor.page
    field(page, "Search the rules").fill("stagger")
    button(visitor.region("In other rulesets"), "Stagger").click()
    expect(page).to_have_url(re.compile(r"#/rules/modos.*stagger$"))
    page.keyboard.press("Escape")
    field(page, "Ruleset").select_option("modos@1.0.0")
    expect(names(visitor).first).to_have_text("Stagger")
    page.reload()
    expect(field(page, "Search the rules")).to_have_value("stagger")


@pytest.mark.parametrize(
    ("ruleset", "search", "found", "unfound"),
    [("wrm", "orc", "Orc", "Bolts"), ("wrm", "orc", "Orc", "Torch"), ("quest", "halfwit", "Half-wit", "Lucky")],
)
def test_a_search_does_not_match_across_words(visitor, ruleset, search, found, unfound):
    visitor.open(f"rules/{ruleset}")
    assert unfound in names(visitor).all_text_contents()
    field(visitor.page, "Search the rules").fill(search)
    expect(names(visitor).first).to_have_text(re.compile(found, re.IGNORECASE))
    assert unfound not in names(visitor).all_text_contents()


def test_a_roll_table_reads_as_rolls_and_results(visitor):
    visitor.open("rules/quest@1.0.0/quest.skill.berserk")
    for_heroes = visitor.dialog.get_by_role("table").first
    expect(for_heroes.locator("td:first-child")).to_have_text(["Natural 1", "5+", "Otherwise"])
    button(for_heroes, "Berserking").click()
    expect(visitor.dialog.last.get_by_role("heading", level=2)).to_have_text("Berserking")


def test_what_a_rule_grants_is_named_and_linked(visitor):
    visitor.open("rules/quest@1.0.0/quest.career.priest_of_sigmar")
    expect(visitor.dialog).to_contain_text("Unique Weapon (Warhammer)")
    button(visitor.dialog, "Treasure Allocation").click()
    expect(visitor.page).to_have_url(re.compile(r"\.treasure_allocation$"))


EACH_RULE = """async (main) => {
  const faults = [];
  for (const opener of main.querySelectorAll(".cover")) {
    opener.click();
    const dialog = document.querySelector("dialog[open]");
    const spills = [dialog, ...dialog.querySelectorAll(".scroller")].some((one) => one.scrollWidth > one.clientWidth);
    const workings = [...dialog.querySelectorAll(".data, .effects, .roll-table")].map((one) => one.innerText);
    const raw = workings.join().match(/[a-z]_[a-z]|undefined|\\[object/);
    if (spills || raw) faults.push(`${opener.textContent}: ${raw?.input ?? "too wide"}`);
    dialog.remove();
  }
  return faults;
}"""


@pytest.mark.parametrize("name", ["wrm-starter", "modos-starter", "quest-starter", "srd5", "cairn"])
def test_no_rule_is_too_wide_for_a_phone_or_shows_a_raw_key(visitor, name):
    visitor.page.set_viewport_size({"width": 390, "height": 844})
    visitor.open(f"rules/{name}")
    expect(names(visitor)).to_have_count(len(library().get(name).rules))
    assert visitor.page.get_by_role("main").evaluate(EACH_RULE) == []
