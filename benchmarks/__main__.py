"""`python -m benchmarks [NAME...]`"""

import shutil
import sys

from benchmarks import any_game, calls, dearest, fights, sharing, storage, worker

RATIOS = [
    calls.calls,
    calls.limit,
    calls.odds,
    any_game.moves,
    any_game.status,
    any_game.defined,
    fights.fights,
    fights.blows,
    storage.commits,
    storage.scale,
]
COSTS = [dearest.dearest, sharing.house_rulesets, sharing.neighbour, sharing.streams, sharing.imports]
FIGURES = [worker.start, worker.memory, worker.beside_odds, worker.near_limits]

names = [one.__name__ for one in RATIOS + COSTS + FIGURES]
if not set(sys.argv[1:]) <= set(names):
    sys.exit(f"The benchmarks are: {', '.join(names)}.")
if not shutil.which("wrk"):
    sys.exit("The benchmarks need wrk. On Debian: apt-get install wrk")

for group, sides in ((RATIOS, "Referee, a second | Peer, a second"), (COSTS, "Cost | Against"), (FIGURES, None)):
    if sides:
        print(f"| Measure | {sides} | Ratio | Target |\n|---|---|---|---|---|")
    for benchmark in group:
        if benchmark.__name__ in (sys.argv[1:] or names):
            benchmark()
    print()
