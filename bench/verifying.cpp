// `olymp verify` against the formats' own tools, if they are on PATH. Neither builds a statement.
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "bench/measure.hpp"

namespace olymp::bench {
namespace {

constexpr auto sum_validator =
    "#include <cstdio>\nint main() { int a, b; char gap, end; return scanf(\"%d%c%d%c\", &a, &gap, "
    "&b, &end) == 4 && "
    "gap == ' ' && end == '\\n' && getchar() == EOF ? 42 : 43; }\n";

// Exports the problem, and returns the unpacked folder.
std::string exported(const Folder& folder, const std::string& problem, const std::string& format) {
    must_run({olymp_path(), "export", problem, "--format", format, "-o", folder.path("timed.zip")});
    must_run({"unzip", "-q", folder.path("timed.zip"), "-d", folder.path()});
    return folder.path("timed");
}

// The peers keep their builds under TMPDIR, if at all.
Timed with_cache(const Words& words, bool warm) {
    const auto kept = std::make_shared<Folder>();
    return [=] {
        const Folder empty;
        const std::string cache = warm ? kept->path() : empty.path();
        return must_run(Words{"XDG_CACHE_HOME=" + cache, "TMPDIR=" + cache} + words).wall;
    };
}

Words peer_command(const std::string& format, const std::string& package) {
    const std::string cores = std::to_string(core_count());
    if (format == "legacy")
        return {"verifyproblem", package, "-j",         cores,        "-p",
                "config",        "data",  "validators", "submissions"};
    // Its exit status also counts its remarks on style, so look for a verdict.
    return {"sh", "-c",
            R"(cd "$1"; bt validate --no-bar; bt run --no-generate --no-bar 2>&1 | grep ' AC ')",
            "sh", package};
}

void compare(const std::string& name, const std::string& problem, const std::string& format) {
    const Folder folder;
    const std::string package = exported(folder, problem, format);
    const char* tool = format == "legacy" ? "verifyproblem" : "bt";
    for (const bool warm : {false, true}) {
        Comparison table;
        table.add("`olymp verify`", with_cache({olymp_path(), "verify", package}, warm));
        if (on_path(tool)) table.add(tool, with_cache(peer_command(format, package), warm));
        table.print(fmt::format("{}, {}, {}", name, format, warm ? "warm" : "empty cache"), 3);
    }
}

}  // namespace

void verifying() {
    const SumPackage sum(200);
    sum.write("statement/problem.en.md", "Add two numbers.\n");
    sum.write("input_validators/validate.cpp", sum_validator);
    sum.write("output_validator/check.cpp", sum_checker);
    sum.write("submissions/accepted/sum.cpp", sum_in_cpp);
    sum.write("submissions/wrong_answer/minus.cpp", replaced(sum_in_cpp, "a + b", "a - b"));
    for (const char* format : {"legacy", "2025-09"}) {
        compare("A+B on 200 tests", sum.path(), format);
        compare("tiles", "tiles", format);
    }
}

}  // namespace olymp::bench
