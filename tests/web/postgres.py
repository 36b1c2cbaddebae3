"""A private PostgreSQL server, for tests and benchmarks."""

import signal
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import psycopg2  # type: ignore[import]

SCRIPT = Path(__file__).resolve().parents[1] / "support/postgres.sh"


class Postgres:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self.start()

    def url(self, login: str = "postgres") -> str:
        return f"postgresql://{login}@/postgres?host={self._folder.name}"

    def start(self) -> None:
        with tempfile.NamedTemporaryFile() as log:
            self.process = subprocess.Popen([SCRIPT, self._folder.name], stderr=log)
            for _ in range(6000):
                if "ready to accept connections" in Path(log.name).read_text():
                    return
                time.sleep(0.01)
            raise RuntimeError(f"PostgreSQL did not start: {Path(log.name).read_text()}")

    def crash(self) -> None:
        """Stops it without a checkpoint, so that the next start has to recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def close(self) -> None:
        self.crash()
        self._folder.cleanup()

    def sql(self, statement: str, *values: Any, login: str = "postgres") -> Any:
        """Takes ? for a value, as sqlite3 does."""
        with closing(psycopg2.connect(self.url(login))) as database, database:
            cursor = database.cursor()
            cursor.execute(statement.replace("?", "%s"), values or None)
            return cursor.fetchall() if cursor.description else []
