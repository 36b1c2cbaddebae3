"""What a contest hides, before it starts and while it runs, and its questions."""

import re

from fixtures import RIGHT, SEARCHABLE, WRONG, ServerCase, words


class Contests(ServerCase):
    def test_a_hidden_problem_appears_only_at_the_start(self):
        problem, pupil = self.problem(topics=["Rare topic"]), self.pupil()
        contest = self.contest([problem], starts=30, hides=1)
        lists = ["/", "/api/problems", f"/contests/{contest}", f"/contests/{contest}/standings"]
        pages = [
            f"/problems/{problem}{tail}"
            for tail in ("", "/editorial", "/discussion", "/statement/figure.svg")
        ]
        for client in (pupil, self.visitor()):
            for path in lists:
                self.assertNotRegex(client.get(path).text, f"{problem}\\b|Rare topic", path)
            self.assertEqual({client.get(path).status for path in pages}, {404})
        sent = pupil.api("submissions", problem=problem, filename="a.c", source=RIGHT)
        self.assertEqual(sent.status, 404)
        self.assertEqual({self.teacher.get(path).status for path in pages}, {200})
        self.contest([problem], id=contest, hides=1)
        self.contest([problem], starts=30, hides=1)  # a later one cannot take it away
        for path in lists:
            self.assertIn(problem, pupil.get(path).text, path)

    def test_editorials_and_discussion_close_while_it_runs(self):
        problem, pupil = self.problem(), self.pupil()
        base = f"/problems/{problem}"
        pages = [f"{base}/editorial", f"{base}/editorial/figure.svg", f"{base}/discussion"]
        contest = self.contest([problem], group="another group")
        for client, status in ((pupil, 403), (self.visitor(), 403), (self.teacher, 200)):
            self.assertEqual({client.get(path).status for path in pages}, {status})
            self.assertEqual(client.get(base).status, 200)
        self.assertEqual(pupil.post(f"{base}/discussion", body="A spoiler").status, 403)
        self.contest([problem], id=contest, ends=-1)
        self.assertEqual({self.visitor().get(path).status for path in pages}, {200})

    def test_topics_are_neither_shown_nor_searched_while_it_runs(self):
        problem, pupil = self.problem(topics=["Parity trick"]), self.pupil()
        contest = self.contest([problem])

        def leaks(client):
            pages = ["/", "/api/problems", f"/problems/{problem}"]
            searches = ["/?q=parity", "/?topic=Parity%20trick"]
            return ["Parity trick" in client.get(path).text for path in pages] + [
                f"/problems/{problem}" in client.get(path).text for path in searches
            ]

        self.assertEqual(leaks(pupil), [False] * 5)
        self.assertEqual(leaks(self.teacher), [True] * 5)
        self.contest([problem], id=contest, ends=-1)
        self.assertEqual(leaks(pupil), [True] * 5)

    def test_a_counterexample_found_earlier_closes_too(self):
        problem, pupil = self.problem(SEARCHABLE, replayable_generator=True), self.pupil()
        submission = self.judged(pupil, problem, WRONG)["id"]
        self.explained(pupil, submission)
        page = f"/submissions/{submission}"
        contest = ""
        for starts, status in ((30, 404), (-60, 403)):
            contest = self.contest([problem], id=contest, starts=starts, hides=1)
            for path in (page, f"{page}/result", f"/api{page}"):
                self.assertNotRegex(pupil.get(path).text, r"twice \d")
            self.assertEqual(pupil.get(f"{page}/picture").status, status)
            self.assertEqual(pupil.post(f"{page}/explain").status, status)
        self.assertRegex(self.teacher.get(page).text, r"twice \d")
        self.teacher.post("/teacher/contest/delete", id=contest)
        self.assertRegex(pupil.get(page).text, r"twice \d")

    def test_a_run_on_own_input_tells_neither_answer_nor_verdict(self):
        problem, pupil = self.problem(SEARCHABLE), self.pupil()

        def run(source):
            return self.judged(pupil, problem, source, mode="input", input="1234567\n")

        earlier = run(WRONG)
        self.assertEqual((earlier["verdict"], earlier["tests"][0]["answer"]), ("WA", "2469134\n"))
        self.contest([problem])
        for submission in (earlier["id"], run(WRONG)["id"]):
            page = f"/submissions/{submission}"
            for path in (page, f"{page}/result", f"/api{page}"):
                self.assertNotRegex(pupil.get(path).text, r"2469134|\bWA\b|Wrong answer|Accepted")
        right, wrong = run(RIGHT), run(WRONG)
        self.assertEqual(wrong["tests"][0]["output"], "-1\n")
        self.assertIs(wrong["checked"], False)
        for report in (right, wrong):
            del report["id"]
            for key in ("output", "time_ms", "memory_kib"):
                del report["tests"][0][key]
        self.assertEqual(right, wrong)

    def test_an_answer_reaches_the_asker_or_everybody(self):
        asker, other = self.pupil(), self.pupil()
        page = f"/contests/{self.contest([self.problem()])}"
        asker.post(f"{page}/questions", body="May n be zero?")
        self.assertIn("May n be zero?", self.teacher.get("/teacher").text)
        action = re.search(r"/teacher/questions/\d+", self.teacher.get(page).text)[0]
        self.teacher.post(action, answer="It may not.")
        self.assertNotIn("May n be zero?", self.teacher.get("/teacher").text)
        self.assertIn("It may not.", asker.get(page).text)
        self.assertNotIn("May n be zero?", other.get(page).text)
        self.teacher.post(action, answer="It may not.", public=1)
        self.assertRegex(words(other.get(page).text), "May n be zero.*It may not")
        self.assertNotIn(asker.name, other.get(page).text)

    def test_no_flood_hides_a_question_or_an_announcement(self):
        contest, honest, flooder = self.contest([self.problem()]), self.pupil(), self.pupil()
        self.addCleanup(self.sql, "DELETE FROM questions WHERE contest_id = ?", contest)
        page = f"/contests/{contest}"
        self.teacher.post(f"{page}/questions", body="Notice")
        action = re.search(r"/teacher/questions/\d+", self.teacher.get(page).text)[0]
        self.teacher.post(action, answer="Ten minutes more.", public=1)
        honest.post(f"{page}/questions", body="Is n even? " + "Or not? " * 100 + "Thanks.")
        self.sql(
            "WITH RECURSIVE flood (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM flood WHERE n < 600)"
            " INSERT INTO questions (contest_id, user_id, created, body)"
            " SELECT ?, ?, 0, 'Flood ' || n || ? FROM flood",
            contest, flooder.id, '"' * 9000,
        )
        self.assertIn("100 questions waiting", flooder.post(f"{page}/questions", body="?").text)
        self.assertIn("Ten minutes more.", flooder.get(page).text)
        for path in (page, "/teacher"):
            pages = [self.teacher.get(f"{path}?page={number}").text for number in range(1, 14)]
            self.assertIn("Is n even?", pages[0])
            self.assertIn("?page=13", pages[0])
            self.assertLess(max(map(len, pages)), 256 * 1024)
            flood = re.findall(r"Flood (\d+)", "".join(pages))
            self.assertCountEqual(map(int, flood), range(1, 601))
        self.assertIn("need attention: 99+", words(pages[0]))
        whole = re.search(r'Is n even[^<]*<a href="([^"#]*)', pages[0])[1]
        for reader in (self.teacher, honest):
            self.assertIn("Thanks.", reader.get(whole).text)
        self.assertEqual(flooder.get(whole).status, 404)

    def test_a_senseless_contest_is_refused(self):
        good = {"title": "Round", "starts": self.moment(0), "ends": self.moment(60)}
        good["problem"] = self.problem()
        for change in (
            {"title": " "}, {"starts": "tomorrow"}, {"ends": self.moment(0)}, {"problem": []},
            {"freeze_minutes": 61},
        ):
            self.assertEqual(self.teacher.post("/teacher/contest", **good | change).status, 400)
        for change in ({"problem": "absent"}, {"id": 9999}):
            self.assertEqual(self.teacher.post("/teacher/contest", **good | change).status, 404)
