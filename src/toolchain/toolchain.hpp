#pragma once

#include <atomic>
#include <optional>
#include <stdexcept>

#include "toolchain/compilation.hpp"
#include "toolchain/program.hpp"
#include "toolchain/source.hpp"

namespace olymp {

// The source is at fault; what() is the compiler's log.
class CompileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Turns sources into programs, in the sandbox and through the cache. Safe to use from many threads.
class Toolchain {
public:
    explicit Toolchain(sandbox::Protection protection,
                       sandbox::Priority priority = sandbox::Priority::normal);

    // Throws a CompileError, or a JudgeError if the compiler is missing or does not work.
    Program build(const Source& source, const std::optional<FileNames>& names = {}) const;

    // Compiles the language's probe afresh, and throws a JudgeError if that fails.
    void expect_working_compiler(const Language& language) const;
    // Changes whenever the build would.
    std::string fingerprint(const Source& source) const;

    // Makes what all builds in this language share, such as precompiled headers.
    void prepare(const Language& language) const;
    // The same, but only where building all of these would repay it.
    void prepare_for(const std::vector<Source>& sources) const;
    bool is_prepared(const Language& language) const;
    // A language whose preparation would have sped up a build, if there was one.
    const Language* worth_preparing() const { return worth_preparing_; }

    const Languages& languages() const { return languages_; }
    const Cache& cache() const { return cache_; }

private:
    HeldFolder obtain_prepared(const Language& language) const;
    std::optional<HeldFolder> prepared_for(const Source& source) const;
    void compile_somehow(const Source& source, const fs::path& folder) const;
    // Returns the log of a failure. Throws a CompileError if trying again would be futile.
    std::optional<std::string> compile(const Source& source, const Attempt& attempt,
                                       const fs::path& folder) const;

    sandbox::Sandbox sandbox_;
    Cache cache_;
    Languages languages_;
    mutable std::atomic<const Language*> worth_preparing_ = nullptr;
};

}  // namespace olymp
