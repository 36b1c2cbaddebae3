#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/cache.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/source.hpp"

namespace olymp {

// Further names under which a program finds its input and may leave its output.
struct FileNames {
    std::string input;
    std::string output;
};

struct Pipes {
    int input = -1;
    int output = -1;
    int partner = -1;  // see sandbox::Command
};

struct Invocation {
    sandbox::Limits limits;
    std::vector<std::string> arguments;
    std::optional<Blob> input;
    std::vector<Blob> attachments;  // opened as attachment_path(0), attachment_path(1), ...
    std::stop_token stop;
    std::optional<Pipes> pipes;  // in place of `input` and of keeping the output
    bool in_workspace = false;   // starts there, for a program that writes files where it is
};

std::string attachment_path(int index);

struct Execution : sandbox::Outcome {
    Blob output;  // the output file if the program wrote to it, else standard output
};

// A folder that one program may write to, for one run at a time.
struct Workspace {
    ScratchFolder folder;
    sandbox::Ruleset ruleset;
};

// A built program. It runs inside its cache entry, which it can only read; its input and output
// files are links there to descriptors, so a run touches no disk and many can go at once.
class Program {
public:
    Program(const sandbox::Sandbox& sandbox, const Source& source, HeldFolder build,
            bool has_files);

    // Makes the links for `names`, in every spelling that a Windows habit may give them.
    static void link_files(const fs::path& build_folder, const FileNames& names);

    Execution run(const Invocation& invocation) const {
        return run(invocation, build_.path(), ruleset_);
    }
    Execution run(const Invocation& invocation, const Workspace& workspace) const {
        return run(invocation, invocation.in_workspace ? workspace.folder.path() : build_.path(),
                   workspace.ruleset);
    }
    Workspace workspace(const Cache& cache) const;

    sandbox::Floor& floor() const { return sandbox_->floor(); }
    const Language& language() const { return *language_; }

private:
    Execution run(const Invocation& invocation, const fs::path& folder,
                  const sandbox::Ruleset& ruleset) const;

    const sandbox::Sandbox* sandbox_;
    const Language* language_;
    HeldFolder build_;
    std::vector<std::string> command_;
    bool has_files_;
    sandbox::Role role_;
    std::vector<fs::path> readable_;
    sandbox::Ruleset ruleset_;
};

// What a language's compiler or runtime may read, and the environment that it gets.
std::vector<fs::path> toolchain_paths(const Language& language);
std::vector<std::string> toolchain_environment(const Language& language);

}  // namespace olymp
