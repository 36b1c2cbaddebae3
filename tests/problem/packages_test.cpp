#include "kit/random.hpp"
#include "problem/document.hpp"
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

TEST(Packages, AZipIsTakenAsItIs) {
    const Folder holder;
    const std::string zip = zipped(
        holder,
        R"(z.writestr('a/sum/tests/1', '1 2'); z.writestr('a\\sum\\tests\\1.a', '3'); z.writestr('readme', ''))");
    EXPECT_THAT(judged(zip, "a.c", sum_in_c), HasVerdict("AC"));
    EXPECT_EQ(open_problem(zip).id, "sum");
}

TEST(Packages, NothingLeadsOutsideOrGrowsWithoutBound) {
    const Folder outside;
    const std::string secret = outside.write("secret", "1 2");
    const std::string link =
        "i = zipfile.ZipInfo('1'); i.external_attr = 0o120777 << 16; z.writestr(i, '" + secret +
        "'); z.writestr('1.a', '')";
    for (const auto& [script, reason] : std::vector<std::pair<std::string, std::string>>{
             {"z.writestr('../escaped', '')", "leads outside"},
             {"z.writestr('" + outside.path("new") + "', '')", "leads outside"},
             {link, "leads outside"},
             {"for n in '123': z.writestr(n, ''); z.filelist[-1].file_size = 2_000_000_000",
              "unpacks to more than"}}) {
        const Folder holder;
        EXPECT_THAT(refusal_of(zipped(holder, script)), HasSubstr(reason)) << script;
    }
    EXPECT_FALSE(fs::exists(outside.path("new")));

    const SumPackage looped;
    fs::create_directory_symlink("..", looped.path("data/secret/loop"));
    EXPECT_THAT(refusal_of(looped.path()), HasSubstr("circle"));
    const Folder polygon;
    write_polygon(polygon);
    polygon.write("problem.xml",
                  replaced(read_file(polygon.path("problem.xml")), "files/check.c", "../check.c"));
    EXPECT_THAT(refusal_of(polygon.path()), HasSubstr("leads outside"));
}

TEST(Packages, UnsupportedFeaturesAreRefusedByName) {
    const SumPackage package;
    package.write("static_validator/look.py", "");
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("static_validator/ is not supported"));
    package.write("problem.yaml", "problem_format_version: 2025-09\ntype: submit-answer\n");
    EXPECT_THAT(refusal_of(package.path()), HasSubstr("submit-answer"));
}

TEST(Packages, ASlipThatWouldChangeVerdictsIsRefused) {
    for (const auto& [legacy, file, content, reason] :
         std::vector<std::tuple<bool, std::string, std::string, std::string>>{
             {true, "problem.yaml", "validaton: custom", "did you mean validation"},
             {true, "problem.yaml", "validation: costum", "found \"costum\""},
             {true, "problem.yaml", "type: [scoring, interactve]", "found \"interactve\""},
             {true, "problem.yaml", "limits: {memory_limit: 256}", "memory_limit: unknown key"},
             {true, "output_validators/check.c", "", "only with `validation: custom`"},
             {true, "data/secret/g1/testdata.yaml", "accept-score: 30",
              "did you mean accept_score"},
             {true, "data/secret/g1/testdata.yaml", "grader_flags: minimum", "found \"minimum\""},
             {true, "data/secret/g1/test_group.yaml", "", "another version"},
             {false, "data/secret/testdata.yaml", "", "another version"},
             {false, "data/secret/test_group.yaml", "max_score: 100", "type: scoring"},
             {false, "data/secret/9.IN", "1 2", "in lower case"}}) {
        const Folder old;
        const SumPackage recent;
        write_legacy(old);
        const Folder& package = legacy ? old : recent;
        package.write(file, content);
        EXPECT_THAT(refusal_of(package.path()), HasSubstr(reason));
    }
    const Folder polygon;
    write_polygon(polygon);
    const std::string xml = read_file(polygon.path("problem.xml"));
    for (const auto& [sound, slip] :
         {std::pair{"\"20\"", "\"20,5\""}, {"\"complete-group\"", "\"complete_group\""}}) {
        polygon.write("problem.xml", replaced(xml, sound, slip));
        EXPECT_THAT(refusal_of(polygon.path()), HasSubstr(slip));
    }
}

TEST(Packages, DamagedMetadataIsReadOrRefusedCleanly) {
    const Folder legacy;
    const Folder polygon;
    write_legacy(legacy);
    write_polygon(polygon);
    kit::Random random(1);
    int refused = 0;
    for (int round = 0; round < 600; ++round) {
        const Folder& package = round % 2 == 0 ? legacy : polygon;
        const std::string name =
            round % 2 == 0 ? random.pick<std::string>({"problem.yaml", "data/testdata.yaml",
                                                       "data/secret/g1/testdata.yaml"})
                           : "problem.xml";
        const std::string sound = read_file(package.path(name));
        const auto junk = random.pick<std::string>(
            {"", "[", "\"", "%n", "-1", "../", "\n", "9999999999999999999999", "a", "\xFF"});
        const auto at = random.between(0, sound.size());
        package.write(name, std::string(sound).replace(at, random.between(0, 4), junk));
        try {
            const Problem problem = open_problem(package.path());
            ASSERT_EQ(problem.root.leaves().back()->end_test, problem.tests.size());
        } catch (const UserError&) {
            ++refused;
        }
        package.write(name, sound);
    }
    EXPECT_GT(refused, 50);
    EXPECT_LT(refused, 550);
}

TEST(Packages, ALinkToAMissingTestIsNamed) {
    const Folder package;
    write_legacy(package);
    fs::remove(package.path("data/secret/g1/2.in"));
    const Finished finished = olymp({"verify", package.path()});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, ::testing::ContainsRegex("cannot read .*g2/2.in"));
}

TEST(Packages, LatexIsShownAsReadableText) {
    const Folder folder;
    const std::string markdown =
        document_markdown({folder.write("problem.tex",
                                        "\\problemname{Sum}% a remark\nAdd \\emph{two} numbers, $a "
                                        "\\le 5$.\n\\section*{Input}\n  100\\% digits")},
                          Locale::ru)
            .value();
    EXPECT_THAT(split(markdown, "\n"), ::testing::ElementsAre("Add *two* numbers, $a \\le 5$.",
                                                              "## Input", "100\\% digits"));
}

TEST(Packages, RussianLatexKeepsItsHeadingsQuotesTablesAndPictures) {
    const Folder folder;
    const std::string file = folder.write("problem.tex", R"(<<Эхо>>~--- \t{cin >> a}
\Scoring\begin{tabular}{|p{3cm}|c|c|}\hline Группа & & Баллы \\ \hline
A \& B&$n$&\textbf{20} \\ \hline\end{tabular}\includegraphics[width=2cm]{p.png})");
    EXPECT_THAT(
        split(document_markdown({.ru = file}, Locale::en).value(), "\n"),
        ::testing::ElementsAre("«Эхо» — `cin >> a`", "## Система оценки", "| Группа |  | Баллы |",
                               "|---|---|---|", "| A \\& B | $n$ | **20** |", "![](<p.png>)"));
}

}  // namespace

}  // namespace olymp::testing
