// Whatever memory, disk or CPU time a run takes is counted. Each hoard here has a fixed size.
#include "sandbox/sandbox.hpp"
#include "tests/sandbox/programs.hpp"

namespace olymp::testing {
namespace {

TEST(Hoarding, MemoryOutsideTheResidentSetCounts) {
    const SumPackage package(1, "time_limit: 10, memory: 8");
    for (const std::string hoard :
         {"for (int i = 0; i < 16; ++i) { char* p = mmap(0, 2 << 20, 3, MAP_SHARED | "
          "MAP_ANONYMOUS, -1, 0); memset(p, 1, 2 << 20); madvise(p, 2 << 20, MADV_DONTNEED); }",
          "for (int i = 0; i < 16; ++i) { char* p = mmap(0, 2 << 20, 3, MAP_SHARED | "
          "MAP_ANONYMOUS, -1, 0); memset(p, 1, 2 << 20); munmap(p + 4096, (2 << 20) - 4096); }",
          "static char b[1 << 18]; for (int i = 0, s[2]; i < 100; ++i) { socketpair(AF_UNIX, "
          "SOCK_STREAM | SOCK_NONBLOCK, 0, s); write(s[0], b, sizeof b); }",
          "static char b[1 << 16]; for (int i = 0, p[2]; i < 240; ++i) { pipe(p); write(p[1], b, "
          "sizeof b); close(p[1]); }",
          // Page tables, which reading fills as well as writing.
          "volatile char* p = mmap(0, 7L << 30, 1, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); "
          "madvise((char*)p, 7L << 30, MADV_NOHUGEPAGE); for (long i = 0; i < 7L << 30; i += 2 << "
          "20) p[i];",
          "char* p = mmap(0, 60000L << 12, 0, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); for (long i = "
          "0; i < 60000; i += 2) mprotect(p + (i << 12), 4096, 1);",
          "for (int i = 0; i < 120; ++i) { int e = epoll_create1(0); for (int n = 0; n < 360; ++n) "
          "{ if (i == 0 && n < 3) dup2(syscall(SYS_eventfd2, 0, 0), 253 + n); epoll_ctl(e, "
          "EPOLL_CTL_ADD, dup2(253 + n % 3, 130 + n / 3), &(struct epoll_event){}); } }"}) {
        EXPECT_THAT(judged(package.path(), "a.c", right_after(hoard + " sleep(5);")),
                    HasVerdict("MLE"))
            << hoard;
    }
}

TEST(Hoarding, WhatCannotBeCountedIsRefused) {
    EXPECT_THAT(judged(SumPackage().path(), "a.c", right_after(R"(
        int s[2];
        socketpair(AF_UNIX, SOCK_STREAM, 0, s);
        assert(sendfile(s[0], 0, 0, 1) < 0);
        assert(syscall(SYS_close_range, 100, 100, 2 /* with a table of its own */) < 0);
        static char stack[65536];
        assert(clone((void*)pause, stack + sizeof stack, CLONE_VM | CLONE_SIGHAND | CLONE_THREAD, 0) < 0);
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, 0);
        int queued = 0;
        while (queued < 10000 && raise(SIGRTMIN + 2) == 0) ++queued;
        assert(queued < 10000);)")),
                HasVerdict("AC"));
}

TEST(Hoarding, WhatHasBeenGivenBackDoesNotCount) {
    EXPECT_THAT(judged(SumPackage(1, "time_limit: 10, memory: 64").path(), "a.py", R"(
import mmap, os, socket
for _ in range(5):
    with mmap.mmap(-1, 50 << 20) as block:
        block[::4096] = bytes(len(block) // 4096)
for _ in range(2000):
    for end in os.pipe(): os.close(end)
    for end in socket.socketpair(): end.close()
print(sum(map(int, mmap.mmap(0, 0, prot=mmap.PROT_READ).readline().split()))))"),
                HasVerdict("AC"));
}

TEST(Hoarding, ChildrenThatNobodyWaitsForAreCharged) {
    const SumPackage package(1, "time_limit: 0.2");
    package.write("include/c/driver.c", "int driven;");
    for (const std::string ignoring :
         {"signal(SIGCHLD, SIG_IGN);",
          "sigaction(SIGCHLD, &(struct sigaction){.sa_flags = SA_NOCLDWAIT}, 0);"}) {
        EXPECT_THAT(
            judged(
                package.path(), "a.c",
                right_after(
                    ignoring +
                    "for (int i = 0, p[2]; i < 200; ++i) { pipe(p); if (!fork()) { while (clock() "
                    "< 2000) {} _exit(0); } close(p[1]); read(p[0], p, 1); close(p[0]); }")),
            HasVerdict("TLE"))
            << ignoring;
    }
}

// Runs Python as a compiler whose files may have 1 MiB each.
sandbox::Ending ending_of_writer(const std::string& script) {
    const Folder folder;
    const sandbox::Sandbox sandbox(sandbox::Protection::required);
    const sandbox::Limits limits{.cpu = std::chrono::seconds(20),
                                 .wall = std::chrono::seconds(20),
                                 .memory = gib,
                                 .stack = 8 * mib,
                                 .output = mib};
    return sandbox
        .run({folder.path(),
              {"/usr/bin/python3", "-c", "import ctypes, os, time\n" + script},
              {},
              {},
              limits,
              sandbox::Role::compiler},
             sandbox.ruleset({{"/usr/bin", "/usr/lib", "/lib", "/lib64"}, {folder.path()}}))
        .ending;
}

TEST(Hoarding, AFolderHasAQuota) {
    const auto writing = [](int files, const std::string& then) {
        return fmt::format(
            "for i in range({}):\n f = os.open(str(i), os.O_CREAT | os.O_RDWR); os.write(f, "
            "bytes(900000)); {}\n",
            files, then);
    };
    EXPECT_EQ(ending_of_writer(writing(3, "")), sandbox::Ending::exited);
    EXPECT_EQ(ending_of_writer(writing(20, "os.unlink(str(i)); os.close(f)")),
              sandbox::Ending::exited);
    for (const std::string& script :
         Words{writing(4, ""), writing(8, "os.unlink(str(i))") + "time.sleep(9)",
               writing(8,
                       "ctypes.CDLL(None).mmap(None, 4096, 1, 1, f, None); os.unlink(str(i)); "
                       "os.close(f)") +
                   "time.sleep(9)",
               "for i in range(10001): open(str(i), 'w').close()"}) {
        EXPECT_EQ(ending_of_writer(script), sandbox::Ending::folder_limit) << script;
    }
}

}  // namespace
}  // namespace olymp::testing
