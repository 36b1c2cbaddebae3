"""Oversized, malformed and too frequent requests get a clear refusal."""

import re
import socket
from pathlib import Path

from fixtures import RIGHT, ServerCase
from server import PASSWORD

KIB = 1024


class Limits(ServerCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.task = cls.problem()

    def raw_status(self, request):
        with socket.create_connection(("127.0.0.1", self.server.port), timeout=30) as connection:
            connection.sendall(request)
            return int(connection.recv(KIB).split()[1])

    def assert_limited(self, limit, send):
        # The minute may turn once on the way.
        for count in range(2 * limit + 1):
            if (reply := send()).status == 429:
                self.assertGreaterEqual(count, limit)
                self.assertIn(f"the limit is {limit} a minute", reply.text)
                self.assertIn("Retry-After", reply.headers)
                return
        self.fail("it was never refused")

    def test_a_large_body_is_refused_before_it_is_sent(self):
        head = b"POST /api/login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2097153\r\n\r\n"
        self.assertEqual(self.raw_status(head), 413)

    def test_a_client_that_sends_it_anyway_reads_the_reason(self):
        reply = self.visitor().request("POST", "/api/login", b" " * 3000 * KIB)
        self.assertEqual(reply.status, 413)
        self.assertIn("2 MiB", reply.json["error"])

    def test_a_source_and_an_input_fit_at_their_limit_however_they_are_encoded(self):
        pupil, source = self.pupil(), RIGHT.ljust(256 * KIB, "\n")
        typed = "1".ljust(256 * KIB, "\n")
        report = self.judged(pupil, self.task, source, mode="input", input=typed)
        self.assertEqual(report["verdict"], "AC")
        for form in ({"source": source + " "}, {"source": RIGHT, "input": typed + " "}):
            reply = pupil.post(f"/problems/{self.task}/submit", filename="a.c", **form)
            self.assertEqual(reply.status, 413)

    def test_malformed_requests(self):
        self.assertEqual(self.raw_status(b"nonsense\r\n\r\n"), 400)
        self.assertEqual(self.raw_status(b"GET / HTTP/1.1\r\nX: " + b"x" * 40 * KIB), 431)
        self.assertEqual(self.visitor().get("/submissions?" + "%" * 30 * KIB).status, 414)
        endless_chunk = b"POST /login HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;"
        self.assertEqual(self.raw_status(endless_chunk + b"x" * 64 * KIB), 400)
        for body in (b"", b"[]", b"{", b'{"name": 1}', b'{"name": "\xff"}', b"[" * 100 * KIB):
            reply = self.visitor().request("POST", "/api/login", body)
            self.assertEqual((reply.status, list(reply.json)), (400, ["error"]))
        pupil, good = self.pupil(), {"problem": self.task, "filename": "a.c", "source": RIGHT}
        for change in ({"source": " "}, {"filename": "a.docx"}, {"language": "?"}, {"source": 1}):
            self.assertEqual(pupil.api("submissions", **good | change).status, 400, change)
        for path in ("/submissions/-1", "/submissions/" + "9" * 30, "/contests/x", "/problems/%ff"):
            self.assertEqual(pupil.get(path).status, 404, path)
        self.assertEqual(pupil.get("/?q=%ff%&page=-1&size=0&topic=%00&done=%ff").status, 200)

    def test_a_refused_form_repeats_only_a_little_of_itself(self):
        for name, back in (("'" * 500 * KIB, "/"), ("nobody", "/" + "x" * 1000 * KIB)):
            reply = self.visitor().post("/login", name=name, back=back)
            self.assertEqual(reply.status, 401)
            self.assertLess(len(reply.body), 32 * KIB)
        form = {"name": self.pupil().name, "password": PASSWORD, "back": "/" + "x" * 100 * KIB}
        self.assertEqual(self.visitor().post("/login", **form).headers["Location"], "/")

    def test_an_unchanged_file_is_a_304_without_a_length(self):
        path, visitor = "/vendor/katex/katex.min.js", self.visitor()
        whole = visitor.get(path)
        self.assertEqual(whole.body, Path("/usr/share/javascript/katex/katex.min.js").read_bytes())
        head = visitor.request("HEAD", path)
        self.assertEqual(head.headers["Content-Length"], str(len(whole.body)))
        again = visitor.request("GET", path, headers={"If-None-Match": whole.headers["ETag"]})
        self.assertEqual((again.status, again.headers["Content-Length"]), (304, None))

    def test_long_posts_are_paged_by_size(self):
        path, pupil = f"/problems/{self.problem()}/discussion", self.pupil()
        for number in range(7):
            body = f"Post {number}.\n\n[a]: /" + "x" * 900 + "\n\n" + "[a] " * 60
            self.assertEqual(pupil.post(path, body=body).status, 303)
        seen, paths = [], [path]
        while paths:
            page = pupil.get(paths.pop()).text
            self.assertLess(len(page), 220 * KIB)
            seen = re.findall(r"Post (\d)\.", page) + seen
            paths = re.findall(rf"{path}\?before=\d+", page)[-1:] if "Older" in page else []
        self.assertEqual(seen, list("0123456"))

    def test_guessing_a_password_is_slowed_for_that_name_only(self):
        target, other, guesser = self.pupil(), self.pupil(), self.visitor()
        self.assert_limited(10, lambda: guesser.api("login", name=target.name, password="guess"))
        self.assertEqual(guesser.api("login", name=other.name, password=PASSWORD).status, 200)

    def test_submissions_are_limited_for_each_pupil(self):
        # An input that the validator refuses counts, and fills no queue.
        problem = self.problem({"input_validators/validate.c": "int main(void) { return 43; }"})
        form = {"source": RIGHT, "filename": "a.c", "mode": "input", "input": "1"}
        pupil = self.pupil()
        self.assert_limited(60, lambda: pupil.post(f"/problems/{problem}/submit", **form))
        self.assertEqual(self.judged(self.pupil(), self.task, RIGHT)["verdict"], "AC")

    def test_posts_are_limited_in_size_and_rate(self):
        path, pupil = f"/problems/{self.task}/discussion", self.pupil()
        swelling = "[a]: /" + "x" * 5000 + "\n\n" + "[a] " * 1000
        for body, status in (("я" * 10_000, 303), ("я" * 10_001, 400), (swelling, 400)):
            self.assertEqual(pupil.post(path, body=body).status, status)
        chatterer = self.pupil()
        self.assert_limited(20, lambda: chatterer.post(path, body="Hello"))

    def test_logins_from_one_address_are_limited_above_a_schools_need(self):
        self.server.kill()  # the counts are shared with the other tests, and a restart clears them
        self.server.start()
        self.addCleanup(self.server.start)
        self.addCleanup(self.server.kill)
        self.assert_limited(2000, lambda: self.visitor().api("login", name="nobody", password=""))
