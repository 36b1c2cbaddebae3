// A hidden file cannot be told from a missing one. The files here are the test's own.
#include "tests/sandbox/programs.hpp"

namespace olymp::testing {
namespace {

constexpr auto probing = R"(
#define MISSING(call) ((call) < 0 && errno == ENOENT)
int is_hidden(const char* path) {
    char room[4096];
    return MISSING(stat(path, (void*)room)) && MISSING(lstat(path, (void*)room)) &&
           MISSING(fstatat(AT_FDCWD, path, (void*)room, AT_EMPTY_PATH)) &&
           MISSING(statx(AT_FDCWD, path, 0, STATX_SIZE, (void*)room)) && MISSING(statfs(path, (void*)room)) &&
           MISSING(access(path, F_OK)) && MISSING(readlink(path, room, 99)) && MISSING(open(path, O_RDONLY)) &&
           MISSING(open(path, O_PATH)) && MISSING(open(path, O_WRONLY | O_CREAT | O_EXCL, 0600)) &&
           MISSING(chdir(path)) && MISSING(execl(path, "", NULL)) && MISSING(mkdir(path, 0700)) &&
           MISSING(rmdir(path)) && MISSING(rename(path, path));
}
void* nothing(void* _) { return 0; }
)";

TEST(Lookups, NoCallTellsOfAHiddenFile) {
    const SumPackage package;
    const std::string answer = package.path("data/secret/0001.ans");
    const Fd held = open_for_reading(answer);
    std::string checks;
    for (const std::string& path :
         Words{answer, package.path("data"), "/usr/lib/../.." + answer, "/proc/self/root" + answer,
               "/proc/self/cwd/../../size", "../../size", "/dev/fd/../root" + answer,
               package.path("data") + "/../../../../../../../usr/lib",
               fmt::format("/proc/{}/fd/{}", ::getpid(), held.get())}) {
        checks += fmt::format("assert(is_hidden(\"{}\"));", path);
    }
    // With a second thread about, the runner makes the calls itself.
    const std::string source = right_after(
        checks + "pthread_create(&(pthread_t){0}, 0, nothing, 0);" + checks +
            "struct stat s; assert(stat(\"..\", &s) == 0 && s.st_mtime == 0 && s.st_nlink == 1);",
        probing);
    EXPECT_THAT(judged(package.path(), "a.c", source), HasVerdict("AC"));
    EXPECT_THAT(judged(package.path(), "a.c", source, {"--no-sandbox"}), HasVerdict("RE"));
}

TEST(Lookups, NorDoesNamingItAsAnInterpreter) {
    const SumPackage package;
    EXPECT_THAT(judged(package.path(), "a.c",
                       right_after(fmt::format(R"(
        dprintf(1, "#!{}\n");
        assert(execl("/dev/stdout", "", NULL) < 0 && errno == EACCES);
        ftruncate(1, 0);
        lseek(1, 0, SEEK_SET);)",
                                               package.path("missing")))),
                HasVerdict("AC"));
}

TEST(Lookups, SwappingThePathMidwayGainsNothing) {
    const SumPackage package(1, "time_limit: 10");
    // The two paths differ in one byte.
    const std::string functions = fmt::format(R"(char path[] = "/usr/lib\0/../..{}";
        void* swap(void* _) {{ for (;;) ((volatile char*)path)[8] ^= '/'; }})",
                                              package.path("problem.yaml"));
    EXPECT_THAT(judged(package.path(), "a.c",
                       right_after(R"(
        pthread_create(&(pthread_t){0}, 0, swap, 0);
        for (int i = 0; i < 2000 && clock() < 1000000; ++i) {
            struct stat s;
            assert(stat(path, &s) == 0 ? S_ISDIR(s.st_mode) : errno == ENOENT);
            int file = open(path, O_RDONLY);
            assert(file >= 0 ? fstat(file, &s) == 0 && S_ISDIR(s.st_mode) : errno == ENOENT);
            close(file);
        })",
                                   functions)),
                HasVerdict("AC"));
}

TEST(Lookups, AThreadedProgramHasItsOwnFilesAndNoMore) {
    EXPECT_THAT(judged(SumPackage().path(), "a.c",
                       right_after(R"(
        pthread_create(&(pthread_t){0}, 0, nothing, 0);
        int a, b;
        assert(fscanf(fopen("input.txt", "r"), "%d %d", &a, &b) == 2 && b == 1000);
        assert(fopen("/dev/stdin", "r") && fopen("/dev/null", "w") && freopen("output.txt", "w", stdout));
        char link[40];
        sprintf(link, "/proc/self/fd/%d", open("solution.c", O_RDONLY));
        assert(open(link, O_RDONLY) > 0 && open(link, O_WRONLY) < 0 && open("note", O_CREAT, 0600) < 0);
        assert(write(open("input.txt", O_RDWR), "7", 1) < 0 && open("..", O_RDONLY) < 0);)",
                                   probing)),
                HasVerdict("AC"));
}

TEST(Lookups, ACompilerLearnsNoMore) {
    const SumPackage package;
    const auto judged_script = [&package](const std::string& script) {
        return judged_after(with_shell_language(package), package, "a.sh", script);
    };
    EXPECT_THAT(judged_script("test -e /usr/include/stdio.h"), ::testing::StartsWith("AC"));
    EXPECT_THAT(judged_script("test -e " + package.path("problem.yaml")),
                ::testing::StartsWith("CE"));
    EXPECT_THAT(judged(package.path(), "a.c",
                       right_after("\n#if __has_include(\"" + package.path("problem.yaml") +
                                   "\")\n#error\n#endif\n")),
                HasVerdict("AC"));
}

TEST(Lookups, TheCacheMayLieBehindALink) {
    const SumPackage package;
    fs::create_directory(package.path("real"));
    fs::create_directory_symlink("real", package.path("link"));
    package.write("output_validator/check.c", right_after("return 42;"));
    EXPECT_THAT(judged_after("export XDG_CACHE_HOME=" + package.path("link"), package, "a.pas",
                             "begin write(1001) end."),
                ::testing::StartsWith("AC"));
}

TEST(Lookups, JavaFindsItsSourceOfRandomness) {
    // Without one it spends seconds on timing its own threads.
    EXPECT_THAT(judged(SumPackage(1, "time_limit: 1").path(), "A.java",
                       R"(class A { public static void main(String[] a) {
        var random = new java.security.SecureRandom();
        random.generateSeed(8);
        System.out.println(random.getAlgorithm().equals("NativePRNG") ? 1001 : 0); } })"),
                HasVerdict("AC"));
}

}  // namespace
}  // namespace olymp::testing
