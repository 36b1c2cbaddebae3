"""`olymp serve` when idle, and under a whole class at once."""

import os
import statistics
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

from server import OLYMP, ROOT, Client, Server
from timing import fetch, row, save_contest, timed

PUPILS = 300
RIGHT = ROOT / "problems/chessboard/submissions/accepted/c.c"


def spread(times: list[float]) -> str:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
    return f"median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms"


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


def main() -> None:
    subprocess.run([OLYMP, "prepare", "cpp"], check=True)
    server = Server()
    try:
        print("| Work | Result |\n| --- | --- |")
        teacher, pupil = server.teacher(), server.pupil("reader")
        save_contest(teacher, "")
        idle(server, pupil)
        whole_class(server, pupil)
        row("Peak memory since registration", peak_memory(server))
    finally:
        server.close()


if __name__ == "__main__":
    main()
