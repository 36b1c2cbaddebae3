#include "service/manifest.hpp"

#include "base/confinement.hpp"
#include "base/digest.hpp"
#include "base/parallel.hpp"
#include "problem/links.hpp"

namespace olymp::service {
namespace {

constexpr std::string_view home_key = "home";

bool is_in_hidden_folder(const fs::path& relative) {
    return std::ranges::any_of(relative.parent_path(), [](const fs::path& name) {
        return name.native().starts_with('.') && name != ".";
    });
}

}  // namespace

Manifest Manifest::of(const Problem& problem) {
    fs::path root = problem.folder;
    std::vector<fs::path> starts{problem.folder};
    for (const fs::path& outside : problem.outside_files) {
        const fs::path start = outside.lexically_normal();
        if (!is_under(start, problem.boundary)) continue;
        starts.push_back(start);
        while (!is_under(start, root)) root = root.parent_path();
    }
    std::set<std::string> unique;
    const fs::path boundary = fs::canonical(problem.boundary);
    for (const fs::path& start : starts) {
        walk_files(start, boundary, [&](const fs::path& file) {
            if (!is_in_hidden_folder(file.lexically_relative(start)))
                unique.insert(file.lexically_relative(root));
        });
    }
    const std::vector names(unique.begin(), unique.end());
    std::vector<std::string> hashes(names.size());
    parallel_for(names.size(), [&](std::size_t i) { hashes[i] = hash_of_file(root / names[i]); });
    Manifest manifest{.home = problem.folder.lexically_relative(root.parent_path())};
    for (std::size_t i = 0; i < names.size(); ++i) manifest.files[names[i]] = hashes[i];
    return manifest;
}

Manifest Manifest::parse(std::string_view text, const std::string& id) {
    Manifest manifest{.home = id};
    for (const std::string& line : split(text, {"\0", 1})) {
        const std::string key = line.substr(0, line.find(' '));
        const std::string name = line.substr(line.find(' ') + 1);
        if (key == home_key) {
            manifest.home = name;
        } else {
            manifest.files[name] = key;
        }
    }
    return manifest;
}

fs::path Manifest::root_of(const Problem& problem) const {
    fs::path root = problem.folder;
    for (auto name = ++home.begin(); name != home.end(); ++name) root = root.parent_path();
    return root;
}

std::string Manifest::text(const std::string& id) const {
    std::string lines;
    const auto add = [&lines](std::string_view key, const std::string& name) {
        lines.append(key).append(" ").append(name).push_back('\0');
    };
    for (const auto& [name, content] : files) add(content, name);
    if (home != id) add(home_key, home);
    return lines;
}

std::string Manifest::hash() const {
    return Digest().add_bytes(text(home.filename())).hex();
}

std::string hash_of_file(const fs::path& file) {
    Digest digest;
    for_each_block(file, [&digest](std::string_view block) { digest.add_bytes(block); });
    return digest.hex();
}

}  // namespace olymp::service
