"""No client can take the server's connections, memory or time from the others."""

import resource
import select
import socket
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

from fixtures import RIGHT, ServerCase, wait_until

KIB = 1024
MIB = 1024 * KIB
PICTURE = bytes(range(256)) * 64 * KIB


def request(path, client=None):
    cookie = f"Cookie: olymp_session={client.token}\r\n" if client else ""
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{cookie}\r\n".encode()


def count_with(event, connections):
    poll = select.poll()
    for connection in connections:
        poll.register(connection, event)
    return len(poll.poll(0))


def closed(connections):
    return count_with(select.POLLRDHUP, connections)


def answered(connections):
    return count_with(select.POLLIN, connections)


def reply_on(connection):
    reply = HTTPResponse(connection)
    reply.begin()
    return reply


class Crowding(ServerCase):
    @classmethod
    def setUpClass(cls):
        _, cls.most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (cls.most_files, cls.most_files))
        super().setUpClass()
        cls.task = cls.problem(
            {"statement/problem.en.md": "![](large.png)", "statement/large.png": PICTURE}
        )
        cls.honest, cls.greedy = cls.pupil(), cls.pupil()
        cls.discussion = f"/problems/{cls.task}/discussion"
        for _ in range(2):
            cls.greedy.post(cls.discussion, body="[a]: /" + "x" * 900 + "\n\n" + "[a] " * 105)
        cls.honest.get("/")

    def connect(self, sent, address="127.0.0.1"):
        """With little room for what it is sent."""
        connection = socket.socket()
        self.addCleanup(connection.close)
        connection.settimeout(60)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * KIB)
        connection.bind((address, 0))
        connection.connect(("127.0.0.1", self.server.port))
        try:
            connection.sendall(sent)
        except ConnectionError:
            pass  # the server has closed it already
        return connection

    def held_by_the_kernel(self):
        rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
        own = [row for row in rows if row[1].endswith(f":{self.server.port:04X}")]
        return sum(int(row[4].split(":")[0], 16) for row in own)

    def test_idle_connections_give_way_even_to_their_own_address(self):
        browser = HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        self.addCleanup(browser.close)

        def browse():
            browser.request("GET", "/account", None, {"Cookie": f"olymp_session={token}"})
            with browser.getresponse() as reply:
                self.assertIn(self.honest.name.encode(), reply.read())

        token = self.honest.token
        browse()
        elsewhere = self.connect(b"GET / HT", "127.0.0.2")
        most = min(4000, self.most_files // 3)
        idle = [self.connect(b"GET / HT") for _ in range(most + 20)]
        self.assertEqual(self.visitor().get("/").status, 200)
        wait_until(lambda: closed(idle[:20]) == 20)
        self.assertEqual(closed(idle[-500:]), 0)
        browse()
        elsewhere.sendall(b"TP/1.1\r\n\r\n")
        self.assertEqual(reply_on(elsewhere).status, 200)

    def test_stalled_uploads_give_way_to_anothers(self):
        def upload(length):
            return b"POST /login HTTP/1.1\r\nContent-Length: %d\r\n\r\n" % length + b"x" * (
                length - 1
            )

        slow = self.connect(upload(100 * KIB), "127.0.0.2")
        stalled = [self.connect(upload(2 * MIB)) for _ in range(40)]
        wait_until(lambda: closed(stalled) >= 20)
        source = RIGHT.ljust(200 * KIB)
        self.assertEqual(self.judged(self.honest, self.task, source)["verdict"], "AC")
        slow.sendall(b"x")
        self.assertEqual(reply_on(slow).status, 401)

    def test_unread_pages_give_way_to_a_slow_reader(self):
        slow = self.connect(request(self.discussion, self.honest))
        unread = [self.connect(request(self.discussion, self.greedy)) for _ in range(400)]
        wait_until(lambda: answered(unread) == 400)
        self.assertGreater(closed(unread), 150)
        self.assertLess(self.held_by_the_kernel(), 40 * MIB)
        self.assertIn(b"</html>", reply_on(slow).read())

    def test_a_class_downloads_a_large_file_at_once(self):
        path = f"/problems/{self.task}/statement/large.png"
        readers = [self.connect(request(path)) for _ in range(300)]
        wait_until(lambda: answered(readers) == 300)
        self.assertEqual(closed(readers), 0)
        self.assertLess(self.held_by_the_kernel(), 40 * MIB)
        self.assertEqual(self.honest.get(path).body, PICTURE)

    def test_a_page_does_not_wait_for_anothers_backlog(self):
        # Made-up sessions are all one client.
        for clients in (lambda _: self.greedy, self.impostor):
            backlog = [self.connect(b"") for _ in range(600)]
            for number, connection in enumerate(backlog):
                connection.sendall(request(self.discussion, clients(number)))
            before = answered(backlog)
            self.assertEqual(self.honest.get("/account").status, 200)
            self.assertLess(answered(backlog) - before, (600 - before) / 2)
            self.doCleanups()

    def impostor(self, number):
        client = self.visitor()
        client.token = f"{number:040}"
        return client

    def test_a_user_keeps_only_so_many_requests_waiting_for_news(self):
        pupil = self.pupil()
        submission = self.judged(pupil, self.task, RIGHT)["id"]
        path = f"/submissions/{submission}/result?seen=done"
        polls = [self.connect(request(path, pupil)) for _ in range(100)]
        wait_until(lambda: answered(polls) >= 36)
        self.assertEqual(answered(polls), 36)
        self.teacher.post("/teacher/rejudge", submission=submission)
        wait_until(lambda: answered(polls) == 100)
