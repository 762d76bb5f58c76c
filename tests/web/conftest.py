"""A real server and the system's Chromium. Set CHROMIUM to its path if it is not on the PATH."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.clients import Member
from tests.servers import serving
from tests.web.visitor import PATIENCE_MS, Visitor

_NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("playground")) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    assert path, "Install Chromium, or set CHROMIUM to its path."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visitor(browser, server):
    """Any test fails if its page throws, breaks the Content-Security-Policy or asks another host for anything."""
    with browser.new_context(base_url=server.url, viewport={"width": 1440, "height": 900}) as context:
        visitor = Visitor(context.new_page(), server.url)
        yield visitor
        assert visitor.mishaps == []


@pytest.fixture
def gm(server):
    return Member.founding(server.client)
