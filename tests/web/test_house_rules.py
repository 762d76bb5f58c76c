"""The Table's house rules: writing, checking and publishing them, and moving the campaign."""

import json

import pytest
import yaml
from playwright.sync_api import expect

from tests.clients import refusal
from tests.servers import ROOT
from tests.web.visitor import Visitor, button, field

pytestmark = pytest.mark.browser

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}
HEAD = "id: grim\nversion: 1.0.0\nextends: wrm@1.0.0\n"
TOUGH = HEAD + "rules:\n  - {op: change, id: wrm.derived, base_hp: 10}\n"
ACCENTED = HEAD + "rules:\n  - op: change\n    id: wrm.weapon.axe\n    name: Hache d\u2019été\n"
SHIPPED = sorted(f"{folder.parent.name}@{folder.name}" for folder in ROOT.glob("rulesets/*/*"))


class Desk:
    """A GM with the page open."""

    def __init__(self, visitor, gm):
        self.visitor, self.page, self.dialog = visitor, visitor.page, visitor.dialog
        self.text = self.page.get_by_role("textbox", name="The rules, in YAML")
        self.errors = self.page.get_by_role("list", name="Errors").get_by_role("listitem")
        self.draft, self.changes, self.in_play = map(visitor.region, ("Draft", "Changes", "In play"))
        self.verdict = self.draft.get_by_role("status")
        self.page.set_viewport_size(LAPTOP)
        self.page.goto(f"/#/join/{gm.token}")
        self.page.get_by_role("link", name="House rules", exact=True).click()
        expect(self.verdict).to_contain_text("No errors.")

    def write(self, text):
        self.text.fill(text)
        self.visitor.settle()

    def pick(self, search, action):
        self.page.get_by_role("searchbox").fill(search)
        button(self.page, action).click()
        self.visitor.settle()

    def open_file(self, content):
        with self.page.expect_file_chooser() as chooser:
            button(self.draft, "Open a file").click()
        chooser.value.set_files({"name": "grim.yaml", "mimeType": "application/yaml", "buffer": content})

    def publish(self):
        button(self.draft, "Publish").click()
        button(self.dialog, "Publish").click()
        expect(self.dialog).to_contain_text(["is published."])
        self.visitor.settle()

    def confirm(self, verb="Move the campaign"):
        button(self.dialog, verb).click()
        expect(self.dialog).to_have_count(0)

    def caret_line(self):
        return self.text.evaluate("area => area.value.slice(0, area.selectionStart).split('\\n').length")


def row(within, name):
    return within.get_by_role("listitem", name=name, exact=True)


@pytest.fixture
def wrm(gm):
    gm.patch("/campaign", {"rulesets": {"wrm": "wrm@1.0.0"}})


@pytest.fixture
def desk(visitor, gm, wrm):
    return Desk(visitor, gm)


@pytest.fixture
def player(browser, server):
    with browser.new_context(base_url=server.url, viewport=PHONE) as context:
        player = Visitor(context.new_page(), server.url)
        yield player
        assert player.mishaps == []


def test_a_changed_number_reaches_a_players_open_sheet_and_goes_back(desk, gm, player):
    ana = gm.invite("Ana")
    grom = ana.character()
    player.page.goto(f"/#/join/{ana.token}")
    status = player.region("Status")
    expect(status.get_by_role("button", name="12 of 12")).to_be_visible()  # 6 + Warrior 6

    desk.pick("derived", "Change the procedure Derived values")
    desk.write(desk.text.input_value().replace("base_hp: 6", "base_hp: 10"))
    expect(row(desk.changes, "Derived values")).to_contain_text("Base HP6 → 10")
    desk.publish()
    expect(row(desk.dialog, "Grom")).to_contain_text("12 → 16")
    assert gm.get(f"/characters/{grom}")["ruleset"] == "wrm@1.0.0"
    desk.confirm()
    expect(status.get_by_role("button", name="of 16")).to_be_visible()
    expect(status).to_contain_text("Our house rules")
    assert gm.get("/campaign")["rulesets"] == {"wrm": "house@1.0.0"}

    desk.page.reload()
    button(desk.in_play, "Move back to wrm@1.0.0").click()
    expect(row(desk.dialog, "Grom")).to_contain_text("16 → 12")
    desk.confirm()
    expect(status.get_by_role("button", name="12 of 12")).to_be_visible()
    assert gm.get("/campaign")["rulesets"] == {"wrm": "wrm@1.0.0"}


def test_a_character_who_has_what_was_removed_blocks_the_move(desk, gm):
    grom = gm.character(sheet={"race": "orc"})
    gm.character("Ila")
    desk.pick("orc", "Remove the race Orc")
    expect(row(desk.changes, "Orc")).to_contain_text("Removed")
    desk.publish()
    expect(row(desk.dialog, "Grom")).to_contain_text("Blocks the move house@1.0.0 has no race 'orc'")
    expect(row(desk.dialog, "Ila")).to_contain_text("The sheet stays the same.")
    expect(button(desk.dialog, "Move the campaign")).to_be_disabled()

    gm.delete(f"/characters/{grom}")
    expect(row(desk.dialog, "Grom")).to_have_count(0)
    desk.confirm()
    expect(desk.in_play).to_contain_text("In play: house@1.0.0")


def test_errors_are_marked_at_their_lines_and_lead_there(desk):
    desk.write(HEAD + "\n" * 60 + "rules:\n  - op: change\n    id: wrm.weapon.axe\n    damge: 2d6\nnmae: Grim\n")
    expect(desk.errors).to_contain_text(["Line 67 Unknown field 'damge'. Did you mean 'damage'?", "Line 68"])
    desk.errors.first.get_by_role("button").click()
    expect(desk.text).to_be_focused()
    assert desk.caret_line() == 67

    mark = button(desk.draft, "Error on line 68")
    mark.click()
    assert desk.caret_line() == 68
    box = mark.bounding_box()
    desk.page.mouse.click(box["x"] + 200, box["y"] + box["height"] / 2)
    assert desk.caret_line() == 68, "the mark is level with its line"

    button(desk.draft, "Publish").click()
    expect(desk.text).to_be_focused()
    expect(desk.dialog).to_have_count(0)
    desk.write(TOUGH)
    expect(mark).to_have_count(0)
    expect(desk.verdict).to_have_text("No errors. grim@1.0.0 is ready to publish.")


@pytest.mark.parametrize(
    ("source", "status", "code", "line"),
    [
        (HEAD + "name: a\x07b\n", 422, "invalid_ruleset", 4),
        ('{\n\t"id": "grim",\n\t"version": "1",\n\t"extends": "wrm@1.0.0"\n}', 422, "invalid_ruleset", 3),
        ('{"id": "grim", "version": "1", "extends": "wrm@1.0.0"}', 422, "invalid_ruleset", None),
        ("version: 1.0.0\nid: quest\nextends: wrm@1.0.0\n", 409, "conflict", 2),
    ],
)
def test_errors_outside_the_rules_have_their_lines_too(gm, source, status, code, line):
    problem = refusal(gm.send("POST", "/rulesets?dry_run=true", {"source": source}), status, code)
    assert [fault.get("line") for fault in problem["errors"]] == [line]


@pytest.mark.parametrize("as_json", [False, True])
def test_the_next_version_starts_from_the_last_and_is_compared_with_it(visitor, gm, wrm, as_json):
    gm.post("/rulesets", yaml.safe_load(TOUGH) if as_json else {"source": TOUGH})
    desk = Desk(visitor, gm)
    assert yaml.safe_load(desk.text.input_value()) == yaml.safe_load(TOUGH) | {"version": "1.1.0"}
    desk.write(desk.text.input_value().replace("10", "8"))
    expect(desk.changes.locator("summary")).to_have_text(["Compared with grim@1.0.0", "Compared with wrm@1.0.0"])
    expect(desk.changes.locator(".shift")).to_have_text(["10 → 8", "6 → 8"])

    desk.write(desk.text.input_value().replace("1.1.0", "1.0.0"))
    expect(desk.errors).to_contain_text(["Line 2 version: grim@1.0.0 is published with other content."])
    button(desk.draft, "Make it 1.1.0").click()
    desk.publish()
    assert gm.get("/rulesets/grim")["versions"] == ["1.0.0", "1.1.0"]
    assert "version: 1.2.0\n" in desk.text.input_value()


@pytest.mark.parametrize(
    "layout",
    [
        "",
        "rules:\noptions:",
        "rules: []  # none yet\noptions: {}\n",
        "rules:\n- {op: remove, id: wrm.race.orc}\n\n# Close calls\noptions:\n    ritual_time: linear\nname: Grim\n",
        "options: {ritual_time: linear}\nrules: [\n  {op: remove, id: wrm.race.orc}]\n",
        "rules:\n  # - {op: change, id: wrm.weapon.axe}\n",
    ],
)
def test_a_rule_is_written_once_into_any_layout(desk, layout):
    desk.write(HEAD + layout)
    for _ in range(2):
        desk.pick("axe", "Change the weapon Axe")
        desk.pick("serious", "Change the option Serious wounds")
    desk.pick("axe", "Copy the weapon Axe")
    expect(desk.verdict).to_contain_text("No errors.")
    before, after = yaml.safe_load(HEAD + layout), yaml.safe_load(desk.text.input_value())
    assert after["options"] == (before.get("options") or {}) | {"serious_wounds": True}
    kept = [rule["id"] for rule in before.get("rules") or []]
    assert sorted(rule["id"] for rule in after["rules"]) == [*kept, "wrm.weapon.axe", "wrm.weapon.axe_2"]


def test_every_shipped_rule_means_the_same_once_it_is_written_in(desk, gm):
    write_all = """async (ref) => {
        const load = (name) => import(`/playground/js/${name}.js`);
        const { loadRuleset } = await load("library");
        const { changeOf } = await load("table/house-rules/entries");
        const { mappingLines } = await load("table/house-rules/yaml");
        const rules = (await loadRuleset(ref)).rules.map(changeOf);
        return mappingLines({ id: "same", version: "1.0.0", extends: ref, rules }).join("\\n");
    }"""
    for ref in SHIPPED:
        diff = gm.post("/rulesets/diff", {"source": desk.page.evaluate(write_all, ref)})
        assert {one["field"] for rule in diff["changed"] for one in rule["fields"]} == {"/origin"}, ref


def test_a_draft_outlives_a_reload_and_is_not_replaced_unasked(desk):
    desk.write(TOUGH + "unfinished: [")
    desk.page.reload()
    expect(desk.text).to_have_value(TOUGH + "unfinished: [")
    desk.open_file(HEAD.encode())
    button(desk.dialog, "Cancel").click()
    with desk.page.expect_download() as download:
        button(desk.draft, "Save a file").click()
    assert download.value.suggested_filename == "grim-1.0.0.yaml"
    assert download.value.path().read_text() == TOUGH + "unfinished: ["
    desk.open_file(HEAD.encode())
    expect(desk.text).to_have_value(HEAD)


def test_a_file_reads_the_same_however_it_was_saved(desk):
    for content in (
        ACCENTED.encode(),
        ACCENTED.replace("\n", "\r\n").encode("utf-8-sig"),
        ACCENTED.replace("\n", "\r").encode(),
        ACCENTED.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + ACCENTED).encode("utf-16-be"),
        json.dumps(yaml.safe_load(ACCENTED), indent="\t").encode(),
    ):
        desk.open_file(HEAD.encode())
        expect(desk.changes).to_contain_text("No rule differs.")
        desk.open_file(content)
        expect(desk.changes).to_contain_text("Axe → Hache d\u2019été")


def test_a_file_that_cannot_be_read_says_where_and_why(desk):
    start = desk.text.input_value()
    for encoding, line in (("cp1252", 7), ("utf-16-le", 1)):
        desk.open_file(ACCENTED.encode(encoding))
        expect(desk.page.locator(".toast")).to_contain_text(f"Line {line} of grim.yaml is not UTF-8 text.")
        expect(desk.text).to_have_value(start)
    desk.open_file(TOUGH.replace("  ", "\t").encode())
    expect(desk.errors).to_contain_text(["Line 5"])
    expect(desk.errors).to_contain_text(["Indent with spaces, not tabs."])
    desk.open_file((HEAD + f"# {'x' * 1000}\n" * 2200).encode())
    expect(desk.errors).to_contain_text(["2,097,152 bytes"])


def test_a_whole_game_is_published_and_played(desk, gm):
    desk.open_file((ROOT / "docs/examples/lantern.yaml").read_bytes())
    expect(desk.changes).to_contain_text("A new game, Lantern.")
    desk.publish()
    desk.confirm("Add it to the campaign")
    assert gm.get("/campaign")["rulesets"] == {"wrm": "wrm@1.0.0", "lantern": "lantern@1.0.0"}

    wren = gm.character("Wren", {"brawn": 4}, "lantern")
    desk.write(desk.text.input_value().replace("3 + brawn", "1 + brawn"))
    expect(row(desk.changes, "The game's definition")).to_contain_text("3 + brawn → 1 + brawn")
    desk.publish()
    desk.confirm()
    assert gm.sheet(wren)["health"] == 5


def test_a_campaign_with_no_game_starts_from_one_that_works(visitor, gm):
    desk = Desk(visitor, gm)
    desk.publish()
    desk.confirm("Add it to the campaign")
    hero = gm.character("Wren", {}, "mygame")
    assert gm.commit("mygame/strike", [3, 3], attacker="npc:thug", target=hero)["outcome"] == {"hit": True}
    assert gm.sheet(hero)["health"] == 5  # 6 + Might 1, less 2

    button(desk.draft, "Start over").click()
    field(desk.dialog, "Start from").select_option(label="New house rules for My game (mygame@1.0.0)")
    desk.confirm("Start")
    desk.pick("thug", "Copy the npc Thug")
    expect(row(desk.changes, "Thug 2")).to_contain_text("Added")


def test_a_variant_of_a_game_is_published_as_a_new_one(desk, gm):
    desk.write("id: barrow\nversion: 1.0.0\nextends: cairn@1.0.0\ndefine: {starting_money: 5}\n")
    expect(desk.changes).to_contain_text("A new game, barrow.")
    desk.publish()
    assert gm.get("/rulesets/barrow")["game"] == "barrow"


def test_it_is_written_and_published_by_keyboard_alone(desk, gm):
    keyboard = desk.page.keyboard
    desk.page.get_by_role("searchbox").focus()
    keyboard.type("orc race")
    keyboard.press("Tab")
    keyboard.press("Tab")
    start = desk.text.input_value()
    keyboard.press("Enter")
    expect(desk.text).to_be_focused()
    assert "op: change" in desk.text.input_value()
    keyboard.press("ControlOrMeta+z")
    expect(desk.text).to_have_value(start)

    keyboard.press("ControlOrMeta+End")
    keyboard.type("rules:\n  - op: remove\nid: wrm.race.orc")
    expect(desk.text).to_have_value(start + "rules:\n  - op: remove\n    id: wrm.race.orc")
    desk.visitor.settle()
    keyboard.press("Tab")
    expect(button(desk.draft, "Publish")).to_be_focused()
    keyboard.press("Enter")
    expect(button(desk.dialog, "Publish")).to_be_focused()
    keyboard.press("Enter")
    expect(button(desk.dialog, "Move the campaign")).to_be_enabled()
    expect(field(desk.dialog, "Move to")).to_be_focused()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(desk.in_play).to_contain_text("In play: house@1.0.0")
    expect(button(desk.draft, "Publish")).to_be_focused()


def test_long_text_and_markup_stay_text_and_fit_a_phone(desk, gm):
    name = "<img src=x>" + "W" * 80
    gm.character(name)
    desk.page.set_viewport_size(PHONE)
    desk.write(HEAD + f"{name}: 1\n")
    expect(desk.errors).to_contain_text(["<img src=x>"])
    assert not desk.visitor.spills_sideways()
    desk.write(TOUGH.replace("grim", "g" * 50) + f"  - {{op: change, id: wrm.weapon.axe, name: {name}}}\n")
    expect(row(desk.changes, name)).to_contain_text(name)
    desk.publish()
    expect(row(desk.dialog, name)).to_contain_text(name)
    assert desk.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    assert not desk.visitor.spills_sideways()


def test_a_check_that_cannot_be_made_says_so_and_is_tried_again(desk):
    desk.page.route("**/v1/rulesets?dry_run=true", lambda route: route.fulfill(status=429), times=1)
    desk.write(TOUGH)
    expect(desk.verdict).to_contain_text("Not checked.")
    button(desk.verdict, "Try again").click()
    expect(desk.verdict).to_have_text("No errors. grim@1.0.0 is ready to publish.")
