// Every attempt here is aimed at a file, a process or a listener that the test itself sets up.
#include <netinet/in.h>
#include <sys/socket.h>

#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

class Containment : public ::testing::Test {
protected:
    // Whether a C expression is true in a solution.
    bool succeeds(const std::string& attempt, const Words& options = {}) const {
        std::string source = "#define _GNU_SOURCE\n";
        for (const std::string& header :
             split("stdio stdlib string unistd fcntl signal dirent utime sys/stat sys/mman "
                   "sys/socket sys/un sys/ptrace sys/resource sys/prctl sys/syscall netinet/in")) {
            source += "#include <" + header + ".h>\n";
        }
        const Json report =
            judged(package.path(), "a.c",
                   source + "int main() { puts((" + attempt + ") ? \"1001\" : \"no\"); }", options);
        EXPECT_THAT(report["verdict"], ::testing::AnyOf("AC", "WA")) << report.dump();
        return report["verdict"] == "AC";
    }

    // The run without the sandbox shows that the attempt is a real one.
    void expect_blocked(const std::string& attempt) const {
        const std::string filled = replaced(attempt, "SECRET", '"' + secret + '"');
        package.write("secret", "hidden");
        EXPECT_FALSE(succeeds(filled)) << attempt;
        EXPECT_EQ(read_file(secret), "hidden") << attempt;
        EXPECT_TRUE(succeeds(filled, {"--no-sandbox"})) << attempt;
    }

    SumPackage package;
    std::string secret = package.path("secret");
};

TEST_F(Containment, CannotReadAnswersTheCacheOrUsersFiles) {
    expect_blocked("fopen(SECRET, \"r\")");
    expect_blocked(fmt::format("fopen(\"{}\", \"r\")", package.path("data/secret/0001.ans")));
    expect_blocked(fmt::format("fopen(\"{}\", \"r\")", bundled("dragons/data/sample/1.ans")));
    expect_blocked("opendir(\"..\")");
    expect_blocked("fopen(\"../../size\", \"r\")");
}

TEST_F(Containment, CannotChangeFiles) {
    for (const char* attempt :
         {"fopen(SECRET, \"a\")", "truncate(SECRET, 0) == 0", "unlink(SECRET) == 0",
          "rename(SECRET, SECRET \".moved\") == 0", "link(SECRET, SECRET \".link\") == 0",
          "symlink(SECRET, SECRET \".symlink\") == 0", "mkdir(SECRET \".folder\", 0700) == 0",
          "creat(SECRET \".new\", 0600) >= 0", "open(SECRET, O_RDONLY | O_TRUNC) >= 0",
          "utime(SECRET, 0) == 0", "chown(SECRET, getuid(), getgid()) == 0",
          "({ struct stat s; chmod(SECRET, 0741); stat(SECRET, &s); (s.st_mode & 0777) == 0741; "
          "})"}) {
        expect_blocked(attempt);
    }
}

TEST_F(Containment, CannotChangeItsOwnBuildOrItsInput) {
    EXPECT_FALSE(
        succeeds("fopen(\"note.txt\", \"w\") || fopen(\"solution.c\", \"a\") || unlink(\"main\") "
                 "== 0 || unlink(\"input.txt\") == 0"));
    EXPECT_FALSE(succeeds(
        "({ int fd = open(\"/proc/self/fd/0\", O_RDWR); write(fd, \"7\", 1) > 0 || ftruncate(fd, "
        "0) == 0 || mmap(0, 1, PROT_WRITE, MAP_SHARED, fd, 0) != MAP_FAILED; })"));
}

TEST_F(Containment, InheritsNoDescriptorsOrEnvironment) {
    EXPECT_TRUE(
        succeeds("({ int open = 0; for (int fd = 3; fd < 256; ++fd) open += fcntl(fd, F_GETFD) >= "
                 "0; open == 2; })"));
    EXPECT_FALSE(succeeds("getenv(\"XDG_CACHE_HOME\") || getenv(\"HOME\")"));
}

TEST_F(Containment, CannotOpenSockets) {
    const Fd tcp(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(::bind(tcp.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(::listen(tcp.get(), 4), 0);
    ::getsockname(tcp.get(), reinterpret_cast<sockaddr*>(&address), &size);
    expect_blocked(
        fmt::format("connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&(struct "
                    "sockaddr_in){{AF_INET, {}, {{htonl(INADDR_LOOPBACK)}}}}, 16) == 0",
                    address.sin_port));
    expect_blocked("socket(AF_UNIX, SOCK_DGRAM, 0) >= 0");
    expect_blocked("socketpair(AF_UNIX, SOCK_DGRAM, 0, (int[2]){}) == 0");
}

TEST_F(Containment, CannotSignalOrInspectOtherProcesses) {
    // Without capabilities, like the solution, so that only the sandbox stands between them.
    const Process victim(::getuid() == 0
                             ? Words{"setpriv", "--bounding-set", "-all", "sleep", "120"}
                             : Words{"sleep", "120"});
    for (const char* attempt :
         {"kill(VICTIM, 0) == 0", "syscall(SYS_tgkill, VICTIM, VICTIM, 0) == 0",
          "syscall(SYS_tkill, VICTIM, 0) == 0", "syscall(SYS_pidfd_open, VICTIM, 0) >= 0",
          "fcntl(0, F_SETOWN, VICTIM) == 0",
          "prlimit(VICTIM, RLIMIT_CPU, 0, &(struct rlimit){}) == 0",
          "setpriority(PRIO_PROCESS, VICTIM, 19) == 0", "fopen(\"/proc/VICTIM/environ\", \"r\")",
          "fopen(\"/proc/VICTIM/cmdline\", \"r\")", "open(\"/proc/VICTIM/fd/1\", O_RDONLY) >= 0"}) {
        expect_blocked(replaced(attempt, "VICTIM", std::to_string(victim.pid())));
    }
    EXPECT_FALSE(succeeds(fmt::format("ptrace(PTRACE_SEIZE, {}, 0, 0) == 0", victim.pid())));
}

TEST_F(Containment, CannotStartProcessesOrSlipItsLeash) {
    expect_blocked("({ int child = fork(); if (child == 0) _exit(0); child > 0; })");
    expect_blocked("({ int child = vfork(); if (child == 0) _exit(0); child > 0; })");
    expect_blocked("prctl(PR_SET_PDEATHSIG, 0) == 0");
    expect_blocked("syscall(SYS_memfd_create, \"hoard\", 0) >= 0");
    EXPECT_FALSE(
        succeeds("setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) == 0"));
}

TEST_F(Containment, CompilationCannotReadAnswers) {
    const std::string answer = package.path("data/secret/0001.ans");
    for (const std::string& source :
         {"#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"" + answer + "\"\n); }",
          "#include <stdio.h>\nasm(\"text: .incbin \\\"" + answer +
              "\\\"; .byte 0\"); extern char text[]; int main() { puts(text); }"}) {
        const Json report = judged(package.path(), "a.c", source);
        EXPECT_THAT(report, HasVerdict("CE"));
        EXPECT_THAT(replaced(report["message"], answer, ""), Not(HasSubstr("1001")));
        EXPECT_THAT(judged(package.path(), "a.c", source, {"--no-sandbox"}), HasVerdict("AC"));
        // What an unconfined compiler built must not be served to a confined judging.
        EXPECT_THAT(judged(package.path(), "a.c", source), HasVerdict("CE"));
    }
    EXPECT_THAT(judged(package.path(), "a.pas", "begin write({$I '" + answer + "'}) end."),
                HasVerdict("CE"));
}

TEST_F(Containment, CompilationCannotPoisonWhatOthersRead) {
    // A compiler that does whatever its source says stands for one that has been subverted.
    package.write(
        "config/olymp/languages.yaml",
        "shell: {extensions: .sh, prepare: echo sound > shared, compile: . ./$1, run: cat result}");
    const auto compiles = [this](const std::string& script) {
        return run({"XDG_CONFIG_HOME=" + package.path("config"), olymp_path(), "judge",
                    package.path(), package.write("a.sh", script + "\necho 1001 > result")})
                   .status == 0;
    };
    EXPECT_TRUE(compiles("grep -q sound prepared/shared"));
    for (const char* attempt :
         {"echo poison > prepared/shared", "rm prepared/shared", "mkdir ../../../entries/planted",
          "ls ../../entries", "ln -s /etc/hostname link", "setsid -w true", "kill -0 $PPID"}) {
        EXPECT_FALSE(compiles(attempt)) << attempt;
    }
}

}  // namespace
}  // namespace olymp::testing
