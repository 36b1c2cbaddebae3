"""The first judging of a package, with an empty cache.

Usage: first_judging.py PACKAGE SOLUTION [OLYMP...]. Each OLYMP is a build to compare.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 3


def cpu_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def judging(command: list[str], cache: str) -> tuple[float, float]:
    """Seconds of CPU time and of real time."""
    cpu, started = cpu_so_far(), time.perf_counter()
    subprocess.run(
        command, env=os.environ | {"XDG_CACHE_HOME": cache}, stdout=subprocess.DEVNULL, check=True
    )
    return cpu_so_far() - cpu, time.perf_counter() - started


def main(package: str, solution: str, *builds: str) -> None:
    print("| Build | First, CPU | First, real | Next, CPU | Next, real |\n|---|---|---|---|---|")
    for olymp in builds or [str(Path(__file__).parent.parent / "build/olymp")]:
        command = [olymp, "judge", package, solution]
        rounds = []
        for _ in range(ROUNDS):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
                rounds.append(judging(command, cache) + judging(command, cache))
        medians = (f"{statistics.median(column):.2f} s" for column in zip(*rounds))
        print(f"| {olymp} | {' | '.join(medians)} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
