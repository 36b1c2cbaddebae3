// What the host does to a run is never charged to the solution.
#include <csignal>
#include <fstream>
#include <thread>

#include "tests/sandbox/programs.hpp"

namespace olymp::testing {
namespace {

using ::testing::StartsWith;

// Unique, so that the cache never spares the compiler.
std::string needing_much(const Folder& package) {
    return right_after(fmt::format("/* {} */", package.path()) + R"(
        assert(setrlimit(RLIMIT_STACK, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) == 0);
        dive(300000);
        for (int i = 0; i < 200; ++i) assert(dup(0) > 0);
        printf("%*s", 3 << 20, "");)",
                       "int dive(int n) { volatile char frame[100]; frame[0] = 0; return n ? "
                       "dive(n - 1) + frame[0] : 0; }");
}

TEST(Host, ATightLimitIsNamed) {
    for (const std::string limit :
         {"ulimit -s 8192", "ulimit -f 2048", "ulimit -f 100", "ulimit -n 100"}) {
        const SumPackage package;
        EXPECT_THAT(judged_after(limit, package, "a.c", needing_much(package)),
                    AllOf(AnyOf(StartsWith("JE"), StartsWith("status 3"), StartsWith("none")),
                          HasSubstr(limit)));
    }
    EXPECT_THAT(judged_after("ulimit -t 1", SumPackage(1, "time_limit: 3"), "a.c",
                             right_after("while (clock() < 2000000) {}")),
                HasSubstr("`ulimit -t 1`"));
}

TEST(Host, GenerousAndSoftLimitsChangeNothing) {
    for (const char* limits :
         {"ulimit -s 100000 -f 20000 -t 20 -n 256 -u 4000", "ulimit -S -s 1024 -f 1 -n 30"}) {
        const SumPackage package;
        EXPECT_THAT(judged_after(limits, package, "a.c", needing_much(package)), StartsWith("AC"));
        EXPECT_THAT(judged_after(limits, package, "a.c", right_after("abort();")),
                    StartsWith("RE"));
        EXPECT_THAT(judged_after(limits, package, "a.c", "mistake"), StartsWith("CE"));
    }
}

// In tebibytes, because olymp may itself be sanitized, and then reserves twenty of them.
TEST(Host, AddressSpaceIsToBlameOnlyIfItRanOut) {
    const SumPackage package;
    const auto judged_under = [&package](const std::string& limit, const std::string& work) {
        return judged_after(limit, package, "a.c", right_after(work), {"--as", "c-checked"});
    };
    const std::string reserving =
        "assert(mmap(0, 25L << 40, 3, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0) != "
        "MAP_FAILED);";
    for (const std::string limit : {"-v 35000000000", "-d 35000000000"}) {
        EXPECT_THAT(judged_under("ulimit " + limit, reserving),
                    AllOf(StartsWith("JE"), HasSubstr("ulimit " + limit)));
        EXPECT_THAT(judged_under("ulimit " + limit, "return 1;"), StartsWith("RE"));
        EXPECT_THAT(judged_under("ulimit -S " + limit, reserving), StartsWith("AC"));
    }
}

// The first process named `name` that descends from `ancestor`, or 0.
pid_t descendant_named(pid_t ancestor, const std::string& name) {
    const auto text_of = [](const fs::path& file) {
        std::string text;
        std::getline(std::ifstream(file), text);
        return text;
    };
    const fs::path folder = fmt::format("/proc/{}", ancestor);
    if (text_of(folder / "comm") == name) return ancestor;
    std::error_code gone;
    for (fs::directory_iterator thread(folder / "task", gone); thread != fs::directory_iterator();
         thread.increment(gone)) {
        for (const std::string& child : split(text_of(thread->path() / "children"))) {
            if (const pid_t found = descendant_named(std::stoi(child), name)) return found;
        }
    }
    return 0;
}

// Judges `source`, and hands the process named `name` to `meddle` once it is there.
Finished judged_with_meddling(const std::string& source, const std::string& name,
                              const std::function<void(pid_t)>& meddle) {
    const SumPackage package(1, "time_limit: 0.3");
    Process judging({olymp_path(), "judge", package.path(), package.write("a.c", source)});
    pid_t found = 0;
    for (int attempt = 0; attempt < 6000 && found == 0; ++attempt) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        found = descendant_named(judging.pid(), name);
    }
    if (found != 0) meddle(found);
    return judging.wait();
}

TEST(Host, AKillFromOutsideIsTheJudgesError) {
    for (const auto& [source, name, signal] : {std::tuple{right_after("pause();"), "main", SIGKILL},
                                               {right_after("pause();"), "main", SIGTERM},
                                               {"#include \"/dev/stderr\"", "cc1", SIGKILL}}) {
        const Finished finished = judged_with_meddling(
            source, name, [sent = signal](pid_t victim) { ::kill(victim, sent); });
        EXPECT_EQ(finished.status, 3) << name;
        EXPECT_THAT(finished.out + finished.err, HasSubstr("killed from outside"));
    }
    for (const char* suicide : {"raise(SIGKILL);", "raise(SIGTERM);",
                                "setrlimit(RLIMIT_CPU, &(struct rlimit){1, 1}); for (;;) {}"}) {
        EXPECT_THAT(judged(SumPackage(1, "time_limit: 3").path(), "a.c", right_after(suicide)),
                    HasVerdict("RE"))
            << suicide;
    }
}

TEST(Host, ASourceThatQuotesAKillIsStillAtFault) {
    EXPECT_THAT(judged(SumPackage().path(), "a.c",
                       "#error gcc: fatal error: Killed signal terminated program cc1"),
                HasVerdict("CE"));
}

TEST(Host, AStopFromOutsideIsNoIdleness) {
    const Finished finished =
        judged_with_meddling(right_after("usleep(700000);"), "main", [](pid_t program) {
            ::kill(program, SIGSTOP);
            std::this_thread::sleep_for(std::chrono::seconds(2));
            ::kill(program, SIGCONT);
        });
    EXPECT_EQ(finished.status, 0) << finished.out;
}

}  // namespace
}  // namespace olymp::testing
