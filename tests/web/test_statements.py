"""Statements, and the files that come with them."""

from fixtures import ServerCase


class Statements(ServerCase):
    def test_attachments_are_inert_and_follow_the_problem(self):
        page = "<script>alert(1)</script>"
        problem = self.problem({"attachments/a b.html": page, "attachments/templates/c/a.c": "//"})
        pupil = self.pupil()
        base = f"/problems/{problem}/attachments/"
        self.assertIn(base + "a%20b.html", pupil.get(f"/problems/{problem}").text)
        reply = pupil.get(base + "a%20b.html")
        self.assertEqual(reply.text, page)
        self.assertEqual(reply.headers["Content-Type"], "application/octet-stream")
        self.assertTrue(reply.headers["Content-Disposition"].startswith("attachment;"))
        self.assertEqual(pupil.get(base + "templates/c/a.c").text, "//")
        self.assertEqual(pupil.get(base + "..%2Fproblem.yaml").status, 404)
        self.contest([problem], starts=30, hides=1)
        self.assertEqual(pupil.get(base + "a%20b.html").status, 404)

    def test_a_sample_stands_where_the_statement_puts_it(self):
        problem = self.problem({"statement/problem.en.md": "Before\n\n{{nextsample}}\n\nAfter"})
        page = self.visitor().get(f"/problems/{problem}").text
        self.assertRegex(page, r'(?s)Before.*class="streams sample".*After')
        self.assertNotIn("nextsample", page)
