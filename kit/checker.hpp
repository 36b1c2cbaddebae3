// The main function of a checker, in the ICPC protocol:
//
//     check input answer feedback_dir/ < output
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io.hpp"
#include "reader.hpp"

namespace kit {

// What `check(input, reader)` holds against an output, if anything. Checkers judge from the input
// alone, so a mistake in the jury's answer can never fail a right output.
template <typename Input, typename Check>
std::optional<Fault> find_fault(const Input& input, std::string_view output, Check check) {
    try {
        Reader reader(output, Spacing::lenient);
        check(input, reader);
        reader.end();
        return std::nullopt;
    } catch (const Fault& fault) {
        return fault;
    }
}

template <typename Read>
auto read_test(const std::string& path, Read read) {
    const std::string source = read_file(path);
    try {
        Reader reader(source, Spacing::lenient);
        return read(reader);
    } catch (const Fault& fault) {
        give_up("the test is invalid: " + fault.reason.en);
    }
}

template <typename Read, typename Check>
int checker_main(int argc, char** argv, Read read, Check check) {
    if (argc < 4) give_up("usage: check input answer feedback_dir/ < output");
    const auto fault = find_fault(read_test(argv[1], read), read_all(stdin), check);
    if (!fault) return exit_accepted;
    const std::string feedback = std::string(argv[3]) + "/";
    write_file(feedback + "judgemessage.txt", fault->reason.en + "\n");
    write_file(feedback + "judgemessage.ru.txt", fault->reason.ru + "\n");
    if (fault->malformed) write_file(feedback + "malformed", "");
    return exit_rejected;
}

}  // namespace kit
