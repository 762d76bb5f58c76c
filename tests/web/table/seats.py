"""Someone at the Table, who knows only what its pages show."""

import re

from playwright.sync_api import expect

from tests.web.visitor import Visitor, button, field

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}


class Seat(Visitor):
    def __init__(self, page, origin):
        super().__init__(page, origin)
        self.fight, self.status, self.moves = map(self.region, ("Fight", "Status", "Moves"))
        self.entries = page.locator(".log .entry-card")
        self.connection = page.locator(".connection")

    def _heard(self, message):
        is_busy = "status of 503" in message.text and message.location["url"].endswith("/odds")
        if not is_busy and "net::ERR_" not in message.text:  # tests cut the connection
            super()._heard(message)

    def join(self, token):
        self.page.goto(f"/#/join/{token}")
        expect(self.page.get_by_role("navigation", name="Table")).to_be_visible()
        self.settle()
        return self

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def press(self, name):
        button(self.page, name).click()

    def answer(self, verb, **typed):
        """Fill in the open dialog, and press the button that closes it."""
        for label, text in typed.items():
            field(self.dialog, label.replace("_", " ").capitalize()).fill(text)
        button(self.dialog, verb).click()
        expect(self.dialog.filter(has=button(self.page, verb))).to_have_count(0)

    def lose_the_answer_to(self, path):
        """Once. The request gets through."""

        def lose(route):
            route.fetch()
            route.abort()

        self.page.route(path, lose, times=1)

    def roll(self, notation):
        field(self.page, "Dice to roll").fill(notation)
        self.press("Roll dice")

    def look_at(self, name):
        self.page.locator(".party").get_by_role("link", name=name, exact=True).click()
        expect(self.status.get_by_role("heading", name=name, exact=True)).to_be_visible()

    def make_character(self, name, ready_made):
        self.press(ready_made)
        self.settle()
        field(self.page, "Name").fill(name)
        self.press("Bring to the table")
        expect(self.status.get_by_role("heading", name=name)).to_be_visible()

    def combatant(self, name):
        """It may be on another pane."""
        return self.page.locator(".fight .people > li").filter(has=self.page.get_by_text(name, exact=True))

    def health(self, name):
        return self.page.locator(".party .people > li").filter(has_text=name).locator(".figure b")

    def entry(self, text):
        return self.entries.filter(has=self.page.locator(".summary", has_text=text))

    def move(self, label):
        return self.moves.locator("button.move").filter(has=self.page.get_by_text(label, exact=True))

    def attack(self):
        """With the first weapon that can be used. Gives the service's answer."""
        self.settle()
        self.moves.get_by_role("group", name="Attacks").locator("button:not([aria-disabled])").first.click()
        launch = self.dialog.get_by_role("button", name=re.compile("^(Roll|Do it)$"))
        with self.page.expect_response(lambda one: '"commit":true' in (one.request.post_data or "")) as caught:
            launch.click()
        assert caught.value.ok, caught.value.text()
        expect(launch).to_have_count(0)
        return caught.value.json()
