#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>

namespace olymp::cli {
namespace {

bool is_terminal(int fd) {
    const char* kind = std::getenv("TERM");
    return ::isatty(fd) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool uses_colour() {
    const char* refusal = std::getenv("NO_COLOR");
    static const bool uses = is_terminal(STDOUT_FILENO) && (refusal == nullptr || refusal[0] == 0);
    return uses;
}

// 0 if standard output is not a terminal.
std::size_t terminal_columns() {
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

constexpr std::string_view erase_line = "\r\x1B[K";

}  // namespace

Style style_of(Verdict verdict) {
    if (verdict == Verdict::ac) return Style::good;
    return verdict == Verdict::je || verdict == Verdict::pc ? Style::warning : Style::bad;
}

std::string styled(std::string_view words, Style style) {
    constexpr std::array<std::string_view, 6> codes{"", "1", "2", "1;32", "1;31", "1;33"};
    if (style == Style::plain || !uses_colour()) return std::string(words);
    return fmt::format("\x1B[{}m{}\x1B[0m", codes[static_cast<std::size_t>(style)], words);
}

std::size_t screen_width() {
    constexpr std::size_t readable = 100;
    return terminal_columns() >= 40 ? std::min(terminal_columns(), readable) : readable;
}

std::size_t width_of(std::string_view words) {
    const std::size_t code = words.find('\x1B');
    const std::size_t code_end = words.find('m', code);
    return character_count(words.substr(0, code)) +
           (code_end == std::string_view::npos ? 0 : width_of(words.substr(code_end + 1)));
}

std::vector<std::string> wrapped(const std::string& words, std::size_t width) {
    std::vector<std::string> lines;
    for (const std::string& word : split(words)) {
        if (lines.empty() || width_of(lines.back()) + 1 + width_of(word) > width) {
            lines.push_back(word);
        } else {
            lines.back() += " " + word;
        }
    }
    return lines;
}

std::string padded(std::string words, std::size_t width) {
    return words.append(width - std::min(width, width_of(words)), ' ');
}

std::string indented(std::string_view lines, std::string_view prefix) {
    if (lines.ends_with('\n')) lines.remove_suffix(1);
    return fmt::format("{}{}\n", prefix,
                       replaced(std::string(lines), "\n", fmt::format("\n{}", prefix)));
}

std::string printable(std::string_view words) {
    std::string shown = replaced(std::string(words), "\r\n", "\n");
    std::ranges::replace_if(
        shown,
        [](unsigned char byte) {
            return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F;
        },
        '?');
    return shown;
}

std::string excerpt(std::string_view lines, std::size_t most_lines) {
    constexpr std::size_t longest_line = 200;
    std::string shown;
    for (; !lines.empty() && most_lines > 0; --most_lines) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
        shown.append(line.substr(0, longest_line))
            .append(line.size() > longest_line ? "…\n" : "\n");
    }
    return printable(lines.empty() ? shown : shown + "…\n");
}

void Table::add_heading(std::vector<std::string> row) {
    for (std::string& cell : row) cell = styled(cell, Style::dim);
    add(std::move(row));
}

std::vector<std::size_t> Table::column_widths() const {
    std::vector<std::size_t> widths(alignment_.size());
    std::vector<std::size_t> least(alignment_.size());
    for (const auto& row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths.at(i) = std::max(widths.at(i), width_of(row[i]));
            for (const std::string& word :
                 alignment_[i] == 'l' ? split(row[i]) : std::vector{row[i]})
                least[i] = std::max(least[i], width_of(word));
        }
    }
    std::size_t total = 0;
    for (const std::size_t width : widths) total += width > 0 ? width + 2 : 0;
    for (const std::size_t room = terminal_columns(); room > 0 && total > room; --total) {
        std::size_t roomiest = 0;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            if (widths[i] - least[i] > widths[roomiest] - least[roomiest]) roomiest = i;
        }
        if (widths[roomiest] > least[roomiest]) --widths[roomiest];
    }
    return widths;
}

std::string Table::str() const {
    const std::vector<std::size_t> widths = column_widths();
    std::string page;
    for (const auto& row : rows_) {
        std::vector<std::string> lines(1);
        for (std::size_t i = 0, start = 0;
             i<row.size(); start += widths[i]> 0 ? widths[i] + 2 : 0, ++i) {
            const auto parts =
                width_of(row[i]) <= widths[i] ? std::vector{row[i]} : wrapped(row[i], widths[i]);
            lines.resize(std::max(lines.size(), parts.size()));
            for (std::size_t line = 0; line < parts.size(); ++line) {
                if (width_of(parts[line]) == 0) continue;
                lines[line] =
                    padded(lines[line],
                           start + (alignment_[i] == 'r' ? widths[i] - width_of(parts[line]) : 0)) +
                    parts[line];
            }
        }
        page += fmt::format("{}\n", fmt::join(lines, "\n"));
    }
    return page;
}

Console::~Console() {
    clear_status();
}

bool Console::has_status() {
    return is_terminal(STDERR_FILENO);
}

void Console::clear_status() {
    if (!std::exchange(status_shown_, false)) return;
    std::string erasure(erase_line);
    for (std::size_t line = 0; line < preview_.size(); ++line)
        erasure += fmt::format("\033[A{}", erase_line);
    std::fputs(erasure.c_str(), stderr);
}

void Console::draw_status() {
    status_shown_ = true;
    // With wrapping off, so that each line takes one row.
    if (!preview_.empty()) fmt::print(stderr, "\033[?7l{}\033[?7h\n", fmt::join(preview_, "\n"));
    fmt::print(stderr, "{}{}", erase_line, status_);
}

void Console::set_preview(const std::string& lines) {
    const std::lock_guard lock(mutex_);
    clear_status();
    preview_ = split(lines, "\n");
    if (!preview_.empty()) draw_status();
}

void Console::print(std::string_view result) {
    const std::lock_guard lock(mutex_);
    clear_status();
    write_all(STDOUT_FILENO, result);
}

void Console::note(std::string_view line) {
    const std::lock_guard lock(mutex_);
    clear_status();
    fmt::print(stderr, "{}\n", printable(line));
}

Listener Console::progress() {
    if (!has_status()) return ignore_events;
    return [this](const Event& event) {
        const auto* progress = std::get_if<Progress>(&event);
        if (progress == nullptr) return;
        const std::lock_guard lock(mutex_);
        const auto now = std::chrono::steady_clock::now();
        if (status_shown_ && progress->activity.en == last_activity_.en &&
            now - last_status_ < std::chrono::milliseconds(50))
            return;
        last_status_ = now;
        last_activity_ = progress->activity;
        const std::string count = progress->total > 0
                                      ? fmt::format(" {}/{}", progress->done + 1, progress->total)
                                  : progress->done > 0 ? fmt::format(" {}", progress->done)
                                                       : "";
        clear_status();
        status_ = fmt::format("{}…{}", printable(tr(progress->activity)), count);
        draw_status();
    };
}

}  // namespace olymp::cli
