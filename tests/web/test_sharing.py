"""Whatever some pupils send, the others are served, and the server keeps within its bounds."""

import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from fixtures import (
    RIGHT, SAMPLE, SEARCHABLE, WRONG, ServerCase, created_id, sleeping, solution, table,
    wait_until, words,
)

SLEEPER = solution(f'if (n == {SAMPLE}) puts("42"); else pause();')
SPINNER = solution(f'if (n == {SAMPLE}) puts("42"); else for (;;) {{}}')
# Wrong at once on the tests, but sleeps on what the generator makes.
DROWSY = solution(f"if (n != {SAMPLE} && n != 1000 && n <= 1000000) pause();")


def many_tests(count, seconds=2):
    """The files of a package in which every test is run, whatever fails."""
    metadata = {
        "problem_format_version": "2025-09", "name": "Many", "type": "scoring",
        "limits": {"time_limit": seconds, "memory": 64},
    }
    files = {"problem.yaml": json.dumps(metadata)}
    for number in range(1000, 1000 + count):
        files[f"data/secret/{number}.in"] = f"{number}\n"
        files[f"data/secret/{number}.ans"] = f"{2 * number}\n"
    return files


def threads_under(process):
    found = []
    with suppress(OSError):  # it has ended
        for task in Path(f"/proc/{process}/task").iterdir():
            found.append(int(task.name))
            for child in (task / "children").read_text().split():
                found += threads_under(child)
    return found


class SharingCase(ServerCase):
    def tearDown(self):
        """Does not wait for the jobs that a test leaves."""
        self.server.kill()
        self.sql("DELETE FROM jobs")
        self.sql("DELETE FROM workers")
        self.server.start()

    def under_way(self, task="judge"):
        rows = self.sql("SELECT submission_id FROM jobs WHERE task = ? AND lease <> ''", task)
        return {submission for (submission,) in rows}


class LongJobs(SharingCase):
    def test_a_short_job_ends_before_the_first_hidden_test_of_five_long_ones(self):
        long, short = self.problem(many_tests(100, seconds=60)), self.problem()
        hogs = [self.pupil() for _ in range(5)]
        first = [hog.submit(long, SLEEPER if place else SPINNER) for place, hog in enumerate(hogs)]
        for hog in hogs:
            hog.submit(long, SLEEPER)
        self.assertEqual(self.judged(self.pupil(), short, RIGHT)["verdict"], "AC")
        self.assertEqual(self.under_way(), set(first))
        for hog, submission in zip(hogs, first):
            self.assertLessEqual(len(hog.get(f"/api/submissions/{submission}").json["tests"]), 1)

    def test_more_long_jobs_than_turns_all_get_their_verdicts(self):
        problem, pupils = self.problem(many_tests(5)), [self.pupil() for _ in range(12)]
        slow = solution('usleep(300000); printf("%ld\\n", n == 1003 ? 0 : 2 * n);')
        sent = [pupil.submit(problem, slow) for pupil in pupils]
        for submission in sent:
            tests = self.teacher.verdict(submission)["tests"]
            self.assertEqual(len(tests), 9)
            self.assertEqual([test["name"] for test in tests if test["verdict"] != "AC"],
                             ["secret/1003"])

    def test_a_sleeper_holds_back_neither_a_borderline_runs_repeat_nor_what_comes_after(self):
        long, short = self.problem(many_tests(1, seconds=60)), self.problem()
        sleeper = self.pupil().submit(long, SLEEPER)
        wait_until(lambda: self.teacher.get(f"/api/submissions/{sleeper}").json["tests"])
        borderline = "#include <time.h>\n" + solution("while (clock() < 400000) {}")
        report = self.judged(self.pupil(), self.problem(many_tests(1, seconds=0.3)), borderline)
        self.assertEqual(report["verdict"], "TLE")
        self.assertEqual(self.judged(self.pupil(), short, RIGHT)["verdict"], "AC")
        self.assertEqual(self.under_way(), {sleeper})

    def test_a_run_with_many_busy_threads_loses_priority_when_it_has_company(self):
        swarm = "#include <pthread.h>\nvoid* spin(void* none) { for (;;) {} }\n" + solution(
            "pthread_t one; for (int i = 0; i < 30; ++i) pthread_create(&one, 0, spin, 0); spin(0);"
        )
        problem = self.problem(many_tests(1, seconds=60))
        for source in (SLEEPER, swarm):
            self.pupil().submit(problem, source)

        def restrained():
            with suppress(OSError):
                return 30 < sum(
                    os.sched_getscheduler(thread) == os.SCHED_IDLE
                    for thread in threads_under(self.server.process.pid)
                )

        wait_until(restrained, 60)


class Searches(SharingCase):
    def searchable(self):
        return self.problem(SEARCHABLE | many_tests(1, seconds=60), replayable_generator=True)

    def test_one_pupils_search_holds_up_no_other(self):
        problem, hog, other = self.searchable(), self.pupil(), self.pupil()
        endless = self.judged(hog, problem, DROWSY)["id"]
        quick = self.judged(other, problem, WRONG)["id"]
        hog.post(f"/submissions/{endless}/explain")
        wait_until(lambda: self.under_way("explain"))
        self.assertRegex(words(self.explained(other, quick).text), r"twice \d+ is")
        self.assertEqual(self.under_way("explain"), {endless})

    def test_searches_and_submissions_sent_at_once_share_one_limit(self):
        problem, pupil = self.searchable(), self.pupil()
        judged = [self.judged(pupil, problem, DROWSY)["id"] for _ in range(22)]

        def search(submission):
            return pupil.post(f"/submissions/{submission}/explain").status

        def send(_):
            return pupil.post(f"/problems/{problem}/submit", filename="a.c", source=SLEEPER).status

        with ThreadPoolExecutor(32) as pool:
            batches = [pool.map(search, judged), pool.map(send, range(10))]
            statuses = sorted(status for batch in batches for status in batch)
        self.assertEqual(statuses, [303] * 20 + [429] * 12)


class OwnInput(SharingCase):
    def test_a_slow_validator_holds_up_no_write_and_a_bad_input_is_still_refused(self):
        validator = solution(
            'if (n == 1) pause(); if (n < 0) puts("negative"); return n < 0 ? 43 : 42;'
        )
        problem = self.problem({"input_validators/validate.c": validator})
        hog, other = self.pupil(), self.pupil()

        def run(client, typed):
            form = {"filename": "a.c", "source": RIGHT, "mode": "input", "input": typed}
            return client.post(f"/problems/{problem}/submit", **form)

        self.assertEqual(run(other, "-5\n").status, 400)
        pool = ThreadPoolExecutor(8)
        self.addCleanup(pool.shutdown)
        stuck = [pool.submit(run, hog, "1\n") for _ in range(8)]
        wait_until(lambda: sum(request.done() for request in stuck) == 7, 30)
        self.assertEqual(self.judged(other, problem, RIGHT)["verdict"], "AC")
        refused = created_id(run(other, "-5\n"))
        other.verdict(refused)
        page = f"/submissions/{refused}"
        self.assertRegex(words(other.get(page).text), "Invalid input.*negative")
        self.assertIn("Некорректный ввод", other.get(f"{page}?lang=ru").text)
        self.assertEqual(self.sql("SELECT 1 FROM submissions WHERE verdict = 'JE'"), [])


class Reports(SharingCase):
    def test_a_chatty_solutions_report_and_progress_are_bounded(self):
        chatty = solution(
            f'static char zeros[20000]; if (n == {SAMPLE}) {{ puts("42"); return 0; }}'
            "usleep(5000); fwrite(zeros, 1, 20000, stdout); fwrite(zeros, 1, 20000, stderr);"
        )
        submission = self.pupil().submit(self.problem(many_tests(200)), chatty)
        longest = 0
        while rows := self.sql("SELECT length(progress) FROM jobs"):
            longest = max(longest, rows[0][0])
            time.sleep(0.02)
        self.assertIn(longest, range(1, 64 * 1024))
        [(size,)] = self.sql("SELECT length(report) FROM judgings WHERE submission_id = ?",
                             submission)
        self.assertLess(size, 512 * 1024)
        sample, first_failure, *_, last = tests = self.teacher.verdict(submission)["tests"]
        self.assertEqual([test["verdict"] for test in tests], ["AC"] + ["WA"] * 203)
        self.assertEqual(sample["output"], "42\n")
        self.assertEqual(first_failure["output"], "\0" * 8192 + "…")
        self.assertNotIn("output", last)


class Stopping(SharingCase):
    def test_a_stopped_server_gives_its_jobs_back_and_leaves_the_list(self):
        pupil = self.pupil()
        submission = pupil.submit(self.problem(), sleeping(3))
        wait_until(self.under_way)
        [[_, slots, job, _]] = table(self.teacher.get("/teacher/workers"))
        self.assertEqual(slots, "2")
        self.assertRegex(job, f"#{submission} .* {pupil.name}")
        self.assertEqual(pupil.get("/teacher/workers").status, 403)
        self.server.process.terminate()
        self.assertEqual(self.server.process.wait(), -signal.SIGTERM)
        self.assertEqual(self.sql("SELECT lease, lease_until FROM jobs"), [("", 0)])
        self.assertEqual(self.sql("SELECT 1 FROM workers"), [])
