"""The client that `make sdk-typescript-fetch` generated. It rebuilds each body field by field, so it can lose some."""

import json

import pytest

from app.games import GAMES
from tests.packaging.shell import run
from tests.sdk.fight import FIGHT
from tests.servers import ROOT

pytestmark = pytest.mark.sdk

FOLDER = ROOT / "openapi/typescript"
# Reads each body as its type, sends it, and prints what went over the wire and what was made of the answer.
_SEND = """
import * as client from "./dist/fetch/client/index.js";

const [basePath, accessToken, calls] = process.argv.slice(1);
const lower = (name) => name[0].toLowerCase() + name.slice(1);
for (const { api, operation, takes, gives, body } of JSON.parse(calls)) {
  const seen = {};
  async function post({ init, response }) {
    Object.assign(seen, { sent: JSON.parse(init.body), answered: await response.json() });
    if (!response.ok) throw new Error(`${operation}: ${JSON.stringify(seen)}`);
  }
  const routes = new client[`${api}Api`](new client.Configuration({ basePath, accessToken, middleware: [{ post }] }));
  const answer = await routes[lower(operation)]({ [lower(takes)]: client[`${takes}FromJSON`](body) });
  console.log(JSON.stringify({ ...seen, parsed: client[`${gives}ToJSON`](answer) }));
}
"""


@pytest.fixture(scope="module", autouse=True)
def compiled():
    run(["node_modules/.bin/tsc", "--project", "fetch"], FOLDER)


@pytest.fixture
def send(published, server, token):
    """Sends pairs of an operation and a body, and gives what the client sent, was answered and parsed."""

    def type_of(message):
        return message["content"]["application/json"]["schema"].get("$ref", "").rpartition("/")[2]

    def described(name, body):
        operation, title = published[name], name.title().replace("_", "")
        return {
            "api": operation["tags"][0].title(),
            "operation": title,
            "takes": type_of(operation["requestBody"]) or f"{title}Request",
            "gives": type_of(operation["responses"][min(operation["responses"])]),
            "body": body,
        }

    def send(*calls):
        arguments = [server.url, token, json.dumps([described(*call) for call in calls])]
        printed = run(["node", "--input-type=module", "--eval", _SEND, *arguments], FOLDER)
        seen = [json.loads(line) for line in printed.splitlines()]
        assert [one["sent"] for one in seen] == [body for _, body in calls]
        return seen

    return send


def test_the_example_plays_its_fight(server, token):
    assert run(["node", "dist/fetch/fight.js", server.url, token], FOLDER) == FIGHT


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_each_action_is_sent_and_read_whole(game, send):
    for seen in send(*((f"{game.id}_{action.name}", action.example) for action in game.actions)):
        assert seen["parsed"] == seen["answered"]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_stored_sheet_is_read_whole_and_can_be_sent_back(game, published, send):
    example = published[f"{game.id}_validate"]["requestBody"]["content"]["application/json"]["example"]
    new = {"name": "Grom", "game": game.id}
    [created] = send(("create_character", new | {"sheet": example["sheet"] | {"game": game.id}}))
    stored = created["answered"]["sheet"]
    _, fight = send(
        ("create_character", new | {"sheet": stored}),
        ("create_encounter", new | {"combatants": [{"actor": stored}, {"actor": created["answered"]["id"]}]}),
    )
    assert created["parsed"]["sheet"] == stored
    assert len(fight["parsed"]["combatants"]) == 2


def test_gear_is_sent_by_name_or_written_out(send):
    weapons = ["knife", {"name": "Bone club", "stagger": True, "die": "d6"}]
    [created] = send(
        ("create_character", {"name": "Grom", "game": "modos", "sheet": {"game": "modos", "weapons": weapons}})
    )
    named, written = created["parsed"]["sheet"]["weapons"]
    assert (named, written["name"]) == ("knife", "Bone club")


def test_a_ruleset_is_published_as_a_document_or_as_text(published, send):
    document = published["publish_ruleset"]["requestBody"]["content"]["application/json"]["example"]
    text = {"source": json.dumps(document | {"version": "1.1.0"})}
    answers = send(("publish_ruleset", document), ("publish_ruleset", text))
    assert [one["parsed"]["version"] for one in answers] == ["1.0.0", "1.1.0"]
