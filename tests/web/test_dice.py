"""Rolling notation: the three sources of dice, and the chart."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, fault_of, field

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
    expect(field(visitor.form, "Faces")).to_have_value("7 42")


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
