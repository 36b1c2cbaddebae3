#include <sys/random.h>
#include <sys/stat.h>

#include <array>
#include <cstring>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "problem/archive.hpp"

namespace olymp::cli {
namespace {

struct NewOptions {
    std::string id;
};

// Version 4.
std::string random_uuid() {
    std::array<std::uint16_t, 8> parts{};
    checked(::getrandom(parts.data(), sizeof parts, 0), "getrandom");
    return fmt::format("{:04x}{:04x}-{:04x}-4{:03x}-{:04x}-{:04x}{:04x}{:04x}", parts[0], parts[1],
                       parts[2], parts[3] & 0x0FFF, (parts[4] & 0x3FFF) | 0x8000, parts[5],
                       parts[6], parts[7]);
}

void expect_new_id(const std::string& id) {
    constexpr std::size_t longest = 64;
    if (id.empty() || id.size() > longest ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
        throw UserError("\"{}\" is not an id: use up to {} lower-case Latin letters and digits", id,
                        longest);
    }
    if (is_bundled(id)) throw UserError("{} is a bundled problem; choose another id", id);
}

// Writes each file afresh, since an installed template may be read-only.
void copy_template(const fs::path& folder) {
    constexpr std::string_view nil_uuid = "00000000-0000-0000-0000-000000000000";
    const fs::path original = shared_folder() / "templates/problem";
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(original)) {
        const fs::path copy = folder / entry.path().lexically_relative(original);
        if (entry.is_directory()) {
            fs::create_directory(copy);
        } else {
            write_file(copy, replaced(read_file(entry), nil_uuid, random_uuid()));
        }
    }
}

Exit new_command(const NewOptions& options, Console& console) {
    const std::string& id = options.id;
    expect_new_id(id);
    if (::mkdir(id.c_str(), 0777) != 0) {
        if (errno == EEXIST) throw UserError("./{} already exists", id);
        throw UserError("cannot make ./{}: {}", id, std::strerror(errno));
    }
    try {
        copy_template(id);
    } catch (const std::exception&) {
        std::error_code ignored;
        fs::remove_all(id, ignored);
        throw;
    }
    console.note(
        console.tr(text("Made ./{0}. Edit it, then run: olymp verify {0}",
                        "Создана папка ./{0}. Измените задачу и выполните: olymp verify {0}", id)));
    return Exit::done;
}

}  // namespace

void add_new(Commands& commands) {
    auto [command, options] =
        commands.add("new", "Start a problem of your own from a small, working one", new_command);
    command.add_option("ID", options.id, "Lower-case letters and digits; names the folder")
        ->required();
}

}  // namespace olymp::cli
