#include "base/blob.hpp"

#include "base/error.hpp"
#include "kit/random.hpp"
#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

TEST(Blob, TextSurvivesOddLineEndsWhereverBlocksEnd) {
    kit::Random random(1);
    for (int round = 0; round < 200; ++round) {
        std::string clean(64 * kib - random.between(1, 60), 'x');
        for (int i = 0; i < 30; ++i) clean += random.pick<std::string>({"\n", "\n", "я", "😀", "1"});
        clean += "z\n";
        const auto line_end = random.pick<std::string>({"\n", "\r\n", "\r\r\n", "\r", "\n\r"});
        std::string saved = "\xEF\xBB\xBF" + replaced(clean, "\n", line_end);
        if (round % 2 == 0) saved.resize(saved.size() - line_end.size());
        if (round % 3 == 0) saved += '\x1A';
        ASSERT_TRUE(Blob::of(saved).as_text("test").str() == clean) << round;
    }
    EXPECT_EQ(Blob::of("").as_text("test").str(), "");
}

TEST(Blob, StrictLineEndsForgiveOnlyWindows) {
    const Folder folder;
    const std::string file = folder.write("01", "a\r\nb\r\r\nc\rd");
    EXPECT_EQ(Blob::of_test_file(file, LineEnds::strict).str(), "a\nb\r\nc\rd");
}

TEST(Blob, Windows1251IsJudgedAsItIsAndShownInUtf8) {
    const Folder folder;
    for (const std::string bytes : {"\xCF\xF0\xE8\xE2\xE5\xF2\n", "Привет\n"}) {
        const std::string file = folder.write("01", bytes);
        EXPECT_EQ(Blob::of_test_file(file).str(), bytes);
        EXPECT_EQ(Blob::of_text_file(file).str(), "Привет\n");
    }
}

TEST(Blob, Utf16IsRefusedByName) {
    for (const std::string& bytes : {std::string("\xFF\xFE\x31\0", 4), std::string("1\0", 2)}) {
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
