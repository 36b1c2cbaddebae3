// The limits on compiling, and the host's faults, which are never the source's.
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <thread>

#include "tests/testing.hpp"
#include "toolchain/toolchain.hpp"

namespace olymp::testing {
namespace {

class Compiling : public ::testing::Test {
protected:
    Source source(const std::string& id, const std::string& text) const {
        return Source::of_text(toolchain_.languages().with_id(id), text);
    }
    std::string failure_of(const Source& source) const {
        return error_from<CompileError>([&] { toolchain_.build(source); });
    }

private:
    Toolchain toolchain_{sandbox::Protection::required};
};

TEST_F(Compiling, TakesAPackagesLimitOnTime) {
    Source slow = source("cpp", R"(
        template <int N> constexpr int sum() { int s = 0; for (int i = 0; i < 200000; ++i) s ^= i; return s; }
        template <int N> constexpr int all = sum<N>() ^ all<N - 1>;
        template <> constexpr int all<0> = 0;
        int main() { return all<500>; })");
    slow.compile_time = std::chrono::milliseconds(200);
    EXPECT_THAT(failure_of(slow), HasSubstr("compilation took longer than"));
}

TEST_F(Compiling, TakesAPackagesLimitOnMemoryWhateverIsCached) {
    Source greedy = source("c", R"(#define A(x) x x x x x x x x
        int main(void) { A(A(A(A(A(A(A(;))))))) A(A(A(A(A(A(A(;))))))) })");
    EXPECT_EQ(failure_of(greedy), "no error");
    greedy.compile_memory = 128 * mib;
    EXPECT_THAT(failure_of(greedy), HasSubstr("compilation needed more memory"));
}

TEST_F(Compiling, StartsEveryCompilerUnderTheLowestLimitOnMemory) {
    for (const std::string& id : split("cpp c python pypy pascal java go")) {
        Source empty = source(id, "");
        empty.files.begin()->second = empty.language->probe;
        empty.compile_memory = mib;
        EXPECT_EQ(failure_of(empty), "no error") << id;
    }
}

TEST(DamagedCache, SpoilsNoRunOfAProgramThatIsInUse) {
    const Toolchain toolchain(sandbox::Protection::required);
    const std::string unique = "# " + Folder().path();
    const Program program =
        toolchain.build(Source::of_text(toolchain.languages().with_id("python"), unique));
    for (const fs::path& entry : folder_entries(toolchain.cache().root() / "entries")) {
        if (fs::exists(entry / "solution.py") && read_file(entry / "solution.py") == unique)
            fs::remove(entry / "solution.py.pyc");
    }
    const sandbox::Limits limits{.cpu = std::chrono::seconds(5),
                                 .wall = std::chrono::seconds(10),
                                 .memory = 256 * mib,
                                 .stack = 8 * mib,
                                 .output = mib};
    EXPECT_THROW(program.run({limits}), CacheDamage);
}

// Judges with a cache of its own, which the test may spoil.
class OwnCache : public SumPackage {
public:
    OwnCache() : SumPackage(1, "time_limit: 5, memory: 256") {}

    Json judge(const std::string& name, const std::string& source,
               const Words& options = {}) const {
        return Json::parse(
            run(Words{"XDG_CACHE_HOME=" + home_.path(), "XDG_CONFIG_HOME=" + home_.path(),
                      olymp_path(), "judge", "--json", path(), home_.write(name, source)} +
                options)
                .out);
    }

    void set_languages(const std::string& table) const {
        home_.write("olymp/languages.yaml", table);
    }

    // Halves each cached file whose name ends so, and says how many there were.
    int truncate(const std::string& ending) const {
        int count = 0;
        for (const fs::path& file : Inventory(home_.path("olymp/entries")).regular_files()) {
            if (!file.native().ends_with(ending)) continue;
            fs::resize_file(file, fs::file_size(file) / 2);
            ++count;
        }
        return count;
    }

private:
    Folder home_;
};

TEST(LargeArrays, MayFillTheMemoryLimitAndGetAReasonBeyondIt) {
    const OwnCache package;
    EXPECT_THAT(package.judge("a.cpp", "int filled[36000000] = {1};\n" + std::string(sum_in_c)),
                HasVerdict("AC"));
    const std::string huge = "int filled[400000000] = {1};\n" + std::string(sum_in_c);
    const Json report = package.judge("a.cpp", huge, {"--lang", "ru"});
    EXPECT_THAT(report, HasVerdict("CE"));
    EXPECT_THAT(report.dump(), Not(HasSubstr("internal compiler error")));
    EXPECT_THAT(report.dump(), HasSubstr("программа слишком велика"));
}

TEST(DamagedCache, IsRebuilt) {
    const OwnCache package;
    fs::remove(package.path("data/secret/0001.ans"));
    package.write("submissions/accepted/model.c", sum_in_c);
    package.set_languages(
        "c: {prepare: 'echo \"int unused_variable;\" > shared.h', "
        "compile: 'gcc -include prepared/shared.h $1 -o main'}");
    ASSERT_THAT(package.judge("a.c", sum_in_c), HasVerdict("AC"));
    for (const char* ending : {"/main", ".ans"}) {
        EXPECT_GT(package.truncate(ending), 0);
        EXPECT_THAT(package.judge("a.c", sum_in_c), HasVerdict("AC")) << ending;
    }
    EXPECT_EQ(package.truncate("shared.h"), 1);
    EXPECT_THAT(package.judge("a.c", sum_in_c + std::string("// new")), HasVerdict("AC"));
}

constexpr auto unquoted_complaint = R"(_Static_assert(0, "No space " "left on device");)";

TEST(FullDisk, CannotBeClaimedByASource) {
    for (const char* source : {"#error No space left on device", unquoted_complaint})
        EXPECT_THAT(judged(SumPackage().path(), "a.c", source), HasVerdict("CE"));
}

// Mounting a small disk takes rights that a test may lack. So the kernel is told to refuse this
// judging any reservation of more than `room`, as it would under a quota.
Json judged_under_quota(unsigned room, const std::string& source) {
    Json report;
    std::jthread([&] {
        std::array<sock_filter, 6> code{
            {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
             BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fallocate, 0, 3),
             BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[3])),
             BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, room, 0, 1),
             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EDQUOT),
             BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
        const sock_fprog program{code.size(), code.data()};
        ASSERT_EQ(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
        ASSERT_EQ(::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), 0);
        report = OwnCache().judge("a.c", source);
    }).join();
    return report;
}

TEST(FullDisk, IsAJudgeErrorWhateverTheCompilerSays) {
    for (const char* source : {sum_in_c, "nonsense"}) {
        const Json report = judged_under_quota(0, source);
        EXPECT_THAT(report, HasVerdict("JE"));
        EXPECT_THAT(report.dump(), HasSubstr("nearly full: Disk quota exceeded"));
    }
}

TEST(FullDisk, WithRoomForSmallBuildsOnlyTheCompilersOwnComplaintCounts) {
    EXPECT_THAT(judged_under_quota(10 * mib, sum_in_c), HasVerdict("AC"));
    EXPECT_THAT(judged_under_quota(10 * mib, "nonsense"), HasVerdict("CE"));
    EXPECT_THAT(judged_under_quota(10 * mib, "#error No space left on device"), HasVerdict("CE"));
    EXPECT_THAT(judged_under_quota(10 * mib, unquoted_complaint), HasVerdict("JE"));
}

}  // namespace
}  // namespace olymp::testing
