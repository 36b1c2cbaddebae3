"""Finding problems, and reloading their packages."""

import html
import re
import shutil
import zipfile
from urllib.parse import quote, urlencode

from fixtures import RIGHT, WRONG, ServerCase, elements, table, words, write_package

NAMES = [f"drill{number:02}" for number in range(23)]


def listed(reply):
    return re.findall(r'class="title" href="/problems/([^"]+)"', reply.text)


def link(reply, label):
    links = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', reply.text, re.S)
    return {words(text): html.unescape(url) for url, text in links}[label]


class Browsing(ServerCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        origin = {"en": "Club & co / Autumn", "ru": "Кружок / Осень"}
        for name in NAMES[:3]:
            title = {"en": "Hedgehog drill", "ru": "Ёжик считает"}
            topics = ["Drills / Easy", "Drills / Short"]
            write_package(cls.server, name, title=title, topics=topics, origin=origin)
        for name in NAMES[3:]:
            write_package(cls.server, name, topics=["Drills / Long"], origin="Camp")
        cls.teacher.post("/teacher/reload")

    def archive(self, **query):
        return self.visitor().get("/?" + urlencode(query))

    def test_search_ignores_case_word_order_and_the_pages_language(self):
        queries = ("HEDGEHOG", " drill  hedge ", "ежик", "СЧИТАЕТ ёжик", "easy drills", "кружок")
        for query in queries:
            self.assertEqual(listed(self.archive(q=query)), NAMES[:3], query)
        self.assertIn("No problem matches", self.archive(q="hedgehog camp").text)

    def test_trees_count_each_problem_once_and_their_links_combine(self):
        reader = self.visitor()
        drills = reader.get(link(self.archive(), "Drills 23"))
        self.assertEqual(listed(drills), NAMES)
        self.assertEqual(listed(reader.get(link(drills, "Long 20"))), NAMES[3:])
        club = reader.get(link(drills, "Club & co 3"))
        self.assertEqual(listed(club), NAMES[:3])
        self.assertEqual(link(club, "Drills 3"), "/?source=Club%20%26%20co")
        self.assertEqual(listed(reader.get(link(self.archive(lang="ru"), "Осень 3"))), NAMES[:3])

    def test_pages_keep_the_filters_and_lose_no_problem(self):
        first = self.archive(topic="Drills", size=10)
        pages = [first] + [self.visitor().get(link(first, number)) for number in "23"]
        self.assertEqual([listed(page) for page in pages], [NAMES[:10], NAMES[10:20], NAMES[20:]])
        self.assertEqual(listed(self.archive(topic="Drills", size=10, page=99)), NAMES[20:])
        self.assertEqual(len(listed(self.archive(size=7))), 25)


class ForeignPackages(ServerCase):
    def serve_zip(self, name, statement, content):
        with zipfile.ZipFile(self.server.packages / f"{name}.zip", "w") as package:
            for path, text in {"tests/01": "4", "tests/01.a": "8", statement: content}.items():
                package.writestr(path, text)
        self.teacher.post("/teacher/reload")
        page = self.visitor().get(f"/problems/{name}")
        return self.visitor().get(link(page, "Open the document"))

    def test_a_zip_is_judged_and_its_pdf_is_served(self):
        document = self.serve_zip("printed", "statement.pdf", b"%PDF-1.4 \xff")
        self.assertEqual(document.headers["Content-Type"], "application/pdf")
        self.assertEqual(document.body, b"%PDF-1.4 \xff")
        self.assertEqual(self.judged(self.pupil(), "printed", RIGHT)["verdict"], "AC")
        self.assertEqual(self.visitor().get("/problems/printed/statement/tests/01.a").status, 404)

    def test_an_html_statement_can_run_no_script(self):
        document = self.serve_zip("marked", "statement.html", "<script>alert(1)</script>Double")
        self.assertIn("Double", document.text)
        self.assertRegex(document.headers["Content-Security-Policy"], r"src 'none';.* sandbox$")

    def test_a_package_is_served_under_its_russian_name(self):
        name, pupil = "Задача №1: A+B & <i> [тур 2]", self.pupil()
        write_package(self.server, name, {"statement/problem.en.md": "![](figure.svg)"})
        self.teacher.post("/teacher/reload")
        self.assertIn(html.escape(name), listed(pupil.get("/")))
        page = f"/problems/{quote(name)}"
        picture = re.search(r'<img src="(/problems[^"]*)"', pupil.get(page).text)[1]
        self.assertEqual(pupil.get(picture).text, "<svg/>")
        self.assertEqual(self.judged(pupil, quote(name), RIGHT)["verdict"], "AC")
        self.assertEqual(len(table(pupil.get(link(pupil.get(page), "Show all")))), 1)
        self.assertEqual(pupil.get(f"/problems/{quote(name, safe='+&:')}").status, 200)
        posted = pupil.post(f"{page}/discussion", body="Solved")
        self.assertEqual(posted.headers["Location"], f"{page}/discussion")

    def test_an_opened_py_file_goes_to_pypy_in_a_legacy_package_only(self):
        def takers(problem):
            options = elements(self.pupil().get(f"/problems/{problem}"))
            return [o["value"] for _, o in options if ".py" in o.get("data-extensions", "").split()]

        self.assertEqual(takers(self.problem()), ["python", "pypy"])
        self.assertEqual(takers(self.problem({"problem.yaml": "name: Old"})), ["pypy"])


class Reloading(ServerCase):
    def test_packages_are_added_changed_and_removed_without_a_restart(self):
        pupil, page = self.pupil(), "/problems/fresh"
        write_package(self.server, "fresh")
        self.assertEqual(pupil.get(page).status, 404)
        self.teacher.post("/teacher/reload")
        submission = self.judged(pupil, "fresh", RIGHT)["id"]
        contest = self.contest(["fresh"])
        write_package(self.server, "fresh", title="Renamed")
        self.teacher.post("/teacher/reload")
        self.assertIn("Renamed", pupil.get(page).text)
        shutil.rmtree(self.server.packages / "fresh")
        self.teacher.post("/teacher/reload")
        self.assertEqual(pupil.get(page).status, 404)
        for path in ("/submissions", f"/submissions/{submission}", f"/contests/{contest}"):
            self.assertEqual(pupil.get(path).status, 200, path)

    def test_a_bad_package_is_named_to_the_teacher_and_spoils_no_other(self):
        write_package(self.server, "unparsable", {"problem.yaml": "name: ["})
        write_package(self.server, "wide", {"problem.yaml": "name: Сумма".encode("cp1251")})
        write_package(self.server, "what?")
        write_package(self.server, "dragons")
        (self.server.packages / ".git").mkdir()
        good = self.problem()
        errors = words(self.teacher.get("/teacher").text)
        for expected in ("unparsable", "wide/problem.yaml.*UTF-8"):
            self.assertRegex(errors, expected)
        self.assertNotIn(".git", errors)
        for name in (good, "what_", "packages.dragons"):
            self.assertIn(name, listed(self.visitor().get("/")))

    def test_old_results_still_open_when_their_package_breaks(self):
        problem, pupil = self.problem(), self.pupil()
        submission = self.judged(pupil, problem, WRONG)["id"]
        shutil.rmtree(self.server.packages / problem / "data/secret")
        self.teacher.post("/teacher/reload")
        self.assertEqual(pupil.get(f"/submissions/{submission}").status, 200)
        self.assertNotIn(str(self.server.packages), pupil.get(f"/problems/{problem}").text)
        self.assertIn("has no tests", self.teacher.get(f"/problems/{problem}").text)
        self.assertEqual(pupil.get(f"/problems/{problem}").status, 404)
