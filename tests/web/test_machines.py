"""A server that judges nothing, and workers that know only the database's URL."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg2

from fixtures import (
    BROKEN, PARTIAL, RIGHT, SEARCHABLE, WRONG, ServerCase, sleeping, solution, table, wait_until,
    words,
)
from server import OLYMP

SECRET = "w0rker-s3cret"


class Worker:
    """Has a cache of its own. Logs in by libpq's password file, unless `login` has the password."""

    def __init__(self, postgres, login="judge", languages=""):
        self._home = tempfile.TemporaryDirectory()
        home = Path(self._home.name)
        (home / "pgpass").touch(0o600)
        (home / "pgpass").write_text(f"*:*:*:judge:{SECRET}\n")
        (home / "olymp").mkdir()
        (home / "olymp/languages.yaml").write_text("cpp: {prepare: ''}\n" + languages)
        self.log = home / "log"
        settings = {"PGPASSFILE": f"{home}/pgpass", "XDG_CONFIG_HOME": str(home),
                    "XDG_CACHE_HOME": f"{home}/cache"}
        with self.log.open("w") as errors:
            self.process = subprocess.Popen(
                [OLYMP, "worker", "--database", postgres.url(login), "--workers", "1"],
                stderr=errors, env=os.environ | settings,
            )
        wait_until(lambda: "Judging for" in self.log.read_text() or self.process.poll())

    def close(self):
        self.process.kill()
        self.process.wait()
        self._home.cleanup()


class MachinesCase(ServerCase):
    options = ("--workers", "0", "--worker-role", "judge")
    on_postgres = True

    @classmethod
    def new_postgres(cls):
        postgres = super().new_postgres()
        postgres.sql("CREATE ROLE judge LOGIN PASSWORD ?", SECRET)
        return postgres

    def worker(self, **settings):
        worker = Worker(self.postgres, **settings)
        self.addCleanup(worker.close)
        self.assertIsNone(worker.process.poll(), worker.log.read_text())
        return worker


class Remote(MachinesCase):
    def test_a_worker_gets_each_version_of_a_package_through_the_database(self):
        problem, pupil = self.problem(SEARCHABLE, replayable_generator=True), self.pupil()
        self.worker()
        wrong = self.judged(pupil, problem, WRONG)["id"]
        self.assertIn("twice 50 is 100", words(self.explained(pupil, wrong).text))
        package = self.server.packages / problem
        shutil.move(package, self.server.folder / "away")
        right = self.judged(pupil, problem, RIGHT)
        self.assertEqual(right["verdict"], "AC")

        shutil.move(self.server.folder / "away", package)
        (package / "output_validator/check.c").write_text("int main() { return 43; }")
        self.teacher.post("/teacher/reload")
        self.teacher.post("/teacher/rejudge", submission=right["id"])
        self.assertEqual(pupil.verdict(right["id"])["verdict"], "WA")
        shutil.rmtree(package / "data/secret")
        self.teacher.post("/teacher/reload")
        self.teacher.post("/teacher/rejudge", submission=right["id"])
        broken = pupil.verdict(right["id"])["id"]
        self.assertIn("has no tests", self.teacher.get(f"/submissions/{broken}").text)

    def test_a_language_that_one_worker_lacks_waits_for_another(self):
        problem, first, second = self.problem(), self.pupil(), self.pupil()
        self.worker(languages="python: {needs: {no-such-python: python3}}")
        waiting = first.submit(problem, "print(2 * int(input()))", "a.py")
        self.assertEqual(self.judged(second, problem, RIGHT)["verdict"], "AC")
        self.assertEqual(first.get(f"/api/submissions/{waiting}").json["status"], "queued")
        self.worker()
        self.assertEqual(first.verdict(waiting)["verdict"], "AC")

    def test_a_worker_with_a_broken_compiler_hands_its_job_back(self):
        problem, pupil = self.problem(), self.pupil()
        broken = self.worker(languages="c: {compile: exit 1}")
        submission = pupil.submit(problem, RIGHT)
        wait_until(lambda: "leaving c to other workers" in broken.log.read_text())
        self.worker()
        self.assertEqual(pupil.verdict(submission)["verdict"], "AC")
        self.assertIn(f" on {os.uname().nodename}",
                      self.teacher.get(f"/submissions/{submission}").text)

    def test_an_inferred_time_limit_is_settled_and_shown(self):
        metadata = "problem_format_version: 2025-09\nlimits: {time_resolution: 0.7}"
        problem, pupil = self.problem({"problem.yaml": metadata}), self.pupil()
        self.worker()
        self.assertEqual(self.judged(pupil, problem, RIGHT)["time_limit_ms"], 700)
        self.assertIn("Time 700 ms", words(pupil.get(f"/problems/{problem}").text))

    def test_a_second_server_is_refused(self):
        command = [OLYMP, "serve", "--port", "0", "--database", self.postgres.url()]
        result = subprocess.run(command, capture_output=True, text=True, timeout=30)
        self.assertIn("stop it first", result.stderr)

    def test_the_workers_role_cannot_read_accounts(self):
        login = f"judge:{SECRET}"
        self.postgres.sql("SELECT * FROM jobs", login=login)
        for statement in ("SELECT * FROM users", "SELECT * FROM sessions", "DELETE FROM judgings"):
            with self.assertRaises(psycopg2.errors.InsufficientPrivilege):
                self.postgres.sql(statement, login=login)

    def test_the_password_reaches_no_solution_and_no_list_of_processes(self):
        problem, pupil = self.problem(), self.pupil()
        worker = self.worker(login=f"judge:{SECRET}")
        pid = worker.process.pid
        self.assertNotIn(SECRET, Path(f"/proc/{pid}/cmdline").read_text())
        paths = [f"/proc/{pid}/{name}" for name in ("cmdline", "environ")]
        looks = "extern char** environ; for (char** e = environ; *e; ++e) puts(*e);" + "".join(
            f'if (fopen("{path}", "r")) puts("opened");'
            for path in [*paths, worker.log.with_name("pgpass")]
        )
        output = self.judged(pupil, problem, solution(looks))["tests"][0]["output"]
        self.assertIn("LANG=", output)
        self.assertNotRegex(output + worker.log.read_text(), f"opened|PGPASS|{SECRET}")

    def test_no_error_quotes_a_password(self):
        nowhere = f"?host={self.server.folder}"
        for arguments in (
            ["worker", "--database", self.postgres.url("judge:hunter2")],
            ["worker", "--database", f"postgresql://judge:hunter2@/x{nowhere}"],
            ["worker", "--database", f"postgresql://judge:a@hunter2@/x{nowhere}"],
            ["worker", "--database", f"postgresql://judge:a/hunter2@/x{nowhere}"],
            ["worker", "--database", f"postgresql://judge:%hunter2@/x{nowhere}"],
            ["serve", "--port", self.postgres.url("judge:hunter2")],
            ["serve", "--data", self.postgres.url("judge:hunter2")],
            ["serve", self.postgres.url("judge:hunter2")],
        ):
            result = subprocess.run([OLYMP, *arguments], capture_output=True, text=True, timeout=30)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertNotIn("hunter2", result.stderr)


class Roster(MachinesCase):
    def listed(self, language="en"):
        return table(self.teacher.get(f"/teacher/workers?lang={language}"))

    def test_a_worker_is_listed_until_it_is_stopped_and_then_gives_its_job_back(self):
        self.assertIn("No worker is running", self.teacher.get("/teacher/workers").text)
        submission = self.pupil().submit(self.problem(), sleeping(4))
        # A shell has its background jobs ignore SIGINT, and the workers would inherit that.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, inherited)
        for stop in (signal.SIGTERM, signal.SIGINT):
            worker = self.worker()
            wait_until(lambda: f"#{submission} " in str(self.listed()))
            self.assertEqual(self.listed()[0][:2], [os.uname().nodename, "1"])
            worker.process.send_signal(stop)
            self.assertEqual(worker.process.wait(), -stop)
            self.assertEqual(self.sql("SELECT lease_until FROM jobs"), [(0,)])
            self.assertEqual(self.listed(), [])

        killed = self.worker()
        wait_until(self.listed)
        killed.close()
        self.sql("UPDATE workers SET seen = seen - 60000")
        self.assertIn("Не отвечает", self.listed("ru")[0][3])
        self.sql("UPDATE workers SET seen = seen - 600000")
        self.assertEqual(self.listed(), [])


class Failures(MachinesCase):
    def lease_of(self, submission):
        rows = self.sql("SELECT lease FROM jobs WHERE submission_id = ? AND progress <> ''",
                        submission)
        return rows[0][0] if rows else None

    def busy_worker(self, problem):
        """Starts a worker on a slow submission, and returns both with the lease."""
        submission, worker = self.pupil().submit(problem, sleeping(3)), self.worker()
        wait_until(lambda: self.lease_of(submission))
        return worker, submission, self.lease_of(submission)

    def test_each_acknowledged_submission_ends_with_one_verdict_whatever_fails(self):
        problem, pupils = self.problem(scoring=True), [self.pupil() for _ in range(20)]
        contest = self.contest([problem])
        kinds = [(WRONG, "WA"), (PARTIAL, "WA"), (RIGHT, "AC")] * 33 + [(BROKEN, "CE")]
        expected = {}

        def send(count):
            for number in range(len(expected), len(expected) + count):
                source, verdict = kinds[number % len(kinds)]
                expected[pupils[number % len(pupils)].submit(problem, source)] = verdict

        frozen, interrupted, stale_lease = self.busy_worker(problem)
        frozen.process.send_signal(signal.SIGSTOP)
        killed, orphaned, _ = self.busy_worker(problem)
        killed.process.kill()
        steady = self.worker()
        send(150)
        self.postgres.crash()
        page = pupils[0].request("GET", "/", headers={"Accept": "text/html"})
        self.assertEqual((page.status, page.headers.get_content_type()), (503, "text/html"))
        self.postgres.start()
        send(100)
        self.server.kill()
        self.server.start()

        self.assertEqual(self.teacher.verdict(interrupted)["verdict"], "AC")
        frozen.process.send_signal(signal.SIGCONT)
        steady.process.kill()  # so the rest is up to the one that woke
        send(50)
        self.wait_for_empty_queue()

        expected |= {interrupted: "AC", orphaned: "AC"}
        self.assertEqual(len(expected), 302)
        for name, key in (("judgings", "submission_id"), ("submissions", "id")):
            stored = self.sql(f"SELECT {key}, verdict FROM {name} ORDER BY 1")
            self.assertEqual(stored, sorted(expected.items()))
        self.assertIn(f"submission {interrupted} lost its lease", frozen.log.read_text())
        self.assertEqual(self.sql("SELECT 1 FROM judgings WHERE lease = ?", stale_lease), [])
        self.assertEqual({row[2] for row in self.standings(contest)}, {"100"})
        self.assertEqual(self.sql("SELECT 1 FROM cells WHERE pending > 0"), [])
