"""Tiny packages and solutions, and a test case that shares one server among its tests."""

import html
import itertools
import json
import os
import re
import time
import unittest
from html.parser import HTMLParser

from postgres import Postgres
from server import Client, Server

# Every package asks to double a number. Hidden numbers are far above the generator's.
HIDDEN = (918273645, 827364519, 736451928)
SAMPLE = 21


def solution(body):
    """A C program that reads n and then runs `body`."""
    return (
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
        f'int main(void) {{ long n = 0; scanf("%ld", &n); {body} return 0; }}\n'
    )


def wrong_if(condition):
    return solution(f'printf("%ld\\n", {condition} ? -1 : 2 * n);')


def sleeping(seconds):
    """Right, but idles on the sample."""
    return solution(f'if (n == {SAMPLE}) usleep({int(seconds * 1e6)}); printf("%ld\\n", 2 * n);')


RIGHT = wrong_if("0")
WRONG = wrong_if("n >= 50")
PARTIAL = wrong_if(f"n == {HIDDEN[2]}")
BROKEN = "int main( {"


def checker(on_wrong):
    """Accepts the right number, and otherwise runs `on_wrong` with n and an open `note`."""
    return f"""#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {{
    long n = 0, got = 0;
    char path[4096];
    fscanf(fopen(argv[1], "r"), "%ld", &n);
    if (scanf("%ld", &got) == 1 && got == 2 * n) return 42;
    snprintf(path, sizeof path, "%sjudgemessage.txt", argv[3]);
    FILE* note = fopen(path, "w");
    {on_wrong}
    return 43;
}}
"""


TALKATIVE_CHECKER = {
    "output_validator/check.c": checker('fprintf(note, "twice %ld is %ld", n, 2 * n);')
}

# With replayable_generator=True, these let a package give counterexamples and their pictures.
SEARCHABLE = TALKATIVE_CHECKER | {
    "generators/generate.cpp": """#include "kit/generator.hpp"
std::string write_input(const int& n) { return std::to_string(n) + "\\n"; }
int any_input(kit::Random& random) { return random.between(1, 1000000); }
int main(int argc, char** argv) { return kit::generator_main(argc, argv, write_input, any_input); }
""",
    "output_visualizer/draw.c": """#include <stdio.h>
int main(int argc, char** argv) {
    long n = 0;
    char path[4096];
    fscanf(fopen(argv[1], "r"), "%ld", &n);
    snprintf(path, sizeof path, "%sjudgeimage.svg", argv[3]);
    fprintf(fopen(path, "w"), "<svg><text>%ld</text></svg>", n);
    return 0;
}
""",
}


def write_package(server, name, files=None, title=None, scoring=False, **extras):
    """A scoring package has two subtasks: 40 points for two tests, and 60 for the third."""
    metadata = {
        "problem_format_version": "2025-09",
        "name": title or f"Title of {name}",
        "type": "scoring" if scoring else "pass-fail",
        "limits": {"time_limit": 2, "memory": 64},
    }
    contents = {
        "problem.yaml": json.dumps(metadata, ensure_ascii=False),
        "olymp.yaml": json.dumps(extras, ensure_ascii=False),
        "statement/problem.en.md": "Double the number. ![](figure.svg)",
        "statement/figure.svg": "<svg/>",
        "solution/solution.en.md": "The trick is to add it to itself.",
        "solution/figure.svg": "<svg/>",
        "submissions/accepted/model.c": RIGHT,
    }
    tests = {"sample/1": SAMPLE}
    for place, number in enumerate(HIDDEN):
        group = ("a/", "a/", "b/")[place] if scoring else ""
        tests[f"secret/{group}{place}-telling-name"] = number
    for test, number in tests.items():
        contents |= {f"data/{test}.in": f"{number}\n", f"data/{test}.ans": f"{2 * number}\n"}
    if scoring:
        contents["data/secret/a/test_group.yaml"] = "max_score: 40"
        contents["data/secret/b/test_group.yaml"] = "max_score: 60"
    for path, content in (contents | (files or {})).items():
        file = server.packages / name / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)


def words(markup):
    """What a reader sees of some HTML."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def table(reply):
    """The body of a page's first table, as text."""
    body = re.search(r"<tbody>(.*?)</tbody>", reply.text, re.S)[1]
    return [
        [words(cell) for cell in re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row, re.S)]
        for row in re.findall(r"<tr.*?</tr>", body, re.S)
    ]


def elements(reply):
    """Each start tag of a page, with its attributes."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(reply.text)
    return found


def slips(reply):
    """The passwords just issued, by name."""
    pairs = re.findall(r"<dd>(.*?)</dd>.*?<code>(.*?)</code>", reply.text, re.S)
    return {html.unescape(name): password for name, password in pairs}


def created_id(reply):
    assert reply.status == 303, words(reply.text)
    return int(re.search(r"\d+", reply.headers["Location"])[0])


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still not so after {seconds} s")
        time.sleep(0.02)


class ServerCase(unittest.TestCase):
    options = ("--workers", "2")
    on_postgres = "OLYMP_TEST_ON_POSTGRES" in os.environ

    @classmethod
    def setUpClass(cls):
        cls.postgres = cls.new_postgres() if cls.on_postgres else None
        cls.server = Server(*cls.options, postgres=cls.postgres)
        cls.addClassCleanup(cls.server.close)
        cls.teacher = cls.server.teacher()
        cls.numbers = itertools.count(1)
        # Contests are placed in whole minutes from here.
        cls.epoch = int(time.time())

    @classmethod
    def new_postgres(cls):
        postgres = Postgres()
        cls.addClassCleanup(postgres.close)
        return postgres

    @classmethod
    def visitor(cls):
        return Client(cls.server.port)

    @classmethod
    def pupil(cls, name=None):
        name = name or f"pupil{next(cls.numbers)}"
        client = cls.server.pupil(name)
        client.name = name
        [(client.id,)] = cls.sql("SELECT max(id) FROM users")
        return client

    @classmethod
    def problem(cls, files=None, **settings):
        """Serves a new package, so that no other test's contest touches it."""
        name = f"double{next(cls.numbers)}"
        write_package(cls.server, name, files, **settings)
        cls.teacher.post("/teacher/reload")
        return name

    @classmethod
    def sql(cls, statement, *values):
        return cls.server.sql(statement, *values)

    @classmethod
    def moment(cls, minutes):
        return time.strftime("%Y-%m-%dT%H:%M:%S", time.localtime(cls.epoch + 60 * minutes))

    @classmethod
    def contest(cls, problems, starts=-60, ends=60, **fields):
        """Makes a contest, or changes the one whose `id` is given."""
        form = {"title": "Round", "starts": cls.moment(starts), "ends": cls.moment(ends)}
        return created_id(cls.teacher.post("/teacher/contest", problem=problems, **form | fields))

    @staticmethod
    def judged(client, problem, source, **fields):
        """Sends the problem page's form, and returns the report."""
        form = {"source": source, "filename": "a.c"} | fields
        return client.verdict(created_id(client.post(f"/problems/{problem}/submit", **form)))

    @staticmethod
    def explained(client, submission):
        """Asks for a counterexample, and returns the result once the search is over."""
        created_id(client.post(f"/submissions/{submission}/explain"))
        path = f"/submissions/{submission}/result"
        wait_until(lambda: "data-settled" in client.get(f"{path}?seen=done-explaining").text)
        return client.get(path)

    def standings(self, contest, reader=None):
        return table((reader or self.teacher).get(f"/contests/{contest}/standings"))

    def wait_for_empty_queue(self):
        wait_until(lambda: not self.sql("SELECT 1 FROM jobs"))
