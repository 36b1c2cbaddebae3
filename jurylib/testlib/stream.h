// The input, the output and the answer, and the verdicts that depend on them.
#pragma once

#include <cerrno>
#include <cstring>

#include "pattern.h"

enum TMode { _input, _output, _answer };

struct InStream;
inline long long stringToLongLong(InStream& stream, const std::string& token);
inline unsigned long long stringToUnsignedLongLong(InStream& stream, const std::string& token);
inline double stringToDouble(InStream& stream, const std::string& token);
inline double stringToStrictDouble(InStream& stream, const std::string& token, int fewest,
                                   int most);

// A strict stream, such as a validator's, skips no blanks by itself.
struct InStream {
    using Name = const std::string&;  // of a variable, for messages

    std::string name;
    TMode mode = _input;
    bool strict = false;
    std::size_t maxFileSize = 128 << 20;
    std::size_t maxTokenLength = 32 << 20;

    InStream() = default;
    InStream(const InStream& base, const std::string& content)
        : name(base.name),
          mode(base.mode),
          strict(base.strict),
          unread_(content.rbegin(), content.rend()) {}

    void init(std::FILE* file, TMode role) {
        file_ = file;
        mode = role;
        unread_.clear();
        line_ = 1;
    }
    void init(const std::string& file, TMode role) {
        name = file;
        init(std::fopen(file.c_str(), "rb"), role);
        if (!file_) quit(_pe, "Cannot open " + file);
    }
    void reset() {
        close();
        init(name, mode);
    }
    void close() {
        if (file_) std::fclose(file_);
        init(nullptr, mode);
    }

    // A fault in the input or the answer is the jury's, whatever `result` says.
    [[noreturn]] void quit(TResult result, const std::string& message) {
        using testlib_detail::end_with;
        if (mode != _output) {
            end_with(_fail, message + format(" (%s, line %d)", mode == _input ? "input" : "answer",
                                             line_));
        }
        const bool accepts = result == _ok || result == _points || result >= _partially;
        if (accepts && testlib_detail::state().role != testlib_detail::Role::interactor)
            expect_end_of_output();
        end_with(result, message);
    }
    [[noreturn]] void quits(TResult result, const std::string& message) { quit(result, message); }
    [[noreturn]] void quitf(TResult result, const char* layout, ...) {
        TESTLIB_FORMATTED(message, layout);
        quit(result, message);
    }
    void quitif(bool condition, TResult result, const char* layout, ...) {
        if (!condition) return;
        TESTLIB_FORMATTED(message, layout);
        quit(result, message);
    }
    void ensuref(bool condition, const char* layout, ...) {
        if (condition) return;
        TESTLIB_FORMATTED(message, layout);
        quit(_wa, message);
    }
    void __testlib_ensure(bool condition, const char* message) {
        if (!condition) quit(_wa, message);
    }

    // The end of the file reads as EOFC.
    char curChar() { return char(peek()); }
    char nextChar() { return char(take()); }
    char readChar() { return nextChar(); }
    char readChar(char expected) {
        if (curChar() != expected) refuse(format("the character '%c'", expected));
        return nextChar();
    }
    char readSpace() { return readChar(' '); }
    void skipChar() { take(); }
    void unreadChar(char c) { put_back(static_cast<unsigned char>(c)); }
    void skipBlanks() {
        while (isBlanks(peek())) take();
    }
    void skipBom() { skip("\xEF\xBB\xBF"); }

    bool eof() { return peek() == EOF; }
    bool seekEof() {
        skipBlanks();
        return eof();
    }
    // Moves past the end of the line, if it is there.
    bool eoln() { return skip("\n") || (!strict && (eof() || skip("\r\n"))); }
    bool seekEoln() {
        while (peek() == SPACE || peek() == TAB) take();
        return eoln();
    }
    void readEoln() {
        if (!eoln()) refuse("the end of the line");
    }
    void readEof();
    void nextLine() { readLine(); }

    void readWordTo(std::string& word) {
        if (!strict) skipBlanks();
        word.clear();
        int c = take();
        for (; c != EOF && !isBlanks(c); c = take()) {
            word += char(c);
            if (word.size() > maxTokenLength) quit(_pe, "Too long a token: " + compress(word));
        }
        put_back(c);
        if (word.empty()) refuse("a token");
    }
    void readStringTo(std::string& line) {
        line.clear();
        while (peek() != EOF && peek() != LF) {
            // As in testlib, a CR that does not end the line gives way to what follows it.
            if (skip("\r") && peek() == LF) {
                put_back(CR);
                break;
            }
            line += nextChar();
        }
        if (strict)
            readEoln();
        else
            eoln();
    }
    void readWordTo(std::string& word, const pattern& form, Name variable = "") {
        readWordTo(word);
        expect_form(word, form, variable);
    }
    void readStringTo(std::string& line, const pattern& form, Name variable = "") {
        readStringTo(line);
        expect_form(line, form, variable);
    }
    // Spares a validator from parsing one pattern anew for each word.
    void readWordTo(std::string& word, const std::string& form, Name variable = "") {
        readWordTo(word, parsed(form), variable);
    }
    void readStringTo(std::string& line, const std::string& form, Name variable = "") {
        readStringTo(line, parsed(form), variable);
    }
    // Each takes nothing, or a pattern and perhaps a name.
    template <typename... Form>
    std::string readWord(const Form&... form) {
        std::string word;
        readWordTo(word, form...);
        return word;
    }
    template <typename... Form>
    std::string readString(const Form&... form) {
        std::string line;
        readStringTo(line, form...);
        return line;
    }

    long long readLong() { return stringToLongLong(*this, readWord()); }
    unsigned long long readUnsignedLong() { return stringToUnsignedLongLong(*this, readWord()); }
    double readReal() { return stringToDouble(*this, readWord()); }
    int readInt() {
        const long long number = readLong();
        if (number != int(number)) quit(_pe, "Expected a 32-bit integer, found " + vtos(number));
        return int(number);
    }
    int readInt(int least, int most, Name variable = "") {
        return within(readInt(), least, most, variable);
    }
    long long readLong(long long least, long long most, Name variable = "") {
        return within(readLong(), least, most, variable);
    }
    unsigned long long readUnsignedLong(unsigned long long least, unsigned long long most,
                                        Name variable = "") {
        return within(readUnsignedLong(), least, most, variable);
    }
    template <typename T,
              typename = typename std::enable_if<std::is_same<T, unsigned long long>::value>::type>
    T readLong(T least, T most, Name variable = "") {
        return readUnsignedLong(least, most, variable);
    }
    double readReal(double least, double most, Name variable = "") {
        return within(readReal(), least, most, variable);
    }
    double readStrictReal(double least, double most, int fewest_decimals, int most_decimals,
                          Name variable = "") {
        return within(stringToStrictDouble(*this, readWord(), fewest_decimals, most_decimals),
                      least, most, variable);
    }

#define TESTLIB_SYNONYM(synonym, original)                                  \
    template <typename... Values>                                           \
    auto synonym(Values&&... values)->decltype(this->original(values...)) { \
        return original(values...);                                         \
    }
    TESTLIB_SYNONYM(readToken, readWord)
    TESTLIB_SYNONYM(readTokenTo, readWordTo)
    TESTLIB_SYNONYM(readLine, readString)
    TESTLIB_SYNONYM(readLineTo, readStringTo)
    TESTLIB_SYNONYM(readInteger, readInt)
    TESTLIB_SYNONYM(readDouble, readReal)
    TESTLIB_SYNONYM(readStrictDouble, readStrictReal)

// The last number that each may take is the index to count from in messages.
#define TESTLIB_MANY_NUMBERS(many, one, Number)                                                   \
    std::vector<Number> many(int count, int = 1) {                                                \
        return several<Number>(count, true, [&] { return one(); });                               \
    }                                                                                             \
    std::vector<Number> many(int count, Number least, Number most, Name variable = "", int = 1) { \
        return several<Number>(count, true, [&] { return one(least, most, variable); });          \
    }
    TESTLIB_MANY_NUMBERS(readInts, readInt, int)
    TESTLIB_MANY_NUMBERS(readLongs, readLong, long long)
    TESTLIB_MANY_NUMBERS(readUnsignedLongs, readUnsignedLong, unsigned long long)
    TESTLIB_MANY_NUMBERS(readReals, readReal, double)

#define TESTLIB_MANY_TEXTS(many, one, spaced)                                                 \
    std::vector<std::string> many(int count, int = 1) {                                       \
        return several<std::string>(count, spaced, [&] { return one(); });                    \
    }                                                                                         \
    template <typename Form, typename = decltype(pattern(std::declval<const Form&>()))>       \
    std::vector<std::string> many(int count, const Form& form, Name variable = "", int = 1) { \
        return several<std::string>(count, spaced, [&] { return one(form, variable); });      \
    }
    TESTLIB_MANY_TEXTS(readWords, readWord, true)
    TESTLIB_MANY_TEXTS(readStrings, readString, false)

    std::vector<double> readStrictReals(int count, double least, double most, int fewest_decimals,
                                        int most_decimals, Name variable = "", int = 1) {
        return several<double>(count, true, [&] {
            return readStrictReal(least, most, fewest_decimals, most_decimals, variable);
        });
    }
    TESTLIB_SYNONYM(readTokens, readWords)
    TESTLIB_SYNONYM(readLines, readStrings)
    TESTLIB_SYNONYM(readIntegers, readInts)
    TESTLIB_SYNONYM(readDoubles, readReals)
    TESTLIB_SYNONYM(readStrictDoubles, readStrictReals)

private:
    int take() {
        int c = EOF;
        if (!unread_.empty()) {
            c = static_cast<unsigned char>(unread_.back());
            unread_.pop_back();
        } else if (file_) {
            c = getc_unlocked(file_);
        }
        line_ += c == LF;
        return c;
    }
    void put_back(int c) {
        line_ -= c == LF;
        if (c != EOF) unread_.push_back(char(c));
    }
    int peek() {
        const int c = take();
        put_back(c);
        return c;
    }
    // Moves past `text`, if all of it is there.
    bool skip(const char* text) {
        if (*text == '\0') return true;
        if (peek() != static_cast<unsigned char>(*text)) return false;
        const int first = take();
        if (skip(text + 1)) return true;
        put_back(first);
        return false;
    }

    [[noreturn]] void refuse(const std::string& expected) {
        const int c = peek();
        quit(_pe, "Expected " + expected + ", found " +
                      (c == EOF    ? "the end of the file"
                       : isEoln(c) ? "the end of the line"
                                   : format("'%c'", c)));
    }
    static void expect_end_of_output();

    template <typename Number>
    Number within(Number number, Number least, Number most, Name variable) {
        if (least <= number && number <= most) return number;
        quit(_wa, (variable.empty() ? "" : variable + " = ") + vtos(number) + " is not in [" +
                      vtos(least) + ", " + vtos(most) + "]");
    }
    void expect_form(const std::string& text, const pattern& form, Name variable) {
        if (form.matches(text)) return;
        quit(_wa, (variable.empty() ? "\"" : variable + " = \"") + compress(text) +
                      "\" does not match " + form.src());
    }
    static const pattern& parsed(const std::string& form) {
        static pattern last(form);
        if (last.src() != form) last = pattern(form);
        return last;
    }

    template <typename Item, typename Read>
    std::vector<Item> several(int count, bool spaced, Read read) {
        testlib_detail::require(0 <= count && count <= 100000000, "Cannot read so many items");
        std::vector<Item> items;
        for (int i = 0; i < count; ++i) {
            if (i > 0 && strict && spaced) readSpace();
            items.push_back(read());
        }
        return items;
    }

    std::FILE* file_ = nullptr;
    std::vector<char> unread_;  // the next is last
    int line_ = 1;
};

static InStream inf, ouf, ans;

inline void InStream::readEof() {
    if (!eof()) refuse("the end of the file");
    if (testlib_detail::state().role == testlib_detail::Role::validator && this == &inf)
        disableFinalizeGuard();
}

inline void InStream::expect_end_of_output() {
    if (!ouf.seekEof()) testlib_detail::end_with(_pe, "Extra information in the output");
}

namespace testlib_detail {

// Digits with no needless zero in front.
inline bool is_natural(const std::string& token, std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
        if (token[i] < '0' || token[i] > '9') return false;
    }
    return first < last && (token[first] != '0' || first + 1 == last);
}

inline void expect_token(bool is_right, InStream& stream, const char* what,
                         const std::string& token) {
    if (!is_right) stream.quitf(_pe, "Expected %s, found \"%s\"", what, compress(token).c_str());
}

}  // namespace testlib_detail

inline long long stringToLongLong(InStream& stream, const std::string& token) {
    errno = 0;
    const long long number = std::strtoll(token.c_str(), nullptr, 10);
    const bool is_right = errno == 0 && testlib_detail::is_natural(token, number < 0, token.size());
    testlib_detail::expect_token(is_right, stream, "an integer", token);
    return number;
}

inline unsigned long long stringToUnsignedLongLong(InStream& stream, const std::string& token) {
    errno = 0;
    const unsigned long long number = std::strtoull(token.c_str(), nullptr, 10);
    const bool is_right = errno == 0 && testlib_detail::is_natural(token, 0, token.size());
    testlib_detail::expect_token(is_right, stream, "an unsigned integer", token);
    return number;
}

inline double stringToDouble(InStream& stream, const std::string& token) {
    char* end = nullptr;
    const double number = std::strtod(token.c_str(), &end);
    // As for scanf, an exponent may lack its digits.
    const std::string rest = lowerCase(end);
    const bool lacks_exponent = (rest == "e" || rest == "e+" || rest == "e-") &&
                                token.find_first_of("eE") == token.size() - rest.size();
    testlib_detail::expect_token(std::strspn(token.c_str(), "0123456789.eE+-") == token.size() &&
                                     end != token.c_str() && (rest.empty() || lacks_exponent),
                                 stream, "a number", token);
    return number;
}

inline double stringToStrictDouble(InStream& stream, const std::string& token, int fewest,
                                   int most) {
    testlib_detail::require(0 <= fewest && fewest <= most, "Impossible numbers of decimals");
    const double number = std::strtod(token.c_str(), nullptr);
    const std::size_t point = std::min(token.find('.'), token.size());
    const int decimals = point == token.size() ? 0 : int(token.size() - point - 1);
    testlib_detail::expect_token(
        testlib_detail::is_natural(token, number < 0, point) && token.back() != '.' &&
            token.find_first_not_of("0123456789", point + 1) == token.npos &&
            token.size() <= 1000 && std::fabs(number) <= 1e300 && fewest <= decimals &&
            decimals <= most,
        stream, format("a number with %d to %d decimals", fewest, most).c_str(), token);
    return number;
}

[[noreturn]] inline void quit(TResult result, const std::string& message) {
    ouf.mode = _output;  // a validator or a generator has not said so
    ouf.quit(testlib_detail::state().role == testlib_detail::Role::validator ? _fail : result,
             message);
}

[[noreturn]] inline void quitf(TResult result, const char* layout, ...) {
    TESTLIB_FORMATTED(message, layout);
    quit(result, message);
}

inline void quitif(bool condition, TResult result, const char* layout, ...) {
    if (!condition) return;
    TESTLIB_FORMATTED(message, layout);
    quit(result, message);
}

[[noreturn]] inline void quitp(double points, const std::string& message = "") {
    testlib_detail::require(-1e-8 <= points && points <= 1e6 + 1e-8, "Impossible points");
    std::string number = format("%.10f", std::min(std::max(0.0, points), 1e6));
    number.erase(number.find_last_not_of('0') + 1);
    if (number.back() == '.') number.pop_back();
    quit(_points, number + " " + message);
}

template <typename Number>
[[noreturn]] void quitp(Number points, const char* layout, ...) {
    TESTLIB_FORMATTED(message, layout);
    quitp(double(points), message);
}

[[noreturn]] inline void quitpi(const std::string& information, const std::string& message = "") {
    quit(_points, "points_info=" + information + " " + message);
}

template <typename T>
[[noreturn]] void expectedButFound(TResult result, T expected, T found, const char* layout = "",
                                   ...) {
    TESTLIB_FORMATTED(place, layout);
    quit(result, (place.empty() ? "" : place + ": ") + "expected " + compress(vtos(expected)) +
                     ", found " + compress(vtos(found)));
}
