#include "base/yaml_tree.hpp"

#include <yaml.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

constexpr int deepest_nesting = 100;
constexpr Bytes most_repeated = mib;
constexpr Bytes node_weight = 16;  // so that repeating empty values is not free

std::string yaml_string(const yaml_char_t* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

// Builds the tree from the parser's events, and stops at the first one that passes a bound.
class TreeBuilder {
public:
    TreeBuilder(YamlTree& tree, const std::string& bytes) : tree_(tree), bytes_(bytes) {
        ::yaml_parser_initialize(&parser_);
        ::yaml_parser_set_input_string(
            &parser_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    }
    TreeBuilder(const TreeBuilder&) = delete;
    ~TreeBuilder() {
        ::yaml_event_delete(&event_);
        ::yaml_parser_delete(&parser_);
    }

    void read_stream() {
        while (advance() != YAML_STREAM_END_EVENT) {
            if (event_.type != YAML_DOCUMENT_START_EVENT) continue;
            const std::size_t start = line();
            advance();
            const YamlNode* root = read_value(1).node;
            if (root->is_null()) continue;
            if (tree_.root != nullptr)
                refuse(start, text("a second document begins; remove the ---",
                                   "здесь начинается второй документ; удалите ---"));
            tree_.root = root;
        }
    }

private:
    // A node, and what it would come to with its aliases written out.
    struct Value {
        const YamlNode* node = nullptr;
        Bytes weight = node_weight;
        int height = 1;
    };

    std::size_t line() const { return event_.start_mark.line + 1; }

    [[noreturn]] void refuse(std::size_t at, const Text& reason) const {
        throw UserError(tree_.located(at, reason));
    }

    yaml_event_type_t advance() {
        ::yaml_event_delete(&event_);
        if (::yaml_parser_parse(&parser_, &event_) != 0) return event_.type;
        if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
        if (parser_.error == YAML_READER_ERROR)
            throw UserError(text("{0} is not UTF-8 text; save it as UTF-8",
                                 "{0} записан не в UTF-8; сохраните его в UTF-8", tree_.file));
        const std::string problem = parser_.problem;
        const bool has_odd_spaces = contains(bytes_, "\t") || contains(bytes_, "\u00A0");
        refuse(
            parser_.problem_mark.line + 1,
            has_odd_spaces
                ? text("{0}; YAML takes plain spaces, not tabs or no-break ones",
                       "ошибка в записи YAML ({0}); замените табуляции и неразрывные пробелы "
                       "обычными",
                       problem)
                : text("{0}; check the indents, quotes and brackets",
                       "ошибка в записи YAML ({0}); проверьте отступы, кавычки и скобки", problem));
    }

    void expect_shallow(int depth) const {
        if (depth > deepest_nesting)
            refuse(line(), text("nested more than {0} deep", "глубина вложенности больше {0}",
                                deepest_nesting));
    }

    Value read_alias(int depth) {
        const std::string name = yaml_string(event_.data.alias.anchor);
        const auto found = anchors_.find(name);
        if (found == anchors_.end())
            refuse(line(), text("*{0} needs a whole value marked &{0} before it",
                                "перед *{0} должно целиком стоять значение с меткой &{0}", name));
        expect_shallow(depth + found->second.height - 1);
        repeated_ += found->second.weight;
        if (repeated_ > most_repeated)
            refuse(line(), text("aliases repeat more than {0}", "ссылки повторяют больше {0}",
                                describe_size(most_repeated)));
        return found->second;
    }

    // Reads the value that starts at the current event.
    Value read_value(int depth) {
        if (event_.type == YAML_ALIAS_EVENT) return read_alias(depth);
        expect_shallow(depth);
        YamlNode& node = tree_.nodes.emplace_back();
        node.line = line();
        const std::string anchor = yaml_string(
            event_.type == YAML_SCALAR_EVENT           ? event_.data.scalar.anchor
            : event_.type == YAML_SEQUENCE_START_EVENT ? event_.data.sequence_start.anchor
                                                       : event_.data.mapping_start.anchor);
        const Value value =
            event_.type == YAML_SCALAR_EVENT ? read_scalar(node) : read_collection(node, depth);
        if (!anchor.empty()) anchors_[anchor] = value;
        return value;
    }

    Value read_scalar(YamlNode& node) const {
        const auto& scalar = event_.data.scalar;
        if (scalar.style != YAML_PLAIN_SCALAR_STYLE) node.kind = YamlNode::Kind::quoted;
        node.text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
        return {&node, node_weight + scalar.length};
    }

    Value read_collection(YamlNode& node, int depth) {
        const bool is_map = event_.type == YAML_MAPPING_START_EVENT;
        node.kind = is_map ? YamlNode::Kind::map : YamlNode::Kind::list;
        Value whole{&node};
        while (advance() != (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
            const Value part = read_value(depth + 1);
            node.items.push_back(part.node);
            whole.weight += part.weight;
            whole.height = std::max(whole.height, part.height + 1);
        }
        if (is_map) pair_up(node, std::exchange(node.items, {}));
        return whole;
    }

    void pair_up(YamlNode& map, const std::vector<const YamlNode*>& keys_and_values) {
        std::map<std::string_view, std::size_t> lines;
        const YamlNode* merged = nullptr;
        for (std::size_t i = 0; i + 1 < keys_and_values.size(); i += 2) {
            const YamlNode* key = keys_and_values[i];
            if (!key->is_scalar())
                refuse(key->line,
                       text("a key must be a single value", "ключ должен быть одним значением"));
            if (const auto [first, is_new] = lines.try_emplace(key->text, key->line); !is_new) {
                refuse(key->line,
                       text("{0}: this key is already given on line {1}",
                            "{0}: этот ключ уже задан в строке {1}", key->text, first->second));
            }
            if (key->kind == YamlNode::Kind::plain && key->text == "<<") {
                merged = keys_and_values[i + 1];
            } else {
                map.pairs.emplace_back(key, keys_and_values[i + 1]);
            }
        }
        if (merged != nullptr) merge(map, *merged);
    }

    // A map's own keys win, and then those of the earlier sources.
    void merge(YamlNode& map, const YamlNode& sources) const {
        std::set<std::string_view> keys;
        for (const auto& [key, value] : map.pairs) keys.insert(key->text);
        for (const YamlNode* source :
             sources.kind == YamlNode::Kind::list ? sources.items : std::vector{&sources}) {
            if (source->kind != YamlNode::Kind::map)
                refuse(source->line, text("<<: expected keys with values, or a list of such",
                                          "<<: ожидались ключи со значениями или их список"));
            for (const auto& pair : source->pairs) {
                if (keys.insert(pair.first->text).second) map.pairs.push_back(pair);
            }
        }
    }

    YamlTree& tree_;
    const std::string& bytes_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::map<std::string, Value> anchors_;
    Bytes repeated_ = 0;
};

// The parser spends quadratic time on these directives before it gives any event.
bool declares_tags(std::string bytes) {
    std::erase(bytes, '\0');  // it reads UTF-16 too
    return contains(bytes, "%TAG ") || contains(bytes, "%TAG\t");
}

}  // namespace

YamlTree::YamlTree(std::string name, const std::string& bytes) : file(std::move(name)) {
    if (declares_tags(bytes))
        throw UserError(located(0, text("%TAG directives are not supported; remove them",
                                        "директивы %TAG не поддерживаются; удалите их")));
    TreeBuilder(*this, bytes).read_stream();
}

Text YamlTree::located(std::size_t line, const Text& remark) const {
    const Text place =
        line == 0 ? verbatim(file) : text("{0}, line {1}", "{0}, строка {1}", file, line);
    return {place.en + ": " + remark.en, place.ru + ": " + remark.ru};
}

}  // namespace olymp
