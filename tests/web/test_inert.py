"""Whatever pupils and packages write stays text."""

import csv
import html
from urllib.parse import quote

from fixtures import ServerCase, elements, solution

MARKUP = "\"'></textarea></pre><script injected>{{csrf}}[[a|b]]"
MARKDOWN = f"""{MARKUP}

<img src=x onerror=alert(1)> [a](javascript:alert(1)) [b](JaVaScRiPt&#58;alert(1))
<javascript:alert(1)> [c](data:text/html,x) ![d](https://example.org/x.png)
[e](/ "\\" injected=\\"") ![" injected="](x.svg) $<script injected>$ **bold**

```" injected="
code
```
"""


class Inert(ServerCase):
    def assert_inert(self, reply):
        self.assertIn(MARKUP, html.unescape(reply.text))
        for tag, attributes in elements(reply):
            self.assertEqual([key for key in attributes if key.startswith(("on", "injected"))], [])
            self.assertRegex(attributes.get("href", ""), "^($|/|#|https?://)", tag)
            self.assertRegex(attributes.get("src", ""), "^($|/[^/])", tag)

    def test_names_titles_sources_and_output(self):
        pupil = self.pupil(MARKUP)
        self.teacher.post("/teacher/pupils/group", user=pupil.id, group=MARKUP)
        problem = self.problem(title=MARKUP, topics=[MARKUP], origin=MARKUP)
        contest = self.contest([problem], title=MARKUP, group=MARKUP)
        pupil.post(f"/contests/{contest}/questions", body=MARKUP)
        self.assert_inert(self.teacher.get("/teacher"))
        self.teacher.post("/teacher/questions/1", answer=MARKUP)
        literal = '"' + MARKUP.replace('"', '\\"') + '"'
        paths = [
            "/", f"/?q={quote(MARKUP)}", f"/problems/{problem}", "/submissions", "/contests",
            f"/contests/{contest}", f"/contests/{contest}/standings",
        ]
        for source in (solution(f"puts({literal}); fputs({literal}, stderr);"), f"#error {MARKUP}"):
            submission = self.judged(pupil, problem, source, filename='"><b injected>.c')["id"]
            paths += [f"/submissions/{submission}", f"/submissions/{submission}/result"]
        own = ["/teacher/pupils", "/teacher/progress", f"/teacher/contest?id={contest}"]
        for client, pages in ((pupil, paths + ["/account"]), (self.teacher, paths + own)):
            for path in pages:
                with self.subTest(path=path):
                    self.assert_inert(client.get(path))
        self.assert_inert(self.visitor().post("/login", name=MARKUP, password="wrong"))
        self.assert_inert(self.teacher.post("/teacher/pupils", list=f"{MARKUP}\n{MARKUP}2"))

    def test_markdown_in_packages_and_posts(self):
        problem = self.problem(
            {"statement/problem.en.md": MARKDOWN, "solution/solution.en.md": MARKDOWN}
        )
        self.pupil().post(f"/problems/{problem}/discussion", body=MARKDOWN)
        for tail in ("", "/editorial", "/discussion"):
            reply = self.visitor().get(f"/problems/{problem}{tail}")
            self.assert_inert(reply)
            self.assertIn("<strong>bold</strong>", reply.text)

    def test_a_packages_picture_runs_no_script_even_if_opened(self):
        problem = self.problem({
            "statement/figure.svg": "<svg><script>alert(1)</script></svg>",
            "statement/page.html": "<p>", "statement/code.js": "alert(1)",
        })
        folder = f"/problems/{problem}/statement"
        policy = self.visitor().get(f"{folder}/figure.svg").headers["Content-Security-Policy"]
        self.assertRegex(policy, "^default-src 'none';.* sandbox$")
        for name in ("page.html", "code.js"):
            self.assertEqual(self.visitor().get(f"{folder}/{name}").status, 404)

    def test_no_cell_of_the_csv_is_a_formula_with_either_separator(self):
        names = ["=1+1", "+1", "-1", "@SUM(1)", "a;=1+1;", "a,=1+1,", 'plain-"name"']
        ids = [self.pupil(name).id for name in names]
        self.teacher.post("/teacher/pupils/group", user=ids, group="=2")
        path = f"/contests/{self.contest([self.problem()], group='=2')}/standings.csv"
        for language in ("en", "ru"):
            lines = self.teacher.get(f"{path}?lang={language}").text.splitlines()
            for separator in ",;":
                cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
                self.assertEqual([cell for cell in cells if cell.startswith(tuple("=+-@"))], [])
        rows = list(csv.reader(self.teacher.get(path).text.splitlines()))[1:]
        self.assertCountEqual([row[1].replace("'", "") for row in rows], names)
