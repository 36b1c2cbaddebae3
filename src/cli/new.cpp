#include <fcntl.h>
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

[[noreturn]] void refuse_to_make(const std::string& name) {
    if (errno == EEXIST) throw UserError("./{} already exists", name);
    throw UserError("cannot make ./{}: {}", name, std::strerror(errno));
}

void make_file(const std::string& name) {
    const std::string example = read_file(shared_folder() / "templates/one_file/problem.md");
    const int file = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) refuse_to_make(name);
    write_all(Fd(file).get(), example);
}

void make_folder(const std::string& name) {
    if (::mkdir(name.c_str(), 0777) != 0) refuse_to_make(name);
    try {
        copy_template(name);
    } catch (const std::exception&) {
        std::error_code ignored;
        fs::remove_all(name, ignored);
        throw;
    }
}

Exit new_command(const NewOptions& options, Console& console) {
    const std::string& name = options.id;
    const bool is_one_file = name.ends_with(".md");
    expect_new_id(is_one_file ? name.substr(0, name.rfind('.')) : name);
    (is_one_file ? make_file : make_folder)(name);
    console.note(
        console.tr(text("Made ./{0}. Edit it, then run: olymp verify {0}",
                        "Создана задача ./{0}. Измените её и выполните: olymp verify {0}", name)));
    return Exit::done;
}

}  // namespace

void add_new(Commands& commands) {
    auto [command, options] =
        commands.add("new", "Start a problem of your own from a small, working one", new_command);
    command
        .add_option("ID", options.id,
                    "Lower-case letters and digits; ID.md makes one file, and ID a package")
        ->required();
}

}  // namespace olymp::cli
