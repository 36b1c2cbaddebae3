#pragma once

#include <optional>

#include "judge/jury.hpp"

namespace olymp {

// The inputs and answers of a problem's first tests. Those that the package does not store are
// generated once and cached.
class TestData {
public:
    TestData(const Jury& jury, std::size_t count, const Listener& listener);

    // Changes whenever those tests would. It makes none of them.
    static std::string version(const Jury& jury, std::size_t count);

    // Throws a CacheDamage if generated tests have changed since they were made.
    void expect_intact() const {
        if (generated_) generated_->expect_intact();
    }
    TestCase load(std::size_t index) const;
    // For a test that shares its files with another, through links, and is checked alike: the first
    // of them.
    std::optional<std::size_t> first_alike(std::size_t index) const;
    fs::path input_file(std::size_t index) const;
    fs::path answer_file(std::size_t index) const;

private:
    const std::vector<Test>& tests_;
    std::optional<HeldFolder> generated_;
    std::map<std::size_t, std::size_t> first_alike_;
};

// For a statement whose samples leave their answers to the model solution; otherwise none.
std::vector<std::string> sample_answers(const Jury& jury);

}  // namespace olymp
