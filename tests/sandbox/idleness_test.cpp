// Only real waiting is idleness.
#include <sched.h>

#include <deque>

#include "tests/sandbox/programs.hpp"

namespace olymp::testing {
namespace {

using ::testing::StartsWith;

class Talk : public SumPackage {
public:
    explicit Talk(const std::string& interactor) {
        write("problem.yaml",
              "problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 0.1}\n");
        write("output_validator/talk.c", right_after(interactor + " return 42;"));
    }
};

TEST(Idleness, WaitingForACoreIsNone) {
    const SumPackage package(1, "time_limit: 0.2");
    // One short thread after another, so that no living thread has waited for long.
    const std::string relay = right_after(
        "for (long i = 1; i <= 20; ++i) { pthread_t t; pthread_create(&t, 0, work, (void*)(i * "
        "5000)); pthread_join(t, 0); }",
        "void* work(void* until) { while (clock() < (long)until) {} return 0; }");
    ASSERT_THAT(judged(package.path(), "a.c", relay), HasVerdict("AC"));
    const std::string core = std::to_string(::sched_getcpu());
    std::deque<Process> rivals;
    for (int i = 0; i < 2; ++i)
        rivals.emplace_back(
            Words{"taskset", "-c", core, "timeout", "20", "sh", "-c", "while :; do :; done"});
    EXPECT_THAT(
        judged_after("taskset -pc " + core + " $$ >&2; renice -n 10 $$ >&2", package, "a.c", relay),
        StartsWith("AC"));
}

TEST(Idleness, EveryWayOfWaitingIs) {
    const SumPackage package(1, "time_limit: 0.2");
    for (const char* waiting :
         {"for (;;) usleep(1000);", "raise(SIGSTOP);",
          // The parent of a vfork looks as if it waited for the disk.
          "static char stack[65536]; clone(rest, stack + sizeof stack, CLONE_VM | CLONE_SIGHAND | "
          "CLONE_THREAD | CLONE_FILES | CLONE_VFORK, 0);"}) {
        EXPECT_THAT(judged(package.path(), "a.c",
                           right_after(waiting, "int rest(void* _) { return pause(); }")),
                    HasVerdict("ILE"))
            << waiting;
    }
}

TEST(Idleness, WaitingForAComputingInteractorIsNone) {
    const Talk package("while (clock() < 1500000) {} puts(\"1\"); fflush(stdout); getchar();");
    EXPECT_THAT(judged(package.path(), "a.c", right_after("getchar();")), HasVerdict("AC"));
}

TEST(Idleness, SleepingBetweenExchangesIs) {
    const Talk package("while (getchar() != EOF) puts(\"\"), fflush(stdout);");
    EXPECT_THAT(
        judged(package.path(), "a.c",
               right_after("for (;;) { puts(\"\"); fflush(stdout); getchar(); usleep(5000); }")),
        HasVerdict("ILE"));
}

}  // namespace
}  // namespace olymp::testing
