#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

// A problem, exported and unzipped.
class Exported {
public:
    Exported(const std::string& problem, const std::string& format)
        : finished_(olymp({"export", problem, "-o", folder_.path("out.zip"), "--format", format})) {
        EXPECT_EQ(finished_.status, 0) << finished_.err;
        EXPECT_EQ(
            run({"python3", "-m", "zipfile", "-e", folder_.path("out.zip"), folder_.path()}).status,
            0);
    }

    std::string path(const std::string& name = "") const { return folder_.path("out/" + name); }
    std::string file(const std::string& name) const { return read_file(path(name)); }
    const std::string& notes() const { return finished_.err; }

private:
    Folder folder_;
    Finished finished_;
};

// A bundled problem with only its model and these solutions, since exporting judges them all.
class Trimmed : public Folder {
public:
    Trimmed(const std::string& id, const Words& solutions) {
        fs::copy(bundled(id), path(), fs::copy_options::recursive);
        fs::remove_all(path("submissions"));
        for (const std::string& name : solutions + Words{"accepted/model.cpp"})
            write("submissions/" + name, read_file(fs::path(bundled(id)) / "submissions" / name));
    }
};

void expect_same_results(const std::string& format, const std::string& id, const Words& wrong) {
    const Trimmed original(id, wrong);
    const Exported exported(original.path(), format);
    for (const std::string& name : wrong + Words{"accepted/model.cpp"}) {
        const std::string source = read_file(original.path("submissions/" + name));
        Json before = judged(original.path(), "solution.cpp", source);
        Json after = judged(exported.path(), "solution.cpp", source);
        EXPECT_EQ(after["score"], before["score"]) << name;
        EXPECT_EQ(after["max_score"], before["max_score"]) << name;
        EXPECT_EQ(after["verdict"], before["verdict"]) << name;
    }
    const Finished verified = olymp({"verify", exported.path()});
    EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
}

class ExportReadBack : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Formats, ExportReadBack, ::testing::Values("2025-09", "legacy"));

TEST_P(ExportReadBack, KeepsScoresDependenciesAndTheSamplesGate) {
    expect_same_results(GetParam(), "legowall",
                        {"wrong_answer/fails_sample.cpp", "wrong_answer/no_single_column.cpp",
                         "wrong_answer/overflow.cpp"});
}

TEST_P(ExportReadBack, KeepsVerdicts) {
    expect_same_results(GetParam(), "dragons", {"wrong_answer/absent_dragon.cpp"});
}

TEST_P(ExportReadBack, KeepsAChecktestdataScriptAsAFile) {
    const SumPackage package;
    const std::string script = "INT(1, 9) SPACE INT(1, 1000) NEWLINE\n";
    package.write("input_validators/v.ctd", script);
    package.write("submissions/accepted/a.c", sum_in_c);
    EXPECT_EQ(Exported(package.path(), GetParam()).file("input_validators/v.ctd"), script);
}

// With a validator, and a checker that gives no partial points.
void write_exportable_polygon(const Folder& package) {
    write_polygon(package);
    package.write("files/check.c",
                  replaced(testlib_checker, "points 7.5", "partially correct (0)"));
    package.write("files/v.c", "#include <stdio.h>\nint main() { return getchar() == '-'; }");
    package.write(
        "problem.xml",
        replaced(
            read_file(package.path("problem.xml")), "<solutions>",
            R"(<validators><validator><source path="files/v.c"/></validator></validators><solutions>)"));
}

TEST_P(ExportReadBack, KeepsPolygonsPointsAndTestlibPrograms) {
    const Folder package;
    write_exportable_polygon(package);
    const Exported exported(package.path(), GetParam());
    for (const auto& [failing, score] : {std::pair{0, 100}, {3, 30}, {4, 20}, {5, 50}})
        EXPECT_EQ(judged(exported.path(), "a.c", sum_failing_on(failing))["score"], score)
            << failing;
    EXPECT_THAT(judged(exported.path(), "a.c", "int main() {}"), HasVerdict("WA"));
    EXPECT_THAT(judged(exported.path(), "a.c", replaced(sum_in_c, "a + b", "a + b + 1")),
                HasVerdict("JE"));
    EXPECT_EQ(olymp({"solve", exported.path()}, "2 3\n").out, "5\n");
    EXPECT_EQ(olymp({"solve", exported.path()}, "-2 3\n").status, 2);
}

TEST_P(ExportReadBack, KeepsADialogueAndSettlesItsTimeLimit) {
    const SumPackage package;
    package.write("problem.yaml", "problem_format_version: 2025-09\ntype: interactive\n");
    package.write("output_validator/talk.c",
                  "#include <stdio.h>\nint main() { int n; puts(\"20 22\"); fflush(stdout); return "
                  "scanf(\"%d\", &n) == 1 && n == 42 ? 42 : 43; }");
    package.write("data/sample/1.interaction", "<20 22\n>42\n");
    package.write("submissions/accepted/sum.c", sum_in_c);
    const Exported exported(package.path(), GetParam());
    EXPECT_THAT(judged(exported.path(), "a.c", sum_failing_on(1)), HasVerdict("AC"));
    EXPECT_THAT(judged(exported.path(), "a.c", sum_failing_on(20)), HasVerdict("WA"));
    EXPECT_EQ(open_problem(exported.path()).limits.time, std::chrono::seconds(1));
    EXPECT_EQ(exported.file("data/sample/1.interaction"), "<20 22\n>42\n");
}

TEST(Export, KeepsPassesWhereTheFormatHasThem) {
    const SumPackage package;
    package.write("problem.yaml",
                  "problem_format_version: 2025-09\ntype: multi-pass\nlimits: {time_limit: 1, "
                  "validation_passes: 3}\n");
    package.write("output_validator/check.c", "int main(void) { return 42; }");
    EXPECT_EQ(open_problem(Exported(package.path(), "2025-09").path()).most_passes, 3);
    EXPECT_THAT(
        olymp({"export", package.path(), "-o", package.path("out.zip"), "--format", "legacy"}).err,
        HasSubstr("several passes"));
}

TEST(Export, RefusesATestlibCheckerThatItCannotAdapt) {
    const Folder package;
    const auto refusal = [&package] {
        return olymp({"export", package.path(), "-o", package.path("out.zip")}).err;
    };
    write_polygon(package);
    EXPECT_THAT(refusal(), HasSubstr("gives partial points"));
    package.write("files/check.c", "// no quitp here\n  quitf(_points, \"1\");");
    EXPECT_THAT(refusal(), HasSubstr("partial points: quitf(_points"));
    package.write("files/check.py", "");
    package.write("problem.xml",
                  replaced(read_file(package.path("problem.xml")), "check.c", "check.py"));
    EXPECT_THAT(refusal(), HasSubstr("not in C or C++"));
}

TEST(Export, LaysOutALegacyPackage) {
    const Trimmed original("legowall",
                           {"wrong_answer/fails_sample.cpp", "wrong_answer/overflow.cpp"});
    const Exported exported(original.path(), "legacy");
    for (const char* name :
         {"submissions/partially_accepted/overflow.cpp",
          "submissions/wrong_answer/fails_sample.cpp", "output_validators/check/kit_reader.hpp",
          "input_validators/validate/input.hpp", "data/secret/subtask4/subtask3/02-no-walls.ans"})
        EXPECT_TRUE(fs::exists(exported.path(name))) << name;
    EXPECT_THAT(exported.file("data/testdata.yaml"), HasSubstr("on_reject: break"));
    EXPECT_EQ(exported.file(".timelimit"), "0.2\n");
    EXPECT_THAT(exported.file("problem_statement/problem.en.tex"), HasSubstr("Points: 30"));
    EXPECT_THAT(exported.notes(), HasSubstr("sample-1.en.svg is left out"));
}

TEST(Export, SpellsRussianFileNamesInLatinLetters) {
    const SumPackage package;
    package.write("submissions/accepted/Решение 1.c", sum_in_c);
    EXPECT_EQ(Exported(package.path(), "legacy").file("submissions/accepted/reshenie-1.c"),
              sum_in_c);
}

TEST(Export, TurnsMarkdownIntoLatex) {
    const SumPackage package;
    package.write("statement/problem.en.md",
                  "## Input\n\n*All* 100% of $a_i$ in `a_b`\n\n```\n{x}\n```\n\n"
                  "| p | q |\n|---|---|\n| 1 | 2 |\n\n![A **plan**](plan.svg) ![Map](map.png)\n");
    package.write("statement/map.png", "picture");
    const Exported exported(package.path(), "legacy");
    const std::string latex = exported.file("problem_statement/problem.en.tex");
    for (const char* part :
         {"\\problemname{", "\\section*{Input}", R"(\emph{All} 100\% of $a_i$ in \texttt{a\_b})",
          "\\begin{verbatim}\n{x}\n\\end{verbatim}", R"(1 & 2 \\)", "]{map.png}"})
        EXPECT_THAT(latex, HasSubstr(part));
    EXPECT_THAT(latex, Not(HasSubstr("plan")));
    EXPECT_EQ(exported.file("problem_statement/map.png"), "picture");
}

TEST(Export, KeepsTextFromBecomingLatex) {
    const SumPackage package;
    package.write("statement/problem.en.md",
                  "```\n\\end{verbatim}\\input{x}\n```\n\n$5%$ {{nextsample}} ![p](<a%b}.png>)\n");
    package.write("statement/a%b}.png", "picture");
    const Exported exported(package.path(), "legacy");
    EXPECT_THAT(exported.file("problem_statement/problem.en.tex"),
                AllOf(Not(HasSubstr("\\input")), Not(HasSubstr("nextsample")), HasSubstr("$5\\%$"),
                      HasSubstr("]{a--25b--7d.png}")));
    EXPECT_EQ(exported.file("problem_statement/a--25b--7d.png"), "picture");
}

TEST(Export, OffersForDownloadWhatItShows) {
    const SumPackage package;
    package.write("data/sample/9.in.statement", "in\n");
    package.write("data/sample/9.ans.statement", "out\n");
    package.write("attachments/tool.py", "tool");
    const Exported exported(package.path(), "2025-09");
    std::string offered = exported.file("attachments/tool.py");
    for (const fs::path& file : folder_entries(exported.path("data/sample"))) {
        if (file.extension() == ".statement")
            offered += read_file(fs::path(file).replace_extension(".download"));
    }
    EXPECT_EQ(offered, "toolout\nin\n");

    package.write("problem.yaml",
                  "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 1}");
    package.write("output_validator/talk.c", "int main(void) { return 42; }");
    package.write("data/sample/9.interaction", "<1 2\n>3\n");
    const Exported dialogue(package.path(), "2025-09");
    EXPECT_EQ(dialogue.file("data/sample/9.in.download"), "1 2\n");
    EXPECT_EQ(dialogue.file("data/sample/9.ans.download"), "3\n");
}

TEST(Export, RefusesPointsThatTheFormatCannotHold) {
    const Trimmed package("legowall", {});
    package.write("data/secret/subtask1/test_group.yaml", "max_score: 19.5\n");
    const Finished finished = olymp({"export", package.path(), "-o", package.path("out.zip")});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("fractional points"));
}

TEST(Export, LeavesTheOldFileAfterAFailure) {
    const SumPackage package;
    package.write("output_validator/check.c", "int main(void) { return 1; }");
    package.write("submissions/accepted/sum.c", sum_in_c);
    const Folder folder;
    const std::string zip = folder.write("out.zip", "old");
    EXPECT_EQ(olymp({"export", package.path(), "-o", zip}).status, 3);
    EXPECT_EQ(read_file(zip), "old");
}

TEST(Export, RefusesABadDestination) {
    const Folder folder;
    for (const char* name : {"out.txt", "absent/out.zip"})
        EXPECT_EQ(olymp({"export", "dragons", "-o", folder.path(name)}).status, 2) << name;
}

}  // namespace
}  // namespace olymp::testing
