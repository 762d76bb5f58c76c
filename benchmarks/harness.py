"""Servers, load and interleaved rounds."""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx

from tests.servers import ROOT, free_port, serving, until

ROUNDS = int(os.environ.get("BENCH_ROUNDS", "9"))
SECONDS = int(os.environ.get("BENCH_SECONDS", "2"))
# d20 pins a parser that would replace ours, so it lives in a folder that only the peers see.
PEERS = Path(sys.prefix) / "benchmark-peers"
_PINS = ["d20==1.1.2", "lark-parser==0.9.0", "cachetools==5.5.2"]
# The default middleware is all on. The limiter counts every request, and refuses none.
SETTINGS = {"rate_limit": "1000000000/minute", "max_characters": 1_000_000, "max_events": 10_000_000}
_POST_IN_TURN = """
local requests, sent = {}, 0
init = function()
  wrk.headers['Content-Type'] = 'application/json'
  for index, body in ipairs(bodies) do
    wrk.headers['Authorization'] = tokens[index] and 'Bearer ' .. tokens[index] or wrk.headers['Authorization']
    requests[index] = wrk.format('POST', nil, nil, body)
  end
end
request = function()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
"""


class Load(NamedTuple):
    per_second: float
    requests: int
    p99_ms: float


def wrk(url, body=None, headers=None, connections=32, seconds=SECONDS, tokens=()):
    """A list of bodies is sent in turn, each with its token. Any error fails it, so no refusal passes for a result."""
    lines = [f"wrk.headers['{name}'] = '{value}'" for name, value in (headers or {}).items()]
    if body:
        texts = ", ".join(f"[==[{json.dumps(one)}]==]" for one in (body if isinstance(body, list) else [body]))
        lines += [f"local bodies, tokens = {{{texts}}}, {{{', '.join(map(repr, tokens))}}}", _POST_IN_TURN]
    lines += ["done = function(summary, latency) print('p99', latency:percentile(99) / 1000) end"]
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        print("\n".join(lines), file=script, flush=True)
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=10s", f"-s{script.name}"]
        output = subprocess.check_output(["wrk", *options, url], text=True)
    assert not re.search("Non-2xx|Socket errors", output), output
    rate, requests, p99 = (
        re.search(one, output)[1] for one in (r"Requests/sec: +(\S+)", r"(\d+) requests in", r"p99\s+(\S+)")
    )
    return Load(float(rate), int(requests), float(p99))


def side_by_side(name, ours, peer, target=None):
    """Each of `ours` and `peer` measures a rate. After a warm-up, they take turns."""
    ours(), peer()
    pairs = [(ours(), peer()) for _ in range(ROUNDS)]
    ratio = median(one / other for one, other in pairs)
    rates = " | ".join(f"{median(side):,.{int(median(side) < 10)}f}" for side in zip(*pairs, strict=True))
    verdict = "" if target is None else f"{target}{'' if ratio >= target else ' (missed)'}"
    print(f"| {name} | {rates} | {ratio:.2f} | {verdict} |", flush=True)


def costs(name, ours, peer, unit, most, rounds=ROUNDS):
    """As `side_by_side`, for measures in which less is better."""
    ours(), peer()
    pairs = [(ours(), peer()) for _ in range(rounds)]
    ratio = median(one / other for one, other in pairs)
    figures = " | ".join(f"{median(side):,.1f} {unit}" for side in zip(*pairs, strict=True))
    print(f"| {name} | {figures} | {ratio:.2f} | At most {most}{'' if ratio <= most else ' (missed)'} |", flush=True)


def megabytes(server, measure="VmRSS"):
    return int(re.search(rf"{measure}:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) / 1024


def cpu_ms(server):
    """Of all its threads so far."""
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    return sum(int((one / "schedstat").read_text().split()[0]) for one in threads) / 1e6


@contextmanager
def referee(folder=None):
    with tempfile.TemporaryDirectory() as own, serving(folder or Path(own), **SETTINGS) as server:
        yield server


@contextmanager
def peer(path, kind="fastapi"):
    if not PEERS.is_dir():
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "-q", "--no-deps", f"--target={PEERS}", *_PINS], check=True
        )
    port = free_port()
    url = f"http://127.0.0.1:{port}"

    def is_up():
        with suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False).status_code

    command = [sys.executable, "-Wignore", "-m", "benchmarks.peers", kind, path, str(port)]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(PEERS)}) as process:
        try:
            until(is_up)
            yield f"{url}/v1/{path}"
        finally:
            process.terminate()
