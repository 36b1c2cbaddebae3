#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"

namespace olymp {

// A value in a YAML file that a person wrote. A missing key reads as an absent value, and a value
// of the wrong kind throws a UserError with the file, the line and the key.
class Yaml {
public:
    // A missing file is an absent value.
    static Yaml load(const fs::path& file);

    explicit operator bool() const { return node_.IsDefined() && !node_.IsNull(); }
    bool is_map() const { return *this && node_.IsMap(); }
    Yaml operator[](const std::string& key) const;

    std::string string(const std::string& absent = "") const;
    std::optional<double> number(double low, double high) const;
    bool flag(bool absent = false) const;
    // Either {en: ..., ru: ...} or one string for both.
    Text text() const;
    // A single value counts as a list of one.
    std::vector<Yaml> items() const;
    std::vector<std::string> strings() const;
    std::vector<std::pair<std::string, Yaml>> entries() const;

    // The position of the value among `words`.
    std::optional<std::size_t> choice(const std::vector<std::string>& words) const;
    void allow_only(const std::vector<std::string>& keys) const;
    [[noreturn]] void refuse(const std::string& reason) const;

private:
    Yaml(const YAML::Node& node, std::string file, std::string key)
        : node_(node), file_(std::move(file)), key_(std::move(key)) {}

    // Constant, because assigning to a YAML::Node rewrites the document.
    const YAML::Node node_;
    std::string file_;
    std::string key_;
};

}  // namespace olymp
