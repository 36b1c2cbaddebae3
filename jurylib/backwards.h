// Stands in for testlib.h, and runs a validator backwards: each value that it would read is drawn
// within the bounds that it gives. The program then speaks kit/generator.hpp's --replay. If one of
// its own conditions fails, it prints the choices so far and exits with a failure.
#pragma once

#include <csignal>

#include "../kit/choices.hpp"
#include "../kit/chooser.hpp"
#include "../kit/io.hpp"
#include "testlib.h"

namespace testlib_detail {

class Backwards : public InStream {
public:
    Backwards() { strict = true; }

    // Called before main.
    void start(std::uint64_t seed, int scale) {
        const std::string packed = kit::read_all(stdin);
        std::string_view script = packed;
        chooser_ = kit::Chooser(seed, scale, kit::unpack(script));
        // Nothing tells a count from a value, so a draft that grows past its scale is given up.
        longest_ = scale == kit::Random::full_scale ? 4 << 20 : 200L << (scale * scale / 700);
    }
    void finish() const { kit::write_all(stdout, kit::pack(chooser_.choices()) + made_); }

    Backwards& at(int line) {
        line_ = line;
        return *this;
    }

    char readChar(char expected) {
        lines_ += expected == LF;
        add(std::string(1, expected));
        return expected;
    }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar(LF); }
    void readEof() { disableFinalizeGuard(); }
    bool eof() { return !made_.empty() && draw(0, 1, kit::Spread::uniform) == 0; }
    bool seekEof() { return eof(); }
    bool eoln() { return eof() && readChar(LF); }
    bool seekEoln() { return eoln(); }

    long long readLong(long long least, long long most, Name = "") {
        const long long number = any_number(least, most);
        add(vtos(number));
        return number;
    }
    long long readLong() { return readLong(-usual_bound, usual_bound); }
    int readInt(int least, int most, Name variable = "") {
        return int(readLong(least, most, variable));
    }
    int readInt() { return int(readLong()); }
    unsigned long long readUnsignedLong(unsigned long long least, unsigned long long most,
                                        Name = "") {
        return readLong(std::min<unsigned long long>(least, LLONG_MAX),
                        std::min<unsigned long long>(most, LLONG_MAX));
    }
    unsigned long long readUnsignedLong() { return readLong(0, LLONG_MAX); }
    double readStrictReal(double least, double most, int fewest_decimals, int most_decimals,
                          Name = "") {
        const int decimals = std::clamp(2, fewest_decimals, most_decimals);
        const double scale = std::pow(10, decimals);
        const double number =
            any_number(std::ceil(least * scale), std::floor(most * scale)) / scale;
        add(format("%.*f", decimals, number));
        return number;
    }
    double readReal(double least = -usual_bound, double most = usual_bound, Name = "") {
        return readStrictReal(least, most, 0, 2);
    }

    std::string readWord(const pattern& form, Name = "") { return add(form.next(*this)); }
    std::string readWord(const std::string& form, Name = "") { return readWord(pattern(form)); }
    // Without a pattern, the validator's own checks pick among the usual kinds.
    std::string readWord() {
        const char* const kinds[] = {"[a-z]{1,1000}", "[01]{1,1000}", "[1-9][0-9]{0,1000}",
                                     "[A-Z]{1,1000}"};
        return readWord(kinds[draw(0, 3, kit::Spread::uniform)]);
    }
    template <typename... Form>
    std::string readString(const Form&... form) {
        const std::string line = readWord(form...);
        readEoln();
        return line;
    }

    // For pattern::next. No alphabet is as large as a usual bound on a length.
    int next(int choices) {
        return int(
            draw(0, choices - 1, choices >= 100 ? kit::Spread::size : chooser_.spread_of(line_)));
    }

    TESTLIB_SYNONYM(readToken, readWord)
    TESTLIB_SYNONYM(readLine, readString)
    TESTLIB_SYNONYM(readInteger, readInt)
    TESTLIB_SYNONYM(readDouble, readReal)
    TESTLIB_SYNONYM(readStrictDouble, readStrictReal)
    TESTLIB_MANY_NUMBERS(readInts, readInt, int)
    TESTLIB_MANY_NUMBERS(readLongs, readLong, long long)
    TESTLIB_MANY_NUMBERS(readUnsignedLongs, readUnsignedLong, unsigned long long)
    TESTLIB_MANY_NUMBERS(readReals, readReal, double)
    TESTLIB_MANY_TEXTS(readWords, readWord, true)
    TESTLIB_MANY_TEXTS(readStrings, readString, false)
    TESTLIB_SYNONYM(readTokens, readWords)
    TESTLIB_SYNONYM(readLines, readStrings)
    TESTLIB_SYNONYM(readIntegers, readInts)
    TESTLIB_SYNONYM(readDoubles, readReals)

private:
    static constexpr long long usual_bound = 20;

    long long draw(long long least, long long most, kit::Spread spread) {
        require(least <= most, "An empty range");
        return chooser_.number(least, most, line_, spread);
    }

    // Those of the first line that could be counts are taken for counts.
    long long any_number(long long least, long long most) {
        const bool may_count = lines_ == 0 && least >= 0 && most <= 20000000;
        return draw(least, most, may_count ? kit::Spread::size : chooser_.spread_of(line_));
    }

    std::string add(std::string text) {
        made_ += text;
        require(made_.size() <= longest_, "Too long an input");
        return text;
    }

    template <typename Item, typename Read>
    std::vector<Item> several(int count, bool spaced, Read read) {
        std::vector<Item> items;
        for (int i = 0; i < count; ++i) {
            if (i > 0 && spaced) readSpace();
            items.push_back(read());
        }
        return items;
    }

    kit::Chooser chooser_{0, 0, {}};
    std::string made_;
    std::size_t longest_ = 0;
    int line_ = 0;
    int lines_ = 0;
};

inline Backwards& backwards() {
    static Backwards* const only = new Backwards;  // outlives every exit handler
    return *only;
}

// glibc gives these the arguments of main.
[[gnu::constructor]] static void start_backwards(int, char** argv) {
    backwards().start(std::strtoull(argv[2], nullptr, 10), std::atoi(argv[3]));
    std::atexit([] { backwards().finish(); });
    std::signal(SIGABRT, [](int) { std::exit(1); });  // a failed assert
}

}  // namespace testlib_detail

#define inf (testlib_detail::backwards().at(__LINE__))
