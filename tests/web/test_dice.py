"""Rolling notation: the three sources of dice, and the chart."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, fault_of, field, group, unfold

pytestmark = pytest.mark.browser


def roll(visitor, notation):
    visitor.open("dice")
    field(visitor.form, "Notation").fill(notation)
    visitor.settle()


def dice_shown(visitor):
    return [die.get_attribute("aria-label") for die in visitor.result.get_by_role("img").all()]


@pytest.mark.parametrize(
    ("notation", "faces", "dice", "total"),
    [
        ("4d6kh3+2", "5, 1 4 6", ["d6: 5", "d6: 1, dropped", "d6: 4", "d6: 6"], "17"),
        ("1d6!+1d20", "6 2 13", ["d6: 6, exploded", "d6: 2", "d20: 13"], "21"),
        ("3dF", "1 3 3", ["dF: \N{MINUS SIGN}", "dF: +", "dF: +"], "1"),
    ],
)
def test_every_die_is_shown_as_it_fell(visitor, notation, faces, dice, total):
    roll(visitor, notation)
    visitor.use_dice("My own", faces=faces)
    visitor.submit()
    assert dice_shown(visitor) == dice
    expect(visitor.result.locator(".total")).to_have_text(total)


def test_random_dice_are_the_default(visitor):
    visitor.open("dice")
    assert visitor.sent() == {"notation": "4d6kh3+2"}


def test_a_seed_gives_the_dice_that_it_gives_any_client(visitor, server):
    roll(visitor, "5d20")
    visitor.use_dice("Seeded", seed="ford")
    visitor.submit()
    faces = server.client.post("/v1/roll", json={"notation": "5d20", "dice": {"seed": "ford"}}).json()["faces"]
    assert dice_shown(visitor) == [f"d20: {face}" for face in faces]


def test_own_dice_are_asked_for_one_at_a_time(visitor):
    roll(visitor, "1d8+1d100")
    visitor.use_dice("My own")
    visitor.submit()
    expect(visitor.result).to_contain_text("Roll a d8")
    button(visitor.result, "7").click()
    field(visitor.result, "Face").fill("42")
    visitor.page.keyboard.press("Enter")
    expect(visitor.result.locator(".total")).to_have_text("49")


def test_a_second_roll_asks_for_new_dice(visitor):
    roll(visitor, "1d6")
    visitor.use_dice("My own")
    for face in "35":
        visitor.submit()
        button(visitor.result, face).click()
        expect(visitor.result.locator(".total")).to_have_text(face)


def test_an_edit_withdraws_the_question_and_its_answers(visitor):
    roll(visitor, "2d6")
    visitor.use_dice("My own")
    visitor.submit()
    button(visitor.result, "4").click()
    visitor.settle()
    field(visitor.form, "Notation").fill("1d8")
    expect(visitor.result).to_have_text("The dice will land here.")
    assert visitor.submit().request.post_data_json["dice"] == {"faces": []}


def test_a_double_click_on_a_face_is_one_die(visitor):
    roll(visitor, "3d6")
    visitor.use_dice("My own")
    visitor.submit()
    face = button(visitor.result, "4").bounding_box()
    visitor.page.mouse.move(face["x"] + 10, face["y"] + 10)
    for count in (1, 2):  # the next question is up before the second click lands
        visitor.page.mouse.down(click_count=count)
        visitor.page.mouse.up(click_count=count)
        visitor.settle()
    expect(field(visitor.form, "Faces")).to_have_value("4")


def test_a_question_says_whose_die_it_is_and_that_a_6_exploded(visitor):
    visitor.open("play/wrm/check")
    unfold(group(visitor.form, "Actor"))
    field(visitor.form, "Name").fill("Mira")
    visitor.use_dice("My own")
    visitor.submit()
    expect(visitor.result).to_contain_text("Mira: roll a d6")
    button(visitor.result, "6").click()
    expect(visitor.result).to_contain_text("The 6 exploded. Mira: roll another d6")


def test_a_fate_die_is_asked_for_by_its_own_faces(visitor):
    roll(visitor, "1dF")
    visitor.use_dice("My own")
    visitor.submit()
    button(visitor.result, "\N{MINUS SIGN}").click()
    expect(visitor.result.locator(".total")).to_have_text("-1")


@pytest.mark.parametrize(
    ("notation", "faces", "signs"),
    [
        ("4d6kh3+2", "5 1 4 6", ["+2"]),
        ("10-1d4", "3", ["10\N{MINUS SIGN}"]),
        ("(1d6+1d8)*2", "3 4", ["(", "+", ")\N{MULTIPLICATION SIGN}2"]),
        ("1d6[fire 2d4]+1", "3", ["+1"]),
        ("61d6+5", "1 " * 61, ["+5"]),
    ],
)
def test_the_tray_has_all_that_makes_up_the_total(visitor, notation, faces, signs):
    roll(visitor, notation)
    visitor.use_dice("My own", faces=faces)
    visitor.submit()
    expect(visitor.result.locator(".modifier")).to_have_text(signs)


@pytest.mark.parametrize(("notation", "last"), [("1d100", "97 to 100: 4%"), ("1d101", "100 to 101: 2%")])
def test_the_last_column_ends_at_the_highest_total(visitor, notation, last):
    roll(visitor, notation)
    visitor.odds.locator(".columns > span").last.hover()
    expect(visitor.odds).to_contain_text(last)


@pytest.mark.parametrize(("faces", "fault"), [("9", "no 9"), ("2 3", "Only 1 of the 2"), ("six", "integer")])
def test_a_bad_face_is_marked_until_it_is_mended(visitor, faces, fault):
    roll(visitor, "1d6")
    visitor.use_dice("My own", faces=faces)
    visitor.submit()
    expect(fault_of(field(visitor.form, "Faces"))).to_contain_text(fault)
    field(visitor.form, "Faces").fill("2")
    visitor.sent()
    expect(visitor.form.locator(".fault, [aria-invalid]")).to_have_count(0)


def test_the_chart_is_read_with_the_arrow_keys(visitor):
    roll(visitor, "2d6")
    chart = visitor.odds.get_by_role("figure", name="Total")
    expect(chart).to_contain_text("mean 7")
    for _ in range(2, 8):
        chart.get_by_role("application").press("ArrowRight")
    expect(chart).to_contain_text("7: 16.7% · at least: 58.3%")  # 6 and 21 of 36


def test_a_wide_chart_gathers_its_totals_into_columns(visitor):
    roll(visitor, "1d96")
    visitor.odds.get_by_role("application").press("ArrowRight")
    expect(visitor.odds).to_contain_text("1 to 2: 2.1% · at least: 100%")


def test_a_slow_answer_never_replaces_a_newer_one(visitor):
    visitor.open("dice")
    page, held = visitor.page, []
    page.route("**/odds", lambda route: held.append(route), times=1)
    with page.expect_request("**/odds"):
        field(visitor.form, "Notation").fill("1d4")
    field(visitor.form, "Notation").fill("1d20")
    expect(visitor.odds).to_contain_text("mean 10.5")
    with page.expect_request_finished():
        held[0].continue_()
    visitor.submit()
    expect(visitor.odds).to_contain_text("mean 10.5")


def test_a_service_that_is_down_is_reported(visitor):
    visitor.open("dice")
    visitor.page.route("**/v1/roll", lambda route: route.abort())
    button(visitor.form, "Roll").click()
    expect(visitor.result).to_have_text("The service cannot be reached.")
    assert "ERR_FAILED" in visitor.mishaps.pop()
    visitor.page.unroute("**/v1/roll")
    field(visitor.form, "Notation").fill("1d6")
    expect(visitor.result).to_have_text("The dice will land here.")


def test_odds_that_were_lost_can_be_asked_for_again(visitor):
    visitor.open("dice")
    visitor.page.route("**/odds", lambda route: route.abort(), times=1)
    field(visitor.form, "Notation").fill("1d20")
    button(visitor.odds, "Try again").press("Enter")
    expect(visitor.odds).to_contain_text("mean 10.5")
    assert "ERR_FAILED" in visitor.mishaps.pop()
