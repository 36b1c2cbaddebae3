"""`olymp serve` when idle, under a whole class at once, and with a long history."""

import os
import random
import sqlite3
import statistics
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

from server import OLYMP, PASSWORD, ROOT, Client, Server

PUPILS = 300
HISTORY = 100_000
PROBLEMS = sorted(path.name for path in (ROOT / "problems").iterdir())
RIGHT = ROOT / "problems/chessboard/submissions/accepted/c.c"


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def row(name: str, figure: str) -> None:
    print(f"| {name} | {figure} |", flush=True)


def spread(times: list[float]) -> str:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
    return f"median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms"


def fetch(client: Client, path: str) -> None:
    if (status := client.get(path).status) != 200:
        raise RuntimeError(f"{path} gave {status}")


def peak_memory(server: Server) -> str:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return f"{int(status.split('VmHWM:')[1].split()[0]) / 1000:.0f} MB"


def forget_peak(server: Server) -> None:
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5")


def variant(wrong: bool) -> str:
    """A source that no cache has seen."""
    source = RIGHT.read_text().replace("'W'", "'w'") if wrong else RIGHT.read_text()
    return f"{source}\n// {os.urandom(8).hex()}\n"


def idle(server: Server, pupil: Client) -> None:
    def through_the_page() -> None:
        body = pupil.post("/problems/chessboard/submit", source=variant(False), language="c")
        path, state = body.headers["Location"] + "/result?seen=", ""
        while state != "done":
            state = pupil.get(path + state).text.split('data-state="')[1].split('"')[0]

    def through_the_command() -> None:
        source = server.folder / "a.c"
        source.write_text(variant(False))
        subprocess.run([OLYMP, "judge", "chessboard", source], check=True, capture_output=True)

    pairs = [(timed(through_the_page), timed(through_the_command)) for _ in range(21)]
    page, command = (statistics.median(times) for times in zip(*pairs))
    row("Submit to verdict, idle", f"{page:.0f} ms; `olymp judge` takes {command:.0f} ms")


def pages_during(work: Callable[[], object], reader: Client) -> list[float]:
    paths = ["/", "/problems/legowall", "/submissions", "/contests/1/standings"]
    worker = threading.Thread(target=work)
    worker.start()
    times: list[float] = []
    while worker.is_alive():
        times.append(timed(lambda: fetch(reader, paths[len(times) % len(paths)])))
        time.sleep(0.01)
    return times


def whole_class(server: Server, reader: Client) -> None:
    def outcome(pupil: Client, wrong: bool) -> list[str]:
        report = pupil.verdict(pupil.submit("chessboard", variant(wrong)))
        return [test["verdict"] for test in report["tests"]]

    pupils: list[Client] = []
    results: list[list[str]] = []
    expected = [outcome(reader, wrong) for wrong in (False, True)]
    names = [f"pupil{number}" for number in range(PUPILS)]
    with ThreadPoolExecutor(PUPILS) as pool:
        times = pages_during(lambda: pupils.extend(pool.map(server.pupil, names)), reader)
        row(f"Pages while {PUPILS} register at once", spread(times))
        row("Peak memory so far, password hashing included", peak_memory(server))
        forget_peak(server)

        browsers = [HTTPConnection("127.0.0.1", server.port) for _ in pupils]
        for browser in browsers:
            browser.connect()
        wrong = [number % 2 == 1 for number in range(PUPILS)]
        started = time.perf_counter()
        times = pages_during(lambda: results.extend(pool.map(outcome, pupils, wrong)), reader)
    same = sum(result == expected[is_wrong] for result, is_wrong in zip(results, wrong))
    row(f"Pages while {PUPILS} submit at once", spread(times))
    row("Their verdicts", f"{same} of {PUPILS} as on an idle server")
    row("Time to judge them all", f"{time.perf_counter() - started:.0f} s")


def add_history(server: Server) -> None:
    """Straight into the database: judging this many would take hours."""
    chance = random.Random(1)
    now = int(time.time() * 1000)
    rows = [
        (3 + number % PUPILS, chance.choice(PROBLEMS), now - HISTORY + number, verdict, score)
        for number in range(HISTORY)
        for verdict, score in [chance.choices([("WA", 40), ("AC", 100)], [30, 1])[0]]
    ]
    with sqlite3.connect(server.data / "olymp.sqlite", timeout=30) as database:
        database.executemany(
            "INSERT INTO submissions (user_id, problem, mode, language, filename, created, verdict,"
            " score, memory) VALUES (?, ?, 'submit', 'c', 'a.c', ?, ?, ?, 1000000)",
            rows,
        )
        database.execute(
            "INSERT OR REPLACE INTO cells SELECT 0, 0, user_id, problem, count(*), 0, max(score),"
            " max(created * (verdict = 'AC')) FROM submissions GROUP BY user_id, problem"
        )


def save_contest(teacher: Client, contest: str) -> None:
    starts, ends = (
        time.strftime("%Y-%m-%dT%H:%M", time.localtime(time.time() + shift))
        for shift in (-3600, 3600)
    )
    fields = {"title": "Contest", "starts": starts, "ends": ends, "rules": "icpc"}
    if teacher.post("/teacher/contest", id=contest, problem=PROBLEMS, **fields).status != 303:
        raise RuntimeError("the contest was refused")


def long_history(server: Server, teacher: Client) -> None:
    add_history(server)
    recount = timed(lambda: save_contest(teacher, "1"))
    row(f"Recounting a contest of {HISTORY:,}", f"{recount:.0f} ms")
    pupil = Client(server.port)
    pupil.token = pupil.api("login", name="pupil7", password=PASSWORD).json["token"]
    pages = [
        ("the archive", pupil, "/"),
        ("a pupil's submissions", pupil, "/submissions"),
        ("all submissions, filtered", teacher, "/submissions?problem=tiles&verdict=TLE"),
        ("the standings", pupil, "/contests/1/standings"),
        ("the progress table", teacher, "/teacher/progress"),
    ]
    for name, client, path in pages:
        times = [timed(lambda: fetch(client, path)) for _ in range(100)]
        row(f"With {HISTORY:,} stored: {name}", spread(times))
    row("Peak memory since registration", peak_memory(server))


def main() -> None:
    subprocess.run([OLYMP, "prepare", "cpp"], check=True)
    server = Server()
    try:
        print("| Work | Result |\n| --- | --- |")
        teacher, pupil = server.teacher(), server.pupil("reader")
        save_contest(teacher, "")
        idle(server, pupil)
        whole_class(server, pupil)
        long_history(server, teacher)
    finally:
        server.close()


if __name__ == "__main__":
    main()
