// Opening a large archive.
#include <thread>

#include "base/text.hpp"
#include "bench/measure.hpp"

namespace olymp::bench {
namespace {

// Until the server says that it is listening.
Duration time_to_serve(const Folder& archive, const Folder& home) {
    const auto started = std::chrono::steady_clock::now();
    const Process server({olymp_path(), "serve", "--port", "0", "--data", home.path("data"),
                          "--problems", archive.path()});
    for (int look = 0; !contains(server.errors_so_far(), "Serving 1007 problems"); ++look) {
        if (look > 30'000)
            throw std::runtime_error("the server did not start: " + server.errors_so_far());
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - started);
}

// ICPC, Polygon or a jury's folder, with 20 tests.
void write_package_of_kind(int kind, const Folder& archive, const std::string& folder) {
    constexpr int tests = 20;
    std::string listed;
    for (int i = 1; i <= tests; ++i) {
        const std::string stem =
            fmt::format("{}{}/{:02}", folder, kind == 0 ? "data/secret" : "tests", i);
        archive.write(stem + (kind == 0 ? ".in" : ""), "1 2\n");
        archive.write(stem + (kind == 0 ? ".ans" : ".a"), "3\n");
        listed += R"(<test method="manual"/>)";
    }
    if (kind == 0)
        archive.write(folder + "problem.yaml",
                      "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 1}\n");
    if (kind != 1) return;
    archive.write(folder + "problem.xml",
                  R"(<problem short-name="sum"><judging><testset name="tests">
<time-limit>1000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>)" + listed + "</tests></testset></judging></problem>");
}

}  // namespace

void packages() {
    const Folder archive;
    const Folder home;
    for (int i = 0; i < 1000; ++i)
        write_package_of_kind(
            i % 3, archive,
            fmt::format("{}/day{}/problems/p{}/", 2000 + i / 40, i / 10 % 4, i % 10));
    heading("Packages", {"Work", "Time"});
    row({"Start serving a tree of 1,000 more packages",
         ms(race(5, {[&] { return time_to_serve(archive, home); }})[0])});
}

}  // namespace olymp::bench
