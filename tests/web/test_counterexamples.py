"""Counterexamples for problems that are not built on the kit."""

from fixtures import HIDDEN, PARTIAL, RIGHT, WRONG, ServerCase
from fixtures import elements, solution, wait_until, words, wrong_if

FORMAT = "n: 1..10^9"
BUTTON = "Find a small failing test"

ONE_FILE = """# Удвоение

Удвойте число. ![](моя схема.svg)

```format
n: 1..1000
```

```sample
21
```

```python solution
print(2 * int(input()))  # the secret
```
"""


class Counterexamples(ServerCase):
    def result(self, client, submission):
        return words(client.get(f"/submissions/{submission}/result").text)

    def test_a_one_file_problem_is_shown_judged_and_explained(self):
        (self.server.packages / "twice.md").write_text(ONE_FILE)
        (self.server.packages / "моя схема.svg").write_text("<svg/>")
        self.teacher.post("/teacher/reload")
        pupil = self.pupil()
        [picture] = [fields["src"] for tag, fields in elements(pupil.get("/problems/twice"))
                     if tag == "img" and "statement" in fields["src"]]
        self.assertEqual(pupil.get(picture).text, "<svg/>")
        page = words(pupil.get("/problems/twice").text)
        self.assertRegex(page, r"Удвойте число.*целое число \$?n.* 21 .* 42 ")
        self.assertNotIn("secret", page)
        self.assertEqual(self.judged(pupil, "twice", RIGHT)["verdict"], "AC")
        submission = self.judged(pupil, "twice", WRONG)["id"]
        self.assertRegex(words(self.explained(pupil, submission).text), r"Copy 50 Your output -1")

    def test_without_inputs_the_pupil_is_told_at_once_and_the_teacher_what_to_do(self):
        problem, pupil = self.problem(), self.pupil()
        submission = self.judged(pupil, problem, WRONG)["id"]
        self.assertIn("gives no counterexamples", self.result(pupil, submission))
        self.assertNotIn(BUTTON, self.result(pupil, submission))
        self.assertNotIn("olymp.yaml", self.result(pupil, submission))
        self.assertEqual(pupil.post(f"/submissions/{submission}/explain").status, 409)
        for page in (f"/submissions/{submission}", f"/problems/{problem}", "/teacher/packages"):
            self.assertIn("under `format:` in olymp.yaml", words(self.teacher.get(page).text))

    def test_a_format_that_a_test_breaks_is_withdrawn_without_quoting_it_to_pupils(self):
        problem, pupil = self.problem(format="n: 1..100"), self.pupil()
        submission = self.judged(pupil, problem, WRONG)["id"]
        wait_until(lambda: "gives no counterexamples" in self.result(pupil, submission))
        self.assertNotIn(str(HIDDEN[0]), self.result(pupil, submission))
        self.assertIn(str(HIDDEN[0]), self.result(self.teacher, submission))

    def test_hidden_tests_are_used_only_while_the_teacher_allows(self):
        problem, pupil = self.problem(), self.pupil()
        submission = self.judged(pupil, problem, PARTIAL)["id"]
        self.assertEqual(pupil.post("/teacher/hidden-tests", problem=problem, open="1").status, 403)
        self.teacher.post("/teacher/hidden-tests", problem=problem, open="1")
        self.assertIn(BUTTON, self.result(pupil, submission))
        self.assertIn(str(HIDDEN[2]), self.explained(pupil, submission).text)
        self.teacher.post("/teacher/hidden-tests", problem=problem, open="0")
        self.assertNotIn(str(HIDDEN[2]), self.result(pupil, submission))

    def test_a_failing_model_is_reported_to_the_teacher_alone(self):
        fragile = solution('if (n < 3) abort(); printf("%ld\\n", 2 * n);')
        problem = self.problem({"submissions/accepted/model.c": fragile}, format=FORMAT)
        pupil = self.pupil()
        submission = self.judged(pupil, problem, wrong_if("n != 21"))["id"]
        self.assertRegex(words(self.explained(pupil, submission).text), r"Copy 3 Your output -1")
        desk = words(self.teacher.get("/teacher").text)
        self.assertRegex(desk, r"model solution gets RE.* [12]\b")
        self.teacher.post("/teacher/dismiss", problem=problem)
        self.assertNotIn("model solution gets", self.teacher.get("/teacher").text)
