// Parses a YAML file that may be hostile. Others read it through Yaml.
#pragma once

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace olymp {

struct YamlNode {
    enum class Kind { plain, quoted, list, map };

    Kind kind = Kind::plain;
    std::size_t line = 0;
    std::string text;
    std::vector<const YamlNode*> items;
    std::vector<std::pair<const YamlNode*, const YamlNode*>> pairs;  // with `<<` merged in

    bool is_scalar() const { return kind == Kind::plain || kind == Kind::quoted; }
    bool is_null() const {
        return kind == Kind::plain && (text.empty() || text == "~" || ascii_lower(text) == "null");
    }
};

// An alias shares its anchor's node. There are no cycles, and even a reader who follows every
// alias meets a bounded size and depth.
struct YamlTree {
    // Throws a UserError that names the file.
    YamlTree(std::string name, const std::string& bytes);
    YamlTree(const YamlTree&) = delete;

    // The remark, after the file and the line, unless that is 0.
    Text located(std::size_t line, const Text& remark) const;

    std::string file;
    std::deque<YamlNode> nodes;
    const YamlNode* root = nullptr;
};

}  // namespace olymp
