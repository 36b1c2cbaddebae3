#include "tests/testing.hpp"
#include "toolchain/language.hpp"

namespace olymp::testing {
namespace {

Finished judged_with_table(const std::string& table, const std::string& name,
                           const std::string& source) {
    const SumPackage package;
    package.write("config/olymp/languages.yaml", table);
    return run({"XDG_CONFIG_HOME=" + package.path("config"), olymp_path(), "judge", "--json",
                package.path(), package.write(name, source)});
}

TEST(Languages, AUserCanAddOne) {
    const Finished finished = judged_with_table(
        "perl: {extensions: .pl, needs: {perl: perl}, compile: perl -c $1, run: 'perl {main}', "
        "time_factor: 3}",
        "a.pl", "my ($a, $b) = split ' ', <STDIN>; print $a + $b;");
    EXPECT_THAT(Json::parse(finished.out), HasVerdict("AC"));
    EXPECT_EQ(Json::parse(finished.out)["time_limit_ms"], 3000);
}

TEST(Languages, AMissingToolchainNamesItsPackage) {
    const Finished finished =
        judged_with_table("c: {needs: {no-such-compiler: some-package}}", "a.c", sum_in_c);
    EXPECT_EQ(finished.status, 3);
    EXPECT_THAT(finished.out, HasSubstr("apt-get install some-package"));
}

TEST(Languages, AToolchainThatCannotStartIsAJudgeError) {
    EXPECT_THAT(
        Json::parse(
            judged_with_table("c: {compile: gcc --no-such-option $1}", "a.c", sum_in_c).out),
        HasVerdict("JE"));
    EXPECT_THAT(Json::parse(judged_with_table("c: {run: ./absent}", "a.c", sum_in_c).out),
                HasVerdict("JE"));
    EXPECT_THAT(Json::parse(judged_with_table("python: {run: python3 --no-such-option}", "a.py",
                                              "print(1001)")
                                .out),
                HasVerdict("JE"));
}

TEST(Languages, AnUnknownExtensionListsTheKnown) {
    EXPECT_THAT(judged("dragons", "a.txt", "")["message"].get<std::string>(),
                HasSubstr(".cpp .c .py"));
}

TEST(Languages, DoctorTriesEachOne) {
    const Finished finished = olymp({"doctor"});
    EXPECT_EQ(finished.status, 0) << finished.out;
    for (const std::string& id : split("cpp c python pypy pascal delphi java go files"))
        EXPECT_THAT(finished.out, HasSubstr("ok  " + id + " "));
}

TEST(Languages, ChangingAnIncludedHeaderRebuilds) {
    const SumPackage package;
    package.write("output_validator/check.c",
                  "#include \"status.h\"\nint main() { return STATUS; }");
    for (const auto& [status, verdict] : {std::pair{"42", "AC"}, {"43", "WA"}}) {
        package.write("common/status.h", std::string("#define STATUS ") + status);
        EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict(verdict));
    }
}

TEST(Languages, AUsersEntryGetsItsOtherNamesFromItsExtension) {
    const Folder folder;
    Languages languages = Languages::load();
    languages.merge(folder.write("more.yaml",
                                 "rust: {like: c, extensions: .rs}\n"
                                 "cython: {extensions: .py, run: ./main}\n"
                                 "kotlin: {extensions: .kt, run: ./main, icpc_name: kotlin}"));
    for (const auto& [id, names] : {std::pair{"rust", "rs rs"},
                                    {"cython", "python3 python"},
                                    {"kotlin", "kotlin kt"},
                                    {"pypy", "python3 python"},
                                    {"delphi", "pascal pascal"}}) {
        const Language& language = languages.with_id(id);
        EXPECT_EQ(language.icpc_name + " " + language.editor_mode, names);
    }
}

TEST(Languages, InAPackageACapitalCIsCppExceptInADosName) {
    const std::string only_c = "int class = 42; int main(void) { return class; }";
    const std::string only_cpp = "int main() { return *new int(42); }";
    for (const auto& [name, source] : {std::pair{"check.C", only_cpp},
                                       {"CHECK.C", only_c},
                                       {"CHECK.C", "#include <cstdio>\n" + only_cpp},
                                       {"CHECK.CC", only_cpp}}) {
        const SumPackage package;
        package.write(std::string("output_validator/") + name, source);
        EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC")) << name;
    }
}

TEST(PrecompiledHeaders, NeverChangeAVerdict) {
    ASSERT_EQ(olymp({"prepare", "cpp"}).status, 0);
    const SumPackage package;
    const std::string all = "#include <bits/stdc++.h>\n";
    const std::vector<std::pair<std::string, const char*>> cases{
        {all + "int main() { std::cout << 1001; }", "AC"},
        {"// " + all + "int main() { std::cout << 1001; }", "CE"},
        {"#if 0\n" + all + "#endif\nint main() { std::cout << 1001; }", "CE"},
        {"#include <iostream>\nint main() { std::map<int, int> forgotten; }", "CE"},
        {"#include <iostream>\n" + all + all +
             "int main() { std::map<int, int> m; std::cout << 1001; }",
         "AC"},
        {"#define NDEBUG\n" + all + "int main() { assert(false); std::cout << 1001; }", "AC"},
        {"#define _GLIBCXX_ASSERTIONS\n" + all +
             "int main() { std::vector<int> v(1); v.reserve(9); std::cout << 1001 + 0 * v[1]; }",
         "RE"},
        {"#define OWN 1001\n#pragma GCC optimize(\"O3\")\n" + all +
             "int main() { std::cout << OWN; }",
         "AC"},
        {"#pragma pack(1)\n" + all +
             "int main() { std::printf(\"%d\", 996 + (int)sizeof(std::pair<char, int>)); }",
         "AC"}};
    for (const auto& [source, verdict] : cases)
        EXPECT_THAT(judged(package.path(), "a.cpp", source), HasVerdict(verdict)) << source;
}

}  // namespace
}  // namespace olymp::testing
