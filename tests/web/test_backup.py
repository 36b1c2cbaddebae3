"""Backing up, restoring and moving, and data of other versions."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from fixtures import PARTIAL, RIGHT, SEARCHABLE, ServerCase, words, write_package
from server import OLYMP, PASSWORD


class DataCase(ServerCase):
    def olymp(self, *arguments, data=None):
        command = [OLYMP, *arguments, "--data", data or self.server.data]
        return subprocess.run(command, capture_output=True, text=True, timeout=30)


class Backup(DataCase):
    def test_a_backup_taken_while_serving_restores_everything_up_to_it(self):
        problem, pupil = self.problem(scoring=True), self.pupil()
        contest = self.contest([problem])
        report = self.judged(pupil, problem, PARTIAL)
        standings, backup = self.standings(contest), self.server.folder / "backup"
        self.assertEqual(self.olymp("backup", backup).returncode, 0)
        self.assertEqual(backup.stat().st_mode & 0o077, 0)
        later = self.judged(pupil, problem, RIGHT)["id"]

        self.server.kill()
        shutil.rmtree(self.server.data)
        self.assertEqual(self.olymp("restore", backup).returncode, 0)
        self.server.start()
        self.assertEqual(pupil.api("login", name=pupil.name, password=PASSWORD).status, 200)
        self.assertEqual(pupil.verdict(report["id"]), report)
        self.assertEqual(pupil.get(f"/submissions/{report['id']}/source").text, PARTIAL)
        self.assertEqual(pupil.get(f"/submissions/{later}").status, 404)
        self.assertEqual(self.standings(contest), standings)
        self.assertEqual(self.judged(pupil, problem, RIGHT)["verdict"], "AC")

    def test_nothing_is_overwritten(self):
        backup = self.server.folder / "kept"
        self.olymp("backup", backup)
        for command in ("backup", "restore"):
            result = self.olymp(command, backup)
            self.assertEqual(result.returncode, 2)
            self.assertIn("exists", result.stderr)

    def test_only_a_whole_backup_is_restored(self):
        backup, target = self.server.folder / "damaged", self.server.folder / "target"
        self.olymp("backup", backup)
        whole = backup.read_bytes()
        for content in (b"", b"not a database", whole[: len(whole) // 2]):
            backup.write_bytes(content)
            self.assertEqual(self.olymp("restore", backup, data=target).returncode, 2)
            self.assertEqual(list(target.glob("*")), [])

    def test_a_second_server_is_refused_and_a_killed_one_is_not_in_the_way(self):
        result = self.olymp("serve", "--port", "0")
        self.assertEqual(result.returncode, 2)
        self.assertIn("another olymp is using", result.stderr)
        problem = self.problem()
        submission = self.pupil().submit(problem, RIGHT)
        killed = self.server.process
        killed.kill()
        self.server.start()
        killed.wait()
        self.assertEqual(self.teacher.verdict(submission)["verdict"], "AC")

    def test_what_root_leaves_in_a_folder_belongs_to_its_owner(self):
        owner = 65534 if os.geteuid() == 0 else os.geteuid()
        home, backup = self.server.folder / "home", self.server.folder / "home" / "backup"
        home.mkdir()
        os.chown(home, owner, -1)
        data = home / "share/olymp"

        def expect_owned(*names):
            found = {path.name: path.stat().st_uid for path in (home / "share").rglob("*")}
            self.assertEqual(found, dict.fromkeys(("olymp", "olymp.sqlite", *names), owner))

        self.olymp("backup", backup)
        self.assertEqual(backup.stat().st_uid, os.geteuid())
        self.assertEqual(self.olymp("restore", backup, data=data).returncode, 0)
        expect_owned()
        self.assertEqual((data / "olymp.sqlite").stat().st_mode & 0o777, 0o600)
        with closing(sqlite3.connect(data / "olymp.sqlite")) as database:
            database.execute("PRAGMA journal_mode = WAL")
        self.assertEqual(self.olymp("backup", home / "second", data=data).returncode, 0)
        expect_owned()
        moved = self.olymp("move", "--database", self.new_postgres().url(), data=data)
        self.assertEqual(moved.returncode, 0)
        expect_owned("moved")


class Versions(DataCase):
    def test_data_from_a_later_version_is_refused(self):
        self.server.kill()
        self.sql("INSERT INTO schema_versions VALUES (999)")
        result = self.olymp("serve", "--port", "0")
        self.assertEqual(result.returncode, 2)
        self.assertIn("version 999, from a later olymp", result.stderr)


class FirstVersion(DataCase):
    """The data of olymp 0.1.0, which was killed with a submission in its queue."""

    def setUp(self):
        self.server.kill()
        self.server.postgres = None
        shutil.rmtree(self.server.data)
        self.server.data.mkdir()
        with closing(sqlite3.connect(self.server.data / "olymp.sqlite")) as database:
            database.executescript((Path(__file__).parent / "data/version1.sql").read_text())
        write_package(self.server, "double1", SEARCHABLE, scoring=True, replayable_generator=True)
        names = self.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
        self.tables = [name for (name,) in names if not name.startswith(("sqlite", "schema"))]

    def rows(self):
        def plain(row):
            return [bytes(value) if isinstance(value, memoryview) else value for value in row]

        return {t: sorted(map(plain, self.sql(f"SELECT * FROM {t}"))) for t in self.tables}

    def expect_it_served_whole(self):
        self.server.start()
        teacher, pupil = self.visitor(), self.visitor()
        for client, name in ((teacher, "teacher"), (pupil, "аня")):
            client.token = client.api("login", name=name, password=PASSWORD).json["token"]
        verdicts = [teacher.verdict(submission)["verdict"] for submission in range(1, 7)]
        self.assertEqual(verdicts, ["WA", "AC", "WA", "CE", "CE", "AC"])
        self.assertEqual(teacher.get("/submissions/5/source").body, b"//\xcf\xf0\0\r\n")
        self.assertEqual([row[1:3] for row in self.standings(1, teacher)],
                         [["Аня", "100"], ["Boris", "0"]])
        self.assertIn("twice 50 is 100", words(teacher.get("/submissions/3").text))
        self.assertIn("Удвойте число", teacher.get("/problems/double1/discussion").text)
        self.assertEqual(pupil.api("register", name="late", password=PASSWORD).status, 403)
        self.assertEqual(self.judged(pupil, "double1", RIGHT)["id"], 7)

    def test_it_is_migrated(self):
        self.expect_it_served_whole()

    def test_it_moves_to_postgres_row_for_row_and_only_once(self):
        postgres = self.new_postgres()
        before = self.rows()
        before["jobs"][0].append("")
        self.assertEqual(self.olymp("move", "--database", postgres.url()).returncode, 0)
        for command in (["serve", "--port", "0"], ["backup", self.server.folder / "stale"]):
            self.assertIn("has moved", self.olymp(*command).stderr)
        (self.server.data / "moved").unlink()
        self.assertIn("already has", self.olymp("move", "--database", postgres.url()).stderr)
        self.server.postgres = postgres
        self.assertEqual(self.rows(), before)
        self.expect_it_served_whole()

    def test_it_does_not_move_from_under_its_server(self):
        self.server.start()
        result = self.olymp("move", "--database", "postgresql:///unused")
        self.assertIn("stop it first", result.stderr)
