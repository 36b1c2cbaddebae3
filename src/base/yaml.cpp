#include "base/yaml.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace olymp {

Yaml Yaml::load(const fs::path& file) {
    try {
        return {fs::exists(file) ? YAML::Load(read_file(file, mib)) : YAML::Node(), file, ""};
    } catch (const YAML::Exception& error) {
        throw UserError("{}, line {}: {}", file.string(), error.mark.line + 1, error.msg);
    }
}

Yaml Yaml::operator[](const std::string& key) const {
    if (*this && !node_.IsMap()) refuse("expected keys with values");
    return {*this ? node_[key] : YAML::Node(), file_, key};
}

std::string Yaml::string(const std::string& absent) const {
    if (!*this) return absent;
    if (!node_.IsScalar()) refuse("expected a single value");
    return node_.Scalar();
}

std::optional<double> Yaml::number(double low, double high) const {
    if (!*this) return std::nullopt;
    double value = 0;
    if (!YAML::convert<double>::decode(node_, value) || !(low <= value && value <= high)) {
        refuse(fmt::format("expected a number from {} to {}, found \"{}\"", low, high, string()));
    }
    return value;
}

bool Yaml::flag(bool absent) const {
    bool value = absent;
    if (*this && !YAML::convert<bool>::decode(node_, value)) refuse("expected true or false");
    return value;
}

Text Yaml::text() const {
    if (!is_map()) return verbatim(string());
    Text both{(*this)["en"].string(), (*this)["ru"].string()};
    if (both.en.empty() && both.ru.empty() && node_.size() > 0)
        both.en = entries()[0].second.string();
    return both;
}

std::vector<Yaml> Yaml::items() const {
    if (!*this) return {};
    if (!node_.IsSequence()) return {*this};
    std::vector<Yaml> all;
    for (const YAML::Node& item : node_) all.push_back(Yaml(item, file_, key_));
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
    if (!node_.IsMap()) refuse("expected keys with values");
    for (const auto& entry : node_) {
        const std::string key = Yaml(entry.first, file_, key_).string();
        all.emplace_back(key, Yaml(entry.second, file_, key));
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

void Yaml::allow_only(const std::vector<std::string>& keys) const {
    for (const auto& [key, value] : entries()) {
        if (std::ranges::count(keys, key) > 0) continue;
        const std::string meant = closest(key, keys);
        value.refuse(meant.empty() ? "unknown key" : "unknown key; did you mean " + meant + "?");
    }
}

void Yaml::refuse(const std::string& reason) const {
    const std::string line = *this ? fmt::format(", line {}", node_.Mark().line + 1) : "";
    throw UserError("{}{}: {}{}", file_, line, key_.empty() ? "" : key_ + ": ", reason);
}

}  // namespace olymp
