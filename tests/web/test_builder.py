"""The character builder, on its own page and at the Table."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, field

pytestmark = pytest.mark.browser

PHONE = {"width": 390, "height": 844}
FIGHTER = ("Take Human", "Class", "Take Fighter")
# What a new player presses, or types as a pair, and the attack that comes of it.
BUILDS = {
    "wrm-starter": (
        [
            *("Take Human", "Next: Attributes", *["More Warrior"] * 6, *["More Rogue"] * 4),
            *("Next: Skills", "Take Axes", "Take Athletics", "Take Swords"),
            *("Next: Talents", "Take Tough as Nails", "Next: Weapons", "More Axe"),
        ],
        "Axe",
    ),
    "modos-starter": (
        [
            *("More Armed", "More Parry", "More Detect", "More Armed"),
            *("Next: Attributes", *["More Physical"] * 8, *["More Mental"] * 6),
            *("Next: Perks", "Take Northerner", "More Tough", "More Tough"),
            *(("Weapon Training: weapon", "Sword"), "Add Weapon Training", "Weapons", "More Sword"),
            *("Story", ("Goal", "Find her brother"), ("Flaw", "Proud")),
        ],
        "Sword",
    ),
    "quest-starter": ([*FIGHTER, "Next: Statistics", "More Strength", "Weapon", "Take Axe"], "Axe"),
    "cairn": (["Roll character", "Next: Weapons", "More Spear"], "Spear"),
    "srd5": (["More Strength", "Next: Defenses", ("Hit points", "12"), "Next: Attacks", "Take Mace"], "Mace"),
    "generic": (["Attacks", ("New attack: name", "Rifle"), "Add New attack", ("Damage", "2d6")], "Rifle"),
}
READY_MADE = {
    "wrm-starter": "Dwarf shieldbearer",
    "modos-starter": "Shield warden",
    "quest-starter": "Barbarian",
    "cairn": "Sellsword",
    "srd5": "Swordhand",
    "generic": "Adventurer",
}


def do(visitor, *steps):
    for step in steps:
        if isinstance(step, str):
            button(visitor.page, step).click()
        else:
            visitor.page.get_by_label(step[0], exact=True).and_(visitor.page.locator("input")).fill(step[1])
        visitor.settle()


def offer(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def figure(visitor, name):
    term = visitor.page.get_by_text(name, exact=True)
    return visitor.region("The character").locator(".figures > div").filter(has=term).locator("dd")


@pytest.fixture
def quest(visitor):
    """A human fighter with 10 points, in the published rules."""
    visitor.open("builder/quest")
    do(visitor, *FIGHTER, "Statistics", ("Points to spend", "10"), "Feats")
    return visitor.page


def at_the_table(visitor, gm, ruleset):
    """A player of a strict campaign, about to make a character."""
    gm.patch("/campaign", {"rulesets": {ruleset.removesuffix("-starter"): f"{ruleset}@1.0.0"}})
    gm.patch("/campaign", {"players_may_edit_sheets": False})
    player = gm.invite("Ann")
    visitor.page.set_viewport_size(PHONE)
    visitor.open(f"join/{player.token}")
    visitor.page.wait_for_url("**/#/table**")
    visitor.open("table/new")
    return player


def attacks_of_the_new_character(visitor, player):
    assert not visitor.spills_sideways()
    with visitor.page.expect_response(
        lambda one: one.request.method == "POST" and one.url.endswith("/characters")
    ) as made:
        button(visitor.page, "Bring to the table").click()
    assert made.value.ok, made.value.text()
    moves = player.get(f"/characters/{made.value.json()['id']}/moves")["items"]
    return " ".join(move["label"] for move in moves if move["kind"] == "attack" and move["available"])


@pytest.mark.parametrize("ruleset", BUILDS)
def test_a_player_builds_a_character_who_can_fight(visitor, gm, ruleset):
    player, (steps, weapon) = at_the_table(visitor, gm, ruleset), BUILDS[ruleset]
    do(visitor, ("Name", "Ash"), *steps)
    assert weapon in attacks_of_the_new_character(visitor, player)


@pytest.mark.parametrize("ruleset", READY_MADE)
def test_a_ready_made_character_takes_two_presses(visitor, gm, ruleset):
    player = at_the_table(visitor, gm, ruleset)
    do(visitor, READY_MADE[ruleset])
    expect(field(visitor.page, "Name")).to_have_value(READY_MADE[ruleset])
    assert attacks_of_the_new_character(visitor, player)


def test_points_follow_each_pick_and_undo_takes_one_back(visitor, quest):
    do(visitor, "Take Lucky")
    expect(figure(visitor, "Points")).to_have_text("6")
    expect(button(quest, "Drop Lucky")).to_be_focused()
    do(visitor, "Flaws")
    field(quest, "Armour Restriction: cap").select_option(label="Cap 1, gives 3")
    do(visitor, "Take Armour Restriction")
    expect(figure(visitor, "Points")).to_have_text("9")
    do(visitor, "Take back Lucky")
    expect(figure(visitor, "Points")).to_have_text("13")
    do(visitor, "Undo")
    expect(figure(visitor, "Points")).to_have_text("9")


def test_a_closed_pick_says_why_and_opens_when_that_is_mended(visitor, quest):
    expect(offer(quest, "Faithful")).to_contain_text("Academic or Ranger")
    expect(button(quest, "Closed Faithful")).to_be_disabled()
    quest.get_by_role("checkbox", name="Only open").check()
    expect(offer(quest, "Faithful")).to_have_count(0)
    do(visitor, "Class", "Take Ranger", "Feats")
    expect(button(quest, "Take Faithful")).to_be_enabled()


def test_what_a_career_grants_cannot_be_dropped(visitor, quest):
    do(visitor, "Class", "Take Academic", "Statistics", ("Points to spend", "11"))
    do(visitor, "Career", "Take Priest of Sigmar", "Feats")
    expect(button(quest, "Granted Faithful")).to_be_disabled()


def test_the_pick_that_closes_the_rest_stays_under_the_finger(visitor, quest):
    do(visitor, "Flaws")
    open_ones = quest.locator(".offer:not(:has(select))").get_by_role("button", name="Take ")
    for _ in range(4):  # the most feats and flaws that a warrior has
        pick = open_ones.last.element_handle()
        pick.scroll_into_view_if_needed()
        pick.hover()
        before = pick.bounding_box()["y"]
        pick.click()
        visitor.settle()
        assert pick.bounding_box()["y"] == pytest.approx(before, abs=2)
    expect(open_ones).to_have_count(0)


def test_search_covers_every_step(visitor, quest):
    quest.get_by_role("searchbox").fill("slayer")
    expect(offer(visitor.region("Career"), "Slayer")).to_be_visible()
    expect(offer(quest, "Lucky")).to_have_count(0)


def test_quick_presses_all_count(visitor):
    visitor.open("builder/srd5")
    button(visitor.page, "More Strength").click(click_count=4)
    expect(figure(visitor, "Strength")).to_have_text("14")


def test_a_draft_outlives_a_reload_until_a_new_character_is_begun(visitor, quest):
    do(visitor, ("Name", "Aldric"), "Take Lucky")
    visitor.open("builder/quest")
    expect(field(quest, "Name")).to_have_value("Aldric")
    expect(button(quest, "Take back Lucky")).to_be_visible()
    do(visitor, "New character")
    expect(field(quest, "Name")).to_have_value("")
    expect(button(quest, "Take back Lucky")).to_have_count(0)
    do(visitor, "Undo")
    expect(button(quest, "Take back Lucky")).to_be_visible()


def test_a_kept_character_is_reopened_and_not_replaced_unasked(visitor):
    visitor.open("builder/cairn")
    do(visitor, "Sellsword", ("Name", "<b>Moss</b>"), "Keep for play")
    do(visitor, "Poacher", ("Name", "<b>Moss</b>"))
    button(visitor.page, "Keep for play").click()
    expect(visitor.dialog).to_contain_text("Replace <b>Moss</b>?")
    do(visitor, "Cancel")
    visitor.open("builder/cairn")
    expect(figure(visitor, "STR")).to_have_text("9")
    do(visitor, "Reopen <b>Moss</b>")
    expect(figure(visitor, "STR")).to_have_text("14")


def test_a_kept_character_can_be_played(visitor):
    visitor.open("builder/quest-starter")
    do(visitor, "Barbarian", ("Name", "Aldric"), "Keep for play")
    visitor.region("Kept characters").get_by_role("link", name="the Playground").click()
    field(visitor.form, "Attacker: who").select_option(label="Aldric")
    assert visitor.sent()["attacker"]["skills"] == ["killing_blow"]


@pytest.mark.parametrize(("ruleset", "told"), [("wrm-starter", "add up to 0, and not 10"), ("srd5", "has no attack")])
def test_an_illegal_or_unfinished_build_is_kept_only_on_asking(visitor, ruleset, told):
    visitor.open(f"builder/{ruleset}")
    do(visitor, "Keep for play")
    expect(field(visitor.page, "Name")).to_be_focused()
    do(visitor, ("Name", "Ash"), "Keep for play")
    expect(visitor.dialog).to_contain_text(told)
    expect(visitor.region("Kept characters")).to_have_count(0)
    do(visitor, "Keep for play anyway")
    expect(button(visitor.page, "Reopen Ash")).to_be_visible()


def test_a_mistake_lands_on_its_field_and_a_blank_on_the_way_is_none(visitor):
    visitor.open("builder/generic")
    do(visitor, "Adventurer", "Attacks", ("Damage", "1d"))
    expect(field(visitor.page, "Damage")).to_have_attribute("aria-invalid", "true")
    expect(visitor.page.locator(".save-bar")).to_contain_text("Damage: ")
    do(visitor, ("Damage", "1d4"), "Stats")
    body = field(visitor.page.get_by_role("group", name="Body"), "Value")
    body.press("Control+a")
    body.press("Backspace")
    visitor.settle()
    body.press_sequentially("-3")
    expect(figure(visitor, "Body")).to_have_text("\N{MINUS SIGN}3")


def test_a_failed_request_can_be_tried_again(visitor):
    visitor.open("builder/srd5")
    visitor.page.route("**/choices", lambda route: route.fulfill(status=429, body=""), times=1)
    do(visitor, "More Strength", "Try again")
    expect(figure(visitor, "Strength")).to_have_text("11")
    expect(button(visitor.page, "Try again")).to_have_count(0)


def test_the_whole_sheet_can_be_edited_by_hand(visitor):
    visitor.open("builder/srd5")
    visitor.page.get_by_text("Edit the whole sheet by hand").click()
    do(visitor, "Swordhand")
    field(visitor.page.locator(".by-hand"), "Armor class").fill("19")
    expect(figure(visitor, "Defense")).to_have_text("19")


def test_the_keyboard_reaches_each_pick_clear_of_the_bars(visitor):
    visitor.page.set_viewport_size(PHONE)
    visitor.open("builder/srd5")
    button(visitor.page, "Skills").press("Enter")
    is_on_top = """() => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    for key in ["Tab"] * 30 + ["Shift+Tab"] * 20:
        visitor.page.keyboard.press(key)
        assert visitor.page.evaluate(is_on_top), key
    button(visitor.page, "Next: Belongings").press("Enter")
    expect(visitor.page.get_by_role("heading", name="Belongings")).to_be_focused()


def test_a_house_feat_asks_for_its_free_choice_and_its_markup_stays_text(visitor, gm):
    oath = {"op": "add", "id": "quest.feat.oath", "kind": "feat", "name": "<i>Oath</i>", "text": "<i>Sworn.</i>"}
    rules = [oath | {"cost": 2, "choice": {"of": "cause"}}]
    gm.post("/rulesets", {"id": "grim", "version": "1.0.0", "extends": "quest-starter@1.0.0", "rules": rules})
    visitor.open("dice")
    visitor.use_token(gm.token)
    visitor.open("builder/grim")
    do(visitor, *FIGHTER, "Feats", "Add <i>Oath</i>")
    visitor.page.keyboard.type("Lost Hold\n")
    expect(figure(visitor, "Points")).to_have_text("8")
    expect(offer(visitor.page, "<i>Oath</i>")).to_contain_text("<i>Sworn.</i>")
    do(visitor, "Remove <i>Oath</i> (lost hold)")
    expect(figure(visitor, "Points")).to_have_text("10")
