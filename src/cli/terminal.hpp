// Results go to standard output, all else to standard error. Colour and the progress line appear
// only on a terminal.
#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "judge/report.hpp"

namespace olymp::cli {

enum class Style { plain, bold, dim, good, bad, warning };

Style style_of(Verdict verdict);

// For standard output.
std::string styled(std::string_view words, Style style);
std::size_t screen_width();

// Columns that the text takes, colour codes aside.
std::size_t width_of(std::string_view words);
// Breaks at spaces; a longer word gets a line of its own.
std::vector<std::string> wrapped(const std::string& words, std::size_t width);
std::string padded(std::string words, std::size_t width);
std::string indented(std::string_view lines, std::string_view prefix = "    ");

// Disarms the control characters in what a program or a package wrote.
std::string printable(std::string_view words);

// The first lines of a long text, made printable.
std::string excerpt(std::string_view lines, std::size_t most_lines);

class Table {
public:
    // One letter a column: `l` aligns it left, `r` right.
    explicit Table(std::string alignment) : alignment_(std::move(alignment)) {}
    void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
    void add_heading(std::vector<std::string> row);
    // On a terminal, wraps the widest text columns until the table fits.
    std::string str() const;

private:
    std::vector<std::size_t> column_widths() const;

    std::string alignment_;
    std::vector<std::vector<std::string>> rows_;
};

// Owns the status, which overprints itself: one line, and perhaps a preview above it.
class Console {
public:
    explicit Console(Locale locale) : locale_(locale) {}
    ~Console();

    Locale locale() const { return locale_; }
    std::string tr(const Text& message) const { return localized(message, locale_); }
    std::string tr(std::string_view en, std::string_view ru) const {
        return std::string(locale_ == Locale::ru ? ru : en);
    }

    void print(std::string_view result);
    void note(std::string_view line);
    // Shows Progress events, and ignores the others.
    Listener progress();
    void set_preview(const std::string& lines);
    static bool has_status();

private:
    void clear_status();
    void draw_status();

    Locale locale_;
    std::mutex mutex_;
    bool status_shown_ = false;
    std::vector<std::string> preview_;
    std::string status_;
    Text last_activity_;
    std::chrono::steady_clock::time_point last_status_;
};

}  // namespace olymp::cli
