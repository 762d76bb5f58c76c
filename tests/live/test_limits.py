"""Each of the contract's limits, passed by far, on a server that may not grow by much."""

import re
import sys
from pathlib import Path

import pytest

from tests.clients import Member, body_of
from tests.servers import serving

pytestmark = pytest.mark.slow
HEADROOM = 100 * 1024 * 1024
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20))
PAST = [
    ("/roll", {"notation": "999999999d6"}),
    ("/roll", {"notation": "1000d2!"}),
    ("/roll/odds", {"notation": "1d999999999"}),
    ("/roll", {"notation": "1+" * 100_000 + "1"}),
    ("/roll", {"notation": "(" * 200 + "1" + ")" * 200}),
    ("/wrm/pass_time", {"actors": ["npc:bandit"] * 15_000, "rounds": 1}),
    ("/encounters", {"game": "wrm", "combatants": [{"actor": "npc:bandit", "count": 200}] * 200}),
    ("/rulesets", {"source": LAUGHS}),
    ("/rulesets", {"source": "[" * 1_000_000}),
]


@pytest.mark.skipif(sys.platform != "linux", reason="caps another process's memory")
def test_limits_are_refused_under_a_memory_cap(tmp_path):
    import resource

    with serving(tmp_path) as server:
        gm, pid = Member.founding(server.client), server.process.pid
        held = int(re.search(r"VmData:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024
        resource.prlimit(pid, resource.RLIMIT_DATA, (held + HEADROOM, held + HEADROOM))
        for path, body in PAST:
            body_of(gm.send("POST", path, body), 422)
        for path in ("/roll", "/rulesets", "/characters", "/characters/import", "/campaigns/import"):
            body_of(gm.send("POST", path, content=(b" " * 2**20 for _ in range(2 * HEADROOM // 2**20))), 413)
        assert gm.get("/campaign")["events"] == 1
