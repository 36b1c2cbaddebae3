"""Data of version 2, whose server was killed in the middle of a judging."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from fixtures import RIGHT, SEARCHABLE, ServerCase, table, wait_until, words, write_package
from server import OLYMP, PASSWORD
from test_machines import SECRET, Worker

DATA = Path(__file__).parent / "data"


class SecondVersion(ServerCase):
    def setUp(self):
        self.server.kill()
        self.server.postgres = None
        self.server.options = self.options
        shutil.rmtree(self.server.data, ignore_errors=True)
        self.server.data.mkdir()
        with closing(sqlite3.connect(self.server.data / "olymp.sqlite")) as database:
            database.executescript((DATA / "version2.sql").read_text())
        write_package(self.server, "double1", SEARCHABLE, scoring=True, replayable_generator=True)

    def expect_it_served_whole(self):
        # The dead server's lease has run out, whatever this machine's clock says.
        self.sql("UPDATE jobs SET lease_until = 1 WHERE length(lease) = 40")
        teacher = self.visitor()
        teacher.token = teacher.api("login", name="teacher", password=PASSWORD).json["token"]
        reports = [teacher.verdict(submission) for submission in range(1, 6)]
        self.assertEqual([report["verdict"] for report in reports], ["WA", "AC", "WA", "CE", "AC"])
        self.assertEqual(reports[2]["tests"][0]["stderr"], "a\1b")
        self.assertIn("A test that breaks", words(teacher.get("/submissions/3").text))
        self.assertEqual([row[2] for row in self.standings(1, teacher)], ["100", "100"])
        self.assertEqual(self.judged(teacher, "double1", RIGHT)["id"], 6)
        wait_until(lambda: table(teacher.get("/teacher/workers")), 10)

    def test_it_is_migrated(self):
        self.server.start()
        self.expect_it_served_whole()

    def test_it_moves_to_postgres(self):
        self.server.postgres = self.new_postgres()
        places = ["--data", self.server.data, "--database", self.server.postgres.url()]
        subprocess.run([OLYMP, "move", *places], capture_output=True, timeout=30, check=True)
        self.server.start()
        self.expect_it_served_whole()

    def test_in_postgres_a_workers_role_gets_its_new_rights_unasked_and_no_other_does(self):
        postgres = self.server.postgres = self.new_postgres()
        postgres.sql("CREATE ROLE judge LOGIN PASSWORD ?; CREATE ROLE reader", SECRET)
        postgres.sql((DATA / "version2.postgres.sql").read_text())
        postgres.sql("GRANT SELECT ON judgings, jobs TO reader")
        self.server.options = ("--workers", "0")
        self.server.start()
        self.addCleanup(Worker(postgres).close)
        self.expect_it_served_whole()
        self.assertEqual(
            postgres.sql("SELECT has_table_privilege('reader', 'sources', 'SELECT')"), [(False,)]
        )
