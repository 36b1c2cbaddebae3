"""Trees of packages: their ids, the teacher's report, and the copies that workers judge by."""

import shutil

from fixtures import RIGHT, WRONG, ServerCase, checker, wait_until, words, write_package
from test_archive import link, listed
from test_machines import MachinesCase


class Collections(ServerCase):
    def report(self, query=""):
        return words(self.teacher.get(f"/teacher/packages?lang=en&{query}").text)

    def assert_absent(self, pupil, problem):
        self.assertNotIn(problem, listed(pupil.get("/?size=100")))
        self.assertNotIn(problem, [each["id"] for each in pupil.get("/api/problems").json])
        self.assertEqual(pupil.get(f"/problems/{problem}").status, 404)
        sent = pupil.api("submissions", problem=problem, filename="a.c", source=RIGHT)
        self.assertEqual(sent.status, 404)

    def test_the_archive_has_a_contest_in_its_order_under_its_folders(self):
        for name in ("apple", "zebra"):
            write_package(self.server, f"cup/final/{name}")
        order = "[{id: zebra, label: A}, {id: apple, label: B}]"
        (self.server.packages / "cup/final/problems.yaml").write_text(order)
        self.teacher.post("/teacher/reload")
        final = self.visitor().get(link(self.visitor().get("/"), "final 2"))
        self.assertEqual(listed(final), ["cup.final.zebra", "cup.final.apple"])
        self.assertIn("A. Title of cup/final/zebra", words(final.text))
        self.assertEqual(self.judged(self.pupil(), "cup.final.apple", RIGHT)["verdict"], "AC")

    def test_a_later_package_takes_no_id_even_after_a_restart(self):
        write_package(self.server, "old/task", title="First")
        self.teacher.post("/teacher/reload")
        write_package(self.server, "old.task", title="Second")
        self.server.kill()
        self.server.start()
        titles = {each["id"]: each["title"] for each in self.visitor().get("/api/problems").json}
        self.assertEqual((titles["old.task"], titles["packages.old.task"]), ("First", "Second"))

    def test_a_fault_that_reading_shows_closes_the_problem_at_the_reload(self):
        pupil = self.pupil()
        bad_group = self.problem({"data/secret/a/test_group.yaml": "max_score: ["}, scoring=True)
        (self.server.packages / "unanswered/tests").mkdir(parents=True)
        (self.server.packages / "unanswered/tests/01").write_text("1\n")
        self.teacher.post("/teacher/reload")
        for problem in (bad_group, "unanswered"):
            self.assert_absent(pupil, problem)
            self.assertEqual(self.teacher.get(f"/problems/{problem}").status, 409)
        self.assertIn("test_group.yaml", self.report("status=refused"))
        self.assertIn("has no answer", self.report("status=refused"))
        self.assertNotIn("has no answer", self.report("status=ready"))
        self.assertIn("нет ответа", self.teacher.get("/teacher/packages?lang=ru").text)

    def test_a_checker_that_does_not_build_closes_the_problem_until_it_is_mended(self):
        problem, pupil = self.problem({"output_validator/check.c": "int main( {"}), self.pupil()
        wait_until(lambda: "does not compile" in self.report())
        self.teacher.post("/teacher/reload")
        self.assert_absent(pupil, problem)
        (self.server.packages / problem / "output_validator/check.c").write_text(checker(""))
        self.teacher.post("/teacher/reload")
        wait_until(lambda: pupil.get(f"/problems/{problem}").status == 200)

    def test_the_teacher_hears_of_a_renamed_folder(self):
        away = self.server.folder / "away"
        shutil.move(self.server.packages, away)
        self.addCleanup(shutil.move, away, self.server.packages)
        self.teacher.post("/teacher/reload")
        page = self.teacher.get("/teacher?lang=en").text
        self.assertIn(f"{self.server.packages} is not there", page)

    def test_the_hash_of_a_self_contained_package_is_that_of_its_files_alone(self):
        hashes = set()
        for name in ("twin", "deep/other"):
            write_package(self.server, name, title="Twin")
            self.teacher.post("/teacher/reload")
            sent = self.judged(self.pupil(), name.replace("/", "."), RIGHT)["id"]
            hashes |= set(self.sql("SELECT package FROM judgings WHERE submission_id = ?", sent))
        self.assertEqual(len(hashes), 1)


class RemoteCopies(MachinesCase):
    def test_a_worker_gets_what_a_package_shares_with_its_contest(self):
        contest = self.server.packages / "cup"
        for name, content in {
            "conf/serve.cfg": 'advanced_layout\n[problem]\nshort_name = "A"\n'
            'internal_name = "twice"\ntime_limit = 3\ntest_pat = "%02d"\nuse_corr\n'
            'corr_pat = "%02d.a"\nuse_stdin\nuse_stdout\nstandard_checker = "cmp_int"\n',
            "problems/twice/tests/01": "70\n",
            "answer": "140\n",
        }.items():
            (contest / name).parent.mkdir(parents=True, exist_ok=True)
            (contest / name).write_text(content)
        (contest / "problems/twice/tests/01.a").symlink_to("../../../answer")
        self.teacher.post("/teacher/reload")
        self.worker()
        pupil = self.pupil()
        report = self.judged(pupil, "cup.twice", RIGHT)
        self.assertEqual((report["verdict"], report["time_limit_ms"]), ("AC", 3000))

        settings = contest / "conf/serve.cfg"
        settings.write_text(settings.read_text().replace("limit = 3", "limit = 4"))
        (contest / "answer").write_text("-1\n")
        self.teacher.post("/teacher/reload")
        report = self.judged(pupil, "cup.twice", WRONG)
        self.assertEqual((report["verdict"], report["time_limit_ms"]), ("AC", 4000))
        self.assertEqual(len(self.sql("SELECT DISTINCT package FROM judgings")), 2)
