"""What the server makes of a package's faults, edits and rules."""

import time

from fixtures import (
    HIDDEN, PARTIAL, RIGHT, WRONG, ServerCase, checker, solution, wait_until, words,
)

HEADER = "problem_format_version: 2025-09\nname: Double\n"


class Packages(ServerCase):
    def test_the_teacher_hears_of_an_invalid_test_and_it_costs_no_attempt(self):
        validator = solution(f'if (n == {HIDDEN[2]}) puts("too large"); else return 42;')
        problem, pupil = self.problem({"input_validators/v.c": validator}), self.pupil()
        wait_until(lambda: "too large" in self.teacher.get("/teacher").text)
        self.assertIn("Валидатор пакета отвергает", self.teacher.get("/teacher?lang=ru").text)
        contest = self.contest([problem], rules="icpc")
        self.assertEqual(self.judged(pupil, problem, PARTIAL)["verdict"], "JE")
        self.assertEqual(self.judged(pupil, problem, WRONG)["verdict"], "WA")
        self.assertEqual(self.standings(contest)[0][-1], "−1")

    def test_an_edit_reaches_no_judging_until_a_reload(self):
        problem, pupil = self.problem(), self.pupil()

        def judged():
            report = self.judged(pupil, problem, RIGHT)
            query = "SELECT package FROM judgings WHERE submission_id = ?"
            return report["verdict"], self.sql(query, report["id"])

        before = judged()
        (self.server.packages / problem / "data/sample/1.ans").write_text("43\n")
        self.assertEqual(judged(), before)
        self.teacher.post("/teacher/reload")
        verdict, package = judged()
        self.assertEqual((before[0], verdict), ("AC", "WA"))
        self.assertNotEqual(package, before[1])

    def test_half_an_edit_does_not_stick(self):
        problem, pupil = self.problem(), self.pupil()
        time.sleep(0.02)  # a file's date is coarser than the clock
        for name, content, verdict in (("1.in", "5\n", "WA"), ("1.ans", "10\n", "AC")):
            (self.server.packages / problem / "data/sample" / name).write_text(content)
            self.assertEqual(self.judged(pupil, problem, RIGHT)["verdict"], verdict)

    def test_part_marks_are_not_a_solve(self):
        generous = checker(
            'snprintf(path, sizeof path, "%sscore_multiplier.txt", argv[3]); '
            'fputs("0.1", fopen(path, "w")); return 42;'
        )
        problem, pupil = self.problem({
            "problem.yaml": HEADER + "type: scoring\nlimits: {time_limit: 2}",
            "output_validator/check.c": generous,
        }), self.pupil()
        contest = self.contest([problem], rules="icpc")
        report = self.judged(pupil, problem, WRONG)
        self.assertEqual((report["verdict"], report["score"]), ("PC", 10))
        self.assertEqual(self.standings(contest)[0][-1], "−1")
        page = words(pupil.get(f"/problems/{problem}").text)
        self.assertIn("Partially correct", page)
        self.assertNotIn("Solved", page)

    def test_the_api_gives_an_inferred_time_limit_once_it_is_known(self):
        problem, pupil = self.problem({"problem.yaml": HEADER}), self.pupil()

        def listed():
            [entry] = [each for each in pupil.get("/api/problems").json if each["id"] == problem]
            return entry["time_limit_ms"]

        self.assertIsNone(listed())
        self.assertEqual(self.judged(pupil, problem, RIGHT)["time_limit_ms"], 1000)
        self.assertEqual(listed(), 1000)

    def test_a_language_that_the_problem_rules_out_is_neither_offered_nor_taken(self):
        problem = self.problem({"problem.yaml": HEADER + "languages: c\nlimits: {time_limit: 2}"})
        pupil = self.pupil()
        self.assertNotIn('value="python"', pupil.get(f"/problems/{problem}").text)
        reply = pupil.api("submissions", problem=problem, filename="a.py", source="print(42)")
        self.assertEqual(reply.status, 400)
        self.assertIn("cannot be solved in Python", reply.json["error"])
