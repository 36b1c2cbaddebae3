"""What a package keeps from pupils, and what a contest does."""

from fixtures import HIDDEN, RIGHT, SAMPLE, ServerCase, checker, solution

HEADER = "problem_format_version: 2025-09\nname: Double\n"


class Leaks(ServerCase):
    def test_a_run_in_a_contest_looks_the_same_for_every_guess(self):
        fragile = {"output_validator/check.c": checker("if (got > 2 * n) abort();")}
        problem, pupil = self.problem(fragile), self.pupil()
        self.contest([problem])
        for prelude in ("", "import sys; sys.stderr.write('Exception in thread')\n"):
            seen = []
            for guess in (41, 42, 43):
                source = f"{prelude}print({guess})"
                report = self.judged(
                    pupil, problem, source, filename="a.py", mode="input", input="21\n"
                )
                [test] = report["tests"]
                self.assertEqual(test["output"], f"{guess}\n")
                seen.append((report["verdict"], report.get("hints"), test["message"], list(test)))
            self.assertEqual(seen, [seen[0]] * 3)

    def test_hints_say_nothing_of_a_hidden_test(self):
        problem, pupil = self.problem(), self.pupil()
        for test, hinted in ((SAMPLE, True), (HIDDEN[0], False)):
            source = f"n = int(input())\nif n == {test}: open('/none')\nprint(2 * n)"
            report = self.judged(pupil, problem, source, filename="a.py")
            self.assertEqual((report["verdict"], "hints" in report), ("RE", hinted))
            self.assertIn("hints", self.teacher.verdict(report["id"]))
        habit = solution('printf("%ld", 2 * n + (n > 50)); exit(0);')
        habit = habit.replace("int main", "void main").replace("return 0;", "")
        self.assertIn("hints", self.judged(pupil, problem, habit))

    def test_a_pupil_reads_the_teams_message_and_a_teacher_the_judges(self):
        both = checker(
            'fputs("the secret is 5", note); snprintf(path, sizeof path, "%steammessage.txt", '
            'argv[3]); fputs("try again", fopen(path, "w"));'
        )
        problem, pupil = self.problem({"output_validator/check.c": both}), self.pupil()
        report = self.judged(pupil, problem, solution('puts("0");'))
        self.assertEqual(report["tests"][0]["message"], "try again")
        self.assertNotIn("secret is", pupil.get(f"/submissions/{report['id']}").text)
        for_teacher = self.teacher.verdict(report["id"])
        self.assertEqual(for_teacher["tests"][0]["message"], "the secret is 5")

    def test_only_the_statements_own_pictures_are_served_with_it(self):
        problem = self.problem({
            "statement/problem.en.md": "![](<./my figure.svg>)",
            "statement/my figure.svg": "<svg/>",
        })
        folder = f"/problems/{problem}/statement"
        self.assertEqual(self.visitor().get(f"{folder}/my%20figure.svg").status, 200)
        self.assertEqual(self.visitor().get(f"{folder}/figure.svg").status, 404)

    def test_an_embargo_hides_a_problem_from_all_but_teachers_and_its_contest(self):
        def embargoed(until):
            limits = "limits: {time_limit: 2}\n"
            return self.problem({"problem.yaml": f"{HEADER}{limits}embargo_until: {until}"})

        pupil, closed = self.pupil(), embargoed("2999-01-01T10:00:00Z")
        self.assertEqual(pupil.get(f"/problems/{embargoed('2020-01-01')}").status, 200)
        self.assertEqual(self.teacher.get(f"/problems/{closed}").status, 200)
        self.assertEqual(pupil.get(f"/problems/{closed}").status, 404)
        self.assertNotIn(closed, [problem["id"] for problem in pupil.get("/api/problems").json])
        self.contest([closed])
        self.assertEqual(self.judged(pupil, closed, RIGHT)["verdict"], "AC")
