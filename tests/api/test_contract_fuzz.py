"""schemathesis over the whole contract: no 500, and no response outside its schema. Run by `make test-contract`."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.clients import Member
from tests.servers import serving

pytestmark = pytest.mark.contract

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "10")


def fuzz(server, folder, config, *options):
    """Gives the routes for which schemathesis could not make one of its bodies, and so stopped early."""
    (folder / "schemathesis.toml").write_text(config)
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
    fixed = ["--seed=1", f"--max-examples={EXAMPLES}", f"--checks={CHECKS}", "--suppress-health-check=all"]
    fixed += ["--phases=examples,fuzzing", "--generation-database=none", "--no-shrink", "--no-color"]
    done = subprocess.run(
        [*command, f"{server.url}/openapi.json", *fixed, *options], cwd=folder, capture_output=True, text=True
    )
    given_up = re.findall(r"_ (\S+ \S+) _+\nSchema Error\n\nCannot generate an array", done.stdout)
    is_all = re.search(rf"= {len(given_up)} errors?(, \d+ warnings?)? in ", done.stdout)
    assert done.returncode == 0 or (given_up and is_all), done.stdout[-20_000:] + done.stderr
    assert '"level": "error"' not in server.log.read_text()
    return given_up


def test_with_no_token(tmp_path, record_property):
    with serving(tmp_path) as server:
        for route in fuzz(server, tmp_path, ""):
            record_property("not checked", f"the rest of the fuzzing of {route}")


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
        fuzz(
            server,
            tmp_path,
            config,
            token,
            "--exclude-operation-id-regex=^(wrm|modos|quest|generic|cairn|srd5|delete|stream)_",
        )
        assert not fuzz(server, tmp_path, config, token, "--include-operation-id-regex=^delete_")
