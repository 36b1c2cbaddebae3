#include "base/yaml.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/yaml_tree.hpp"

namespace olymp {
namespace {

std::string tidied(const std::string& word) {
    return ascii_lower(trimmed(replaced(word, "\u00A0", " ")));
}

}  // namespace

Yaml Yaml::load(const fs::path& file) {
    std::error_code error;
    const bool is_missing = !fs::exists(file, error) && !error;
    return parse(file, is_missing ? "" : read_file(file, mib));
}

Yaml Yaml::parse(const std::string& name, const std::string& bytes) {
    const auto tree = std::make_shared<const YamlTree>(name, bytes);
    return {tree, tree->root, ""};
}

Yaml::Place Yaml::place() const {
    return {tree_->file, node_ == nullptr ? 0 : static_cast<int>(node_->line)};
}

Yaml::operator bool() const {
    return node_ != nullptr && !node_->is_null();
}

bool Yaml::is_list() const {
    return node_ != nullptr && node_->kind == YamlNode::Kind::list;
}

bool Yaml::is_map() const {
    return node_ != nullptr && node_->kind == YamlNode::Kind::map;
}

void Yaml::expect_map() const {
    if (!is_map())
        refuse(olymp::text("expected keys with values, like `key: value`",
                           "ожидались ключи со значениями, в виде `ключ: значение`"));
}

Yaml Yaml::operator[](const std::string& key) const {
    if (!*this) return {tree_, nullptr, key};
    expect_map();
    const YamlNode* found = nullptr;
    for (const auto& [name, value] : node_->pairs) {
        if (name->text == key) return {tree_, value, key};
        if (!contains(key, "/") && tidied(name->text) == key) found = value;
    }
    return {tree_, found, key};
}

std::string Yaml::string(const std::string& absent) const {
    if (!*this) return absent;
    if (!node_->is_scalar())
        refuse(olymp::text("expected a single value", "ожидалось одно значение"));
    return node_->text;
}

std::string Yaml::word(const std::string& absent) const {
    return tidied(string(absent));
}

std::optional<double> Yaml::number(double low, double high) const {
    if (!*this) return std::nullopt;
    const std::optional<double> value = parse_number(word());
    if (!value || *value < low || *value > high) {
        refuse(olymp::text("expected a number from {0} to {1}, found \"{2}\"",
                           "ожидалось число от {0} до {1}, а записано «{2}»", fmt::to_string(low),
                           fmt::to_string(high), string()));
    }
    return value;
}

bool Yaml::flag(bool absent) const {
    if (!*this) return absent;
    const std::string said = word();
    if (said != "true" && said != "false" && said != "yes" && said != "no")
        refuse(olymp::text("expected true or false", "ожидалось true или false"));
    return said == "true" || said == "yes";
}

Text Yaml::text() const {
    if (!is_map()) return verbatim(string());
    Text both{(*this)["en"].string(), (*this)["ru"].string()};
    if (both.en.empty() && both.ru.empty() && !node_->pairs.empty())
        both.en = entries()[0].second.string();
    return both;
}

std::vector<Yaml> Yaml::items() const {
    if (!*this) return {};
    if (node_->kind != YamlNode::Kind::list) return {*this};
    std::vector<Yaml> all;
    all.reserve(node_->items.size());
    for (const YamlNode* item : node_->items) all.push_back({tree_, item, key_});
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
    expect_map();
    for (const auto& [name, value] : node_->pairs) {
        const std::string key = Yaml(tree_, name, key_).string();
        all.emplace_back(key, Yaml(tree_, value, key));
    }
    return all;
}

std::optional<std::size_t> Yaml::choice(const std::vector<std::string>& words) const {
    if (!*this) return std::nullopt;
    const auto found = std::ranges::find(words, word(), tidied);
    if (found == words.end()) {
        refuse(olymp::text("expected one of {0}, found \"{1}\"",
                           "ожидалось одно из значений {0}, а записано «{1}»",
                           fmt::format("{}", fmt::join(words, ", ")), string()));
    }
    return found - words.begin();
}

std::vector<Text> Yaml::unknown_keys(const std::vector<std::string>& keys,
                                     const std::vector<std::string>& harmless) const {
    std::vector<std::string> known = keys;
    known.insert(known.end(), harmless.begin(), harmless.end());
    std::vector<Text> remarks;
    std::set<std::string> seen;
    for (const auto& [written, value] : entries()) {
        const std::string key = tidied(written);
        const bool is_known = std::ranges::count(known, key) > 0;
        if (is_known && seen.insert(key).second) continue;
        const std::string meant = is_known ? key : closest(key, known);
        const Text remark =
            is_known ? olymp::text("this key is given twice; keep one",
                                   "этот ключ задан дважды; оставьте один")
            : meant.empty() ? olymp::text("unknown key; remove it", "неизвестный ключ; удалите его")
                            : olymp::text("unknown key; did you mean {0}?",
                                          "неизвестный ключ; возможно, имелся в виду {0}?", meant);
        if (std::ranges::count(keys, meant) > 0) value.refuse(remark);
        remarks.push_back(value.located(remark));
    }
    return remarks;
}

void Yaml::allow_only(const std::vector<std::string>& keys) const {
    if (const auto remarks = unknown_keys(keys); !remarks.empty()) throw UserError(remarks[0]);
}

Text Yaml::located(const Text& remark) const {
    const std::string key = key_.empty() ? "" : key_ + ": ";
    return tree_->located(node_ != nullptr ? node_->line : 0,
                          {key + remark.en, key + localized(remark, Locale::ru)});
}

void Yaml::refuse(const Text& reason) const {
    throw UserError(located(reason));
}

}  // namespace olymp
