"""One history of attempts, ranked under each set of rules."""

import csv

from fixtures import BROKEN, PARTIAL, RIGHT, WRONG, ServerCase, table

START = -100
# The pupil, the problem, the source, and the minute of the contest.
HISTORY = [
    (0, 0, WRONG, 5), (0, 0, BROKEN, 6), (0, 0, RIGHT, 10), (0, 0, WRONG, 11),
    (1, 0, RIGHT, 30),
    (2, 1, RIGHT, -5), (2, 0, PARTIAL, 20), (2, 0, WRONG, 21), (2, 0, RIGHT, 90),
    (3, 1, PARTIAL, 40),
]


class Standings(ServerCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.pupils = [cls.pupil() for _ in range(5)]
        cls.problems = [cls.problem(scoring=True), cls.problem()]
        for who, problem, source, minute in HISTORY:
            submission = cls.judged(cls.pupils[who], cls.problems[problem], source)["id"]
            # The server's clock cannot be set, so the attempts are backdated.
            sent = (cls.epoch + 60 * (START + minute)) * 1000
            cls.sql("UPDATE submissions SET created = ? WHERE id = ?", sent, submission)
        cls.judged(cls.teacher, cls.problems[0], RIGHT)

    def round(self, minutes=120, **fields):
        return self.contest(self.problems, START, START + minutes, **fields)

    def exported(self, contest, language="en"):
        reply = self.teacher.get(f"/contests/{contest}/standings.csv?lang={language}")
        lines = reply.body.decode("utf-8-sig").splitlines()
        return list(csv.reader(lines, delimiter={"en": ",", "ru": ";"}[language]))

    def test_points_take_the_best_score_and_ties_share_a_place(self):
        self.assertEqual(self.standings(self.round(60)), [
            ["1", "pupil1", "100", "100", ""],
            ["1", "pupil2", "100", "100", ""],
            ["3", "pupil3", "40", "40", ""],
            ["4", "pupil4", "0", "", "0"],
        ])

    def test_icpc_charges_for_rejections_before_the_solution_only(self):
        self.assertEqual(self.standings(self.round(rules="icpc")), [
            ["1", "pupil1", "1", "30", "+1 10", ""],
            ["1", "pupil2", "1", "30", "+ 30", ""],
            ["3", "pupil3", "1", "130", "+2 90", ""],
            ["4", "pupil4", "0", "0", "", "−1"],
        ])

    def test_a_freeze_hides_late_verdicts_from_pupils_until_the_end(self):
        contest, reader = self.round(rules="icpc", freeze_minutes=40), self.pupils[4]
        self.assertEqual(self.standings(contest, reader)[2], ["3", "pupil3", "0", "0", "−2 ?1", ""])
        self.assertEqual(self.standings(contest)[2][4], "+2 90")
        self.round(95, id=contest, rules="icpc", freeze_minutes=40)
        self.assertEqual(self.standings(contest, reader)[2][4], "+2 90")

    def test_a_groups_contest_lists_all_of_it_and_nobody_else(self):
        members = [self.pupils[1].id, self.pupils[4].id]
        self.teacher.post("/teacher/pupils/group", user=members, group="7A")
        self.addCleanup(self.teacher.post, "/teacher/pupils/group", user=members, group="")
        expected = [["1", "pupil2 7A", "100"], ["2", "pupil5 7A", "0"]]
        self.assertEqual([row[:3] for row in self.standings(self.round(group="7A"))], expected)
        progress = table(self.teacher.get("/teacher/progress?group=7A"))
        self.assertEqual([row[0].split()[0] for row in progress], ["pupil2", "pupil5"])

    def test_upsolving_counts_in_the_archive_only(self):
        problem, pupil = self.problem(), self.pupils[0]
        contest = self.contest([problem], ends=-1)
        self.assertEqual(self.judged(pupil, problem, RIGHT)["verdict"], "AC")
        self.assertEqual(self.standings(contest), [])
        self.assertIn("Solved", table(pupil.get(f"/?q={problem}"))[0][0])

    def test_csv_has_the_same_results_in_either_language(self):
        points, icpc = self.round(60), self.round(rules="icpc")
        self.assertEqual(self.exported(points)[0], ["Place", "Name", "Group", "A", "B", "Total"])
        self.assertEqual(self.exported(points)[3], ["3", "pupil3", "", "40", "0", "40"])
        self.assertEqual(self.exported(icpc)[1], ["1", "pupil1", "", "10", "1", "", "0", "1", "30"])
        self.assertEqual(self.exported(icpc, "ru")[1:], self.exported(icpc)[1:])


class Paging(ServerCase):
    def test_long_standings_are_paged_and_always_show_ones_own_row(self):
        names = [f"Pupil {number:03}" for number in range(501)]
        self.teacher.post("/teacher/pupils", list="\n".join(names), group="Big")
        last = self.pupil("Zoe")
        self.teacher.post("/teacher/pupils/group", user=last.id, group="Big")
        path = f"/contests/{self.contest([self.problem()], group='Big')}/standings"
        first, second = ([row[1] for row in table(last.get(f"{path}?page={n}"))] for n in (1, 2))
        self.assertEqual(first, [f"{name} Big" for name in names[:500]] + ["Zoe you Big"])
        self.assertEqual(second, ["Pupil 500 Big", "Zoe you Big"])
