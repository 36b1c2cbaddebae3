// The edit-and-judge loop, against plain tools and against the peers that are on PATH.

#include <spawn.h>
#include <sys/wait.h>

#include "base/error.hpp"
#include "bench/measure.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::bench {
namespace {

constexpr auto shell_loop =
    R"(for input in "$2"/*.in; do "$1" < "$input" > "$3"; cmp -s "$3" "${input%.in}.ans" || exit 1; done)";

// A+B on 200 tests, complete enough for every peer to take.
class Exercise : public SumPackage {
public:
    explicit Exercise(bool custom_checker) : SumPackage(200) {
        write("problem.yaml",
              read_file(path("problem.yaml")) + "uuid: 8ee7605a-26db-897d-15c8-b72d4e1bfcbb\n");
        write("statement/problem.en.md", "Add two numbers.\n");
        if (custom_checker) write("output_validator/check.cpp", sum_checker);
        for (const fs::path& file : folder_entries(path("data/secret"))) {
            fs::create_directories(path("oj"));
            fs::copy(file, path("oj") / file.filename().replace_extension(
                                            file.extension() == ".in" ? ".in" : ".out"));
        }
        edit();
    }

    std::string source() const { return path("submissions/accepted/sum.cpp"); }
    Words judge() const { return {olymp_path(), "judge", path(), source()}; }
    Words compile() const { return {"g++", "-O2", "-std=c++20", source(), "-o", path("sum")}; }
    Words oj() const {
        return {"oj", "test",     "-j", std::to_string(core_count()),
                "-d", path("oj"), "-c", path("sum")};
    }
    // Its exit status also counts its remarks on style, so look for the verdict.
    Words bapctools() const {
        return {"sh", "-c",   R"(cd "$1" && bt run --no-generate --no-bar "$2" 2>&1 | grep ' AC ')",
                "sh", path(), source()};
    }

    // Runs the commands after a change to the source that no cache has seen.
    Timed after_edit(const std::vector<Words>& commands) const {
        return [this, commands] {
            edit();
            Duration total{};
            for (const Words& words : commands) total += must_run(words).wall;
            return total;
        };
    }

private:
    void edit() const {
        write("submissions/accepted/sum.cpp",
              fmt::format("{}long long version = {};\n", sum_in_cpp,
                          std::chrono::system_clock::now().time_since_epoch().count()));
    }
};

void edit_loop(const Exercise& tokens, const Exercise& checked) {
    Comparison table;
    table.add("Plain `g++ -O2 -std=c++20`, compiling only", tokens.after_edit({tokens.compile()}));
    table.add("`olymp judge`", tokens.after_edit({tokens.judge()}));
    table.add("`olymp judge`, custom checker", checked.after_edit({checked.judge()}));
    table.add("`olymp judge`, empty cache", [&tokens] {
        const Folder cache;
        const Words with_cache{"XDG_CACHE_HOME=" + cache.path()};
        const Duration took = tokens.after_edit({with_cache + tokens.judge()})();
        must_run(with_cache +
                 Words{olymp_path(), "prepare", "cpp"});  // waits out the background job
        return took;
    });
    if (on_path("oj"))
        table.add("g++, then oj on all cores", tokens.after_edit({tokens.compile(), tokens.oj()}));
    if (on_path("bt")) table.add("BAPCtools", tokens.after_edit({tokens.bapctools()}));
    table.print("Edit an A+B that includes bits/stdc++.h, and judge it on 200 tests", 5);
}

void already_built(const Exercise& tokens, const Exercise& checked) {
    must_run(tokens.compile());
    Comparison table;
    table.add("Shell loop with `cmp`, no sandbox",
              command({"sh", "-c", shell_loop, "sh", tokens.path("sum"), tokens.path("data/secret"),
                       tokens.path("output")}));
    table.add("`olymp judge`", command(tokens.judge()));
    table.add("`olymp judge`, custom checker", command(checked.judge()));
    if (on_path("oj")) table.add("oj on all cores", command(tokens.oj()));
    if (on_path("bt")) table.add("BAPCtools", command(tokens.bapctools()));
    table.print("The same, already built", 7);
}

// The mean of a burst, as in judging, where one run follows another.
Timed burst(const std::function<void()>& once) {
    return [once] {
        constexpr int runs = 20;
        const auto started = std::chrono::steady_clock::now();
        for (int i = 0; i < runs; ++i) once();
        return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - started) /
               runs;
    };
}

void bare_spawn(std::string program) {
    const std::array<char*, 2> arguments{program.data()};
    pid_t pid = 0;
    int status = 1;
    if (::posix_spawn(&pid, arguments[0], nullptr, nullptr, arguments.data(), &arguments[1]) == 0)
        ::waitpid(pid, &status, 0);
    if (status != 0) throw JudgeError("{} failed", program);
}

void one_run() {
    const Folder folder;
    const std::string trivial =
        compile_static(folder, folder.write("trivial.cpp", "int main() {}"));
    fs::permissions(folder.path(), fs::perms::others_exec, fs::perm_options::add);
    const sandbox::Sandbox sandbox(sandbox::Protection::required);
    const sandbox::Ruleset ruleset = sandbox.ruleset({{folder.path()}, {}});
    const sandbox::Command job{
        folder.path(),
        {trivial},
        {},
        {},
        {std::chrono::seconds(1), std::chrono::seconds(1), gib, gib, 8 * mib, mib}};

    Comparison table;
    table.add("Bare `posix_spawn`", burst([&] { bare_spawn(trivial); }));
    table.add("olymp's sandbox", burst([&] {
                  if (!sandbox.run(job, ruleset).exited_with(0))
                      throw JudgeError("the sandboxed run failed");
              }));
    table.add(
        "bubblewrap", burst([&] {
            must_run({"bwrap", "--unshare-all", "--ro-bind", trivial, "/trivial", "/trivial"});
        }));
    const bool with_isolate = on_path("isolate");
    if (with_isolate) {
        must_run({"isolate", "--init"});
        table.add("isolate", burst([&] {
                      must_run({"isolate", "--dir=/program=" + folder.path(), "--run",
                                "/program/trivial"});
                  }));
    }
    table.add("`olymp --version`, whole process", burst([] {
                  must_run({olymp_path(), "--version"});
              }));
    table.print("One run of a trivial static program", 41);
    if (with_isolate) must_run({"isolate", "--cleanup"});
}

void growth_row(const std::string& name, const Folder& package, const std::string& source) {
    // GNU time is small, so the peak that olymp inherits from it is too.
    const Words judge{"time",  "--format=%M",  olymp_path(),
                      "judge", package.path(), package.write("a.c", source)};
    const double took = race(5, {command(judge)})[0];
    row({name, ms(took), describe_size(std::stoul(must_run(judge).err) * kib).en});
}

void growth() {
    heading("Growth", {"Work", "Time", "Peak resident memory"});
    for (const int tests : {200, 2000})
        growth_row(fmt::format("{} tests", tests), SumPackage(tests), sum_in_c);
    // Adds a line end, so that every token has to be compared.
    constexpr auto copy =
        "#include <unistd.h>\nchar b[1 << 16]; int main() { for (long n; (n = read(0, b, sizeof "
        "b)) > 0;) write(1, b, n); write(1, \"\\n\", 1); }";
    for (const int megabytes : {10, 100}) {
        const SumPackage package(1, "time_limit: 10, memory: 64");
        std::string numbers;
        for (long long i = 0; numbers.size() < megabytes * 1'000'000UL; ++i)
            numbers += std::to_string(i * i % 1'000'000'007) + "\n";
        for (const char* name : {"data/secret/0001.in", "data/secret/0001.ans"})
            package.write(name, numbers);
        growth_row(fmt::format("{} MB in and out", megabytes), package, copy);
    }
}

}  // namespace

void judging() {
    must_run({olymp_path(), "prepare", "cpp"});
    const Exercise tokens(false);
    const Exercise checked(true);
    one_run();
    already_built(tokens, checked);
    edit_loop(tokens, checked);
    growth();
}

}  // namespace olymp::bench
