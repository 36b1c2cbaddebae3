#include "problem/formats/ejudge_config.hpp"

#include <algorithm>
#include <charconv>

#include "base/encoding.hpp"
#include "base/error.hpp"

namespace olymp::ejudge {
namespace {

constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz0123456789_";

// Takes what follows a backslash off `rest`, as C would.
char take_escape(std::string_view& rest) {
    if (rest.empty()) return '\\';
    const bool is_hex = rest[0] == 'x' || rest[0] == 'X';
    const std::string_view digits = is_hex ? rest.substr(1, 2) : rest.substr(0, 3);
    unsigned code = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), code, is_hex ? 16 : 8);
    if (error == std::errc()) {
        rest.remove_prefix(end - rest.begin());
        return static_cast<char>(code);
    }
    const char letter = rest[0];
    rest.remove_prefix(1);
    const std::size_t control = std::string_view("abfnrtv").find(letter);
    return control == std::string_view::npos ? letter : "\a\b\f\n\r\t\v"[control];
}

Setting setting_from(std::string_view rest) {
    Setting setting;
    char quote = 0;
    std::size_t length = 0;  // without the blanks before a comment
    while (!rest.empty() && (quote != 0 || (rest[0] != '#' && rest[0] != ';'))) {
        const char letter = rest[0];
        rest.remove_prefix(1);
        if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            setting.value += letter == '\\' && quote != '\'' ? take_escape(rest) : letter;
        }
        if (quote != 0 || (letter != ' ' && letter != '\t')) length = setting.value.size();
    }
    setting.value.resize(length);
    if (quote != 0)
        setting.fault = text("a quote is not closed; close it", "не закрыта кавычка; закройте её");
    return setting;
}

class ConfigParser {
public:
    ConfigParser(const fs::path& file, const Includer& include) : file_(file), include_(include) {}

    std::vector<Section> parse(std::string_view bytes) && {
        charset_ = ascii_lower(bytes.substr(0, std::min(bytes.find('\n'), std::size_t{100})));
        read_lines(bytes);
        return std::move(sections_);
    }

private:
    void read_lines(std::string_view rest) {
        size_ += rest.size();
        if (size_ > longest_config || ++files_ > 64)
            refuse_at(file_, 0,
                      text("it is too long, or includes too many files; leave only one contest's "
                           "settings in it",
                           "файл слишком велик или включает слишком много файлов; оставьте в нём "
                           "настройки одного турнира"));
        if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
        const char line_end = contains(rest, "\n") ? '\n' : '\r';
        for (std::size_t number = 1; !rest.empty(); ++number) {
            const std::string_view line = rest.substr(0, rest.find(line_end));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            read_line(trimmed(line), number);
        }
    }

    void read_line(std::string_view line, std::size_t number) {
        if (line.empty() || contains("#;%\x1A", line.substr(0, 1))) return;
        if (line[0] == '@') return obey(trimmed(line.substr(1)));
        if (line[0] == '[' && contains(line, "]")) {
            sections_.push_back({ascii_lower(trimmed(line.substr(1, line.find(']') - 1)))});
            return;
        }
        std::string key = ascii_lower(line);
        key.resize(std::min(key.size(), key.find_first_not_of(name_letters)));
        const std::string_view rest = trimmed(line.substr(key.size()));
        if (key.empty() || !contains("=#;", rest.substr(0, 1)))
            refuse_at(file_, number,
                      text("expected [section] or key = value; mend or remove the line",
                           "ожидается [раздел] или ключ = значение; исправьте или удалите строку"));
        Setting setting =
            rest.starts_with('=') ? setting_from(trimmed(rest.substr(1))) : Setting{"1"};
        setting.value = in_utf8(setting.value, charset_);
        setting.line = number;
        if (open_conditions_ > 0)
            setting.fault = text("it depends on an @if; keep only the branch that applies",
                                 "значение зависит от @if; оставьте только нужную ветку");
        sections_.back().settings[key].push_back(std::move(setting));
    }

    void obey(std::string_view directive) {
        const std::string word = ascii_lower(directive);
        if (word.starts_with("if")) ++open_conditions_;
        if (word.starts_with("endif") && open_conditions_ > 0) --open_conditions_;
        if (word.starts_with("include"))
            read_lines(include_(std::string(trimmed(directive.substr(sizeof "include" - 1)))));
    }

    const fs::path& file_;
    const Includer& include_;
    std::string charset_;
    std::vector<Section> sections_{{"global"}};
    Bytes size_ = 0;
    int files_ = 0;
    int open_conditions_ = 0;
};

}  // namespace

std::vector<Section> parse_config(std::string_view bytes, const fs::path& file,
                                  const Includer& include) {
    return ConfigParser(file, include).parse(bytes);
}

void refuse_at(const fs::path& file, std::size_t line, const Text& reason) {
    if (line == 0) throw UserError(text("{0}: {1}", "{0}: {1}", file.string(), reason));
    throw UserError(
        text("{0}, line {1}: {2}", "{0}, строка {1}: {2}", file.string(), line, reason));
}

}  // namespace olymp::ejudge
