"""Fixtures. With TEST_POSTGRES set to a server's URL, whatever uses `database_url` has a repeat marked `postgres`."""

import os
import secrets
from collections import Counter

import pytest
import sqlalchemy
from fastapi.testclient import TestClient

pytest.register_assert_rewrite("tests.cases.runner", "tests.clients", "tests.playing", "tests.servers")

from app.main import create_app  # noqa: E402
from app.settings import Settings  # noqa: E402
from tests.clients import Member  # noqa: E402
from tests.playing import library  # noqa: E402

POSTGRES = os.environ.get("TEST_POSTGRES")


def pytest_terminal_summary(terminalreporter):
    """A test that passes over one of its checks says so, with `record_property("not checked", what)`."""
    passed = terminalreporter.getreports("passed")
    skips = [(what, one.nodeid) for one in passed for name, what in one.user_properties if name == "not checked"]
    for what, count in Counter(what for what, _ in skips).items():
        terminalreporter.write_line(f"Not checked, {count} times: {what}. Add -v for a list.", yellow=True)
        if terminalreporter.verbosity > 0:
            terminalreporter.write_line("\n".join(f"  {test}" for one, test in sorted(skips) if one == what))


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_outside():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("REFEREE_")]:
            patch.delenv(name)
        yield


def app_client(database_url, **settings):
    settings = Settings(**{"database_url": database_url, "rate_limit": None, "access_log": False, **settings})
    return TestClient(create_app(settings, None if settings.rulesets else library()))


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """The app in process, on SQLite, shared by the tests that do not depend on the database."""
    with app_client(f"sqlite:///{tmp_path_factory.mktemp('shared') / 'referee.db'}") as client:
        yield client


ON_POSTGRES = [pytest.param("postgres", marks=pytest.mark.postgres)] if POSTGRES else []
DATABASES = ["sqlite", *ON_POSTGRES]


def _new_database(kind, tmp_path_factory):
    if kind == "sqlite":
        yield f"sqlite:///{tmp_path_factory.mktemp('database') / 'referee.db'}"
        return
    url, name = sqlalchemy.make_url(Settings(database_url=POSTGRES).database_url), f"test_{secrets.token_hex(6)}"
    engine = sqlalchemy.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sqlalchemy.NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    yield url.set(database=name).render_as_string(hide_password=False)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path_factory):
    """An empty database of each kind."""
    yield from _new_database(request.param, tmp_path_factory)


@pytest.fixture(scope="session", params=DATABASES)
def stored(request, tmp_path_factory):
    """The app in process, on each kind of database. Tests keep apart by campaign."""
    for url in _new_database(request.param, tmp_path_factory):
        with app_client(url) as client:
            yield client


@pytest.fixture
def gm(stored):
    return Member.founding(stored)


@pytest.fixture
def player(gm):
    return gm.invite("Player one")
