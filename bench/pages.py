"""Every page, and the commands that handle a server's data, at a school's size and at ten times it.

The history is written straight into the database: judging it would take hours.
"""

import itertools
import shutil
import statistics
import subprocess
from collections.abc import Callable
from functools import partial

from postgres import Postgres
from server import OLYMP, PASSWORD, ROOT, Client, Server
from timing import PROBLEMS, fetch, row, save_contest, timed

Figures = dict[str, str]

PUPILS_PAGES = """/ /?q=tiles /problems/legowall /problems/legowall/editorial
    /problems/tiles/discussion /submissions /submissions/1 /submissions/1/source /contests
    /contests/1 /contests/1/standings /account /login /vendor/katex/katex.min.js /api/problems
    /api/submissions/1""".split()
TEACHERS_PAGES = """/teacher /teacher/pupils /teacher/progress /teacher/contest
    /submissions?problem=tiles&verdict=TLE /contests/1/standings.csv""".split()


def numbers(count: int) -> str:
    return f"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})"


def fill(server: Server, scale: int) -> None:
    for number in range(100 * scale):
        shutil.copytree(ROOT / "templates/problem", server.packages / f"extra{number}")
    pupils = 300 * scale
    problem = " ".join(f"WHEN {place} THEN '{name}'" for place, name in enumerate(PROBLEMS))
    start = "(SELECT created FROM submissions WHERE id = 1)"
    for statement in (
        f"""{numbers(pupils)} INSERT INTO users (name, name_key, password_hash, teacher, group_name)
            SELECT 'Pupil ' || i, 'pupil ' || i, '', 0, 'Class ' || (i / 30) FROM n""",
        f"""{numbers(10_000 * scale)} INSERT INTO submissions
            (user_id, problem, mode, language, filename, created, verdict, score)
            SELECT 2 + i % {pupils}, CASE i % 7 {problem} END, 'submit', 'c', 'a.c', {start} + i,
            CASE i % 31 WHEN 0 THEN 'AC' ELSE 'WA' END, 40 FROM n""",
        """INSERT INTO sources SELECT id, source, input FROM submissions, sources
           WHERE id > 1""",
        """INSERT INTO cells SELECT 0, 0, user_id, problem, count(*), 0, 40, 0 FROM submissions
           WHERE user_id > 2 GROUP BY user_id, problem""",
        f"""{numbers(100 * scale)} INSERT INTO posts (problem, user_id, created, body)
            SELECT 'tiles', 2, {start}, 'Is $n^2$ **too** slow?' FROM n""",
    ):
        server.sql(statement)


def time_pages(client: Client, paths: list[str], figures: Figures) -> None:
    for path in paths:
        first, *later = (timed(partial(fetch, client, path)) for _ in range(12))
        figures[f"`{path}`"] = f"{statistics.median(later):.1f} ({first:.0f})"


def post(client: Client, path: str, **fields: str) -> None:
    if (status := client.post(path, **fields).status) >= 400:
        raise RuntimeError(f"{path} gave {status}")


def olymp(*arguments: object) -> None:
    subprocess.run([OLYMP, *map(str, arguments)], check=True, capture_output=True)


def measure(server: Server, scale: int) -> Figures:
    figures: Figures = {}

    def once(name: str, work: Callable[[], object]) -> None:
        figures[name] = f"{timed(work):.0f}"

    teacher, pupil = server.teacher(), server.pupil("reader")
    model = (ROOT / "problems/legowall/submissions/accepted/model.cpp").read_text()
    pupil.verdict(pupil.submit("legowall", model, "a.cpp"))
    server.kill()
    fill(server, scale)
    once("Start", server.start)
    time_pages(pupil, PUPILS_PAGES[:8], figures)
    once("Make a contest of all that", lambda: save_contest(teacher, ""))
    time_pages(pupil, PUPILS_PAGES[8:], figures)
    time_pages(teacher, TEACHERS_PAGES, figures)
    once("Log in", lambda: pupil.api("login", name="reader", password=PASSWORD))
    names = "\n".join(f"New pupil {number}" for number in range(30 * scale))
    once("Add a tenth more pupils", lambda: post(teacher, "/teacher/pupils", list=names))
    once("Reload the packages", lambda: post(teacher, "/teacher/reload"))
    once("Queue a rejudge of all", lambda: post(teacher, "/teacher/rejudge", contest="1"))
    once("A verdict behind it", lambda: pupil.verdict(pupil.submit("legowall", model, "a.cpp")))
    server.kill()
    if not server.postgres:
        backup, copy = server.folder / "backup", server.folder / "copy"
        once("`olymp backup`", lambda: olymp("backup", backup, "--data", server.data))
        once("`olymp restore`", lambda: olymp("restore", backup, "--data", copy))
        target = Postgres()
        once("`olymp move`", lambda: olymp("move", "--data", copy, "--database", target.url()))
        target.close()
    return figures


def main() -> None:
    olymp("prepare", "cpp")
    columns = []
    for on_postgres, scale in itertools.product((False, True), (1, 10)):
        postgres = Postgres() if on_postgres else None
        server = Server(postgres=postgres)
        try:
            columns.append(measure(server, scale))
        finally:
            server.close()
            if postgres:
                postgres.close()
    row("Milliseconds (the first time)", "SQLite", "×10", "PostgreSQL", "×10")
    row(*["---"] * 5)
    for name in columns[0]:
        row(name, *(figures.get(name, "") for figures in columns))


if __name__ == "__main__":
    main()
