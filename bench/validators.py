"""Counts the Library Checker validators from which olymp gets valid inputs.

    validators.py LIBRARY_CHECKER_FOLDER WORK_FOLDER

Each becomes a package with no samples, so inputs can come only of running it backwards. If that
gives too few, its examples are added. The model prints nothing, as answers do not matter here.
"""

import json
import os
import shutil
import sys
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants import olymp

ENOUGH = 10


def parameters(problem: Path) -> str:
    values = tomllib.loads((problem / "info.toml").read_text()).get("params", {})
    return "".join(f"#define {name} {'(long long)' * isinstance(value, int)}{json.dumps(value)}\n"
                   for name, value in values.items())


def write_package(problem: Path, common: Path, package: Path, samples: list[Path]) -> None:
    (package / "tests").mkdir(parents=True, exist_ok=True)
    shutil.copy(problem / "verifier.cpp", package / "validator.cpp")
    for folder in (common, problem):
        for header in [*folder.rglob("*.h"), *folder.rglob("*.hpp")]:
            (package / header.relative_to(folder)).parent.mkdir(exist_ok=True)
            shutil.copy(header, package / header.relative_to(folder))
    (package / "params.h").write_text(parameters(problem))
    (package / "model.c").write_text("int main(void) { return 0; }\n")
    (package / "olymp.yaml").write_text("model: model.c\n")
    (package / "tests/01").write_text("unused\n")
    examples = "".join(f"\\exmp{{{sample.read_text()}}}{{}}\n" for sample in samples)
    (package / "problem.tex").write_text(
        "\\begin{problem}{A}{stdin}{stdout}{3 seconds}{256 MB}\n"
        f"\\begin{{example}}\n{examples}\\end{{example}}\n\\end{{problem}}\n")


def way_for(problem: Path, root: Path, work: Path) -> str:
    package = work / problem.name
    examples = sorted(problem.glob("gen/example*.in"))
    for way, samples in (("backwards", examples[:0]), ("from samples", examples)):
        write_package(problem, root / "common", package, samples)
        result = olymp("stress", str(package), str(package / "model.c"), "--without-tests",
                       "--time", "2" if samples else "0.4")
        if result.get("tried", 0) >= ENOUGH:
            break
    else:
        way = "none"
    print(problem.name, way, result.get("tried", 0), flush=True)
    return way


def main() -> None:
    root, work = Path(sys.argv[1]), Path(sys.argv[2])
    problems = [file.parent for file in sorted(root.glob("*/*/verifier.cpp"))
                if file.parts[-3] != "test"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        ways = Counter(pool.map(lambda problem: way_for(problem, root, work), problems))
    print(f"\nOf {len(problems)} validators, at least {ENOUGH} valid inputs come: {dict(ways)}")


if __name__ == "__main__":
    main()
