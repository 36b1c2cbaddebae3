#include "problem/unpack.hpp"

#include <fcntl.h>
#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

constexpr Bytes largest_unpacked = 4 * gib;
constexpr std::size_t most_entries = 200'000;

class Unzipper {
public:
    Unzipper(const fs::path& zip, fs::path target)
        : name_(zip), target_(std::move(target)), zip_(::unzOpen64(zip.c_str()), ::unzClose) {
        if (!zip_) throw UserError("{} is neither a folder nor a whole zip file", name_);
    }

    void run() {
        // The sizes are checked first, so that a bomb is refused before it takes any disk.
        Bytes total = 0;
        std::size_t count = 0;
        for_each_entry([&](const std::string&, const unz_file_info64& entry) {
            total += std::min<Bytes>(entry.uncompressed_size, largest_unpacked + 1);
            if (total > largest_unpacked || ++count > most_entries) {
                throw UserError("{} unpacks to more than {} or {} files", name_,
                                describe_size(largest_unpacked).en, most_entries);
            }
        });
        for_each_entry([this](const std::string& name, const unz_file_info64& entry) {
            extract(name, entry);
        });
        // Links come last, and never below one another, so that nothing is written through one.
        for (const auto& [link, destination] : links_) {
            if (fs::weakly_canonical(link.parent_path()) != link.parent_path())
                throw UserError("{}: a link lies inside another", name_);
            fs::create_symlink(destination, link);
        }
    }

private:
    void expect(bool sound) const {
        if (!sound) throw UserError("{} is damaged or encrypted", name_);
    }

    template <typename Visit>
    void for_each_entry(Visit visit) {
        int status = ::unzGoToFirstFile(zip_.get());
        for (; status == UNZ_OK; status = ::unzGoToNextFile(zip_.get())) {
            unz_file_info64 entry{};
            std::array<char, 1024> name{};
            expect(::unzGetCurrentFileInfo64(zip_.get(), &entry, name.data(), name.size() - 1,
                                             nullptr, 0, nullptr, 0) == UNZ_OK);
            visit(replaced(name.data(), "\\", "/"), entry);
        }
        expect(status == UNZ_END_OF_LIST_OF_FILE);
    }

    // The library stops at the entry's declared size.
    template <typename Take>
    void read_entry(Take take) {
        expect(::unzOpenCurrentFile(zip_.get()) == UNZ_OK);
        std::array<char, 64 * kib> block;
        while (const int count = ::unzReadCurrentFile(zip_.get(), block.data(), block.size())) {
            expect(count > 0);
            take(std::string_view(block.data(), count));
        }
        expect(::unzCloseCurrentFile(zip_.get()) == UNZ_OK);
    }

    void extract(const std::string& name, const unz_file_info64& entry) {
        if (name.starts_with("__MACOSX/")) return;
        const fs::path file = path_inside(target_, name);
        fs::create_directories(name.ends_with('/') ? file : file.parent_path());
        if (name.ends_with('/')) return;
        if (S_ISLNK(entry.external_fa >> 16)) {
            expect(entry.uncompressed_size < 4 * kib);
            std::string& destination = links_.emplace_back(file, "").second;
            return read_entry([&destination](std::string_view piece) { destination += piece; });
        }
        const Fd out(checked(::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600),
                             name.c_str()));
        read_entry([&out](std::string_view piece) { write_all(out.get(), piece); });
    }

    std::string name_;
    fs::path target_;
    std::unique_ptr<void, int (*)(unzFile)> zip_;
    std::vector<std::pair<fs::path, std::string>> links_;
};

}  // namespace

HeldFolder unpack_zip(const fs::path& zip) {
    Digest version;
    version.add("zip " + file_version(fs::canonical(zip)));
    return Cache::of_user().obtain(version.hex(), [&zip](const fs::path& folder) {
        try {
            Unzipper(zip, fs::canonical(folder)).run();
        } catch (const std::system_error& error) {
            throw UserError("cannot unpack {}: {}", zip.string(), error.code().message());
        }
    });
}

fs::path path_inside(const fs::path& folder, const std::string& relative) {
    const fs::path normal = fs::path(relative).lexically_normal();
    if (normal.empty() || normal.is_absolute() || *normal.begin() == "..")
        throw UserError("the path \"{}\" leads outside its package", relative);
    return folder / normal;
}

}  // namespace olymp
