"""The `referee` command, as an operator meets it."""

import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from app.common import limits
from tests.clients import Member, refusal
from tests.servers import referee, serving

pytestmark = pytest.mark.slow
BROKEN = """\
id: grim
version: 1.0.0
extends: wrm@1.0.0
rules:
  - {id: wrm.race.gnome, kind: race, name: Gnome, grants: [tinkrer]}
"""


def one_line(done):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"rate_limit": "fast"}, "REFEREE_RATE_LIMIT: write a rate such as"),
        ({"database_url": "mysql://root:hunter2@db/referee"}, "REFEREE_DATABASE_URL: write sqlite:///"),
        ({"database_url": "postgresql://root:hunter2@localhost:port/referee"}, "REFEREE_DATABASE_URL: write"),
        ({"databse_url": "x"}, "Did you mean REFEREE_DATABASE_URL?"),
        ({"database_url": "sqlite:///pyproject.toml/referee.db"}, "Cannot use the database"),
        ({"trusted_proxies": "nginx"}, "REFEREE_TRUSTED_PROXIES"),
    ],
)
def test_a_bad_setting_is_one_clear_line(settings, says):
    line = one_line(referee("serve", "--port", 0, **settings))
    assert says in line
    assert "hunter2" not in line


def test_a_taken_port_is_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in one_line(referee("serve", "--port", taken.getsockname()[1]))


def test_a_broken_ruleset_names_its_file_line_and_field(tmp_path):
    file = tmp_path / "grim.yaml"
    file.write_text(BROKEN)
    for done in (referee("ruleset", "check", file), referee("serve", "--port", 0, rulesets=tmp_path)):
        assert one_line(done).startswith(f"{file}:5: /rules/0/grants/0: ")
        assert "Did you mean 'tinkerer'?" in done.stderr
    file.write_text(BROKEN.replace("tinkrer", "tinkerer"))
    assert referee("ruleset", "check", tmp_path).stdout.startswith("grim@1.0.0 is sound")


def test_a_campaign_is_created_recovered_imported_and_backed_up_while_serving(database_url, tmp_path):
    def run(*arguments):
        done = referee(*arguments, database_url=database_url)
        assert done.returncode == 0, done.stderr
        return done.stdout

    created = json.loads(run("campaign", "create", "The Sunken Keep"))
    with serving(tmp_path, database_url=database_url, signup="closed") as server:
        lost = Member(server.client, created["token"], created["member"])
        grom = lost.character()
        gm = Member(server.client, json.loads(run("campaign", "recover", created["id"]))["token"], lost.id)
        refusal(lost.send("GET", "/campaign"), 401, "unauthenticated")
        (tmp_path / "export.json").write_text(json.dumps(gm.get("/campaign/export")))
        copy = json.loads(run("campaign", "import", tmp_path / "export.json"))
        assert run("campaign", "list") == f"{created['id']} The Sunken Keep\n{copy['id']} The Sunken Keep\n"
        run("backup", tmp_path / "backup")
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(tmp_path / "backup")) as backup:
            assert backup.execute("SELECT id FROM characters").fetchall() == [(grom,)] * 2
    else:
        assert (
            subprocess.check_output(["pg_restore", "-f-", "-tcharacters", tmp_path / "backup"], text=True).count(grom)
            == 2
        )
    assert "exists" in one_line(referee("backup", tmp_path / "backup", database_url=database_url))


@pytest.mark.parametrize(("proxies", "statuses"), [("127.0.0.1", [200, 429, 200]), ("192.0.2.1", [200, 429, 429])])
def test_only_a_trusted_proxy_can_name_the_client(tmp_path, proxies, statuses):
    with serving(tmp_path, rate_limit="1/day", trusted_proxies=proxies) as server:
        chains = ["198.51.100.1", "203.0.113.9, 198.51.100.1", "198.51.100.2"]
        assert [
            server.client.get("/v1/rulesets", headers={"X-Forwarded-For": one}).status_code for one in chains
        ] == statuses


@pytest.mark.parametrize("chunked", [True, False])
def test_a_large_body_is_refused_before_it_is_all_sent(tmp_path, chunked):
    size = limits.BODY_BYTES + 1
    rest = (
        b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (size, b" " * size)
        if chunked
        else b"Content-Length: 9999999999\r\n\r\n"
    )
    with (
        serving(tmp_path) as server,
        socket.create_connection(("127.0.0.1", server.client.base_url.port), 60) as connection,
    ):
        connection.sendall(b"POST /v1/roll HTTP/1.1\r\nHost: referee\r\n" + rest)
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_the_files_that_macos_leaves_in_a_rulesets_folder_are_skipped(tmp_path):
    (tmp_path / "grim").mkdir()
    (tmp_path / "grim/ruleset.yaml").write_text(BROKEN.replace("tinkrer", "tinkerer"))
    for name in ("grim/._ruleset.yaml", "._other.yaml"):
        (tmp_path / name).write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff")
    assert referee("ruleset", "check", tmp_path).stdout.startswith("grim@1.0.0 is sound")


def test_a_name_is_printed_on_a_console_that_lacks_its_letters(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/referee.db"
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert json.loads(referee("campaign", "create", "迷宮", database_url=url).stdout)["token"]
    assert referee("campaign", "list", database_url=url).stdout.endswith(" \\u8ff7\\u5bae\n")


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder")
def test_a_data_folder_may_have_any_name(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "a%20b?c"))
    referee("campaign", "create", "The Sunken Keep")
    assert [one.relative_to(tmp_path).as_posix() for one in tmp_path.rglob("*.db")] == ["a%20b?c/referee/referee.db"]
    assert [one.name for one in tmp_path.iterdir()] == ["a%20b?c"]
