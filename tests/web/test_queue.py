"""No submission is lost, judged twice or held up by somebody else's."""

import time

from fixtures import (
    PARTIAL, RIGHT, SEARCHABLE, WRONG, ServerCase, checker, sleeping, table, wait_until, words,
    write_package, wrong_if,
)


def status(client, submission):
    return client.get(f"/api/submissions/{submission}").json["status"]


class Recovery(ServerCase):
    def test_each_acknowledged_submission_is_judged_once_after_a_kill(self):
        problem, pupils = self.problem(), [self.pupil() for _ in range(3)]
        sent = [(pupils[0], pupils[0].submit(problem, sleeping(1)), "AC")]
        wait_until(lambda: status(*sent[0][:2]) == "running")
        for pupil in pupils:
            sent.append((pupil, pupil.submit(problem, WRONG), "WA"))
        self.server.kill()
        restarted = time.monotonic()
        self.server.start()
        wait_until(lambda: status(*sent[0][:2]) != "queued")
        self.assertLess(time.monotonic() - restarted, 15)
        for pupil, submission, verdict in sent:
            self.assertEqual(pupil.verdict(submission)["verdict"], verdict)
        judgings = self.sql("SELECT submission_id FROM judgings ORDER BY 1")
        self.assertEqual(judgings, [(submission,) for _, submission, _ in sent])


class Rejudging(ServerCase):
    def test_overlapping_rejudges_end_as_a_clean_run_does(self):
        pupils = [self.pupil(), self.pupil()]
        attempts = [(0, WRONG), (1, PARTIAL), (0, sleeping(0.2)), (1, WRONG), (1, PARTIAL)]
        results = []
        for disturbed in (False, True):
            problem = self.problem(scoring=True)
            contest = self.contest([problem])
            for who, source in attempts:
                pupils[who].submit(problem, source)
                if disturbed:
                    for choice in ({"problem": problem}, {"contest": contest}):
                        reply = self.teacher.post("/teacher/rejudge", **choice)
                        self.assertEqual(reply.status, 303)
            self.wait_for_empty_queue()
            cells = self.sql("SELECT rejected, pending FROM cells WHERE contest_id = ?", contest)
            results.append((self.standings(contest), cells))
        self.assertEqual(results[0], results[1])
        self.assertEqual([row[2] for row in results[0][0]], ["100", "40"])

    def test_a_rejudge_uses_the_new_package_and_keeps_the_old_judging(self):
        problem, pupil = self.problem({"data/sample/1.ans": "0\n"}), self.pupil()
        report = self.judged(pupil, problem, RIGHT)
        (self.server.packages / problem / "data/sample/1.ans").write_text("42\n")
        self.teacher.post("/teacher/reload")
        self.teacher.post("/teacher/rejudge", submission=report["id"])
        self.assertEqual(pupil.verdict(report["id"])["verdict"], "AC")
        old, new = self.sql(
            "SELECT verdict, package FROM judgings WHERE submission_id = ? ORDER BY id",
            report["id"],
        )
        self.assertEqual((old[0], new[0]), ("WA", "AC"))
        self.assertNotEqual(old[1], new[1])

    def test_a_crashing_checker_tells_the_teacher_and_costs_no_attempt(self):
        crash = checker('fputs("checker-secret", stderr); abort();')
        problem, pupil = self.problem({"output_validator/check.c": crash}), self.pupil()
        contest = self.contest([problem], rules="icpc")
        report = self.judged(pupil, problem, WRONG)
        self.assertEqual(report["verdict"], "JE")
        page = f"/submissions/{report['id']}"
        self.assertNotIn("checker-secret", str(report) + pupil.get(page).text)
        self.assertIn("checker-secret", self.teacher.get(page).text)
        self.assertEqual(table(self.teacher.get("/teacher"))[0][0], str(report["id"]))
        self.assertEqual(self.judged(pupil, problem, RIGHT)["verdict"], "AC")
        self.assertRegex(self.standings(contest)[0][-1], r"^\+ \d+$")

    def test_a_trial_runs_judge_error_is_listed_until_its_problem_is_rejudged(self):
        problem = self.problem({"output_validator/check.c": checker("abort();")})
        run = self.judged(self.pupil(), problem, wrong_if("1"), mode="samples")["id"]
        self.assertEqual(table(self.teacher.get("/teacher"))[0][0], str(run))
        write_package(self.server, problem, {"output_validator/check.c": checker("")})
        self.teacher.post("/teacher/reload")
        self.teacher.post("/teacher/rejudge", problem=problem)
        self.wait_for_empty_queue()
        self.assertNotIn(str(run), [row[0] for row in table(self.teacher.get("/teacher"))])

    def test_a_checker_that_crashes_after_a_wrong_answer_is_still_reported(self):
        crash = checker("if (n < 800000000) abort();")
        problem = self.problem({"output_validator/check.c": crash}, scoring=True)
        self.assertEqual(self.judged(self.pupil(), problem, WRONG)["verdict"], "JE")


class Flooding(ServerCase):
    def test_a_flooder_is_capped_and_holds_up_nobody(self):
        problem, flooder, other = self.problem(), self.pupil(), self.pupil()
        replies = [
            flooder.api("submissions", problem=problem, filename="a.c", source=sleeping(3))
            for _ in range(25)
        ]
        self.assertEqual([reply.status for reply in replies[:20]], [200] * 20)
        self.assertEqual(replies[-1].status, 429)
        self.assertEqual(self.judged(other, problem, RIGHT)["verdict"], "AC")
        self.assertEqual(status(flooder, replies[5].json["id"]), "queued")


class Searching(ServerCase):
    options = ("--workers", "1")

    def test_a_search_holds_up_no_verdict(self):
        problem = self.problem(SEARCHABLE, replayable_generator=True)
        seeker, other = self.pupil(), self.pupil()
        # It fails on no generated input, so the search uses its whole budget.
        submission = self.judged(seeker, problem, wrong_if("n > 1000000"))["id"]
        seeker.post(f"/submissions/{submission}/explain")
        wait_until(lambda: self.sql("SELECT 1 FROM jobs WHERE task = 'explain' AND lease <> ''"))
        for client in (other, seeker):
            self.assertEqual(self.judged(client, problem, RIGHT)["verdict"], "AC")
        self.assertIn("Looking for", words(seeker.get(f"/submissions/{submission}/result").text))
