"""Records what this release promises, in a new folder beside this file or in the one named. Run it at the release."""

import json
import sys
import tempfile
from pathlib import Path

from app import __version__
from tests.conftest import app_client
from tests.playing import library
from tests.promises.archive import pack
from tests.promises.calls import record_calls
from tests.promises.campaigns import StrictCampaign, open_campaign
from tests.promises.command import command_line
from tests.promises.databases import dump
from tests.servers import ROOT


def record(folder):
    """The folder is made last, so a failure leaves no half of one."""
    contract = (ROOT / "openapi/openapi.json").read_text("utf-8")
    if folder.exists():
        sys.exit(f"{folder} exists, and a record is never made again.")
    if json.loads(contract)["info"]["version"] != __version__:
        sys.exit("The contract is of another version. Run `make openapi` first.")
    with tempfile.TemporaryDirectory() as scratch, app_client(f"sqlite:///{scratch}/referee.db") as client:
        records = {"calls": list(record_calls(client)), "campaign": open_campaign(client), "command": command_line()}
        strict = StrictCampaign(client)
        before, database = strict.as_it_stands(), dump(f"{scratch}/referee.db")
        records["strict"] = before | {"steps": list(strict.played_on())}
    folder.mkdir()
    for name, one in records.items():
        pack(folder / f"{name}.json.gz", json.dumps(one))
    pack(folder / "database.sql.gz", database)
    pack(folder / "openapi.json.gz", contract)
    digests = {ref: ruleset.digest for ref, ruleset in library().rulesets.items()}
    (folder / "digests.json").write_text(json.dumps(digests, indent=1) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / __version__)
