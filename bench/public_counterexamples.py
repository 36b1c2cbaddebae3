"""Times `olymp stress --without-tests` on the cases that bench/mutants.py has collected.

    public_counterexamples.py WORK_FOLDER [tuned|unseen]

A third of the problems, chosen by a hash of their names, are "unseen": never tune on those.
"""

import json
import statistics
import subprocess
import sys
import time
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mutants import LIMIT, OLYMP, olymp

MOST_TOKENS = 100


@dataclass
class Totals:
    problems: int = 0
    cases: int = 0
    small: int = 0
    small_caught: int = 0
    invalid: int = 0
    right: int = 0
    accused: int = 0
    seconds: list[float] = field(default_factory=list)


def is_counterexample(package: str, source: str, text: str) -> bool:
    """`judge` has the validator read it afresh, and exits with 2 if that refuses."""
    done = subprocess.run([OLYMP, "judge", package, source, "--input", "-", *LIMIT],
                          input=text.encode(), capture_output=True)
    return done.returncode != 2


def found_small(result: dict[str, Any]) -> bool:
    return bool(result.get("found")) and len(result["input"].split()) <= MOST_TOKENS


def gives_inputs(package: str, source: str) -> bool:
    """If not, `stress` says why, and prints no result."""
    return bool(olymp("stress", package, source, "--without-tests", "--time", "0.1"))


def hunt(package: str, source: str, totals: Totals) -> str:
    totals.cases += 1
    fresh = olymp("stress", package, source, "--without-tests")
    # With the tests, `stress` makes the same fresh search as well.
    is_small = found_small(fresh) or found_small(olymp("stress", package, source))
    totals.small += is_small
    if not fresh.get("found"):
        return f"missed{' a small one' if is_small else ''} in {fresh.get('tried')} inputs"
    totals.small_caught += is_small
    started = time.monotonic()
    olymp("stress", package, source, "--without-tests")
    totals.seconds.append(time.monotonic() - started)
    is_valid = is_counterexample(package, source, fresh["input"])
    totals.invalid += not is_valid
    return (f"{fresh['verdict']}, {len(fresh['input'].split())} tokens, "
            f"{totals.seconds[-1]:.2f} s{'' if is_valid else ', INVALID'}")


def main() -> None:
    totals = {"tuned": Totals(), "unseen": Totals()}
    for record in sorted(Path(sys.argv[1]).glob("*/cases.json")):
        cases = json.loads(record.read_text())
        package = cases["package"]
        part = "unseen" if zlib.crc32(Path(package).name.encode()) % 3 == 0 else "tuned"
        if part not in (sys.argv[2:] or totals) or not cases["wrong"]:
            continue
        if not gives_inputs(package, cases["wrong"][0]):
            print(record.parent.name, f"({part}) gives no inputs; cases: {len(cases['wrong'])}")
            continue
        totals[part].problems += 1
        for source in cases["wrong"]:
            print(record.parent.name, Path(source).name, hunt(package, source, totals[part]),
                  flush=True)
        if cases["right"]:
            found = olymp("stress", package, cases["right"], "--without-tests", "--time", "2")
            totals[part].right += 1
            totals[part].accused += found.get("found", False)
            if found.get("found"):
                print(record.parent.name, "ACCUSES", cases["right"], flush=True)
    print("\n| Part | Problems | Cases | Small | Of them caught | Caught in all | Median | "
          "Invalid | Right ones accused |\n" + "| --- " * 9 + "|")
    for part, each in totals.items():
        if each.seconds:
            print(f"| {part} | {each.problems} | {each.cases} | {each.small} | "
                  f"{each.small_caught} ({each.small_caught / each.small:.0%}) | "
                  f"{len(each.seconds)} | {statistics.median(each.seconds):.2f} s | "
                  f"{each.invalid} | {each.accused} of {each.right} |")


if __name__ == "__main__":
    main()
