// Jury programs build with what lies around them, and with olymp's own testlib.
#include <random>

#include "tests/testing.hpp"
#include "toolchain/references.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::testing {
namespace {

using ::testing::ElementsAre;

// An archive with a problem in p/, and a lib/ folder that the problem may use.
class JuryPrograms : public ::testing::Test {
protected:
    Source source_of(const std::string& name, const std::string& text) const {
        return Source::of_program(toolchain_.languages(), archive.write("p/" + name, text),
                                  {root / "p", {root / "lib"}});
    }
    Program built(const Source& source) const { return toolchain_.build(source); }
    Program built(const std::string& name, const std::string& text) const {
        return built(source_of(name, text));
    }

    static Execution run(const Program& program, const Words& arguments = {},
                         const std::string& input = "", const std::vector<Blob>& files = {}) {
        using namespace std::chrono_literals;
        const sandbox::Limits limits{
            .cpu = 20s, .wall = 60s, .memory = 512 * mib, .stack = 64 * mib, .output = mib};
        return program.run({limits, arguments, Blob::of(input), files});
    }
    static std::string printed_by(const Program& program, const Words& arguments = {}) {
        return run(program, arguments).output.head(1000);
    }
    // The exit status for each output, where the answer is 3.
    static std::vector<int> statuses(const Program& checker, const Words& outputs) {
        std::vector<int> all;
        for (const std::string& output : outputs) {
            all.push_back(run(checker, {attachment_path(0), attachment_path(1), attachment_path(2)},
                              "", {Blob::of("1 2\n"), Blob::of(output), Blob::of("3\n")})
                              .status);
        }
        return all;
    }
    static void expect_compares_integers(const Program& checker) {
        EXPECT_THAT(statuses(checker, {" 3\r\n\n", "4", "three", "", "3 3", "4294967299"}),
                    ElementsAre(0, 1, 2, 2, 2, 2));
    }

    Folder archive;
    fs::path root = archive.path();

private:
    Toolchain toolchain_{sandbox::Protection::required};
};

const std::string integer_checker_in_cpp = R"(#  include "testlib.h"
    int main(int argc, char** argv) {
        registerTestlibCmd(argc, argv);
        quitf(ouf.readInt() == ans.readInt() ? _ok : _wa, "%s", "compared");
    })";
const std::string integer_checker_in_pascal = R"({$I trans.inc} uses TestLib, SysUtils;
    begin if ouf.ReadLongint = ans.GetInt then Quit(_OK, '') else Quit(_WA, IntToStr(1)) end.)";
const std::string integer_checker_in_java = R"(import ru.ifmo.testlib.*;
    public class Check implements Checker {
        public Outcome test(InStream inf, InStream ouf, InStream ans) {
            return new Outcome(ouf.nextInt() == ans.nextInt() ? Outcome.Type.OK : Outcome.Type.WA, "");
        }
    })";

TEST_F(JuryPrograms, FindHeadersHoweverTheyAreSpelt) {
    archive.write("lib/One.H", "#include \"deep/two.h\"\n#define ONE 1 // \xEF\xF0\xE8\n");
    archive.write("lib/deep/two.h", "#include \"../three.h\"\n#define TWO 2\n");
    archive.write("lib/three.h", "#define THREE 3\n");
    archive.write("p/four.h", "#define FOUR 4\n");
    archive.write("lib/five.h", "#define FIVE 5\n");
    const Source source = source_of("files/a.c", R"(#include <stdio.h>
        #	include "..\..\..\elsewhere\one.h"
        #include"../four.h"
        #include <five.h>
        int main(void) { printf("%d%d%d%d%d", ONE, TWO, THREE, FOUR, FIVE); })");
    fs::remove_all(root / "lib");
    EXPECT_EQ(printed_by(built(source)), "12345");
}

TEST_F(JuryPrograms, SeeNothingElseOutsideThePackage) {
    const fs::path secret = archive.write("other/secret.h", "");
    EXPECT_EQ(source_of("a.c", fmt::format("#include \"../other/secret.h\"\n#include \"{}\"\n",
                                           secret.string()))
                  .files.size(),
              1);
}

TEST_F(JuryPrograms, FindUnitsAndIncludedFiles) {
    archive.write("lib/SUMS.PAS", "unit Sums; {$I Body} end.");
    archive.write("lib/body.inc",
                  "interface function Two: integer; implementation uses Windows;\n"
                  "function Two: integer; begin Result := 1 - GetStdHandle(-11) + 2 end;");
    archive.write("p/math.pas", "begin end.");
    EXPECT_EQ(printed_by(built("a.pas",
                               "uses { a; } Sums in '..\\lib\\sums.pas', Math; var n: integer;\n"
                               "begin n := Two; write(Max(n, 1)) end.")),
              "2");
}

TEST_F(JuryPrograms, FindClassesAndJars) {
    const Folder classes;
    const fs::path library = classes.write(
        "Two.java", "package org.sums; public class Two { public static int get() { return 2; } }");
    fs::create_directories(root / "lib");
    const fs::path jar = root / "lib/sums.jar";
    const fs::path start = classes.write(
        "Start.java",
        "public class Start { public static void main(String[] a) { System.out.print(7); } }");
    ASSERT_EQ(Process({find_tool("javac"), "-d", classes.path(), library, start}).wait().status, 0);
    ASSERT_EQ(
        Process({find_tool("jar"), "cfe", jar, "Start", "-C", classes.path(), "."}).wait().status,
        0);
    archive.write("p/One.java", "// \xEF\xF0\xE8\nclass One { static int get() { return 1; } }");
    archive.write("p/Broken.java", "class");
    EXPECT_EQ(printed_by(built("A.java", R"(import org.sums.*; // Broken
        class A { public static void main(String[] a) { System.out.print(One.get() + Two.get()); } })")),
              "3");
    EXPECT_EQ(printed_by(built("Start.jar", read_file(jar))), "7");
}

TEST_F(JuryPrograms, GetOurTestlibInEachLanguage) {
    expect_compares_integers(built("check.cpp", integer_checker_in_cpp));
    expect_compares_integers(built("check.dpr", integer_checker_in_pascal));
    expect_compares_integers(built("Check.java", integer_checker_in_java));
}

TEST_F(JuryPrograms, KeepTheirOwnTestlibUnlessItDoesNotCompile) {
    archive.write("lib/TESTLIB.H", "#define OWN 9\n");
    EXPECT_EQ(run(built("a.cpp", "#include <testlib.h>\nint main() { return OWN; }")).status, 9);
    archive.write("lib/TESTLIB.H", "#include <windows.h>\n");
    expect_compares_integers(built("check.cpp", integer_checker_in_cpp));
    EXPECT_THAT(error_from<CompileError>([&] {
                    built("gen.cpp", "#include \"testlib.h\"\nint main() { return rnd.next(2); }");
                }),
                HasSubstr("windows.h"));
}

TEST_F(JuryPrograms, OwnPascalTestlibReadsNumbersAsDelphiDoes) {
    archive.write("p/testlib.pas", R"(unit testlib;
        interface
        function IsNumber(s: string; whole: boolean): boolean;
        implementation
        function IsNumber(s: string; whole: boolean): boolean;
        var n, code: integer; x: extended;
        begin if whole then val(s, n, code) else val(s, x, code); Result := code = 0 end;
        end.)");
    EXPECT_EQ(printed_by(built("a.dpr", R"(uses testlib; begin
        write(IsNumber('-3', true), IsNumber('4294967299', true), ' ');
        write(IsNumber('1.' + StringOfChar('5', 300) + 'e-3', false), IsNumber('nan', false)) end.)")),
              "TRUEFALSE TRUEFALSE");
}

TEST_F(JuryPrograms, OurTestlibValidatesStrictly) {
    const Program validator = built("validate.cpp", R"(#include "testlib.h"
        int main(int argc, char** argv) {
            registerValidation(argc, argv);
            inf.readInts(2, 1, validator.group() == "small" ? 5 : 100, "a");
            inf.readEoln();
            inf.readLine("[a-c]{1,3}x?|NO", "s");
            inf.readEof();
        })");
    for (const char* valid : {"1 100\nabx\n", "7 7\nNO\n"})
        EXPECT_EQ(run(validator, {}, valid).status, 0) << valid;
    for (const char* invalid : {"1  2\na\n", "01 2\na\n", "1 101\na\n", "1 2 \na\n", "1 2\naaaa\n",
                                "1 2\nNOx\n", "1 2\na", "1 2\na\n\n"})
        EXPECT_EQ(run(validator, {}, invalid).status, 3) << invalid;
    EXPECT_EQ(run(validator, {"--group", "small"}, "1 6\na\n").status, 3);
}

TEST_F(JuryPrograms, OurTestlibDrawsTheRealNumbers) {
    const Program generator = built("gen.cpp", R"(#include "testlib.h"
        int main(int argc, char** argv) {
            registerGen(argc, argv, 1);
            println(rnd.perm(opt<int>("n")));
            println(rnd.next(1, 1000000));
            println(rnd.wnext(1000, 3));
            println(rnd.next("[a-z]{3,8}"));
        })");
    // As testlib 0.9.45 prints them.
    EXPECT_EQ(printed_by(generator, {"-n", "5"}), "0 4 1 2 3\n333719\n762\ntivno\n");
}

TEST_F(JuryPrograms, GetTheirStandardOrOneThatCompiles) {
    const std::string version = "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus); }";
    Source declared = source_of("a.cpp", version);
    declared.standard = "c++11";
    EXPECT_EQ(printed_by(built(declared)), "201103");
    EXPECT_EQ(printed_by(built("a.cpp", version)), "202002");
    EXPECT_EQ(printed_by(built("a.cpp", "int concept;\n" + version)), "201703");
}

TEST_F(JuryPrograms, AWindowsProgramIsRefusedWithTheRemedy) {
    EXPECT_THAT(error_from<UserError>([&] { source_of("CHECK.EXE", "MZ"); }),
                HasSubstr("Put its source beside it"));
}

TEST(References, AnyTextIsReadAndEachInclusionLiesWhereItSays) {
    const Words pieces{"#",    "include", " ",      "\"", "<",   ">",  "\n",
                       "{$I ", "}",       "'",      "\\", "(*",  "*)", "//",
                       "/*",   "uses",    "import", ";",  "a.B", ".",  "\xFF"};
    std::mt19937 random(1);
    std::size_t found = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string text;
        for (int i = 0; i < 12; ++i) text += pieces[random() % pieces.size()];
        for (const auto& inclusions : {c_inclusions(text), pascal_inclusions(text)}) {
            for (const Inclusion& inclusion : inclusions)
                ASSERT_EQ(text.substr(inclusion.offset, inclusion.name.size()), inclusion.name);
            found += inclusions.size();
        }
        for (const std::string& unit : pascal_units(text)) ASSERT_THAT(unit, Not(HasSubstr("/")));
        for (const std::string& package : java_names(text).packages)
            ASSERT_THAT(package, Not(HasSubstr(".")));
    }
    EXPECT_GT(found, 100);
}

}  // namespace
}  // namespace olymp::testing
