"""A real `olymp serve` on loopback, and a client for it, for tests and benchmarks."""

import http.client
import json
import os
import re
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from email.message import Message
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from postgres import Postgres

ROOT = Path(__file__).resolve().parents[2]
OLYMP = os.environ.get("OLYMP_UNDER_TEST", str(ROOT / "build/olymp"))
PASSWORD = "long enough"


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """One visitor: a browser's cookie for pages, and the same token for the API."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.token = ""

    def request(
        self, method: str, path: str, body: bytes = b"", headers: dict[str, str] | None = None
    ) -> Reply:
        own = {}
        if self.token and path.startswith("/api/"):
            own["Authorization"] = f"Bearer {self.token}"
        elif self.token:
            own["Cookie"] = f"olymp_session={self.token}"
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body or None, own | (headers or {}))
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        if cookie := re.match(r"olymp_session=(\w*)", reply.headers.get("Set-Cookie", "")):
            self.token = cookie[1]
        return reply

    def get(self, path: str) -> Reply:
        return self.request("GET", path)

    def csrf(self) -> str:
        found = re.search(r'name="csrf" value="(\w+)"', self.get("/account").text)
        return found[1] if found else ""

    def post(self, path: str, **fields: Any) -> Reply:
        """Sends a form; a list is a repeated field."""
        body = urlencode({"csrf": self.csrf()} | fields, doseq=True)
        return self.request("POST", path, body.encode())

    def api(self, path: str, **fields: Any) -> Reply:
        return self.request("POST", f"/api/{path}", json.dumps(fields).encode())

    def submit(self, problem: str, source: str, filename: str = "a.c") -> int:
        reply = self.api("submissions", problem=problem, filename=filename, source=source)
        return int(reply.json["id"])

    def verdict(self, submission: int) -> Any:
        """Waits for the judging to end, and returns its report."""
        deadline = time.monotonic() + 240
        while time.monotonic() < deadline:
            report = self.get(f"/api/submissions/{submission}?wait=1").json
            if report["status"] == "done":
                return report
        raise TimeoutError(f"submission {submission} was never judged")


class Server:
    """Serves a fresh data folder or `postgres`, and any packages put under `packages`."""

    def __init__(self, *options: str, postgres: Postgres | None = None) -> None:
        self.postgres = postgres
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)
        self.data = self.folder / "data"
        self.packages = self.folder / "packages"
        self.packages.mkdir()
        self.options = options
        self.port = 0
        self.start()

    def start(self) -> None:
        """After the first time, on the same port."""
        log = self.folder / "log"
        data = ["--database", self.postgres.url()] if self.postgres else ["--data", str(self.data)]
        places = [*data, "--problems", str(self.packages)]
        with log.open("w") as errors:
            self.process = subprocess.Popen(
                [OLYMP, "serve", "--port", str(self.port), *places, *self.options], stderr=errors
            )
        for _ in range(3000):
            if listening := re.search(r"port (\d+)\)", self.log()):
                self.port = int(listening[1])
                return
            if self.process.poll() is not None:
                break
            time.sleep(0.01)
        self.kill()
        raise RuntimeError(f"the server did not start: {self.log()}")

    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    def sql(self, statement: str, *values: Any) -> Any:
        if self.postgres:
            return self.postgres.sql(statement, *values)
        with closing(sqlite3.connect(self.data / "olymp.sqlite", timeout=30)) as database, database:
            return database.execute(statement, values).fetchall()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.kill()
        self._folder.cleanup()

    def setup_path(self) -> str:
        return str(re.findall(r"/setup/\w+", self.log())[0])

    def teacher(self) -> Client:
        client = Client(self.port)
        client.post(self.setup_path(), name="teacher", password=PASSWORD)
        return client

    def pupil(self, name: str) -> Client:
        client = Client(self.port)
        client.token = client.api("register", name=name, password=PASSWORD).json["token"]
        return client
