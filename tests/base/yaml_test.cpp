#include "base/yaml.hpp"

#include "tests/testing.hpp"

namespace olymp::testing {
namespace {

Yaml parsed(const std::string& text) {
    return Yaml::load(Folder().write("a.yaml", text));
}

std::string yaml_refusal(const std::string& text) {
    return error_from<UserError>([&text] { parsed(text); });
}

std::string repeated(const std::string& part, int times) {
    std::string whole;
    for (int i = 0; i < times; ++i) whole += part;
    return whole;
}

TEST(Yaml, AliasesMayRepeatOnlySoMuch) {
    EXPECT_EQ(parsed("a: &x [1, 2]\nb: *x")["b"].strings(), (Words{"1", "2"}));
    EXPECT_THAT(yaml_refusal("[&a " + std::string(400000, 'x') + repeated(",*a", 1000) + "]"),
                HasSubstr("a.yaml, line 1: aliases repeat more than"));
    std::string doubling = "- &0 []\n";
    for (int i = 0; i < 70; ++i) doubling += fmt::format("- &{0} [*{1}, *{1}]\n", i + 1, i);
    EXPECT_THAT(yaml_refusal(doubling), HasSubstr("aliases repeat more than"));
    EXPECT_THAT(yaml_refusal("&loop [*loop]"), HasSubstr("*loop needs a whole value"));
}

TEST(Yaml, NestingIsBoundedHoweverItIsWritten) {
    std::string chain = "- &0 []\n";
    for (int i = 0; i < 200; ++i) chain += fmt::format("- &{} [*{}]\n", i + 1, i);
    for (const std::string& text : {repeated("[\"]\",", 100000), repeated("- ", 100000), chain})
        EXPECT_THAT(yaml_refusal(text), HasSubstr("nested more than 100 deep"));
    EXPECT_EQ(parsed("'" + repeated("[", 5000) + "'").string().size(), 5000U);
}

TEST(Yaml, LetterCaseAndStraySpacesDoNotMatter) {
    const Yaml saved = parsed("\uFEFFLimits :\r\n  ' MEMORY ': ' 64 '\r\nType: Scoring\u00A0\r\n");
    EXPECT_EQ(saved["limits"]["memory"].number(1, 100), 64);
    EXPECT_EQ(saved["type"].choice({"pass-fail", "scoring"}), 1U);
    EXPECT_TRUE(saved.unknown_keys({"limits", "type"}).empty());
    EXPECT_FALSE(parsed("secret/A: 1")["secret/a"]);
    EXPECT_THAT(error_from<UserError>([] { parsed("type: a\nType: b").allow_only({"type"}); }),
                HasSubstr("line 2: Type: this key is given twice"));
}

TEST(Yaml, RemarksAreInBothLanguages) {
    EXPECT_THAT(parsed("\ncolour: red").unknown_keys({"limits"}).at(0).ru,
                HasSubstr("a.yaml, строка 2: colour: неизвестный ключ"));
}

TEST(Yaml, TagDirectivesAreRefused) {
    EXPECT_THAT(yaml_refusal("%TAG !a! b\n---\nc"), HasSubstr("a.yaml: %TAG"));
}

TEST(Yaml, ARepeatedKeyIsRefusedByNameAndLine) {
    EXPECT_THAT(yaml_refusal("limits:\n  memory: 1\n  output: 2\n  'memory': 3"),
                HasSubstr("a.yaml, line 4: memory: this key is already given on line 2"));
}

TEST(Yaml, MergedKeysYieldToOwnAndEarlierOnes) {
    const Yaml merged =
        parsed("p: &p {a: 1, b: 1}\nq: &q {b: 2, c: 2}\nr: {<<: [*p, *q], a: 3}")["r"];
    EXPECT_EQ(merged["a"].string() + merged["b"].string() + merged["c"].string(), "312");
    EXPECT_EQ(merged.entries().size(), 3U);
    EXPECT_THAT(yaml_refusal("<<: 1"), HasSubstr("line 1: <<: expected keys with values"));
}

TEST(Yaml, ASecondDocumentIsRefusedUnlessItIsEmpty) {
    EXPECT_THAT(yaml_refusal("a: 1\n---\nb: 2"), HasSubstr("line 2: a second document"));
    EXPECT_EQ(parsed("---\na: 1\n---\n# nothing\n")["a"].string(), "1");
}

}  // namespace
}  // namespace olymp::testing
