"""schemathesis over the whole contract: no 500, and no response outside its schema. Run by `make test-contract`."""

import json
import os
import subprocess
import sys

import pytest

from tests.clients import Member
from tests.servers import serving

pytestmark = pytest.mark.contract

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "10")


def fuzz(server, folder, config, *options):
    (folder / "schemathesis.toml").write_text(config)
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
    fixed = ["--seed=1", f"--max-examples={EXAMPLES}", f"--checks={CHECKS}", "--suppress-health-check=all"]
    fixed += ["--phases=examples,fuzzing", "--generation-database=none", "--no-shrink", "--no-color"]
    done = subprocess.run(
        [*command, f"{server.url}/openapi.json", *fixed, *options], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-20_000:] + done.stderr
    assert '"level": "error"' not in server.log.read_text()


def test_with_no_token(tmp_path):
    with serving(tmp_path) as server:
        fuzz(server, tmp_path, "")


def test_as_a_gm_with_things_stored(database_url, tmp_path):
    with serving(tmp_path, database_url=database_url) as server:
        gm = Member.founding(server.client)
        grom = gm.character()
        ids = {
            "character_id": grom,
            "member_id": gm.invite("Player one").id,
            "event_id": gm.commit("wrm/check", actor=grom, attribute="rogue", difficulty=9)["event"],
            "encounter_id": gm.post("/encounters", {"game": "wrm", "combatants": [{"actor": grom}]})["id"],
            "ruleset_id": "wrm",
            "version": "1.0.0",
            "rule_id": "wrm.race.orc",
            "game": "wrm",
            "header.On-Behalf-Of": gm.id,
        }
        config = "[parameters]\n" + "".join(
            f"{json.dumps(name)} = {json.dumps(value)}\n" for name, value in ids.items()
        )
        # The games' routes are the same with a token. A stream never ends, and deleting would empty the rest.
        token = f"--header=Authorization: Bearer {gm.token}"
        fuzz(server, tmp_path, config, token, "--exclude-operation-id-regex=^(wrm|modos|quest|delete|stream)_")
        fuzz(server, tmp_path, config, token, "--include-operation-id-regex=^delete_")
