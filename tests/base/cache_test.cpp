#include <map>
#include <thread>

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

void fill_with_a_tree(const fs::path& folder) {
    fs::create_directory(folder / "inner");
    write_file(folder / "inner/data", "sound");
    fs::create_symlink("inner/data", folder / "link");
}

void overwrite_keeping_the_date(const fs::path& entry) {
    const auto date = fs::last_write_time(entry / "inner/data");
    // Only the date of the last change then tells, and it may be as coarse as the kernel's tick.
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    write_file(entry / "inner/data", "wrong");
    fs::last_write_time(entry / "inner/data", date);
}

const std::map<std::string, Cache::Fill> damages{
    {"emptied", [](const fs::path& entry) { write_file(entry / "inner/data", ""); }},
    {"overwritten", [](const fs::path& entry) { write_file(entry / "inner/data", "wrong"); }},
    {"overwritten on the sly", overwrite_keeping_the_date},
    {"a file missing", [](const fs::path& entry) { fs::remove(entry / "inner/data"); }},
    {"a link missing", [](const fs::path& entry) { fs::remove(entry / "link"); }},
    {"unreadable",
     [](const fs::path& entry) { fs::permissions(entry / "inner/data", fs::perms::none); }},
    {"made a file",
     [](const fs::path& entry) {
         fs::remove_all(entry);
         write_file(entry, "");
     }},
    {"all deleted",
     [](const fs::path& entry) { fs::remove_all(entry.parent_path().parent_path()); }}};

TEST(Cache, ADamagedEntryIsNoticedAndMadeAgain) {
    for (const auto& [name, damage] : damages) {
        SCOPED_TRACE(name);
        const Folder folder;
        const Cache cache(folder.path("cache"), gib);
        const HeldFolder held = cache.obtain("key", fill_with_a_tree);
        EXPECT_TRUE(held.is_intact());
        damage(held.path());
        EXPECT_FALSE(held.is_intact());
        EXPECT_FALSE(cache.find("key"));
        EXPECT_EQ(read_file(cache.obtain("key", fill_with_a_tree).path() / "link"), "sound");
        EXPECT_EQ(fs::status(cache.root()).permissions(), fs::perms::owner_all);
    }
}

TEST(Cache, AnEntryWithAnExtraFileOrABadSealIsMissing) {
    const Folder folder;
    const Cache cache(folder.path(), gib);
    write_file(cache.obtain("key", fill_with_a_tree).path() / "extra", "");
    EXPECT_FALSE(cache.find("key"));
    cache.obtain("key", fill_with_a_tree);
    write_file(folder_entries(folder.path("seals")).at(0), "nonsense");
    EXPECT_FALSE(cache.find("key"));
}

TEST(Cache, ACopyOfItStillServes) {
    const Folder folder;
    Cache(folder.path("first"), gib).obtain("key", fill_with_a_tree);
    ASSERT_EQ(run({"cp", "-r", folder.path("first"), folder.path("second")}).status, 0);
    EXPECT_TRUE(Cache(folder.path("second"), gib).find("key"));
}

TEST(Cache, LeavesAnOlderVersionsEntryAlone) {
    const Folder folder;
    const fs::path old = folder.write("entries/key/link", "old");
    EXPECT_EQ(read_file(Cache(folder.path(), gib).obtain("key", fill_with_a_tree).path() / "link"),
              "sound");
    EXPECT_EQ(read_file(old), "old");
}

TEST(Cache, StartsAgainIfItsFilesAreDeletedDuringAFill) {
    for (const Words& deletion : {Words{"-delete"}, Words{"-type", "f", "-delete"}}) {
        const Folder folder;
        const Cache cache(folder.path("cache"), gib);
        int fills = 0;
        const HeldFolder entry = cache.obtain("key", [&](const fs::path& draft) {
            write_file(draft / "early", "1");
            if (++fills == 1) run(Words{"find", cache.root()} + deletion);
            write_file(draft / "late", "2");
        });
        EXPECT_EQ(fills, 2);
        EXPECT_EQ(folder_entries(entry.path()).size(), 2U);
    }
}

}  // namespace
}  // namespace olymp::testing
