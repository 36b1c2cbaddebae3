// A generator's arguments, by position or by name: -n 10, --n=10, -n10 or a bare --flag.
#pragma once

#include <cctype>
#include <limits>
#include <map>

#include "verdict.h"

namespace testlib_detail {

struct Options {
    std::vector<std::string> words;
    std::map<std::string, std::string> named;
};

inline Options& options() {
    static Options only;
    return only;
}

// Empty unless the word is a name.
inline std::string without_dashes(const std::string& word) {
    const std::size_t dashes = word.find_first_not_of('-');
    return (dashes == 1 || dashes == 2) && std::isalpha(word[dashes]) ? word.substr(dashes) : "";
}

template <typename T>
T option_value(const std::string& word) {
    static_assert(std::is_integral<T>::value && sizeof(T) > 1,
                  "olymp's testlib.h lacks opt for this type: add the real one to the package");
    char* end = nullptr;
    const long double number = std::strtold(word.c_str(), &end);  // 1e5 will do
    require(!word.empty() && *end == '\0' && number == std::floor(number) &&
                std::numeric_limits<T>::min() <= number && number <= std::numeric_limits<T>::max(),
            "An option is not a suitable integer");
    return T(number);
}

template <>
inline std::string option_value(const std::string& word) {
    return word;
}

template <>
inline bool option_value(const std::string& word) {
    require(word == "true" || word == "1" || word == "false" || word == "0",
            "An option is neither true nor false");
    return word == "true" || word == "1";
}

}  // namespace testlib_detail

inline void prepareOpts(int argc, char** argv) {
    using testlib_detail::without_dashes;
    auto& named = testlib_detail::options().named;
    testlib_detail::options().words.assign(argv, argv + argc);
    for (int i = 1; i < argc; ++i) {
        const std::string name = without_dashes(argv[i]);
        const std::size_t sign = name.find('=');
        if (name.empty()) continue;
        if (sign != name.npos)
            named[name.substr(0, sign)] = name.substr(sign + 1);
        else if (i + 1 < argc && without_dashes(argv[i + 1]).empty())
            named[name] = argv[++i];
        else if (std::isdigit(name[1]))
            named[name.substr(0, 1)] = name.substr(1);
        else
            named[name] = "true";
    }
}

inline bool has_opt(const std::string& name) {
    return testlib_detail::options().named.count(name) > 0;
}

inline void suppressEnsureNoUnusedOpts() {}

template <typename T = std::string>
T opt(const std::string& name) {
    if (!has_opt(name) && !std::is_same<T, bool>::value)
        testlib_detail::end_with(_fail, "The option " + name + " is missing");
    return testlib_detail::option_value<T>(has_opt(name) ? testlib_detail::options().named[name]
                                                         : "false");
}

template <typename T = std::string>
T opt(int position) {
    const std::vector<std::string>& words = testlib_detail::options().words;
    testlib_detail::require(std::size_t(position) < words.size(), "An argument is missing");
    return testlib_detail::option_value<T>(words[position]);
}

template <typename T>
T opt(const std::string& name, const T& otherwise) {
    return has_opt(name) ? opt<T>(name) : otherwise;
}

template <typename T>
T opt(int position, const T& otherwise) {
    return std::size_t(position) < testlib_detail::options().words.size() ? opt<T>(position)
                                                                          : otherwise;
}
