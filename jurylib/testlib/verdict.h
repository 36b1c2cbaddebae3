// How a program ends.
#pragma once

#include <cstdlib>

#include "text.h"

enum TResult : int {
    _ok = 0,
    _wa = 1,
    _pe = 2,
    _fail = 3,
    _dirt = 4,
    _points = 5,
    _unexpected_eof = 8,
    _partially = 16
};
#define _pc(points) (TResult(_partially + (points)))

namespace testlib_detail {

enum class Role { other, checker, validator, interactor };

struct State {
    Role role = Role::other;
    bool may_end = false;  // a checker has given its verdict, or a validator has met the end
    int test_case = -1;
    int random_version = -1;
};

inline State& state() {
    static State only;
    return only;
}

struct Ending {
    std::string opening;
    int status;
};

inline Ending ending_for(TResult result) {
#ifdef EJUDGE
    const int wrong = 5, unreadable = 4, failed = 6;
#else
    const int wrong = 1, unreadable = 2, failed = 3;
#endif
    if (result == _ok) return {"ok", 0};
    if (result == _wa) return {"wrong answer", wrong};
    if (result == _pe || result == _dirt || result == _unexpected_eof)
        return {"wrong output format", unreadable};
    if (result == _points) return {"points", 7};
    if (result < _partially) return {"FAIL", failed};
    return {format("partially correct (%d)", result - _partially), result - _partially};
}

inline int report(TResult result, const std::string& message) {
    const Ending ending = ending_for(result);
    const int number = state().test_case;
    std::fprintf(stderr, "%s %.32000s%s\n", ending.opening.c_str(), trim(message).c_str(),
                 number < 0 || result == _ok ? "" : format(" (test case %d)", number).c_str());
    return ending.status;
}

[[noreturn]] inline void end_with(TResult result, const std::string& message) {
    state().may_end = true;
    std::exit(report(result, message));
}

inline void expect_proper_end() {
    if (state().may_end) return;
    if (state().role == Role::checker) std::_Exit(report(_fail, "The checker never called quit"));
    if (state().role == Role::validator)
        std::_Exit(report(_fail, "The validator never called readEof"));
}

inline void require(bool condition, const char* complaint) {
    if (!condition) end_with(_fail, complaint);
}

}  // namespace testlib_detail

inline void setTestCase(int number) {
    testlib_detail::state().test_case = number;
}
inline void unsetTestCase() {
    setTestCase(-1);
}
inline void disableFinalizeGuard() {
    testlib_detail::state().may_end = true;
}

// As a macro, this also serves for inf.ensure(...).
#define ensure(condition) __testlib_ensure((condition), "Condition failed: " #condition)
#define ensure_ext(condition) ensure(condition)

inline void __testlib_ensure(bool condition, const char* message) {
    testlib_detail::require(condition, message);
}

inline void ensuref(bool condition, const char* layout, ...) {
    if (condition) return;
    TESTLIB_FORMATTED(message, layout);
    testlib_detail::end_with(_fail, message);
}
