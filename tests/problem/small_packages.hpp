// Small packages of our own in each foreign format.
#pragma once

#include "base/error.hpp"
#include "problem/archive.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {

// Right except where A is `failing`.
inline std::string sum_failing_on(int failing) {
    return replaced(sum_in_c, "a + b", fmt::format("a == {} ? 0 : a + b", failing));
}

inline void write_sum_test(const Folder& package, const std::string& input,
                           const std::string& answer, int a) {
    package.write(input, fmt::format("{} 1000\r\n", a));
    package.write(answer, fmt::format("{}\r\n", a + 1000));
}

// Test i has A = i: 1 is the sample, 2 and 3 are worth 40 together, and 2 with 4 are worth 60.
inline void write_legacy(const Folder& package) {
    package.write("problem.yaml", "name: Sum\ntype: scoring\n");
    package.write("data/testdata.yaml",
                  "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n");
    package.write("data/secret/testdata.yaml",
                  "grader_flags: first_error accept_if_any_accepted\n");
    package.write("data/secret/g1/testdata.yaml",
                  "on_reject: break\naccept_score: 40\ngrader_flags: min\n");
    package.write("data/secret/g2/testdata.yaml",
                  "on_reject: break\naccept_score: 60\ngrader_flags: min\n");
    int a = 0;
    for (const std::string name : {"sample/1", "secret/g1/2", "secret/g1/3", "secret/g2/4"})
        write_sum_test(package, "data/" + name + ".in", "data/" + name + ".ans", ++a);
    for (const std::string name : {"2.in", "2.ans"})
        fs::create_symlink("../g1/" + name, package.path("data/secret/g2/" + name));
    package.write("submissions/accepted/sum.c", sum_in_c);
}

// testlib's protocol, without the library.
constexpr auto testlib_checker = R"(#include <stdio.h>
int main(int n, char** files) { long long found, right;
    if (fscanf(fopen(files[2], "r"), "%lld", &found) != 1) return 2;
    fscanf(fopen(files[3], "r"), "%lld", &right);
    if (found == right + 1) return fputs("points 7.5 nearly", stderr), 7;
    return found != right; })";

// A standard package: the samples' input only, and no answers.
inline void write_polygon(const Folder& package) {
    package.write("problem.xml", R"(<problem><names><name language="russian" value="Сумма"/></names>
<judging input-file="sum.in" output-file="sum.out"><testset name="tests"><time-limit>1000</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true" group="0"/><test cmd="gen 2" group="b" points="50"/><test cmd="gen 3" group="a" points="20"/>
<test cmd="gen 4" group="a" points="30" from-file="made"/><test cmd="gen 5" group="b"/></tests>
<groups><group name="a" points-policy="each-test"/><group name="b" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group></groups>
</testset></judging><files><executables><executable><source path="files/gen.c"/></executable></executables></files>
<assets><checker><source path="files/check.c"/></checker><solutions><solution tag="main"><source path="solutions/sum.c"/></solution></solutions></assets></problem>)");
    package.write("tests/01", "1 1000\r\n");
    package.write("files/gen.c",
                  "#include <stdio.h>\nint main(int n, char** v) { fprintf(v[1][0] == '4' ? "
                  "fopen(\"made\", \"w\") : stdout, \"%s 1000\\n\", v[1]); }");
    package.write("files/check.c", testlib_checker);
    package.write("solutions/sum.c", sum_in_c);
}

inline std::string zipped(const Folder& holder, const std::string& script) {
    std::string zip = holder.path("sum.zip");
    const Finished finished = run({"/usr/bin/python3", "-c",
                                   "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', "
                                   "zipfile.ZIP_DEFLATED) as z:\n " +
                                       script,
                                   zip});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return zip;
}

inline std::string refusal_of(const std::string& package) {
    return error_from<UserError>([&] { open_problem(package); });
}

}  // namespace olymp::testing
