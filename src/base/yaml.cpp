#include "base/yaml.hpp"

#include <yaml.h>

#include <algorithm>

#include <span>

#include "base/error.hpp"

namespace olymp {

namespace {

std::string_view scalar_of(const yaml_node_t& node) {
    if (node.type != YAML_SCALAR_NODE) return {};
    return {reinterpret_cast<const char*>(node.data.scalar.value), node.data.scalar.length};
}

std::span<const yaml_node_pair_t> pairs_of(const yaml_node_t& map) {
    return {map.data.mapping.pairs.start, map.data.mapping.pairs.top};
}

}  // namespace

struct Yaml::Document {
    std::string file;
    yaml_document_t tree{};

    ~Document() { ::yaml_document_delete(&tree); }
};

Yaml Yaml::load(const fs::path& file) {
    const auto document = std::make_shared<Document>();
    document->file = file;
    if (std::error_code error; !fs::exists(file, error) && !error) return {document, nullptr, ""};
    const std::string bytes = read_file(file, mib);
    // The parser takes time quadratic in the nesting of brackets.
    constexpr int deepest = 1000;
    int depth = 0;
    for (const char byte : bytes) {
        depth = std::max(0, depth + (byte == '[' || byte == '{'   ? 1
                                     : byte == ']' || byte == '}' ? -1
                                                                  : 0));
        if (depth > deepest)
            throw UserError("{} is nested more than {} deep", file.string(), deepest);
    }
    yaml_parser_t parser;
    ::yaml_parser_initialize(&parser);
    const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser,
                                                                         ::yaml_parser_delete);
    ::yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(bytes.data()),
                                   bytes.size());
    if (::yaml_parser_load(&parser, &document->tree) == 0) {
        if (parser.error == YAML_READER_ERROR)
            throw UserError("{} is not UTF-8 text; save it as UTF-8", file.string());
        throw UserError("{}, line {}: {}{}", file.string(), parser.problem_mark.line + 1,
                        parser.problem,
                        contains(bytes, "\t") || contains(bytes, "\u00A0")
                            ? "; YAML takes plain spaces, not tabs or no-break ones"
                            : "");
    }
    return {document, ::yaml_document_get_root_node(&document->tree), ""};
}

Yaml Yaml::child(int index, std::string key) const {
    return {document_, ::yaml_document_get_node(&document_->tree, index), std::move(key)};
}

Yaml::operator bool() const {
    if (node_ == nullptr) return false;
    if (node_->type != YAML_SCALAR_NODE || node_->data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return true;
    const std::string_view value = scalar_of(*node_);
    return !value.empty() && value != "~" && value != "null";
}

bool Yaml::is_map() const {
    return node_ != nullptr && node_->type == YAML_MAPPING_NODE;
}

Yaml Yaml::operator[](const std::string& key) const {
    if (!*this) return {document_, nullptr, key};
    if (!is_map()) refuse("expected keys with values");
    for (const yaml_node_pair_t& pair : pairs_of(*node_)) {
        if (scalar_of(*::yaml_document_get_node(&document_->tree, pair.key)) == key)
            return child(pair.value, key);
    }
    return {document_, nullptr, key};
}

std::string Yaml::string(const std::string& absent) const {
    if (!*this) return absent;
    if (node_->type != YAML_SCALAR_NODE) refuse("expected a single value");
    return std::string(scalar_of(*node_));
}

std::optional<double> Yaml::number(double low, double high) const {
    if (!*this) return std::nullopt;
    const std::optional<double> value = parse_number(string());
    if (!value || *value < low || *value > high) {
        refuse(fmt::format("expected a number from {} to {}, found \"{}\"", low, high, string()));
    }
    return value;
}

bool Yaml::flag(bool absent) const {
    if (!*this) return absent;
    const std::string word = ascii_lower(string());
    if (word != "true" && word != "false" && word != "yes" && word != "no")
        refuse("expected true or false");
    return word == "true" || word == "yes";
}

Text Yaml::text() const {
    if (!is_map()) return verbatim(string());
    Text both{(*this)["en"].string(), (*this)["ru"].string()};
    if (both.en.empty() && both.ru.empty() && !pairs_of(*node_).empty())
        both.en = entries()[0].second.string();
    return both;
}

std::vector<Yaml> Yaml::items() const {
    if (!*this) return {};
    if (node_->type != YAML_SEQUENCE_NODE) return {*this};
    std::vector<Yaml> all;
    const auto& list = node_->data.sequence.items;
    for (const int index : std::span(list.start, list.top)) all.push_back(child(index, key_));
    return all;
}

std::vector<std::string> Yaml::strings() const {
    std::vector<std::string> all;
    for (const Yaml& item : items()) all.push_back(item.string());
    return all;
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
    std::vector<std::pair<std::string, Yaml>> all;
    if (!*this) return all;
    if (!is_map()) refuse("expected keys with values");
    for (const yaml_node_pair_t& pair : pairs_of(*node_)) {
        const std::string key = child(pair.key, key_).string();
        all.emplace_back(key, child(pair.value, key));
    }
    return all;
}

std::optional<std::size_t> Yaml::choice(const std::vector<std::string>& words) const {
    if (!*this) return std::nullopt;
    const auto found = std::ranges::find(words, string());
    if (found == words.end()) {
        refuse(fmt::format("expected one of {}, found \"{}\"", fmt::join(words, ", "), string()));
    }
    return found - words.begin();
}

std::vector<std::string> Yaml::unknown_keys(const std::vector<std::string>& keys) const {
    std::vector<std::string> remarks;
    for (const auto& [key, value] : entries()) {
        if (std::ranges::count(keys, key) > 0) continue;
        if (const std::string meant = closest(key, keys); !meant.empty())
            value.refuse("unknown key; did you mean " + meant + "?");
        remarks.push_back(value.located("unknown key"));
    }
    return remarks;
}

void Yaml::allow_only(const std::vector<std::string>& keys) const {
    if (const auto remarks = unknown_keys(keys); !remarks.empty())
        throw UserError("{}", remarks[0]);
}

std::string Yaml::located(const std::string& reason) const {
    const std::string line =
        node_ != nullptr ? fmt::format(", line {}", node_->start_mark.line + 1) : "";
    return fmt::format("{}{}: {}{}", document_->file, line, key_.empty() ? "" : key_ + ": ",
                       reason);
}

void Yaml::refuse(const std::string& reason) const {
    throw UserError("{}", located(reason));
}

}  // namespace olymp
