"""A PostgreSQL that hangs, and one that is only slow."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg2

from fixtures import RIGHT, ServerCase, wait_until


@contextmanager
def frozen(processes):
    def send(number):
        for process in processes:
            try:
                os.kill(process, number)
            except ProcessLookupError:
                pass  # its link has just been closed

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


class Outage(ServerCase):
    on_postgres = True

    def backends(self):
        leader = self.postgres.process.pid
        return list(map(int, Path(f"/proc/{leader}/task/{leader}/children").read_text().split()))

    def test_every_request_gets_a_503_while_it_hangs_and_all_goes_on_afterwards(self):
        problem, pupil = self.problem(), self.pupil()
        form = {"problem": problem, "filename": "a.c", "source": RIGHT}
        requests = 30 * [
            lambda: pupil.get("/"),
            lambda: pupil.api("submissions", **form),
            lambda: self.visitor().api("login", name=pupil.name, password="guess"),
        ]
        with frozen([self.postgres.process.pid]), frozen(self.backends()):
            started = time.monotonic()
            with ThreadPoolExecutor(len(requests)) as pool:
                statuses = set(pool.map(lambda send: send().status, requests))
            self.assertEqual(statuses, {503})
            # Timing out one after another would take a minute.
            self.assertLess(time.monotonic() - started, 20)
        wait_until(lambda: pupil.get("/").status == 200, 30)
        self.assertEqual(self.judged(pupil, problem, RIGHT)["verdict"], "AC")

    def test_a_link_that_hangs_by_itself_is_replaced(self):
        pupil = self.pupil()
        links = self.sql("SELECT pid FROM pg_stat_activity WHERE application_name = 'olymp'")
        with frozen([process for (process,) in links]):
            wait_until(lambda: pupil.get("/").status == 200, 60)

    def test_a_long_statement_is_waited_for(self):
        with ThreadPoolExecutor(1) as pool, closing(psycopg2.connect(self.postgres.url())) as rival:
            rival.cursor().execute("LOCK TABLE settings IN EXCLUSIVE MODE")
            saving = pool.submit(self.teacher.post, "/teacher/registration", open=1)
            time.sleep(7)  # longer than it takes to notice a hang
            self.assertFalse(saving.done())
            self.assertEqual(self.teacher.get("/").status, 200)
            rival.rollback()
            self.assertEqual(saving.result().status, 303)
