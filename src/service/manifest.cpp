#include "service/manifest.hpp"

#include "base/digest.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace olymp::service {
namespace {

void list_files(const fs::path& root, const fs::path& folder, std::vector<std::string>& names) {
    for (const fs::directory_entry& entry : fs::directory_iterator(root / folder)) {
        const fs::path name = entry.path().filename();
        std::error_code dangling;
        if (entry.is_regular_file(dangling)) names.push_back(folder / name);
        if (entry.is_directory(dangling) && !name.native().starts_with('.'))
            list_files(root, folder / name, names);
    }
}

}  // namespace

Manifest Manifest::of(const fs::path& folder) {
    std::vector<std::string> names;
    list_files(folder, "", names);
    std::vector<std::string> hashes(names.size());
    parallel_for(names.size(), [&](std::size_t i) { hashes[i] = hash_of_file(folder / names[i]); });
    Manifest manifest;
    for (std::size_t i = 0; i < names.size(); ++i) manifest.files[names[i]] = hashes[i];
    return manifest;
}

Manifest Manifest::parse(std::string_view text) {
    Manifest manifest;
    for (const std::string& line : split(text, {"\0", 1}))
        manifest.files[line.substr(line.find(' ') + 1)] = line.substr(0, line.find(' '));
    return manifest;
}

std::string Manifest::text() const {
    std::string lines;
    for (const auto& [name, content] : files)
        lines.append(content).append(" ").append(name).push_back('\0');
    return lines;
}

std::string Manifest::hash() const {
    return Digest().add_bytes(text()).hex();
}

std::string hash_of_file(const fs::path& file) {
    Digest digest;
    for_each_block(file, [&digest](std::string_view block) { digest.add_bytes(block); });
    return digest.hex();
}

}  // namespace olymp::service
