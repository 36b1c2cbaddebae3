// What the sandbox's tests share.
#pragma once

#include "tests/testing.hpp"

namespace olymp::testing {

// A C solution to a SumPackage of one test, which is right if it gets to the end of `work`.
inline std::string right_after(const std::string& work, const std::string& functions = "") {
    std::string source = "#define _GNU_SOURCE\n";
    for (const std::string& header :
         split("assert errno fcntl pthread sched signal stdio stdlib string time unistd sys/epoll "
               "sys/mman "
               "sys/resource sys/sendfile sys/socket sys/stat sys/statfs sys/syscall sys/wait")) {
        source += "#include <" + header + ".h>\n";
    }
    return source + functions + "\nint main() { " + work + " puts(\"1001\"); }";
}

// The verdict and everything said about it, or the refusal, of olymp started after a shell command.
inline std::string judged_after(const std::string& command, const Folder& package,
                                const std::string& name, const std::string& source,
                                const Words& options = {}) {
    const Finished finished =
        run(Words{"bash", "-ec", command + "; exec \"$@\"", "bash", olymp_path(), "judge", "--json",
                  package.path(), package.write(name, source)} +
            options);
    if (finished.out.empty()) return fmt::format("status {}: {}", finished.status, finished.err);
    const Json report = Json::parse(finished.out);
    return report.value("verdict", "none") + ": " + report.dump();
}

// Makes .sh a language whose compiler does whatever its source says.
inline std::string with_shell_language(const Folder& package) {
    package.write("config/olymp/languages.yaml",
                  "shell: {extensions: .sh, compile: . ./$1, run: echo 1001}");
    return "export XDG_CONFIG_HOME=" + package.path("config");
}

}  // namespace olymp::testing
