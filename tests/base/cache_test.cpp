#include "base/parallel.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

void fill_with_a_mebibyte(const fs::path& folder) {
    write_file(folder / "data", std::string(mib, 'x'));
}

TEST(Cache, StaysWithinItsBoundAndSparesWhatIsInUse) {
    const Folder folder;
    const Cache cache(folder.path(), 8 * mib);
    const HeldFolder held = cache.obtain("held", fill_with_a_mebibyte);
    for (int i = 0; i < 30; ++i) {
        cache.obtain(std::to_string(i), fill_with_a_mebibyte);
        ASSERT_LE(cache.size(), 8 * mib);
    }
    EXPECT_TRUE(fs::exists(held.path() / "data"));
    EXPECT_TRUE(cache.find("29"));
    EXPECT_FALSE(cache.find("0"));
}

TEST(Cache, AFailedFillStoresNothing) {
    const Folder folder;
    const Cache cache(folder.path(), gib);
    const auto fail_midway = [](const fs::path& draft) {
        fill_with_a_mebibyte(draft);
        throw std::runtime_error("failed");
    };
    EXPECT_EQ(error_from<std::runtime_error>([&] { cache.obtain("key", fail_midway); }), "failed");
    EXPECT_FALSE(cache.find("key"));
    EXPECT_LT(cache.size(), mib);
}

TEST(Cache, EntriesAreWholeWhileOthersEvict) {
    const Folder folder;
    parallel_for(200, [&folder](std::size_t i) {
        const HeldFolder entry =
            Cache(folder.path(), 3 * mib).obtain(std::to_string(i % 5), fill_with_a_mebibyte);
        EXPECT_EQ(read_file(entry.path() / "data").size(), mib);
    });
}

TEST(Cache, SweepsWhatAKilledProcessLeft) {
    const Folder folder;
    const fs::path leftover = fs::path(folder.write("scratch/dead/half", "")).parent_path();
    fs::last_write_time(leftover, fs::file_time_type::clock::now() - std::chrono::hours(1));
    Cache(folder.path(), gib).obtain("key", fill_with_a_mebibyte);
    EXPECT_FALSE(fs::exists(leftover));
}

}  // namespace
}  // namespace olymp::testing
