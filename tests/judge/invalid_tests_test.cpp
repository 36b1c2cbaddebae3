#include "tests/problem/small_packages.hpp"

namespace olymp::testing {
namespace {

std::string validator_refusing(const std::string& condition) {
    return "#include <stdio.h>\nint main() { int a; scanf(\"%d\", &a); return " + condition +
           " ? puts(\"A is out of bounds\"), 43 : 42; }";
}

TEST(InvalidTests, AFailureOnOneIsNotTheSolutions) {
    const SumPackage package(3);
    package.write("input_validators/v.c", validator_refusing("a == 2"));
    const Json report = judged(package.path(), "a.c", sum_failing_on(2));
    EXPECT_THAT(report, HasVerdict("JE"));
    EXPECT_THAT(report["tests"].back()["message"].get<std::string>(),
                HasSubstr("A is out of bounds"));
    EXPECT_THAT(judged(package.path(), "a.c", sum_failing_on(1)), HasVerdict("WA"));
    EXPECT_THAT(judged(package.path(), "a.c", sum_in_c), HasVerdict("AC"));
}

TEST(InvalidTests, TheOtherGroupsKeepTheirPoints) {
    const Folder package;
    write_legacy(package);
    package.write("input_validators/v.c", validator_refusing("a == 3"));
    const Json report = judged(package.path(), "a.c", sum_failing_on(3));
    EXPECT_THAT(report, HasVerdict("JE"));
    EXPECT_EQ(report["score"], 60);
    EXPECT_THAT(judged(package.path(), "a.c", replaced(sum_in_c, "a + b", "a < 3 ? a + b : 0")),
                HasVerdict("WA"));
}

TEST(InvalidTests, ABrokenValidatorChangesNoVerdict) {
    for (const std::string& validator : {validator_refusing("1"), std::string("int main( {")}) {
        const SumPackage package(3);
        package.write("input_validators/v.c", validator);
        EXPECT_THAT(judged(package.path(), "a.c", sum_failing_on(2)), HasVerdict("WA"));
    }
}

}  // namespace
}  // namespace olymp::testing
