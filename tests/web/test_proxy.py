"""The site under a public name, behind a proxy."""

import json
import subprocess
import unittest

from server import OLYMP, PASSWORD, Client, Server

NAME = "olymp.example.org"


class Proxy(unittest.TestCase):
    def served(self, *options):
        server = Server("--workers", "1", *options)
        self.addCleanup(server.close)
        server.pupil("ann")
        return server

    @staticmethod
    def log_in(server, headers, password=PASSWORD):
        body = json.dumps({"name": "ann", "password": password}).encode()
        return Client(server.port).request("POST", "/api/login", body, headers).status

    def test_the_url_is_spelt_as_browsers_spell_it(self):
        for typed, origin in (
            ("https://Олимп.РФ/", "https://xn--h1afefi.xn--p1ai"),
            ("HTTPS://Olymp.Example.org:443", f"https://{NAME}"),
            (f"http://{NAME}:80", f"http://{NAME}"),
            (f"http://{NAME}:0443", f"http://{NAME}:443"),
            ("https://[2001:DB8:0::1]:8443", "https://[2001:db8::1]:8443"),
        ):
            with self.subTest(typed):
                server = self.served("--public-url", typed)
                self.assertIn(f"{origin}/setup/", server.log())
                scheme, host = origin.split("://")
                other = f"{'http' if scheme == 'https' else 'https'}://{host}"
                for passed_on in ({}, {"Host": host}):
                    self.assertEqual(self.log_in(server, passed_on | {"Origin": origin}), 200)
                    self.assertEqual(self.log_in(server, passed_on | {"Origin": other}), 403)

    def test_what_is_not_a_sites_address_is_refused(self):
        server = self.served()
        server.kill()
        for url in (NAME, f"https://{NAME}/a", f"https://{NAME}:x", f"https://me@{NAME}",
                    "https://:1", "https://[::1", f"https://{NAME}?a", "https://-я.рф"):
            command = [OLYMP, "serve", "--port", "0", "--data", server.data, "--public-url", url]
            result = subprocess.run(command, capture_output=True, text=True, timeout=30)
            self.assertIn("--public-url must be like", result.stderr, url)

    def guess_until_refused(self, server, headers_for):
        # The minute may turn once on the way.
        statuses = (self.log_in(server, headers_for(count), "guess") for count in range(21))
        self.assertIn(429, statuses)

    def test_guesses_lock_a_name_only_for_the_guessers_address(self):
        server = self.served("--public-url", f"https://{NAME}")
        self.guess_until_refused(
            server, lambda count: {"Host": NAME, "X-Forwarded-For": f"10.0.0.{count}, 192.0.2.1"}
        )
        self.assertEqual(self.log_in(server, {"Host": NAME, "X-Forwarded-For": "192.0.2.2"}), 200)

    def test_a_forwarded_address_counts_only_from_a_proxy_that_sets_headers(self):
        for options in ((), ("--public-url", f"https://{NAME}")):
            self.guess_until_refused(
                self.served(*options), lambda count: {"X-Forwarded-For": f"192.0.2.{count}"}
            )
