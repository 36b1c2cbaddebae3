"""What a sixth pupil gets from `olymp serve` while five do the worst that its limits allow.

The one argument is the seconds that each kind of crowding lasts.
"""

import asyncio
import itertools
import multiprocessing
import os
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from server import OLYMP, Client, Server
from serving import forget_peak, peak_memory, spread, variant
from timing import fetch, row, save_contest, timed

KIB = 1024
PROBLEM = "hundred"
DISCUSSION = f"/problems/{PROBLEM}/discussion"


def solution(body: str) -> str:
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdio", "time", "unistd"))
    return f"{headers}int main(void) {{ {body} }}\n"


CHATTY = solution("for (int i = 0; i < 100000; ++i) putchar('\"'), fputc('\"', stderr);")
# The first two are right, and so go through every test.
SLOW_JOBS = [
    solution('usleep(900000); puts("0");'),
    solution('while (clock() < 0.9 * CLOCKS_PER_SEC) {} puts("0");'),
    "#if __INCLUDE_LEVEL__ < 60\n#include __FILE__\n#include __FILE__\n#endif\n",
]


@dataclass
class Pupil:
    client: Client
    heavy_pages: list[str]


@dataclass
class Crowding:
    name: str
    connections: int  # of each pupil
    reads: bool = False
    uploads: bool = False
    anonymous: bool = False

    def requests(self, pupil: Pupil) -> list[bytes]:
        cookie = "" if self.anonymous else f"Cookie: olymp_session={pupil.client.token}\r\n"
        head = f"HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{cookie}"
        if self.uploads:
            start = f"POST {DISCUSSION} {head}Content-Length: {2048 * KIB}\r\n\r\n"
            return [start.encode() + b"x" * 2047 * KIB]
        paths = [DISCUSSION] if self.anonymous else pupil.heavy_pages
        return [f"GET {path} {head}\r\n".encode() for path in paths]


KINDS = [
    Crowding("Only the queue", 0),
    Crowding("Heavy pages, read", 50, reads=True),
    Crowding("Heavy pages, read, logged out", 50, reads=True, anonymous=True),
    Crowding("Heavy pages, unread", 900),
    Crowding("Stalled uploads", 50, uploads=True),
]


def write_problem(server: Server) -> None:
    files = {
        "problem.yaml": "problem_format_version: 2025-09\nname: Zero\nlimits: {time_limit: 1}\n",
        "statement/problem.en.md": "Print 0.",
    }
    for test in ["sample/0", *(f"secret/{number}" for number in range(1, 100))]:
        files |= {f"data/{test}.in": f"{test}\n", f"data/{test}.ans": "0\n"}
    for name, content in files.items():
        file = server.packages / PROBLEM / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content)


def with_heavy_pages(client: Client) -> Pupil:
    for _ in range(10):
        client.post(DISCUSSION, body="[a]: /" + "x" * 900 + "\n\n" + "[a] " * 105)
        client.post("/contests/1/questions", body='"' * 10_000)
    submission = client.submit(PROBLEM, f"{CHATTY}//".ljust(256 * KIB, '"'))
    client.verdict(submission)
    pupil = Pupil(client, [DISCUSSION, "/contests/1", f"/submissions/{submission}"])
    for path in pupil.heavy_pages:
        fetch(client, path)
    return pupil


def fill_queue(pupils: list[Pupil]) -> None:
    for pupil, source in zip(pupils, itertools.cycle(SLOW_JOBS)):
        for _ in range(20):
            unseen = f"{source}// {os.urandom(8).hex()}\n"
            reply = pupil.client.api("submissions", problem=PROBLEM, filename="a.c", source=unseen)
            if reply.status == 429:
                break
            if reply.status != 200:
                raise RuntimeError(reply.text)


async def keep_sending(port: int, request: bytes, reads: bool) -> None:
    loop = asyncio.get_running_loop()
    while True:
        with socket.socket() as connection, suppress(ConnectionError):
            connection.setblocking(False)
            if not reads:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * KIB)
            await loop.sock_connect(connection, ("127.0.0.1", port))
            await loop.sock_sendall(connection, request)
            while reads and await loop.sock_recv(connection, 256 * KIB):
                pass
            while not reads and not connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
                await asyncio.sleep(1)


@contextmanager
def crowded(kind: Crowding, pupils: list[Pupil]) -> Iterator[None]:
    """In a process of its own, so that the sixth pupil's timings do not wait for it."""

    async def crowd() -> None:
        await asyncio.gather(*(
            keep_sending(pupil.client.port, request, kind.reads)
            for pupil in pupils
            for request in itertools.islice(itertools.cycle(kind.requests(pupil)), kind.connections)
        ))

    process = multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(crowd()))
    process.start()
    try:
        yield
        if process.exitcode:
            raise RuntimeError("the crowd has failed")
    finally:
        process.kill()
        process.join()


def pages_for(seconds: float, reader: Client) -> list[float]:
    paths = ["/", "/problems/legowall", "/submissions", "/contests/1/standings"]
    times: list[float] = []
    end = time.monotonic() + seconds
    while time.monotonic() < end or len(times) < 2:
        times.append(timed(lambda: fetch(reader, paths[len(times) % len(paths)])))
        time.sleep(0.01)
    return times


def short_job(pupil: Client, patience: float) -> str:
    """The time until it starts, and until its verdict."""
    sent = time.monotonic()
    path = f"/api/submissions/{pupil.submit('chessboard', variant(False))}"
    times: list[str] = []
    for awaited in (("running", "done"), ("done",)):
        while pupil.get(path).json["status"] not in awaited:
            if time.monotonic() - sent > patience:
                return "; ".join([*times, f"over {patience:.0f} s"])
            time.sleep(0.02)
        times.append(f"{time.monotonic() - sent:.1f} s")
    return "; ".join(times)


def main(seconds: float) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    subprocess.run([OLYMP, "prepare", "cpp"], check=True)
    server = Server()
    try:
        write_problem(server)
        teacher, sixth = server.teacher(), server.pupil("sixth")
        teacher.post("/teacher/reload")
        save_contest(teacher, "")
        sixth.verdict(sixth.submit("chessboard", variant(False)))
        pupils = [with_heavy_pages(server.pupil(f"pupil{number}")) for number in range(5)]
        row("Besides 100 slow jobs", "Pages", "A short job starts; ends", "Peak memory")
        row(*4 * ["---"])
        for kind in KINDS:
            fill_queue(pupils)
            forget_peak(server)
            with crowded(kind, pupils):
                pages, job = spread(pages_for(seconds, sixth)), short_job(sixth, seconds)
            row(kind.name, pages, job, peak_memory(server))
    finally:
        server.close()


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 20)
