"""Collects wrong solutions of other people's packages, for bench/public_counterexamples.py.

    mutants.py WORK_FOLDER PACKAGE...

A case is a jury's solution, or a right one with one token changed, that passes the samples and
fails a hidden test with WA or RE. WORK_FOLDER gets a folder of them for each package.
"""

import json
import os
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Iterator

OLYMP = os.environ.get("OLYMP_UNDER_TEST", "build/bin/olymp")
# Inferring a limit would run every right solution on every test.
LIMIT = ["--time-limit", "3"]
MOST_OF_A_KIND = 5
MOST_MUTANTS_TRIED = 20
CHANGES = [(" <= ", " < "), (" < ", " <= "), (" >= ", " > "), (" > ", " >= "), (" + 1", ""),
           (" - 1", ""), ("+1", ""), ("-1", ""), (" == ", " >= "), (" != ", " > "),
           (" && ", " || "), (" and ", " or "), (" || ", " && "), (" or ", " and "),
           ("max(", "min("), ("min(", "max("), ("long long", "int"), (" = 0", " = 1"),
           (" = 1", " = 0"), ("<=", "<"), (">=", ">"), (" += ", " = "), ("abs(", "(")]


def olymp(*arguments: str) -> dict[str, Any]:
    try:
        done = subprocess.run([OLYMP, *arguments, "--json", *LIMIT], capture_output=True,
                              timeout=120)
        return dict(json.loads(done.stdout or "{}"))
    except subprocess.TimeoutExpired:
        return {}


def verdict(package: Path, source: Path) -> str:
    """Empty unless it passes the samples."""
    if olymp("judge", str(package), str(source), "--samples").get("verdict", "AC") != "AC":
        return ""
    return str(olymp("judge", str(package), str(source)).get("verdict", ""))


def jury_sources(package: Path) -> list[Path]:
    """The shortest first, without the slow ones and the jury's other programs."""
    is_other = re.compile(r"time_limit|partial|brute|slow|[-_]tle?\b|check|valid|gen|test|files/|"
                          r"data/|attach|statement|src/|visual|grader|include", re.IGNORECASE)
    return sorted((path for path in package.rglob("*")
                   if path.suffix in (".cpp", ".cc", ".c", ".py", ".pas", ".dpr")
                   and path.is_file() and not is_other.search(str(path.relative_to(package)))),
                  key=lambda path: (path.stat().st_size, path))


def mutants_of(text: str, seed: str) -> Iterator[str]:
    places = [(found.start(), old, new) for old, new in CHANGES
              for found in re.finditer(re.escape(old), text)]
    random.Random(seed).shuffle(places)
    for at, old, new in places:
        yield text[:at] + new + text[at + len(old):]


def collect(package: Path, folder: Path) -> None:
    folder.mkdir(parents=True)
    sources = jury_sources(package)
    is_wrong = re.compile(r"wrong|run_time|rejected|[-_](wa|re)", re.IGNORECASE)
    wrong = [path for path in sources if is_wrong.search(str(path.relative_to(package)))]
    cases = [path for path in wrong[:MOST_OF_A_KIND] if verdict(package, path) in ("WA", "RE")]
    others = [path for path in sources if path not in wrong][:MOST_OF_A_KIND]
    right = next((path for path in others if verdict(package, path) == "AC"), None)
    found = 0
    if right:
        mutants = mutants_of(right.read_text("latin-1"), package.name)
        for number, text in zip(range(MOST_MUTANTS_TRIED), mutants):
            mutant = folder / f"mutant{number}{right.suffix}"
            mutant.write_text(text, "latin-1")
            if verdict(package, mutant) in ("WA", "RE"):
                cases.append(mutant)
                found += 1
            if found == MOST_OF_A_KIND:
                break
    record = {"package": str(package), "right": right and str(right),
              "wrong": list(map(str, cases))}
    (folder / "cases.json").write_text(json.dumps(record))
    print(f"{package}: {len(cases)} cases", flush=True)


def main() -> None:
    work = Path(sys.argv[1]).resolve()
    packages = [Path(name).resolve() for name in sys.argv[2:]]
    folders = [work / "-".join(package.parts[-3:]) for package in packages]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for job in [pool.submit(collect, package, folder)
                    for package, folder in zip(packages, folders) if not folder.exists()]:
            job.result()


if __name__ == "__main__":
    main()
