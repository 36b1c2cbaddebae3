"""A pupil's and a teacher's whole path through the site, in Chromium.

Every page reached is also checked for console errors and for overflow on a phone.
"""

import unittest
from datetime import datetime, timedelta

from selenium.webdriver import ActionChains

from browser import Browser
from server import PASSWORD, ROOT, Client, Server

RIGHT = (ROOT / "problems/chessboard/submissions/accepted/c.c").read_text()
WRONG = r"""#include <stdio.h>

char board[100][101];

int main(void) {
    int n, m, wrong = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < m; j++)
            wrong += board[i][j] != "WB"[(i + j) % 2];
    }
    printf("%d\n", wrong);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (board[i][j] != "WB"[(i + j) % 2])
                printf("%d %d\n", i + 1, j + 1);
}
"""
CRASHING = """int main(void) {
    volatile int *volatile cell = 0;
    *cell = 1;
}
"""
# As long as a name may be, with nowhere to break it.
LONG_NAME = "pupil3" + "W" * 58


class Walk(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.server = Server()
        self.addCleanup(self.server.close)
        self.addCleanup(self.browser.leave)
        self.browser.start_afresh(self.server.port)

    def test_pupil(self) -> None:
        self.search_the_archive()
        self.read_and_sign_up()
        self.keep_a_draft()
        self.run_without_an_attempt()
        self.find_a_counterexample()
        self.find_a_crash()
        self.upload_a_file()
        self.switch_language()
        self.read_the_editorial_and_discuss()
        self.change_password()

    def test_teacher(self) -> None:
        self.set_up_the_site()
        pupil = self.enrol_pupils()
        self.close_registration()
        self.make_a_contest()
        self.watch_the_standings(pupil)
        self.answer_a_question(pupil)
        self.rejudge_from_the_progress_table()
        self.see_the_contest_as_a_pupil(pupil)

    def write(self, source: str) -> None:
        self.browser.fill("#submit", language="c")
        editor = self.browser.find("#submit .CodeMirror")
        self.browser.script("arguments[0].CodeMirror.setValue(arguments[1])", editor, source)

    def judge(self, mode: str, verdict: str) -> None:
        browser = self.browser
        before = browser.texts(".permalink")
        browser.click(f"button[value={mode}]")
        browser.wait(lambda: browser.texts(".permalink") != before, "a new result")
        browser.see(".result[data-settled]")
        self.assertIn(verdict, browser.texts(".headline")[0])
        browser.inspect()

    def explain(self) -> None:
        self.browser.click(".explain button")
        self.browser.see(".explanation")
        self.browser.inspect()
        self.browser.see(".result[data-settled] .explanation")

    def search_the_archive(self) -> None:
        browser = self.browser
        browser.open("/")
        everything = browser.texts(".problems .title")
        self.assertEqual(len(everything), 7)
        for tree in ("topics", "sources"):
            branch = f"[aria-labelledby={tree}] li:last-child > a"
            count = int(browser.texts(f"{branch} .count")[0])
            browser.press(branch)
            self.assertEqual(len(browser.texts(".problems .title")), count)
            browser.follow("Clear filters")
            self.assertEqual(browser.texts(".problems .title"), everything)
        browser.send(".search", q="no such problem")
        browser.see(".empty", "No problem matches")
        browser.send(".search", q="CHESS WORK")
        self.assertEqual(browser.texts(".problems .title"), ["Chess workshop"])

    def read_and_sign_up(self) -> None:
        browser = self.browser
        browser.follow("Chess workshop")
        browser.see(".prose .katex")
        browser.see(".prose img")
        browser.see(".sample pre", "4 4 BBBB")
        browser.click(".sample [data-copy]")
        browser.see(".sample [data-copy]", "Copied")
        browser.press("#solution a[href^='/register']")
        browser.send("main form", name="pupil1", password=PASSWORD)
        browser.see("h1", "Chess workshop")

    def keep_a_draft(self) -> None:
        browser = self.browser
        browser.click("button[value=submit]")
        browser.see("#refusal", "Write a program")
        browser.click("#submit .CodeMirror")
        ActionChains(browser.driver).send_keys("int unfinished").perform()
        browser.see("#submit .CodeMirror-line", "int unfinished")
        browser.reload()
        self.assertEqual(browser.texts("#submit .CodeMirror-line"), ["int unfinished"])

    def run_without_an_attempt(self) -> None:
        browser = self.browser
        browser.fill("#submit", language="c")
        self.judge("samples", "Compil")
        browser.see("[data-key=log] pre", "error")
        self.write(WRONG)
        self.judge("samples", "Accepted")
        browser.see(".headline", "not submitted")
        self.assertEqual(len(browser.texts(".chip.good")), 2)
        browser.click(".own-input summary")
        browser.fill("#submit", input="1 2\nWW\n")
        self.judge("input", "")
        self.assertEqual(browser.texts(".test pre")[:2], ["1 2 WW", "1 1 2"])
        browser.reload()
        browser.see("#recent", "You have not submitted")

    def find_a_counterexample(self) -> None:
        browser = self.browser
        self.write(WRONG)
        self.judge("submit", "Wrong answer")
        browser.see(".chip.bad", "WA")
        browser.see("#recent .verdict", "Wrong answer")
        self.explain()
        self.assertEqual(browser.texts(".explanation pre"), ["1 1 B", "1 1 1", "0"])
        browser.see(".explanation .picture")

    def find_a_crash(self) -> None:
        self.write(CRASHING)
        self.judge("submit", "error")
        self.explain()
        self.browser.see(".explanation figure", "It crashed on line 3 *cell = 1;")

    def upload_a_file(self) -> None:
        browser = self.browser
        content = f"// Решение: 100% + &\n{RIGHT}".replace("\n", "\r\n").encode("cp1251")
        file = self.server.folder / "решение.c"
        file.write_bytes(content)
        browser.fill("#submit", language="cpp")
        browser.find("#submit [type=file]").send_keys(str(file))
        browser.see("#submit .CodeMirror-line", "// \ufffd")
        self.assertEqual(browser.find("[name=language]").get_property("value"), "c")
        self.judge("submit", "Accepted")
        browser.see("h1 .badge", "Solved")
        browser.press(".permalink")
        browser.see(".listing", "решение.c")
        browser.see(".listing .CodeMirror-line", "// \ufffd")
        pupil = Client(self.server.port)
        pupil.token = browser.driver.get_cookie("olymp_session")["value"]
        download = browser.find(".listing [download]").get_dom_attribute("href")
        self.assertEqual(pupil.get(download).body, content)
        browser.follow("Submissions")
        self.assertEqual(len(browser.texts("#submissions tbody tr")), 3)
        browser.send(".filters", verdict="WA")
        self.assertEqual(browser.texts("#submissions .verdict"), ["Wrong answer"])

    def switch_language(self) -> None:
        browser = self.browser
        browser.follow("Русский")
        self.assertEqual(browser.texts("#submissions .title"), ["Шахматная мастерская"])
        browser.follow("Задачи")
        self.assertEqual(browser.texts(".problems .badge"), ["✓ Решена"])
        for path in sorted((ROOT / "problems").iterdir(), reverse=True):
            browser.open(f"/problems/{path.name}")
            browser.see(".prose h2", "Примеры")
            has_subtasks = "Подзадачи" in browser.texts(".prose h2")
            self.assertEqual(has_subtasks, path.name in ("legowall", "netgame"))

    def read_the_editorial_and_discuss(self) -> None:
        browser = self.browser
        browser.follow("Разбор")
        browser.see(".listing .CodeMirror-line", "main")
        browser.follow("Обсуждение")
        browser.send("main form.card", body="Почему **хватает** $2^1$ раскрасок? <i>тег</i>")
        browser.see("article .prose strong", "хватает")
        browser.see("article .prose .katex")
        self.assertEqual(browser.texts("article .prose i"), [])
        browser.press("article button", confirm=True)
        self.assertEqual(browser.texts("article"), [])

    def change_password(self) -> None:
        browser = self.browser
        browser.follow("pupil1")
        browser.send("main form", current=PASSWORD, password="another one")
        browser.see(".notice.good", "Пароль изменён")
        browser.press("[action='/logout'] button")
        browser.follow("Войти")
        browser.send("main form", name="pupil1", password=PASSWORD)
        browser.see(".notice.bad")
        browser.send("main form", password="another one")
        browser.see(".my-name", "pupil1")
        browser.open("/teacher")
        browser.see(".failure", "403")

    def set_up_the_site(self) -> None:
        browser = self.browser
        browser.open(self.server.setup_path())
        browser.send("main form", name="teacher", password=PASSWORD)
        browser.see(".my-name", "teacher")
        browser.open("/teacher")

    def enrol_pupils(self) -> Client:
        browser = self.browser
        browser.follow("Pupils")
        pasted = f"pupil1\t9A\npupil2;9B\n{LONG_NAME}\nteacher"
        browser.send("[action='/teacher/pupils']", list=pasted, group="9A")
        first_passwords = browser.texts(".slip code")
        self.assertEqual(len(set(first_passwords)), 3)
        browser.see("main li", "teacher")
        browser.follow("Back to pupils")
        browser.see("tbody tr", "pupil2 9B")
        browser.click("[aria-label=pupil2]")
        browser.send("#regroup", group="9A")
        browser.see("tbody tr", "pupil2 9A")
        browser.press("tr:has([aria-label=pupil1]) button", confirm=True)
        pupil = Client(self.server.port)
        self.assertEqual(pupil.api("login", name="pupil1", password=first_passwords[0]).status, 401)
        [password] = browser.texts(".slip code")
        pupil.token = pupil.api("login", name="pupil1", password=password).json["token"]
        return pupil

    def close_registration(self) -> None:
        browser = self.browser
        browser.follow("Teacher")
        browser.press("[action='/teacher/registration'] button")
        browser.see(".card", "Sign-up is closed")
        refused = Client(self.server.port).api("register", name="pupil4", password=PASSWORD)
        self.assertEqual(refused.status, 403)
        browser.press("[action='/teacher/reload'] button")
        browser.see(".notice.good", "reloaded")

    def make_a_contest(self) -> None:
        browser = self.browser
        browser.follow("Problems")
        for problem in ("chessboard", "tiles"):
            browser.click(f"[name=problem][value={problem}]")
        browser.press("[action='/teacher/contest'] button")
        now = datetime.now()
        browser.send(
            "[action='/teacher/contest']",
            title="Round 1",
            starts=f"{now - timedelta(minutes=10):%Y-%m-%dT%H:%M}",
            ends=f"{now + timedelta(hours=2):%Y-%m-%dT%H:%M}",
            rules="icpc",
            group="9A",
        )
        browser.see(".phase", "Running ends in")
        self.assertEqual(browser.texts("td .title"), ["Chess workshop", "Painting the tiles"])

    def watch_the_standings(self, pupil: Client) -> None:
        browser = self.browser
        browser.follow("Standings")
        for source in (WRONG, RIGHT):
            pupil.verdict(pupil.submit("chessboard", source))
        browser.see("#standings td.good", "+1")
        browser.see("#standings tbody tr:first-child", "pupil1")
        table = browser.find("#standings .table")
        self.assertEqual(table.get_property("scrollWidth"), table.get_property("clientWidth"))
        browser.inspect()

    def answer_a_question(self, pupil: Client) -> None:
        browser = self.browser
        pupil.post("/contests/1/questions", body="May the board be a single cell?")
        browser.follow("Teacher")
        browser.see(".alerts", "1")
        browser.follow("Answer")
        browser.click("#answers [name=public]")
        browser.send("#answers form", answer="Yes, see the limits.")
        browser.see("#answers .badge", "For everyone")
        self.assertEqual(browser.texts(".alerts"), [])

    def rejudge_from_the_progress_table(self) -> None:
        browser = self.browser
        browser.follow("Teacher")
        browser.follow("Progress")
        browser.send(".filters", group="9A")
        self.assertEqual(len(browser.texts(".matrix tbody tr")), 3)
        self.assertEqual(len(browser.texts(".matrix td.good")), 1)
        browser.follow("pupil1")
        self.assertEqual(browser.texts(".filters .check"), ["Only this pupil"])
        browser.follow("Wrong answer")
        browser.see(".listing .CodeMirror-line", "char board")
        browser.press("[action='/teacher/rejudge'] button")
        browser.see(".notice.good", "rejudging")
        browser.see(".result[data-settled] .headline", "Wrong answer")
        browser.reload()
        self.assertEqual(browser.texts("#judgings .verdict"), ["Wrong answer"] * 2)

    def see_the_contest_as_a_pupil(self, pupil: Client) -> None:
        browser = self.browser
        browser.driver.add_cookie({"name": "olymp_session", "value": pupil.token})
        browser.follow("Русский")
        browser.open("/contests")
        browser.follow("Round 1")
        browser.see("#answers", "Yes, see the limits.")
        browser.send("[action$=questions]", body="А пустой?")
        browser.see("#answers", "Ждёт ответа")
        browser.follow("Результаты")
        browser.see(".mine", "pupil1")
        browser.press("#standings thead a")
        self.assertEqual(browser.texts(".tabs a"), ["Условие"])
        browser.press("#recent tbody tr:last-child a")
        browser.see(".result", "после окончания турнира")
        self.assertEqual(browser.texts(".explain"), [])


if __name__ == "__main__":
    unittest.main()
