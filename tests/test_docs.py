"""The examples in the docs work.

An `http` block is sent, and the `json` block right after it must be part of the answer. There, `"<name>"` takes the
answer's value, which later blocks can use.
"""

import json
import re
import shutil
import subprocess

import pytest

from app.cases import narrowed
from app.discord.settings import DiscordSettings
from app.engine.rulesets.yaml_text import parse_yaml
from app.settings import PREFIX, Settings
from tests.clients import Member
from tests.playing import library
from tests.servers import ROOT, serving

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXCHANGE = re.compile(r"```http\n(.*?)```(?:\s*```json\n(.*?)```)?", re.DOTALL)


def pages(containing):
    found = [page for page in PAGES if containing in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", found, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def agreed(actual, expected, names):
    """`expected`, with its names filled in and its fractions allowed their rounding."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: agreed(actual.get(key), value, names) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return [agreed(one, other, names) for one, other in zip(actual, expected, strict=True)]
    if isinstance(expected, str) and re.fullmatch(r"<\w+>", expected):
        return names.setdefault(expected, actual)
    return pytest.approx(expected, abs=1e-4) if isinstance(expected, float) else expected


@pages("```http")
def test_requests_get_the_answers_shown(client, page):
    names = {}
    if page.name == "your-own-game.md":  # it publishes with curl
        gm = Member.founding(client)
        names["<gm>"] = gm.token
        gm.post("/rulesets", {"source": blocks(page, "yaml")[0]})
    for request, shown in EXCHANGE.findall(page.read_text("utf-8")):
        head, _, body = re.sub(r"<\w+>", lambda name: names.get(name[0], name[0]), request).strip().partition("\n\n")
        first, *headers = head.splitlines()
        response = client.request(*first.split(), headers=dict(line.split(": ") for line in headers), content=body)
        expected = json.loads(shown or "{}")
        assert response.is_success or "code" in expected, (request, response.text)
        if expected:
            assert narrowed(response.json(), expected) == agreed(response.json(), expected, names), request


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_readmes_commands_work_and_the_wound_outlives_a_restart(tmp_path):
    readme, rules = ROOT / "README.md", ROOT / "docs/house-rules.md"
    (tmp_path / "grim.yaml").write_text(blocks(rules, "yaml")[0])

    def run(script):
        script = script.replace("localhost:8000", server.url).replace("curl ", "curl --noproxy '*' -w '\\n' ")
        output = subprocess.run(["sh", "-ec", script], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    with serving(tmp_path) as server:
        script = "".join(block for block in blocks(readme, "sh") + blocks(rules, "sh") if "curl" in block)
        *answers, grom, published, token = run(script + 'echo "\\"$TOKEN\\""')
    shown = json.loads(blocks(readme, "json")[0])
    assert narrowed(answers[0], shown) == shown
    assert [answer["ruleset"][:3] for answer in answers] == ["wrm", "wrm", "mod", "wrm", "wrm", "wrm"]
    assert (grom["sheet"]["hp"], published["ref"]) == (8, "grim@1.0.0")
    with serving(tmp_path) as server:
        assert (
            server.client.get(f"/v1/characters/{grom['id']}", headers={"Authorization": f"Bearer {token}"}).json()
            == grom
        )


@pages("\nextends:")
def test_rulesets_shown_are_sound(page):
    assert [library().compose(parse_yaml(block).data) for block in blocks(page, "yaml") if "\nextends:" in block]


@pages("](")
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = target.partition("#")
        file = page.parent / path if path else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], target


def test_every_setting_is_documented():
    documented = set(re.findall(rf"{PREFIX}(\w+)", (ROOT / "docs/deployment.md").read_text("utf-8")))
    assert documented == {name.upper() for name in Settings.model_fields}
    documented = set(re.findall(rf"{PREFIX}DISCORD_(\w+)", (ROOT / "docs/discord.md").read_text("utf-8")))
    assert documented == {name.upper() for name in DiscordSettings.model_fields}
