"""The TypeScript types that `make sdk` generated."""

import json
import shutil

import pytest

from app.games import GAMES
from tests.packaging.shell import run
from tests.sdk.fight import FIGHT
from tests.servers import ROOT

pytestmark = pytest.mark.sdk

FOLDER = ROOT / "openapi/typescript"
_PRELUDE = """
import createClient from "openapi-fetch";
import type * as api from "./referee.js";
type Body<Id extends keyof api.operations> =
  NonNullable<api.operations[Id]["requestBody"]> extends { content: { "application/json": infer Json } } ? Json : never;
const client = createClient<api.paths>();
"""


@pytest.fixture
def type_check(tmp_path):
    """A line after `// @ts-expect-error` must be refused."""
    for name in ("package.json", "tsconfig.json", "referee.d.ts"):
        shutil.copy(FOLDER / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(FOLDER / "node_modules")

    def type_check(*lines):
        (tmp_path / "check.ts").write_text("\n".join([_PRELUDE, *lines]), encoding="utf-8")
        run(["node_modules/.bin/tsc", "--noEmit"], tmp_path)

    return type_check


def test_the_example_plays_its_fight(server, token):
    run(["npm", "run", "build"], FOLDER)
    assert run(["node", "dist/fight.js", server.url, token], FOLDER) == FIGHT


def test_no_route_is_skipped_and_each_example_needs_no_more_fields(published, type_check):
    lines = []
    for name, operation in published.items():
        lines.append(f'type {name.title()}_ = api.operations["{name}"];')
        if "requestBody" in operation:
            example = operation["requestBody"]["content"]["application/json"]["example"]
            lines.append(f'const {name}: Body<"{name}"> = {json.dumps(example)};')
    type_check(*lines, "// @ts-expect-error", 'const lacking: Body<"roll"> = {};')


def test_a_stored_sheet_narrows_to_its_game_and_can_be_sent_back(type_check):
    lines = ["declare const sheet: api.Character['sheet'];"]
    for game in (game.id for game in GAMES):
        send = f'client.POST("/v1/{game}/validate", {{ body: {{ sheet }} }});'
        lines += [f'if (sheet.game === "{game}") {send}', "// @ts-expect-error", send]
    type_check(*lines, "// @ts-expect-error", 'const chess: api.AnySheet = { game: "chess" };')


def test_an_optional_body_can_be_left_out(type_check):
    params = 'params: { path: { encounter_id: "enc_1" } }'
    type_check(
        f'client.POST("/v1/encounters/{{encounter_id}}/next", {{ {params} }});',
        "// @ts-expect-error",
        f'client.POST("/v1/encounters/{{encounter_id}}/join", {{ {params} }});',
    )
