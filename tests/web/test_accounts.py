"""Passwords, sessions, the first teacher, and lists of pupils."""

from fixtures import ServerCase, slips, words
from server import PASSWORD, Client, Server


class Accounts(ServerCase):
    def log_in(self, name, password=PASSWORD):
        return self.visitor().api("login", name=name, password=password)

    def test_the_database_holds_argon2id_hashes_and_no_token(self):
        pupil = self.pupil()
        hashes = [row[0] for row in self.sql("SELECT password_hash FROM users")]
        self.assertTrue(all(hashed.startswith("$argon2id$") for hashed in hashes))
        self.assertEqual(len(set(hashes)), len(hashes))
        stored = str(self.sql("SELECT * FROM users JOIN sessions ON user_id = id"))
        self.assertNotIn(PASSWORD, stored)
        self.assertNotIn(pupil.token, stored)
        self.assertEqual([f for f in self.server.data.glob("*") if f.stat().st_mode & 0o77], [])

    def test_the_cookie_is_kept_from_scripts_and_other_sites(self):
        reply = self.visitor().post("/login", name="teacher", password=PASSWORD)
        self.assertRegex(reply.headers["Set-Cookie"], "; HttpOnly; SameSite=Lax$")

    def test_logging_in_leads_only_to_this_site(self):
        for back in ("//example.org", "https://example.org", "/\\example.org", "/\r\nX: y", "/a"):
            reply = self.visitor().post("/login", name="teacher", password=PASSWORD, back=back)
            self.assertEqual(reply.headers["Location"], "/a" if back == "/a" else "/")

    def test_logging_out_and_expiry_end_a_session(self):
        leaver, sleeper = self.pupil(), self.pupil()
        token = leaver.token
        leaver.post("/logout")
        leaver.token = token
        self.sql("UPDATE sessions SET expires = 1 WHERE user_id = ?", sleeper.id)
        for client in (leaver, sleeper):
            self.assertEqual(client.get("/account").status, 303)

    def test_a_reset_ends_sessions_and_the_old_password(self):
        pupil = self.pupil()
        issued = slips(self.teacher.post(f"/teacher/pupils/{pupil.id}/password"))
        self.assertEqual(pupil.get("/account").status, 303)
        self.assertEqual(pupil.get("/api/submissions/1").status, 401)
        self.assertEqual(self.log_in(pupil.name).status, 401)
        self.assertEqual(self.log_in(pupil.name, issued[pupil.name]).status, 200)

    def test_changing_a_password_needs_the_old_one_and_ends_other_sessions(self):
        pupil, elsewhere = self.pupil(), self.visitor()
        elsewhere.token = self.log_in(pupil.name).json["token"]
        self.assertEqual(pupil.post("/account", current="guess", password="brand new").status, 401)
        self.assertEqual(pupil.post("/account", current=PASSWORD, password="brand new").status, 303)
        self.assertEqual([c.get("/account").status for c in (pupil, elsewhere)], [200, 303])

    def test_closed_registration_stops_the_page_and_the_api(self):
        self.teacher.post("/teacher/registration", open=0)
        self.addCleanup(self.teacher.post, "/teacher/registration", open=1)
        account = {"name": "latecomer", "password": PASSWORD}
        self.assertEqual(self.visitor().post("/register", **account).status, 403)
        self.assertEqual(self.visitor().api("register", **account).status, 403)
        self.assertIn("latecomer", slips(self.teacher.post("/teacher/pupils", list="latecomer")))

    def test_bad_names_and_lookalikes_are_refused(self):
        for name, password, status in (
            ("", PASSWORD, 400), ("я" * 65, PASSWORD, 400), ("a\0b", PASSWORD, 400),
            (b"\xff", PASSWORD, 400), ("\u200b", PASSWORD, 400), ("fresh", "пароль1", 400),
            (" TEACHER ", PASSWORD, 409), ("tea\u200bcher\u202e", PASSWORD, 409),
        ):
            reply = self.visitor().post("/register", name=name, password=password)
            self.assertEqual(reply.status, status, name)


class Setup(ServerCase):
    options = ("--public-url", "https://olymp.example.org")

    def test_the_link_works_once_and_survives_a_refused_form(self):
        server = Server()
        self.addCleanup(server.close)
        client, link = Client(server.port), server.setup_path()
        self.assertEqual(client.post(link + "0", name="teacher", password=PASSWORD).status, 404)
        self.assertEqual(client.post(link, name="teacher", password="short").status, 400)
        self.assertEqual(client.post(link, name="teacher", password=PASSWORD).status, 303)
        self.assertEqual(client.post(link, name="teacher2", password=PASSWORD).status, 404)
        server.kill()
        server.start()
        self.assertNotIn("/setup/", server.log())
        self.assertEqual([client.get(path).status for path in (link, "/teacher")], [404, 200])

    def test_behind_tls_the_public_origin_is_accepted_and_cookies_are_secure(self):
        body = f"name=teacher&password={PASSWORD}".encode()
        reply = self.visitor().request("POST", "/login", body, {"Origin": self.options[1]})
        self.assertRegex(reply.headers["Set-Cookie"], "; Secure$")


class PastedLists(ServerCase):
    def test_lists_as_people_paste_them(self):
        for pasted, expected in {
            "\ufeffpupil1\r\n\r\n  pupil   2 \r\n": {"pupil1": "7A", "pupil 2": "7A"},
            "pupil3\t8B\npupil4; 8B;\n;;\n": {"pupil3": "8B", "pupil4": "8B"},
            "1\tpupil5\t8B\n2\tpupil6\t\n3\t\t\n": {"pupil5": "8B", "pupil6": "7A"},
            "1. pupil7\n2)\u00a0pupil8\n3.pupil9\n4.": dict.fromkeys(
                ["pupil7", "pupil8", "pupil9"], "7A"),
            "•\tpupil10\n- pupil11": {"pupil10": "7A", "pupil11": "7A"},
            "№ п/п\tФ.И.О. ученика\tКласс\n1\tpupil15\t8B": {"pupil15": "8B"},
            "ФИО (полностью)\tШкола\npupil17\t8B": {"pupil17": "8B"},
            "Участники:\npupil18": {"pupil18": "7A"},
            "Участник 1;Students": {"Участник 1": "Students"},
            "Full name;Group\npupil16;8B": {"pupil16": "8B"},
            '"pupil12";"8 ""B"""': {"pupil12": '8 "B"'},
            "pupil13\vpupil14\n\f\n\u00a0": {"pupil13": "7A", "pupil14": "7A"},
            "\u200eученик\u202fвторои\u0306\u200b": {"ученик второй": "7A"},
        }.items():
            with self.subTest(pasted=pasted):
                issued = slips(self.teacher.post("/teacher/pupils", list=pasted, group="7A"))
                groups = dict(self.sql("SELECT name, group_name FROM users"))
                self.assertEqual({name: groups[name] for name in issued}, expected)
                name, password = issued.popitem()
                reply = self.visitor().api("login", name=name.upper(), password=password)
                self.assertEqual(reply.status, 200)

    def test_bad_lines_are_named_and_the_rest_are_added(self):
        reply = self.teacher.post("/teacher/pupils", list="pupil20\nPUPIL20\na;b;c\npupil21")
        self.assertEqual(list(slips(reply)), ["pupil20", "pupil21"])
        self.assertRegex(words(reply.text), "PUPIL20 : This name is taken.*a;b;c : Only a name")

    def test_an_empty_or_endless_list_or_one_of_names_in_two_columns_is_refused(self):
        for pasted in (" \n", "pupil\n" * 1001, "Фамилия\tИмя\nИванов\tИван"):
            self.assertEqual(self.teacher.post("/teacher/pupils", list=pasted).status, 400)
