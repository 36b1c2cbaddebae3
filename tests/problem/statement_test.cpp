#include <random>

#include "problem/document.hpp"
#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

using ::testing::ElementsAre;

Words retold_lines(const std::string& tex) {
    Words lines = split(retell_tex(tex, Locale::en, "/nonexistent").markdown, "\n");
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    return lines;
}

TEST(Statement, LatexHasTheIcpcFormatsSubset) {
    EXPECT_THAT(retold_lines("\\illustration{0.4}{cat.jpg}{By \\href{https://a.example/%20}{Ann}}\n"
                             "\\begin{Input}\\(a\\le b\\) % hidden\n\\end{Input}"
                             "\\begin{verbatim}\n 5 % 2 --- \\x\n\\end{verbatim}"
                             "\\begin{Output}``{\\bf all} 2*3'' \\verb|%|\\end{Output}"),
                ElementsAre("![](<cat.jpg> \"illustration 40%\") By [Ann](<https://a.example/%20>)",
                            "## Input", "$a\\le b$ ", "```", " 5 % 2 --- \\x", "```", "## Output",
                            "“**all** 2\\*3” `%`"));
}

TEST(Statement, LatexKeepsMacrosNestedListsAndWideCells) {
    EXPECT_THAT(retold_lines(R"(\newcommand{\pair}[2]{(#1, #2)}\def\eps{\varepsilon}
\begin{enumerate}\item $\pair{\eps}{1}$\begin{itemize}\item \t{a\_b}\end{itemize}\item c\end{enumerate}
\begin{tabular}{ccc}\multicolumn{2}{c}{Both} & z\\ $a \& b$ & 2 & 3\end{tabular})"),
                ElementsAre("1. $(\\varepsilon, 1)$", "   - `a_b`", "1. c", "| Both |  | z |",
                            "|---|---|---|", "| $a \\& b$ | 2 | 3 |"));
}

TEST(Statement, AJurysLatexInWindows1251BringsItsOwnExamples) {
    const Folder folder;
    Problem problem;
    problem.statement.ru = folder.write(
        "sum.tex",
        "\\begin{problem}{Sum}{sum.in}{sum.out}\r\n{2 s}{64 MB}\r\n\xD1\xEB\xEE\xE6\xE8\xF2\xE5."
        "\\Examples\\begin{example}\\exmp{%\r\n-1 2\r\n_\r\n}{\r\n1\r\n}%\r\n\\end{example}\\Note "
        "ok\\end{problem}");
    const std::vector<StatementPart> parts = statement_parts(problem, Locale::ru, "");
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_EQ(trimmed(parts[0].markdown), "Сложите.");
    EXPECT_EQ(parts[0].samples.at(0).input, "-1 2\n_\n");
    EXPECT_EQ(parts[0].samples.at(0).output, "1\n");
    EXPECT_THAT(parts[1].markdown, HasSubstr("## Примечания"));
}

TEST(Statement, OneThatCannotBeReadSaysWhatToDo) {
    const Folder folder;
    EXPECT_THAT(
        document_markdown({folder.write("big.tex", std::string(mib + 1, 'a'))}, Locale::en).value(),
        HasSubstr("Save it as UTF-8"));
}

TEST(Statement, SamplesAndConstantsGoWhereItSays) {
    for (const auto& [name, source] :
         {std::pair{"md", "A {{n.tex}} {{m}}\n\n{{nextsample}}\n\nB\n\n{{remainingsamples}}\n\nC"},
          {"tex", R"(A \constant{n.tex} \{\{m\}\} \nextsample B \remainingsamples C)"}}) {
        const Folder package;
        package.write("problem.yaml",
                      "problem_format_version: 2025-09\nconstants: {n: {value: 9, tex: nine}}");
        for (const std::string test : {"sample/1", "sample/2", "sample/3", "secret/4"})
            write_sum_test(package, "data/" + test + ".in", "data/" + test + ".ans", 1);
        package.write(std::string("statement/problem.en.") + name, source);
        package.write("attachments/tool.py", "");
        EXPECT_THAT(olymp({"show", package.path()}).out,
                    ::testing::ContainsRegex("A nine [{]{2}m[}]{2}\n+Sample 1.*\nB\n+Sample "
                                             "2.*Sample 3.*\nC\n+Attachments\n.*tool.py"))
            << name;
    }
}

TEST(Statement, AnyLatexIsRetoldInBoundedSpace) {
    const Words pieces = split(
        R"(\ { } [ ] $ $$ % & \\ # #1 ~ ` é \( \[ \' \" \def\a \newcommand{\b}[2] \a \b \item \t \bf \emph \verb \exmp
\url \href \illustration \includegraphics \multicolumn{99} \begin \end \begin{itemize} \end{itemize} \begin{tabular} \end{tabular} \begin{verbatim} \begin{problem} \begin{quote})");
    std::mt19937 random(12);
    for (int round = 0; round < 1000; ++round) {
        std::string tex;
        for (int i = 0; i < round % 60; ++i) tex += pieces[random() % pieces.size()];
        const std::string markdown = retell_tex(tex, Locale::ru, "/nonexistent").markdown;
        ASSERT_LT(markdown.size(), 16 * mib) << tex;
        ASSERT_EQ(valid_utf8_length(markdown), markdown.size()) << tex;
    }
    EXPECT_LT(retell_tex(R"(\def\a{x\a\a\a\a\a\a\a\a\a}\a)", Locale::en, "").markdown.size(), mib);
    EXPECT_EQ(retell_tex("a" + std::string(20000, '{'), Locale::en, "").markdown, "a");
}

}  // namespace
}  // namespace olymp::testing
