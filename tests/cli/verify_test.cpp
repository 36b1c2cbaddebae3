#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

// Breaks a copy of a sound package in one way at a time.
class Verify : public ::testing::Test {
protected:
    Verify() {
        fs::copy(bundled("legowall"), package.path(), fs::copy_options::recursive);
        for (const char* slow :
             {"brute_force", "time_limit_exceeded", "wrong_answer", "submissions.yaml"})
            fs::remove_all(package.path("submissions/") + slow);
        package.write("submissions/submissions.yaml",
                      "accepted/model.cpp: {model_solution: true}\n");
    }

    void add_overflow(const std::string& folder, const std::string& declared) const {
        package.write("submissions/" + folder + "/overflow.cpp",
                      read_file(bundled("legowall/submissions/wrong_answer/overflow.cpp")));
        package.write("submissions/submissions.yaml",
                      "accepted/model.cpp: {model_solution: true}\n'*/overflow.cpp': " + declared);
    }

    void expect_fault(const std::string& fault) const {
        const Finished finished = olymp({"verify", package.path()});
        EXPECT_EQ(finished.status, 1) << finished.err;
        EXPECT_THAT(finished.out, HasSubstr(fault));
    }

    Folder package;
};

TEST_F(Verify, PassesASoundPackage) {
    add_overflow("wrong_answer", "{score: 70, secret/subtask3: {permitted: [AC], score: 30}}");
    const Finished finished = olymp({"verify", package.path(), "--json"});
    EXPECT_EQ(finished.status, 0) << finished.out;
    EXPECT_EQ(Json::parse(finished.out)["ok"], true);
}

TEST_F(Verify, CatchesATestOutsideItsSubtask) {
    package.write("data/secret/subtask1/00.in", "1 1\n");
    expect_fault("secret/subtask1/00: ");
}

TEST_F(Verify, CatchesAWrongDeclaredScore) {
    add_overflow("wrong_answer", "{score: 40}");
    expect_fault("scores 70, but declares 40");
}

TEST_F(Verify, CatchesAWrongSolutionDeclaredRight) {
    add_overflow("accepted", "{}");
    expect_fault("but only AC is permitted");
}

TEST_F(Verify, CatchesAWrongSolutionThatNoTestCatches) {
    package.write("submissions/wrong_answer/sound.cpp",
                  read_file(package.path("submissions/accepted/model.cpp")));
    expect_fault("no test gives WA");
}

TEST_F(Verify, CatchesALaxChecker) {
    package.write("output_validator/check.cpp", "int main() { return 42; }");
    expect_fault("AC on invalid_output/");
}

TEST_F(Verify, CatchesALaxValidator) {
    package.write("input_validators/validate.cpp", "int main() { return 42; }");
    expect_fault("accepts invalid_input/");
}

TEST_F(Verify, CatchesGeneratedTestsThatDrift) {
    package.write("olymp.yaml", replaced(read_file(package.path("olymp.yaml")),
                                         "generated_digest: ", "generated_digest: x"));
    expect_fault("the generated tests have changed");
}

TEST_F(Verify, CatchesAMissingStatement) {
    fs::remove_all(package.path("statement"));
    expect_fault("there is no statement");
}

}  // namespace
}  // namespace olymp::testing
