#include "judge/dialogue.hpp"

#include <fcntl.h>
#include <sys/socket.h>

#include <array>
#include <atomic>
#include <future>
#include <thread>

namespace olymp {
namespace {

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        checked(::pipe2(ends.data(), O_CLOEXEC), "pipe");
        reader = Fd(ends[0]);
        writer = Fd(ends[1]);
    }

    Fd reader;
    Fd writer;
};

// Over this, each side's runner learns when the other side is at work.
struct RunnersLine {
    RunnersLine() {
        std::array<int, 2> ends{};
        checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
        solution_end = Fd(ends[0]);
        interactor_end = Fd(ends[1]);
    }

    Fd solution_end;
    Fd interactor_end;
};

// Takes a departed program's place: says no more, and listens until the other has gone too.
void hang_up(Pipe& spoken, const Pipe& heard, Fd& line_end) {
    spoken.writer = Fd();
    line_end = Fd();
    ::fcntl(heard.reader.get(), F_SETFL, 0);  // the program may have made it non-blocking
    std::array<char, 16 * kib> ignored;
    while (::read(heard.reader.get(), ignored.data(), ignored.size()) > 0) {
    }
}

}  // namespace

Dialogue converse(
    const Program& solution, Invocation for_solution,
    const std::function<Execution(const Pipes&, const std::stop_token&)>& run_interactor,
    int happy_status) {
    Pipe questions;
    Pipe answers;
    RunnersLine line;
    std::atomic<int> ended = 0;
    bool interactor_ended_first = false;
    std::stop_source stop_solution;
    const std::stop_token stop_both = for_solution.stop;
    const std::stop_callback pass_on(stop_both, [&] { stop_solution.request_stop(); });
    const Pipes interactor_ends{questions.reader.get(), answers.writer.get(),
                                line.interactor_end.get()};
    for_solution.pipes = {answers.reader.get(), questions.writer.get(), line.solution_end.get()};
    for_solution.stop = stop_solution.get_token();

    // A task keeps its exception, so each side always hangs up.
    std::packaged_task<Execution()> interacting([&] {
        Execution run = run_interactor(interactor_ends, stop_both);
        interactor_ended_first = ended++ == 0;
        if (!run.exited_with(happy_status)) stop_solution.request_stop();
        return run;
    });
    std::packaged_task<Execution()> solving([&] { return solution.run(for_solution); });
    {
        const std::jthread other_side([&] {
            interacting();
            hang_up(answers, questions, line.interactor_end);
        });
        solving();
        ++ended;
        hang_up(questions, answers, line.solution_end);
    }
    return {solving.get_future().get(), interacting.get_future().get(), interactor_ended_first};
}

}  // namespace olymp
