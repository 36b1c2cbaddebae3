#include "judge/ending.hpp"

#include <csignal>
#include <cstring>

#include "sandbox/host.hpp"

namespace olymp {
namespace {

Text describe_signal(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return text(
                "invalid memory access: an index out of range, a null pointer or too deep a "
                "recursion",
                "недопустимое обращение к памяти: выход за границы массива, нулевой указатель или "
                "слишком глубокая рекурсия");
        case SIGFPE:
            return text("arithmetic error, usually a division by zero",
                        "арифметическая ошибка, обычно деление на ноль");
        case SIGABRT:
            return text(
                "aborted: a failed assert, an uncaught exception or a damaged heap",
                "аварийное завершение: сработал assert, не поймано исключение или повреждена куча");
        default:
            const char* name = ::sigabbrev_np(signal);
            return text("killed by signal {0}", "программа завершена сигналом {0}",
                        name != nullptr ? "SIG" + std::string(name) : std::to_string(signal));
    }
}

}  // namespace

Assessment assess_ending(const sandbox::Usage& usage) {
    using enum sandbox::Ending;
    if (usage.hindered_by) {
        return {Verdict::je,
                text("the judge's own limit ({0}) is too low for this run",
                     "ограничение самой проверяющей системы ({0}) слишком мало для этого запуска",
                     sandbox::describe(*usage.hindered_by))};
    }
    switch (usage.ending) {
        case cancelled:
            return {Verdict::je, text("the run was cancelled", "запуск отменён")};
        case output_limit:
            return {Verdict::ole, text("printed too much", "выведено слишком много")};
        case folder_limit:
            return {Verdict::ole,
                    text("wrote too much to its folder", "в рабочую папку записано слишком много")};
        case memory_limit:
            return {Verdict::mle, text("used too much memory", "занято слишком много памяти")};
        case cpu_limit:
            return {Verdict::tle, text("ran for too long", "программа работала слишком долго")};
        case wall_limit:
            return {Verdict::ile, text("kept waiting instead of computing",
                                       "программа чего-то ждёт и не считает")};
        case thread_limit:
            return {Verdict::re,
                    text("started more than {0} threads or processes",
                         "запущено больше {0} потоков или процессов", sandbox::max_threads)};
        case signalled:
            return {Verdict::re, describe_signal(usage.status)};
        case exited:
            break;
    }
    if (usage.status == 0) return {};
    return {Verdict::re,
            text("exited with status {0}", "программа завершилась с кодом {0}", usage.status)};
}

}  // namespace olymp
