#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

Finished new_in(const Folder& folder, const std::string& id) {
    return run({"env", "-C", folder.path(), olymp_path(), "new", id});
}

TEST(New, MakesAPackageThatPassesVerifyAndStress) {
    const Folder folder;
    ASSERT_EQ(new_in(folder, "pairs2").status, 0);
    const std::string package = folder.path("pairs2");
    const Finished verified = olymp({"verify", package});
    EXPECT_EQ(verified.status, 0) << verified.out;

    const auto stress = [&package](const std::string& solution, const std::string& seconds) {
        return olymp({"stress", package, package + "/submissions/" + solution, "--time", seconds});
    };
    EXPECT_EQ(stress("accepted/model.cpp", "0.3").status, 0);
    const Finished caught = stress("wrong_answer/unsorted.cpp", "20");
    EXPECT_EQ(caught.status, 1) << caught.err;
    EXPECT_THAT(caught.out, HasSubstr("but two others"));
}

TEST(New, GivesEachPackageItsOwnUuid) {
    const Folder folder;
    new_in(folder, "a");
    new_in(folder, "b");
    const std::string metadata = read_file(folder.path("a/problem.yaml"));
    EXPECT_THAT(metadata, ::testing::ContainsRegex("uuid: [0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-"
                                                   "[89ab][0-9a-f]{3}-[0-9a-f]{12}\n"));
    EXPECT_NE(metadata, read_file(folder.path("b/problem.yaml")));
}

TEST(New, RefusesABadId) {
    const Folder folder;
    for (const char* id : {"", "Pairs", "two-words", "a/b", "..", "пары", "dragons"})
        EXPECT_EQ(new_in(folder, id).status, 2) << id;
    EXPECT_THAT(folder_entries(folder.path()), ::testing::IsEmpty());
}

TEST(New, LeavesAnExistingFolderAlone) {
    const Folder folder;
    const std::string mine = folder.write("pairs/problem.yaml", "mine");
    const Finished finished = new_in(folder, "pairs");
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("already exists"));
    EXPECT_EQ(read_file(mine), "mine");
}

}  // namespace
}  // namespace olymp::testing
