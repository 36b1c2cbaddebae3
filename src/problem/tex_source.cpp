#include "problem/tex_source.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "base/text.hpp"

namespace olymp {
namespace {

bool is_tex_letter(char sign) {
    return ('a' <= sign && sign <= 'z') || ('A' <= sign && sign <= 'Z');
}

class MacroExpander {
public:
    std::string expanded(std::string_view source) && {
        expand(source, 0);
        return std::move(written_);
    }

private:
    struct Macro {
        std::string body;
        std::size_t parameters = 0;
    };

    void expand(std::string_view source, int depth) {
        TexCursor cursor(source);
        while (!cursor.at_end()) {
            if (cursor.skip("%")) {
                cursor.take_verbatim("\n");
                cursor.skip_spaces();
                if (cursor.rest().starts_with('\n')) written_ += '\n';  // still a paragraph's end
            } else if (cursor.skip("\\")) {
                command(cursor, depth);
            } else {
                written_ += cursor.take(1);
            }
        }
    }

    void command(TexCursor& cursor, int depth) {
        const std::string_view start = cursor.rest();
        const std::string name(cursor.take_name());
        if (contains(" def newcommand renewcommand providecommand ", " " + name + " "))
            return define(cursor);
        if (const auto macro = macros_.find(name); macro != macros_.end())
            return call(macro->second, cursor, depth);
        if (name == "verb") {
            cursor.take_verbatim(cursor.take_character());
        } else if (name == "url" || name == "href") {
            cursor.take_argument();
        } else if (name == "begin") {
            const std::string environment(cursor.take_argument());
            if (is_verbatim_environment(environment))
                cursor.take_verbatim("\\end{" + environment + "}");
        }
        written_.append("\\").append(start.substr(0, start.size() - cursor.rest().size()));
    }

    void define(TexCursor& cursor) {
        cursor.skip("*");
        const bool is_braced = cursor.skip("{");
        cursor.skip("\\");
        const std::string name(cursor.take_name());
        if (is_braced) cursor.skip("}");
        Macro macro;
        const double count = parse_number(cursor.take_option()).value_or(0);
        macro.parameters = static_cast<std::size_t>(std::clamp(count, 0.0, 9.0));
        if (!cursor.take_option().empty() && macro.parameters > 0) --macro.parameters;
        for (; macro.parameters < 9 && cursor.skip("#"); cursor.take_character())
            ++macro.parameters;
        macro.body = cursor.take_argument();
        macros_[name] = std::move(macro);
    }

    void call(const Macro& macro, TexCursor& cursor, int depth) {
        std::vector<std::string_view> arguments(macro.parameters);
        for (std::string_view& argument : arguments) argument = cursor.take_argument();
        std::string body;
        for (TexCursor pattern(macro.body); !pattern.at_end() && body.size() < room_;) {
            if (!pattern.skip("#")) {
                body += pattern.take(1);
            } else if (const auto digit =
                           std::string_view("123456789").find(pattern.take_character());
                       digit < arguments.size()) {
                body += arguments[digit];
            }
        }
        const std::size_t cost = std::max(body.size(), macro.body.size()) + 1;
        const bool fits = depth < 10 && cost < room_;
        room_ -= std::min(cost, room_);
        if (fits) expand(body, depth + 1);
    }

    std::map<std::string, Macro> macros_;
    std::string written_;
    std::size_t room_ = mib;
};

}  // namespace

std::string_view TexCursor::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
}

bool TexCursor::skip(std::string_view expected) {
    if (!rest_.starts_with(expected)) return false;
    take(expected.size());
    return true;
}

void TexCursor::skip_spaces() {
    take(rest_.find_first_not_of(" \t"));
}

std::string_view TexCursor::take_until(std::string_view end) {
    return take_balanced("", end);
}

std::string_view TexCursor::take_verbatim(std::string_view end) {
    const std::string_view taken = take(rest_.find(end));
    take(end.size());
    return taken;
}

std::string_view TexCursor::take_name() {
    const auto length = std::ranges::find_if_not(rest_, is_tex_letter) - rest_.begin();
    return length > 0 ? take(length) : take_character();
}

std::string_view TexCursor::take_character() {
    std::size_t length = 1;
    while (length < rest_.size() && (rest_[length] & 0xC0) == 0x80) ++length;
    return take(length);
}

std::string_view TexCursor::take_argument() {
    const std::size_t start = rest_.substr(0, 80).find_first_not_of(" \t\n");
    if (start == std::string_view::npos || rest_[start] != '{') return {};
    take(start + 1);
    return take_balanced("{", "}");
}

std::string_view TexCursor::take_option() {
    return skip("[") ? take_until("]") : std::string_view();
}

std::string_view TexCursor::take_environment(std::string_view name) {
    const std::string braced = "{" + std::string(name.substr(0, 80)) + "}";
    return take_balanced("\\begin" + braced, "\\end" + braced);
}

std::string_view TexCursor::take_balanced(std::string_view opening, std::string_view closing) {
    std::size_t length = 0;
    for (int depth = 0; length < rest_.size(); length += rest_[length] == '\\' ? 2 : 1) {
        const std::string_view here = rest_.substr(length);
        if (!opening.empty() && here.starts_with(opening)) ++depth;
        if (here.starts_with(closing) && depth-- == 0) break;
    }
    const std::string_view taken = take(length);
    take(closing.size());
    return taken;
}

bool is_verbatim_environment(std::string_view name) {
    return name == "verbatim" || name == "Verbatim" || name == "lstlisting" || name == "minted";
}

std::string expanded_tex(std::string_view source) {
    return MacroExpander().expanded(source);
}

}  // namespace olymp
