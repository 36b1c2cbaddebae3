// Helpers for strings, for printing and for comparing real numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#define I64 "%lld"
#define U64 "%llu"
#define LF ((char)10)
#define CR ((char)13)
#define TAB ((char)9)
#define SPACE ((char)' ')
#define EOFC (255)
#define NORETURN [[noreturn]]

// Declares the string `name`, in a function whose last named parameter is a format for printf.
#define TESTLIB_FORMATTED(name, layout)                                        \
    std::va_list name##_values;                                                \
    va_start(name##_values, layout);                                           \
    const std::string name = testlib_detail::formatted(layout, name##_values); \
    va_end(name##_values)

namespace testlib_detail {

inline std::string formatted(const char* layout, std::va_list values) {
    std::va_list again;
    va_copy(again, values);
    std::string result(std::max(std::vsnprintf(nullptr, 0, layout, again), 0), '\0');
    va_end(again);
    std::vsnprintf(&result[0], result.size() + 1, layout, values);
    return result;
}

}  // namespace testlib_detail

inline std::string format(const char* layout, ...) {
    TESTLIB_FORMATTED(result, layout);
    return result;
}

template <typename T>
std::string vtos(const T& value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

template <typename T>
std::string toString(const T& value) {
    return vtos(value);
}

template <typename Char>
bool isEof(Char c) {
    return c == EOFC;
}
template <typename Char>
bool isEoln(Char c) {
    return c == LF || c == CR;
}
template <typename Char>
bool isBlanks(Char c) {
    return isEoln(c) || c == SPACE || c == TAB;
}

inline std::string upperCase(std::string s) {
    for (char& c : s) c = 'a' <= c && c <= 'z' ? char(c - 'a' + 'A') : c;
    return s;
}

inline std::string lowerCase(std::string s) {
    for (char& c : s) c = 'A' <= c && c <= 'Z' ? char(c - 'A' + 'a') : c;
    return s;
}

inline std::string trim(const std::string& s) {
    const std::size_t first = s.find_first_not_of(" \t\r\n");
    return first == s.npos ? "" : s.substr(first, s.find_last_not_of(" \t\r\n") + 1 - first);
}

// Short enough for a message.
inline std::string compress(std::string s) {
    std::replace(s.begin(), s.end(), '\0', '~');
    return s.size() > 64 ? s.replace(30, s.size() - 61, "...") : s;
}

inline std::string __testlib_part(const std::string& s) {
    return compress(s);
}

inline std::string englishEnding(int number) {
    const int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th";
}

inline std::vector<std::string> split(const std::string& s, const std::string& separators) {
    std::vector<std::string> parts(1);
    for (const char c : s) {
        if (separators.find(c) == s.npos)
            parts.back() += c;
        else
            parts.emplace_back();
    }
    return parts;
}

inline std::vector<std::string> split(const std::string& s, char separator) {
    return split(s, std::string(1, separator));
}

// Like split, without the empty parts.
template <typename Separators>
std::vector<std::string> tokenize(const std::string& s, const Separators& separators) {
    std::vector<std::string> parts = split(s, separators);
    parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
    return parts;
}

template <typename Iterator, typename Separator>
std::string join(Iterator first, Iterator last, Separator separator) {
    std::ostringstream out;
    for (Iterator item = first; item != last; ++item) {
        if (item != first) out << separator;
        out << *item;
    }
    return out.str();
}
template <typename Iterator>
std::string join(Iterator first, Iterator last) {
    return join(first, last, ' ');
}
template <typename Collection, typename Separator>
std::string join(const Collection& items, Separator separator) {
    return join(items.begin(), items.end(), separator);
}
template <typename Collection>
std::string join(const Collection& items) {
    return join(items, ' ');
}

namespace testlib_detail {

// A last parameter of type int marks the overload to prefer.
template <typename T>
void print(const T& value, long) {
    std::cout << value;
}
inline void print(const std::string& value, int) {
    std::cout << value;
}
template <typename Collection, typename = typename Collection::iterator>
void print(const Collection& items, int) {
    const char* separator = "";
    for (const auto& item : items) {
        std::cout << separator << item;
        separator = " ";
    }
}

template <typename A, typename B>
void print_two(const A& a, const B& b, long) {
    print(a, 0);
    std::cout << ' ';
    print(b, 0);
}
template <typename A, typename B, typename Item = typename std::iterator_traits<B>::value_type,
          typename = typename std::enable_if<!std::is_same<B, const char*>::value>::type>
void print_two(const A& first, const B& last, int) {
    for (B item = first; item != last; ++item) {
        if (item != first) std::cout << ' ';
        print(*item, 0);
    }
}

}  // namespace testlib_detail

// Two iterators stand for the items between them.
template <typename A, typename B>
void println(const A& a, const B& b) {
    testlib_detail::print_two(a, b, 0);
    std::cout << std::endl;
}

template <typename First, typename... Rest>
void println(const First& first, const Rest&... rest) {
    testlib_detail::print(first, 0);
    const int in_order[]{0, (std::cout << ' ', testlib_detail::print(rest, 0), 0)...};
    static_cast<void>(in_order);
    std::cout << std::endl;
}

// Whether the absolute or the relative error is within the tolerance.
inline bool doubleCompare(double expected, double found, double tolerance) {
    const double huge = 1e300;  // larger numbers count as infinite
    if (std::isnan(expected) || std::isnan(found)) return std::isnan(expected) && std::isnan(found);
    if (std::fabs(expected) > huge || std::fabs(found) > huge)
        return (expected > huge && found > huge) || (expected < -huge && found < -huge);
    tolerance += 1e-15;
    const double less = expected * (1 - tolerance), more = expected * (1 + tolerance);
    return std::fabs(found - expected) <= tolerance ||
           (std::min(less, more) <= found && found <= std::max(less, more));
}

// The smaller of the absolute and the relative error.
inline double doubleDelta(double expected, double found) {
    const double error = std::fabs(found - expected);
    return std::fabs(expected) > 1 ? error / std::fabs(expected) : error;
}
