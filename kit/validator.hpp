// The main function of an input validator:
//
//     validate [--subtask N] [--lenient] [--russian] < input
//
// With --lenient it takes a person's input and prints it as strict test data.
#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

#include "io.hpp"
#include "reader.hpp"

namespace kit {

// `read(reader)` is the problem's grammar. `check_subtask(input, number)` rejects an input that
// lies outside that subtask.
template <typename Read, typename CheckSubtask>
int validator_main(int argc, char** argv, Read read, CheckSubtask check_subtask) {
    Spacing spacing = Spacing::strict;
    bool russian = false;
    int subtask = 0;
    for (int i = 1; i < argc; ++i) {
        const std::string argument = argv[i];
        if (argument == "--lenient") {
            spacing = Spacing::lenient;
        } else if (argument == "--russian") {
            russian = true;
        } else if (argument == "--subtask" && i + 1 < argc) {
            subtask = std::atoi(argv[++i]);
        } else {
            give_up("unknown argument " + argument);
        }
    }
    const std::string source = read_all(stdin);
    try {
        Reader reader(source, spacing);
        const auto input = read(reader);
        reader.end();
        if (subtask != 0) check_subtask(input, subtask);
        if (spacing == Spacing::lenient) write_all(stdout, reader.canonical());
        return exit_accepted;
    } catch (const Fault& fault) {
        write_all(stderr, (russian ? fault.reason.ru : fault.reason.en) + "\n");
        return exit_rejected;
    }
}

template <typename Read>
int validator_main(int argc, char** argv, Read read) {
    return validator_main(argc, argv, read,
                          [](const auto&, int) { give_up("this problem has no subtasks"); });
}

}  // namespace kit
