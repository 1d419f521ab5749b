"""Times `fernstern route` against a networkx script, both as whole processes.

Run it from the checkout: python -m tests.benchmarks.route
"""

import compileall
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import fernstern
from tests.benchmarks.large_map import SIDE, write_large_map

RUNS = 5
GOAL = 5


def timed(*arguments: str | Path) -> tuple[float, str]:
    start = time.perf_counter()
    process = subprocess.run([sys.executable, *arguments], stdout=subprocess.PIPE, text=True, check=True)
    return time.perf_counter() - start, process.stdout


def main() -> int:
    # An installed program has its bytecode, as networkx has. A fresh checkout may not.
    compileall.compile_dir(Path(fernstern.__file__).parent, quiet=1)
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        galaxy = Path(folder) / "large.toml"
        write_large_map(galaxy, systems=0)
        # They take turns, so that a busy moment of the computer slows both.
        for _ in range(RUNS):
            ours.append(timed("-m", "fernstern", "route", "1,1", f"{SIDE},{SIDE}", "--map", galaxy, "--json"))
            theirs.append(timed(Path(__file__).with_name("networkx_route.py"), galaxy))

    routes, fastest = json.loads(ours[0][1])["routes"], int(theirs[0][1])
    if routes[0]["hours"] != fastest:
        sys.exit(f"The fastest routes differ: {routes[0]['hours']} h here, {fastest} h by networkx.")
    our_time, their_time = (median(seconds for seconds, _ in runs) for runs in (ours, theirs))
    ratio = their_time / our_time
    print(f"Corner to corner on {SIDE} × {SIDE} hexes, median of {RUNS} runs")
    print(f"fernstern route, all {len(routes)} trade-offs: {our_time:.2f} s")
    print(f"networkx, the fastest route only:  {their_time:.2f} s")
    print(f"{ratio:.1f} times faster (the goal is {GOAL})")
    return 0 if ratio >= GOAL else 1


if __name__ == "__main__":
    raise SystemExit(main())
