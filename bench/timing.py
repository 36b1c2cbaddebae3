"""What the site's benchmarks share."""

import time
from collections.abc import Callable

from server import ROOT, Client

PROBLEMS = sorted(path.name for path in (ROOT / "problems").iterdir())


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def fetch(client: Client, path: str) -> None:
    if (status := client.get(path).status) != 200:
        raise RuntimeError(f"{path} gave {status}")


def save_contest(teacher: Client, contest: str) -> None:
    starts, ends = (
        time.strftime("%Y-%m-%dT%H:%M", time.localtime(time.time() + shift))
        for shift in (-3600, 3600)
    )
    fields = {"title": "Contest", "starts": starts, "ends": ends, "rules": "icpc"}
    if teacher.post("/teacher/contest", id=contest, problem=PROBLEMS, **fields).status != 303:
        raise RuntimeError("the contest was refused")
