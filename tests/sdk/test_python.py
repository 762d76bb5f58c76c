"""The Python client that `make sdk` generated."""

import json
import re
import sys
from importlib import import_module

import pytest

from app.games import GAMES
from tests.packaging.shell import run
from tests.playing import library
from tests.sdk.fight import FIGHT
from tests.servers import ROOT

pytestmark = pytest.mark.sdk

FOLDER = ROOT / "openapi/python"
CLIENT = FOLDER / "referee-client"
ACTIONS = {f"{game.id}_{action.name}": action for game in GAMES for action in game.actions}
each_game = pytest.mark.parametrize("game", [game.id for game in GAMES])


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """A new environment with the client installed."""
    folder = tmp_path_factory.mktemp("environment")
    run([sys.executable, "-m", "venv", folder], folder)
    run([folder / "bin/pip", "install", "--constraint", ROOT / "requirements/sdk.txt", CLIENT], folder)
    return folder / "bin/python"


@pytest.fixture
def models(monkeypatch):
    monkeypatch.syspath_prepend(CLIENT)
    return import_module("referee_client.models")


@pytest.fixture
def call(models, published, server, token):
    """Calls an operation as a GM, and expects success."""

    def call(name, *arguments, **keywords):
        module = import_module(f"referee_client.api.{published[name]['tags'][0].lower()}.{name}")
        response = module.sync_detailed(*arguments, client=client, **keywords)
        assert response.status_code.value < 300, response.content
        sent = json.loads(re.sub(rb'(\d)Z"', rb'\1+00:00"', response.content))  # as Python writes UTC
        assert response.parsed.to_dict() == sent, "something was lost in parsing"
        return response.parsed

    with import_module("referee_client").AuthenticatedClient(server.url, token) as client:
        yield call


def test_the_example_plays_its_fight(python, server, token):
    assert run([python, "fight.py", server.url, token], FOLDER) == FIGHT


def test_the_client_and_the_example_are_strictly_typed(python, tmp_path):
    mypy = [sys.executable, "-m", "mypy", "--strict", "--python-executable", python]
    assert run([*mypy, CLIENT / "referee_client", FOLDER / "fight.py"], tmp_path).startswith("Success")


def test_no_route_is_skipped(published):
    assert {file.stem for file in CLIENT.glob("referee_client/api/*/[!_]*.py")} == set(published)


def test_no_type_has_a_made_up_name():
    assert [file.name for file in CLIENT.glob("referee_client/models/*_type_[0-9]*.py")] == []


@pytest.mark.parametrize("name", ACTIONS)
def test_each_action_answers_with_its_own_types(name, models, call):
    title, example = name.title().replace("_", ""), ACTIONS[name].example
    body = getattr(models, f"{title}Request").from_dict(example)
    assert body.to_dict() == example
    result = call(name, body=body)
    assert type(result) is getattr(models, f"{title}Result")
    sheet_type = getattr(models, f"{name.partition('_')[0].title()}Sheet")
    assert all(type(sheet) is sheet_type for sheet in result.sheets.additional_properties.values())


@each_game
def test_a_stored_sheet_is_read_as_its_own_games_and_can_be_sent_back(game, models, call):
    sheet_type = getattr(models, f"{game.title()}Sheet")
    sheet = sheet_type.from_dict(ACTIONS[f"{game}_validate"].example["sheet"])
    created = call("create_character", body=models.NewCharacter(name="Grom", game=game, sheet=sheet))
    stored = call("get_character", created.id).sheet
    assert type(stored) is sheet_type
    request = getattr(models, f"{game.title()}ValidateRequest")
    first, again = (call(f"{game}_validate", body=request(sheet=one)).outcome for one in (sheet, stored))
    assert again.legal == first.legal


def test_a_sheet_of_a_game_that_the_client_lacks_is_an_error(models):
    with pytest.raises(ValueError, match="game must match"):
        models.NewCharacter.from_dict(
            {"name": "Grom", "game": "chess", "sheet": {"game": "chess", "attributes": {}, "stats": {}}}
        )


def test_an_optional_body_can_be_left_out(models, call):
    bandits = [models.Newcomer(actor="npc:bandit", count=2)]
    encounter = call("create_encounter", body=models.NewEncounter(name="Ambush", game="wrm", combatants=bandits))
    assert call("roll_initiative", encounter.id).encounter.round_ == 1


def test_the_guides_client_plays_every_game_and_names_none(python, server, token):
    source = (FOLDER / "any_game.py").read_text("utf-8")
    own_words = {word for game in GAMES for word in (game.id, *game.sheet.model_fields)}
    in_common_use = {"game", "name", "npc", "conditions", "items", "actions", "listed"}
    assert own_words & set(re.findall(r"\w+", source)) <= in_common_use
    shown = re.findall(
        r"= (\d+) [\w ]+ lost, (.*), locket: (\w+)", run([python, "any_game.py", server.url, token], FOLDER)
    )
    # 3 harm less 2 healing. A day's rest heals at least 1 in every game, and outlasts two rounds.
    hurt, rested = ("1", "['Prone']", "True"), ("0", "[]", "True")
    assert shown == [hurt, rested, hurt] * len(library().games)
