"""Who may call each route, and from where."""

import re
from urllib.parse import urlencode

from fixtures import SEARCHABLE, WRONG, ServerCase
from server import PASSWORD, ROOT

# Written from what each role should be able to do, not from the server's table.
# "owner" is the pupil whose submission or post it is, and teachers.
EXPECTED = {
    "anyone": """
        GET /, GET /static/*, GET /vendor/katex/**, GET /vendor/codemirror/**, GET /language/*,
        GET /login, POST /login, GET /register, POST /register, GET /contests,
        GET /problems/*, GET /problems/*/statement/**, GET /problems/*/discussion,
        GET /problems/*/editorial, GET /problems/*/editorial/**, GET /problems/*/attachments/**,
        POST /api/register, POST /api/login, GET /api/problems""",
    "user": """
        GET /account, POST /account, POST /logout, GET /submissions, POST /api/submissions,
        POST /problems/*/submit, POST /problems/*/discussion,
        GET /contests/*, GET /contests/*/standings, POST /contests/*/questions""",
    "owner": """
        GET /submissions/*, GET /submissions/*/result, GET /submissions/*/source,
        GET /submissions/*/picture, POST /submissions/*/explain, GET /api/submissions/*,
        POST /posts/*/delete""",
    "teacher": """
        GET /teacher, POST /teacher/registration, POST /teacher/reload, POST /teacher/rejudge,
        GET /teacher/progress, GET /teacher/pupils, POST /teacher/pupils,
        POST /teacher/pupils/group, POST /teacher/pupils/*/password, POST /teacher/questions/*,
        GET /teacher/contest, POST /teacher/contest, POST /teacher/contest/delete,
        GET /contests/*/standings.csv, GET /teacher/workers, GET /teacher/packages,
        POST /teacher/hidden-tests, POST /teacher/dismiss""",
    "nobody": "GET /setup/*, POST /setup/*",  # once there is a teacher
}
ROUTES = [(who, *route.split()) for who, routes in EXPECTED.items() for route in routes.split(",")]
ADMITTED = {
    "anyone": {"visitor", "other", "owner", "teacher"},
    "user": {"other", "owner", "teacher"},
    "owner": {"owner", "teacher"},
    "teacher": {"teacher"},
    "nobody": set(),
}


class Access(ServerCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.owner, cls.other, cls.spare = cls.pupil(), cls.pupil(), cls.pupil()
        cls.task = cls.problem(SEARCHABLE | {"attachments/a.txt": "1"}, replayable_generator=True)
        cls.submission = cls.judged(cls.owner, cls.task, WRONG)["id"]
        cls.explained(cls.owner, cls.submission)
        cls.round = cls.contest([cls.problem()])
        cls.owner.post(f"/contests/{cls.round}/questions", body="Why?")

    def path_for(self, pattern):
        if pattern.startswith("/posts"):
            self.owner.post(f"/problems/{self.task}/discussion", body="Hello")
        for star, real in {
            "/static/*": "/static/" + next((ROOT / "web/static").glob("*.css")).name,
            "/attachments/**": "/attachments/a.txt",
            "/katex/**": "/katex/katex.min.js",
            "/codemirror/**": "/codemirror/lib/codemirror.js",
            "/**": "/figure.svg",
            "/language/*": "/language/en",
            "/setup/*": self.server.setup_path(),
            "/problems/*": f"/problems/{self.task}",
            "/submissions/*": f"/submissions/{self.submission}",
            "/contests/*": f"/contests/{self.round}",
            "/posts/*": f"/posts/{self.sql('SELECT max(id) FROM posts')[0][0]}",
            "/pupils/*": f"/pupils/{self.spare.id}",
            "/questions/*": "/questions/1",
        }.items():
            pattern = pattern.replace(star, real)
        return pattern

    def call(self, client, method, pattern):
        """Forms are sent all but empty, so a 400 means that the caller was let in."""
        path = self.path_for(pattern)
        if method == "GET":
            return client.get(path)
        if path.startswith("/api/"):
            return client.api(path.removeprefix("/api/"))
        if path == "/logout" and client.token:
            name = getattr(client, "name", "teacher")
            client = self.visitor()
            client.post("/login", name=name, password=PASSWORD)
        fields = {
            "/login": {"name": self.other.name, "password": PASSWORD},
            "/account": {"current": PASSWORD},
            "/teacher/registration": {"open": 1},
            "/teacher/hidden-tests": {"problem": self.task},
            "/teacher/rejudge": {"contest": self.round},
        }
        token = client.token
        reply = client.post(path, **fields.get(path, {}))
        client.token = token
        return reply

    def test_the_table_has_every_route(self):
        code = "".join(file.read_text() for file in (ROOT / "src/web/pages").glob("*.cpp"))
        declared = re.findall(r'\{\s*"([A-Z]+)",\s*"(/[^"]*)",\s*Who::', code)
        self.assertEqual(len(declared), code.count("Who::"))
        self.assertCountEqual(declared, [route[1:] for route in ROUTES])

    def test_each_role_on_each_route(self):
        roles = {
            "visitor": self.visitor(), "other": self.other, "owner": self.owner,
            "teacher": self.teacher,
        }
        for who, method, pattern in ROUTES:
            for role, client in roles.items():
                with self.subTest(route=f"{method} {pattern}", role=role):
                    reply = self.call(client, method, pattern)
                    to_login = reply.headers.get("Location", "").startswith("/login")
                    status = 401 if to_login else reply.status
                    if role in ADMITTED[who]:
                        self.assertIn(status, (200, 303) if method == "GET" else (200, 303, 400))
                    elif role == "visitor" and who != "nobody":
                        self.assertEqual(status, 401)
                    else:
                        self.assertEqual(status, 403 if who == "teacher" else 404)
                    self.assertEqual(reply.headers["X-Content-Type-Options"], "nosniff")
                    policy = reply.headers["Content-Security-Policy"]
                    if reply.headers.get_content_type() == "text/html":
                        self.assertRegex(policy, "^default-src 'self';.*frame-ancestors 'none'")
                        self.assertNotIn("unsafe", policy)
                    else:
                        self.assertRegex(policy, "^default-src 'none';.*sandbox")

    def test_every_form_needs_its_own_users_token(self):
        for who, method, pattern in ROUTES:
            if method == "GET" or who in ("anyone", "nobody") or pattern.startswith("/api/"):
                continue
            path = self.path_for(pattern)
            for token in ("", self.other.csrf()):
                self.assertEqual(self.teacher.post(path, csrf=token).status, 403, path)

    def test_no_post_is_taken_from_another_origin(self):
        body = urlencode({"csrf": self.teacher.csrf(), "open": 1}).encode()
        own = f"http://127.0.0.1:{self.server.port}"
        for path in [self.path_for(pattern) for _, method, pattern in ROUTES if method == "POST"]:
            for origin in ("null", "http://127.0.0.1:1", f"{own}.example.org"):
                reply = self.teacher.request("POST", path, body, {"Origin": origin})
                self.assertEqual(reply.status, 403, (path, origin))
        reply = self.teacher.request("POST", "/teacher/registration", body, {"Origin": own})
        self.assertEqual(reply.status, 303)

    def test_the_api_takes_no_cookie(self):
        cookie = {"Cookie": f"olymp_session={self.owner.token}"}
        self.assertEqual(self.visitor().request("POST", "/api/submissions", b"{}", cookie).status,
                         401)
        for path in ("/%61pi/submissions", "//api/submissions"):
            self.assertEqual(self.visitor().request("POST", path, b"{}", cookie).status, 403)

    def test_a_loopback_server_answers_to_no_foreign_name(self):
        reply = self.visitor().request("GET", "/", headers={"Host": "example.org"})
        self.assertEqual(reply.status, 421)

    def test_a_pupil_lists_only_their_own_submissions(self):
        listing, link = f"/submissions?user={self.owner.id}", f'/submissions/{self.submission}"'
        self.assertIn(link, self.teacher.get(listing).text)
        self.assertNotIn(link, self.other.get(listing).text)
        self.assertNotIn(link, self.other.get(f"/problems/{self.task}").text)
