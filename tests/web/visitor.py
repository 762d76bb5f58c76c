"""Using the playground as a person does: by the roles and names that a screen reader would give."""

from playwright.sync_api import expect

PATIENCE_MS = 30_000


def group(within, *names):
    for name in names:
        within = within.get_by_role("group", name=name, exact=True)
    return within


def field(within, name):
    """The visible input or pick-list of this name."""
    return within.get_by_label(name, exact=True).and_(within.locator("input:visible, select:visible"))


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def unfold(within):
    """Open the fields that this record, and not one inside it, keeps folded."""
    within.locator("summary").last.click()


def fault_of(input_):
    expect(input_).to_have_attribute("aria-invalid", "true")
    return input_.page.locator(f"#{input_.get_attribute('aria-errormessage')}")


class Visitor:
    def __init__(self, page, origin):
        self.page, self.mishaps = page, []
        self.form = page.locator("form.request")
        self.result, self.odds, self.curl = map(self.region, ("Result", "Odds", "As curl"))
        self.dialog = page.get_by_role("dialog")
        page.set_default_timeout(PATIENCE_MS)
        page.emulate_media(reduced_motion="reduce")
        page.on("pageerror", lambda error: self.mishaps.append(error.stack))
        page.on("console", self._heard)
        page.on("request", lambda request: request.url.startswith(origin) or self.mishaps.append(request.url))

    def _heard(self, message):
        is_refusal = "/v1/" in message.location["url"] and "status of 4" in message.text
        if message.type == "error" and not is_refusal:
            self.mishaps.append(f"{message.text} {message.location['url']}")

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(f"/#/{address}")
        self.settle()

    def follow(self, link):
        target = self.page.get_by_role("link", name=link, exact=True)
        target.click()
        expect(target).to_have_attribute("aria-current", "page")
        self.settle()

    def settle(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def use_token(self, token):
        self.page.locator("#campaign").click()
        field(self.dialog, "Join link or token").fill(token)
        with self.page.expect_event("load"):
            button(self.dialog, "Use this token").click()
        self.settle()

    def use_dice(self, source, **typed):
        self.form.get_by_role("radio", name=source).check()
        for name, text in typed.items():
            field(self.form, name.title()).fill(text)

    def submit(self):
        """Press Roll or Resolve, and give the API's response."""
        with self.page.expect_response(lambda one: one.request.method == "POST" and "/odds" not in one.url) as caught:
            self.form.locator("button.primary").click()
        self.settle()
        return caught.value

    def sent(self):
        """Submit the form, which must succeed, and give the body that it sent."""
        response = self.submit()
        assert response.ok, response.text()
        return response.request.post_data_json

    def spills_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
