#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

TEST(Cli, UsageErrorsExitWithTwo) {
    for (const Words& arguments : std::vector<Words>{
             {}, {"judge"}, {"list", "--lang", "de"}, {"solve", "dragons", "--what"}}) {
        const Finished finished = olymp(arguments);
        EXPECT_EQ(finished.status, 2);
        EXPECT_EQ(finished.out, "");
        EXPECT_NE(finished.err, "");
    }
    EXPECT_EQ(olymp({"--version"}).out, "olymp " OLYMP_VERSION "\n");
    EXPECT_THAT(olymp({"judge", "--help"}).out, HasSubstr("--samples"));
}

TEST(Cli, SuggestsWhatWasMeant) {
    EXPECT_THAT(olymp({"show", "dragon"}).err, HasSubstr("did you mean dragons?"));
    EXPECT_THAT(olymp({"show", "Lego"}).err, HasSubstr("did you mean legowall?"));
    EXPECT_THAT(olymp({"jugde"}).err, HasSubstr("did you mean judge?"));
    EXPECT_EQ(olymp({"show", "zzz"}).status, 2);
}

TEST(Cli, ListFiltersInEitherLanguage) {
    EXPECT_EQ(split(olymp({"list"}).out, "\n").size(), bundled_problems().size() + 1);
    for (const char* topic : {"grundy", "ГРАНДИ"}) {
        EXPECT_THAT(olymp({"list", "--topic", topic}).out,
                    AllOf(HasSubstr("dragons"), Not(HasSubstr("chessboard"))));
    }
    EXPECT_THAT(olymp({"list", "--source", "susu"}).out,
                AllOf(HasSubstr("legowall"), Not(HasSubstr("dragons"))));
}

TEST(Cli, EveryProblemShowsCleanlyInBothLanguages) {
    for (const Summary& problem : bundled_problems()) {
        for (const auto& [language, word] :
             {std::pair{"en", "Output"}, {"ru", "Выходные данные"}}) {
            const std::string statement = olymp({"show", problem.id, "--lang", language}).out;
            EXPECT_THAT(statement, AllOf(HasSubstr(word), HasSubstr(problem.source)));
            const std::string editorial =
                olymp({"show", problem.id, "--lang", language, "--editorial"}).out;
            ASSERT_THAT(editorial, HasSubstr("#include"));
            const std::string prose = statement + editorial.substr(0, editorial.find("    //"));
            EXPECT_EQ(prose.find_first_of("\\$\x1B"), std::string::npos) << prose;
            EXPECT_THAT(prose, Not(HasSubstr("|--")));
        }
    }
}

TEST(Cli, TablesFitANarrowTerminal) {
    for (const char* command : {"--lang ru list", "show legowall --lang ru"}) {
        const std::string screen =
            run({"TERM=dumb", "script", "-qc",
                 fmt::format("stty cols 80; '{}' {}", olymp_path(), command), "/dev/null"})
                .out;
        EXPECT_THAT(screen, HasSubstr("Лего"));
        for (const std::string& line : split(screen, "\r\n")) {
            EXPECT_LE(std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; }),
                      80)
                << line;
        }
    }
}

TEST(Cli, LanguageFollowsTheLocale) {
    EXPECT_THAT(run({"LC_ALL=ru_RU.UTF-8", olymp_path(), "list"}).out, HasSubstr("Великая сеча"));
}

TEST(Cli, ShowsASampleThatIsForDisplayOnly) {
    EXPECT_THAT(olymp({"show", "netgame"}).out, HasSubstr("    1\n    2 3\n"));
}

TEST(Complete, OffersWhatMayComeNext) {
    for (const auto& [line, words] : {std::pair{"olymp s", "show solve stress serve"},
                                      {"olymp --lang ru ju", "judge"},
                                      {"olymp judge t", "tiles triangles"},
                                      {"olymp judge --as c dr", "dragons"},
                                      {"olymp judge dragons ", ""},
                                      {"olymp verify tiles dr", "dragons"},
                                      {"olymp judge --as py", "python pypy"},
                                      {"olymp export x --format ", "legacy 2025-09"},
                                      {"olymp serve --da", "--data --database"},
                                      {"olymp comp", ""}}) {
        EXPECT_EQ(split(olymp({"complete", "--", line}).out), split(words)) << line;
    }
}

}  // namespace
}  // namespace olymp::testing
