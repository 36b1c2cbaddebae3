#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"

namespace olymp {

struct YamlNode;
struct YamlTree;

// A value in a YAML file that a person wrote. A missing key reads as an absent value, and a value
// of the wrong kind throws a UserError with the file, the line and the key. Keys and words
// may be in any letter case and have spaces around them; a key that is a path keeps its case.
class Yaml {
public:
    // A missing file is an absent value.
    static Yaml load(const fs::path& file);
    static Yaml parse(const std::string& name, const std::string& bytes);

    struct Place {
        std::string file;
        int line = 0;
    };
    Place place() const;

    explicit operator bool() const;
    bool is_map() const;
    bool is_list() const;
    Yaml operator[](const std::string& key) const;

    std::string string(const std::string& absent = "") const;
    // In lower case, without spaces around it.
    std::string word(const std::string& absent = "") const;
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
    // Refuses a likely slip for one of `keys`, and returns a remark on each other unknown key.
    // The `harmless` are known too, but a slip for one of them is only remarked on.
    std::vector<Text> unknown_keys(const std::vector<std::string>& keys,
                                   const std::vector<std::string>& harmless = {}) const;
    // The remark, after the file, the line and the key.
    Text located(const Text& remark) const;
    [[noreturn]] void refuse(const Text& reason) const;
    // For olymp's own files, which no teacher sees.
    [[noreturn]] void refuse(const std::string& reason) const { refuse(verbatim(reason)); }

private:
    Yaml(std::shared_ptr<const YamlTree> tree, const YamlNode* node, std::string key)
        : tree_(std::move(tree)), node_(node), key_(std::move(key)) {}
    void expect_map() const;

    std::shared_ptr<const YamlTree> tree_;
    const YamlNode* node_;
    std::string key_;
};

}  // namespace olymp
