#pragma once

#include <array>
#include <string_view>

namespace olymp {

enum class Verdict { ac, pc, wa, pe, tle, mle, ole, ile, re, ce, je };

struct VerdictName {
    std::string_view code;
    std::string_view en;
    std::string_view ru;
};

constexpr std::array<VerdictName, 11> verdict_names{{
    {"AC", "Accepted", "Решение принято"},
    {"PC", "Partially correct", "Частичное решение"},
    {"WA", "Wrong answer", "Неверный ответ"},
    {"PE", "Presentation error", "Неверный формат вывода"},
    {"TLE", "Time limit exceeded", "Превышено время работы"},
    {"MLE", "Memory limit exceeded", "Превышен объём памяти"},
    {"OLE", "Output limit exceeded", "Превышен размер вывода"},
    {"ILE", "Idleness limit exceeded", "Превышено время ожидания"},
    {"RE", "Runtime error", "Ошибка выполнения"},
    {"CE", "Compilation error", "Ошибка компиляции"},
    {"JE", "Judge error", "Сбой проверяющей системы"},
}};

constexpr const VerdictName& name_of(Verdict verdict) {
    return verdict_names[static_cast<std::size_t>(verdict)];
}

// With full marks or only some.
constexpr bool passes(Verdict verdict) {
    return verdict == Verdict::ac || verdict == Verdict::pc;
}

}  // namespace olymp
