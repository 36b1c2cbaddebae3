// Nothing outlives the judge, and it needs nothing special of the host.
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <csignal>
#include <deque>
#include <thread>

#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

template <typename Condition>
bool eventually(Condition holds) {
    for (int attempt = 0; attempt < 3000 && !holds(); ++attempt)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return holds();
}

// The programs whose working folder lies in `folder`: all that a judge with this cache has started.
std::set<std::string> programs_in(const std::string& folder) {
    std::set<std::string> names;
    for (const fs::path& process : folder_entries("/proc")) {
        std::error_code gone;
        if (fs::read_symlink(process / "cwd", gone).native().starts_with(folder))
            names.insert(fs::read_symlink(process / "exe", gone).filename());
    }
    return names;
}

void expect_clean_death(int signal, const std::string& source, const std::string& program) {
    const SumPackage package(4, "time_limit: 100");
    const Words judge{"XDG_CACHE_HOME=" + package.path("cache"), olymp_path(), "judge",
                      package.path()};
    Process judging(judge + Words{package.write("a.cpp", source)});
    ASSERT_TRUE(eventually([&] { return programs_in(package.path()).contains(program); }));
    ::kill(-judging.pid(), signal);
    EXPECT_EQ(judging.wait().status, 128 + signal);
    EXPECT_TRUE(eventually([&] { return programs_in(package.path()).empty(); }));
    for (const fs::path& entry : folder_entries(package.path("cache/olymp/entries")))
        EXPECT_TRUE(fs::exists(entry / "main"));
    EXPECT_EQ(run(judge + Words{package.write("b.c", sum_in_c)}).status, 0);
}

TEST(Lifetime, NothingOutlivesAnInterruptOrAKill) {
    for (const int signal : {SIGINT, SIGKILL}) {
        expect_clean_death(signal, "#include <unistd.h>\nint main() { sleep(90); }", "main");
        expect_clean_death(signal, "#include \"/dev/stderr\"", "cc1plus");
    }
}

TEST(Lifetime, JudgesShareACache) {
    const SumPackage package(20);
    const Words command{"XDG_CACHE_HOME=" + package.path("cache"), olymp_path(), "judge",
                        package.path(), package.write("a.c", sum_in_c)};
    std::deque<Process> judges;
    for (int i = 0; i < 4; ++i) judges.emplace_back(command);
    for (Process& judge : judges) EXPECT_EQ(judge.wait().status, 0);
    EXPECT_EQ(folder_entries(package.path("cache/olymp/entries")).size(), 1);
}

// Runs `action` on a thread for which, as for its children, one system call does not exist.
template <typename Action>
void without_system_call(unsigned number, Action action) {
    std::jthread([&] {
        std::array<sock_filter, 4> code{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 1),
                                         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                                         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
        const sock_fprog program{code.size(), code.data()};
        ASSERT_EQ(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
        ASSERT_EQ(::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), 0);
        action();
    });
}

TEST(Lifetime, NeedsNoNamespaces) {
    without_system_call(SYS_unshare, [] {
        EXPECT_THAT(judged(SumPackage().path(), "a.c", sum_in_c), HasVerdict("AC"));
    });
}

TEST(Lifetime, WithoutLandlockOnlyTrustedCodeRuns) {
    without_system_call(SYS_landlock_create_ruleset, [] {
        const SumPackage package;
        const Words judge{"judge", package.path(), package.write("a.c", sum_in_c)};
        const Finished refused = olymp(judge);
        EXPECT_EQ(refused.status, 3);
        EXPECT_THAT(refused.err, HasSubstr("--no-sandbox"));
        EXPECT_EQ(olymp(judge + Words{"--no-sandbox"}).status, 0);
        EXPECT_EQ(olymp({"solve", "dragons"}, "2 0").out, "2\n");
        EXPECT_EQ(olymp({"solve", package.path()}, "2 0").status, 3);
    });
}

}  // namespace
}  // namespace olymp::testing
