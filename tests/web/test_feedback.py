"""What a pupil learns from a submission or a run, and what stays hidden."""

from fixtures import (
    BROKEN, HIDDEN, RIGHT, SAMPLE, SEARCHABLE, TALKATIVE_CHECKER, WRONG, ServerCase, solution,
    table, words,
)

ECHO = solution('fprintf(stderr, "saw %ld", n); printf("%ld\\n", n < 50 ? 2 * n : n);')
CRASH = solution('fprintf(stderr, "saw %ld", n); if (n > 50) abort(); printf("%ld\\n", 2 * n);')
SECRETS = ["telling-name", *(str(n * factor) for n in HIDDEN for factor in (1, 2))]


class HiddenTests(ServerCase):
    def assert_no_secret(self, pupil, report):
        page = f"/submissions/{report['id']}"
        problem = f"/problems/{report['problem']}"
        for path in (f"/api{page}", page, f"{page}/result", f"{page}/picture", problem):
            for language in ("en", "ru"):
                seen = pupil.get(f"{path}?lang={language}").text
                self.assertEqual([secret for secret in SECRETS if secret in seen], [], path)

    def test_each_feedback_level_shows_its_tests_and_no_hidden_byte(self):
        pupil = self.pupil()
        for level, shown in {"every_test": 3, "first_error": 1, "points": 0}.items():
            files = TALKATIVE_CHECKER | {
                "problem.yaml": "problem_format_version: 2025-09\nname: Double\ntype: scoring\n"
                "limits: {time_limit: 2}"
            }
            problem = self.problem(files, groups={"secret": {"feedback": level}})
            for source, verdict in ((ECHO, "WA"), (CRASH, "RE")):
                with self.subTest(level=level, verdict=verdict):
                    report = self.judged(pupil, problem, source)
                    verdicts = [test["verdict"] for test in report["tests"]]
                    self.assertEqual(verdicts, ["AC"] + [verdict] * shown)
                    self.assertEqual(report["tests"][0]["stderr"], f"saw {SAMPLE}")
                    self.assert_no_secret(pupil, report)
                    whole = self.teacher.get(f"/submissions/{report['id']}").text
                    self.assertIn(f"saw {HIDDEN[0]}", whole)
                    self.assertIn("telling-name", whole)

    def test_a_counterexample_and_its_picture_come_from_the_generator(self):
        problem, pupil = self.problem(SEARCHABLE, replayable_generator=True), self.pupil()
        report = self.judged(pupil, problem, WRONG)
        self.assertRegex(self.explained(pupil, report["id"]).text, r"twice \d")
        picture = pupil.get(f"/submissions/{report['id']}/picture")
        self.assertRegex(picture.text, r"^<svg><text>\d+</text></svg>$")
        self.assertIn("sandbox", picture.headers["Content-Security-Policy"])
        self.assert_no_secret(pupil, report)

    def test_a_counterexample_outlives_a_broken_visualizer(self):
        files = SEARCHABLE | {"output_visualizer/draw.c": "int main(void) { return 1; }"}
        problem, pupil = self.problem(files, replayable_generator=True), self.pupil()
        submission = self.judged(pupil, problem, WRONG)["id"]
        self.assertRegex(self.explained(pupil, submission).text, r"twice \d")
        self.assertEqual(pupil.get(f"/submissions/{submission}/picture").status, 404)

    def test_neither_a_solution_nor_its_compiler_reads_a_test(self):
        problem, pupil = self.problem(), self.pupil()
        test = self.server.packages / problem / "data/secret/0-telling-name.in"
        reader = solution(
            f'FILE* f = fopen("{test}", "r"); if (f) fscanf(f, "%ld", &n); printf("%ld", n);'
        )
        for source in (reader, f'#include "{test}"\n'):
            self.assertNotIn(str(HIDDEN[0]), str(self.judged(pupil, problem, source)))

    def test_only_pictures_beside_the_statement_are_served(self):
        problem = self.problem({"data/secret/0-telling-name.svg": "<svg/>"})
        folder = f"/problems/{problem}/statement"
        self.assertEqual(self.visitor().get(f"{folder}/figure.svg").status, 200)
        for path in (
            "problem.en.md",
            "../data/secret/0-telling-name.svg",
            "%2e%2e/solution/figure.svg",
            "x%2f..%2f..%2fsolution%2ffigure.svg",
            "problem.en.md%00.svg",
        ):
            self.assertEqual(self.visitor().get(f"{folder}/{path}").status, 404, path)


class Runs(ServerCase):
    def test_runs_change_neither_attempts_nor_standings(self):
        problem, pupil = self.problem(), self.pupil()
        contest = self.contest([problem], rules="icpc")
        for source, verdict in ((RIGHT, "AC"), (solution(""), "WA")):
            report = self.judged(pupil, problem, source, mode="samples")
            self.assertEqual([test["verdict"] for test in report["tests"]], [verdict])
            self.judged(pupil, problem, source, mode="input", input="7\n")
        self.assertEqual(self.standings(contest), [])
        self.assertNotIn(problem, pupil.get("/submissions").text)
        self.assertEqual(table(pupil.get(f"/?q={problem}"))[0][0], f"Title of {problem}")
        self.judged(pupil, problem, RIGHT)
        self.assertRegex(self.standings(contest)[0][-1], r"^\+ \d+$")

    def test_a_display_only_sample_is_shown_and_never_judged(self):
        problem = self.problem({
            "data/sample/2.in.statement": "any number\n",
            "data/sample/2.ans.statement": "twice as much\n",
        })
        pupil = self.pupil()
        self.assertRegex(words(pupil.get(f"/problems/{problem}").text), "any number.*twice as much")
        for mode, count in (("samples", 1), ("submit", 4)):
            report = self.judged(pupil, problem, RIGHT, mode=mode)
            self.assertEqual([test["verdict"] for test in report["tests"]], ["AC"] * count)

    def test_a_source_in_another_encoding_opens_and_downloads_unchanged(self):
        problem, pupil = self.problem(), self.pupil()
        for source, verdict in (
            (("// удвоение\n" + RIGHT).replace("\n", "\r\n").encode("cp1251"), "AC"),
            (("ошибка " + BROKEN).encode("cp1251"), "CE"),
            (RIGHT.encode("utf-16"), "CE"),
        ):
            report = self.judged(pupil, problem, source, filename="C:\\работа\\моё решение.c")
            self.assertEqual(report["verdict"], verdict)
            for reader in (pupil, self.teacher):
                self.assertIn("\ufffd", reader.get(f"/submissions/{report['id']}").text)
                download = reader.get(f"/submissions/{report['id']}/source")
                self.assertEqual(download.body, source)
                self.assertEqual(download.headers.get_filename(), "моё решение.c")

    def test_tests_saved_on_windows_pass_a_right_program(self):
        files = {"data/sample/1.in": "\ufeff21\r\n", "data/sample/1.ans": "\ufeff42\r\n"}
        self.assertEqual(self.judged(self.pupil(), self.problem(files), RIGHT)["verdict"], "AC")
