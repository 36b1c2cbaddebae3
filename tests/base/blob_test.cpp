#include "base/blob.hpp"

#include "base/error.hpp"
#include "kit/random.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

TEST(Blob, TextSurvivesWindowsLineEndsWhereverBlocksEnd) {
    kit::Random random(1);
    for (int round = 0; round < 40; ++round) {
        std::string clean(64 * kib - 30, 'x');
        for (int i = 0; i < 40; ++i) clean += random.pick<std::string>({"\n", "я", "€", "😀", "1"});
        const std::string saved = "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n");
        ASSERT_TRUE(Blob::of(saved).as_text("test").str() == clean) << round;
    }
}

TEST(Blob, TextThatIsNotUtf8IsRefusedByName) {
    for (const std::string& bytes :
         {std::string("\xFF\xFE"
                      "1"),
          std::string("1\0", 2), std::string("\xEF\xF0\xE8 1"), std::string("cut \xD1")}) {
        EXPECT_EQ(error_from<UserError>([&] { Blob::of(bytes).as_text("7.in"); }),
                  "7.in is not UTF-8 text; save it as UTF-8");
    }
}

TEST(Blob, StreamIsCutJustPastTheLimit) {
    EXPECT_EQ(Blob::of_stream(open_for_reading("/dev/zero").get(), 100'000).size(), 100'001);
}

TEST(Files, ReplaceKeepsModeAndLinks) {
    const Folder folder;
    const std::string target = folder.write("target", "old");
    fs::permissions(target, fs::perms::owner_all);
    fs::create_symlink(target, folder.path("link"));
    replace_file(folder.path("link"), "new");
    EXPECT_EQ(read_file(target), "new");
    EXPECT_EQ(fs::status(target).permissions(), fs::perms::owner_all);
}

}  // namespace
}  // namespace olymp::testing
