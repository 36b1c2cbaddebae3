#include "service/last_wish.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "service/routine.hpp"

namespace olymp::service {
namespace {

std::atomic<int> fatal_signal = 0;
sem_t signalled;  // unlike a condition variable, it may be posted from a handler

void note_signal(int number) {
    fatal_signal = number;
    ::sem_post(&signalled);
}

// A signal that the parent has us ignore, as a shell does for a background job, stays ignored.
void handle_signals_with(void (*handler)(int)) {
    for (const int number : {SIGTERM, SIGINT}) {
        struct sigaction action {};
        ::sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN) continue;
        action.sa_handler = handler;
        action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
        ::sigaction(number, &action, nullptr);
    }
}

void await_signal(const std::function<void()>& wish) {
    while (::sem_wait(&signalled) != 0) {
    }
    if (fatal_signal == 0) return;
    ::alarm(3);
    try {
        wish();
    } catch (const std::exception& error) {
        log_line(error.what());
    }
    ::raise(fatal_signal);
    ::_exit(128 + fatal_signal);  // a container's first process is immune to it
}

}  // namespace

LastWish::LastWish(std::function<void()> wish) {
    ::sem_init(&signalled, 0, 0);
    waiter_ = std::jthread(await_signal, std::move(wish));
    handle_signals_with(note_signal);
}

LastWish::~LastWish() {
    handle_signals_with(SIG_DFL);
    ::sem_post(&signalled);
}

bool LastWish::is_due() {
    return fatal_signal != 0;
}

}  // namespace olymp::service
