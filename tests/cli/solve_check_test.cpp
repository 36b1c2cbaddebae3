#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

TEST(Solve, TakesEverySampleAsWindowsSavesIt) {
    const Folder folder;
    for (const Summary& problem : bundled_problems()) {
        const std::string clean = read_file(bundled(problem.id + "/data/sample/1.in"));
        const std::string typed =
            "\xEF\xBB\xBF\r\n" +
            replaced(replaced(ascii_lower(trimmed(clean)), "\n", " \r\n\r\n"), " ", "\t ");
        const Finished answer = olymp({"solve", problem.id}, typed);
        EXPECT_EQ(answer.out, olymp({"solve", problem.id, "-"}, clean).out) << answer.err;
        const Finished check = olymp({"check", problem.id, folder.write("in", typed), "-"},
                                     "\xEF\xBB\xBF" + replaced(answer.out, "\n", " \r\n"));
        EXPECT_EQ(check.out, "AC Accepted\n") << problem.id;
        EXPECT_EQ(check.status, 0);
    }
}

TEST(Solve, AnswersInputsOutsideEverySubtask) {
    EXPECT_EQ(olymp({"solve", "legowall"}, "0 1000000000").out, "1\n2 1000000000\n");
    EXPECT_EQ(olymp({"solve", "legowall"}, "1000000000 1").out, "1\n2 500000001\n");
}

TEST(Solve, BadInputNamesTheLineAndLeavesTheOutputFile) {
    const Folder folder;
    const std::string output = folder.write("out.txt", "precious");
    const std::vector<std::array<std::string, 3>> cases{
        {"dragons", "\n1 101",
         "line 2: expected the number of three-headed dragons M (an integer from 0 to 100), found "
         "\"101\""},
        {"dragons", "1", "found the end of the text"},
        {"dragons", "1 2\n3", "line 2: expected the end of the text, found \"3\""},
        {"dragons",
         std::string("\xFF\xFE"
                     "1\0",
                     4),
         "UTF-16"},
        {"triangles", "5\n1 3\n2 4\n", "line 3: expected"},
        {"netgame", "1\n0 0 1 1\n", "line 2: expected"}};
    for (const auto& [problem, input, message] : cases) {
        const Finished finished = olymp({"solve", problem, "-o", output}, input);
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_EQ(read_file(output), "precious");
    }
    EXPECT_THAT(olymp({"solve", "dragons", "--lang", "ru"}, "1").err,
                HasSubstr("строка 1: ожидается"));
    EXPECT_EQ(olymp({"solve", "dragons", "-o", output}, "2 0").status, 0);
    EXPECT_EQ(read_file(output), "2\n");
    EXPECT_THAT(olymp({"solve", "dragons", output, "-o", output}).err,
                HasSubstr("overwrite the input"));
    EXPECT_EQ(olymp({"solve", "dragons", "-o", folder.path("no/such")}, "2 0").status, 2);
    EXPECT_EQ(olymp({"solve", "dragons", folder.path("missing")}).status, 2);
}

TEST(Check, ExplainsInTheProblemsTerms) {
    const std::string input = bundled("triangles/data/sample/1.in");
    const std::string all_red = "1 2 2\n2 3 2\n1 3 2\n3 4 1\n1 4 1\n";
    const Finished finished = olymp({"check", "triangles", input, "-"}, all_red);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, AllOf(HasSubstr("WA"), HasSubstr("triangle 1-2-3 is all red")));
    EXPECT_THAT(olymp({"check", "triangles", input, "-", "--lang", "ru"}, all_red).out,
                HasSubstr("треугольник"));
    EXPECT_THAT(olymp({"check", "triangles", input, "-"}, "red").out, HasSubstr("PE"));
}

TEST(Check, NoOutputCrashesAChecker) {
    const Folder folder;
    const Words outputs{folder.write("digits", std::string(7 * mib, '9')),
                        folder.write("tokens", replaced(std::string(3 * mib, '1'), "1", "1 ")),
                        folder.write("blank", std::string(7 * mib, '\n')), "/dev/zero", "/bin/sh"};
    for (const Summary& problem : bundled_problems()) {
        for (const std::string& output : outputs) {
            const Finished finished =
                olymp({"check", problem.id, bundled(problem.id + "/data/sample/1.in"), output});
            EXPECT_EQ(finished.status, 1)
                << problem.id << ' ' << output << finished.out << finished.err;
            EXPECT_LT(finished.out.size(), 1000);
        }
    }
}

}  // namespace
}  // namespace olymp::testing
