// The main function of an output visualizer, in the ICPC protocol:
//
//     draw input answer feedback_dir/ [--russian] < output
//
// It writes feedback_dir/judgeimage.svg.
#pragma once

#include "checker.hpp"
#include "svg.hpp"

namespace kit {

// `draw(svg, input, output, fault)` gets a reader of the output and the checker's fault, if any.
// It draws as much as can be read: wrap the reading in read_while_possible().
template <typename Input, typename Check, typename Draw>
std::string picture_of(const Input& input, std::string_view output, bool russian, Check check,
                       Draw draw) {
    const std::optional<Fault> fault = find_fault(input, output, check);
    Reader reader(is_utf16(output) ? "" : output, Spacing::lenient);
    Svg svg(russian);
    draw(svg, input, reader, fault);
    if (fault) svg.caption(text("Wrong: {0}", "Ошибка: {0}", fault->reason), colour::red, true);
    return svg.str();
}

// Runs `read` until the output stops making sense.
template <typename Read>
void read_while_possible(Read read) {
    try {
        read();
    } catch (const Fault&) {  // the checker has already said what is wrong
    }
}

template <typename Read, typename Check, typename Draw>
int visualizer_main(int argc, char** argv, Read read, Check check, Draw draw) {
    if (argc < 4) give_up("usage: draw input answer feedback_dir/ [--russian] < output");
    const bool russian = std::string_view(argv[argc - 1]) == "--russian";
    write_file(std::string(argv[3]) + "/judgeimage.svg",
               picture_of(read_test(argv[1], read), read_all(stdin), russian, check, draw));
    return 0;
}

}  // namespace kit
