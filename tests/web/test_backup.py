"""Backing up, restoring, and data of the wrong version."""

import shutil
import subprocess

from fixtures import PARTIAL, RIGHT, ServerCase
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


class Versions(DataCase):
    def test_data_from_a_later_version_is_refused(self):
        self.server.kill()
        self.sql("INSERT INTO schema_versions VALUES (999)")
        result = self.olymp("serve", "--port", "0")
        self.assertEqual(result.returncode, 2)
        self.assertIn("version 999, from a later olymp", result.stderr)
