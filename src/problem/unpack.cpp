#include "problem/unpack.hpp"

#include <fcntl.h>
#include <minizip/unzip.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/digest.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace olymp {
namespace {

constexpr std::size_t most_entries = 200'000;

class Unzipper {
public:
    explicit Unzipper(const fs::path& zip)
        : name_(zip),
          zip_(fs::is_regular_file(zip) ? ::unzOpen64(zip.c_str()) : nullptr, ::unzClose) {
        if (zip_) return;
        throw UserError(
            text("{0} is neither a folder nor a whole zip file. Download or pack it again",
                 "{0} — не папка и не целый zip-архив. Скачайте или упакуйте его заново", name_));
    }

    // Each entry counts as a block at least, so that empty ones are bounded too.
    Bytes size() {
        Bytes total = 0;
        std::size_t count = 0;
        for_each_entry([&](const std::string&, const unz_file_info64& entry) {
            total += std::clamp<Bytes>(entry.uncompressed_size, 4 * kib, largest_unpacked + 1);
            if (total > largest_unpacked || ++count > most_entries)
                throw UserError(too_large_to_unpack(name_));
        });
        return total;
    }

    void unpack_into(const fs::path& target) {
        size();  // so that a bomb is refused before it takes any disk
        fs::create_directory(target_ = target);
        for_each_entry([this](const std::string& name, const unz_file_info64& entry) {
            extract(name, entry);
        });
        // Links come last, and never below one another, so that nothing is written through one.
        for (const auto& [link, destination] : links_) {
            if (fs::weakly_canonical(link.parent_path()) != link.parent_path())
                throw UserError(text(
                    "{0}: a link lies inside another. Pack copies in place of links",
                    "{0}: одна ссылка лежит внутри другой. Упакуйте копии вместо ссылок", name_));
            fs::create_symlink(destination, link);
        }
    }

private:
    void expect(bool sound) const {
        if (sound) return;
        throw UserError(text("{0} is damaged or encrypted. Pack it again, without a password",
                             "{0} повреждён или зашифрован. Упакуйте его заново, без пароля",
                             name_));
    }

    template <typename Visit>
    void for_each_entry(Visit visit) {
        int status = ::unzGoToFirstFile(zip_.get());
        for (; status == UNZ_OK; status = ::unzGoToNextFile(zip_.get())) {
            unz_file_info64 entry{};
            std::array<char, 1024> name{};
            expect(::unzGetCurrentFileInfo64(zip_.get(), &entry, name.data(), name.size() - 1,
                                             nullptr, 0, nullptr, 0) == UNZ_OK);
            // That is how Russian Windows writes a zip's names.
            visit(replaced(in_utf8(name.data(), "CP866"), "\\", "/"), entry);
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

bool is_named_like_zip(const fs::path& file) {
    const std::string extension = ascii_lower(file.extension().string());
    return extension == ".zip" || extension == ".kpp";
}

std::string name_of_packed(const fs::path& file) {
    // Polygon's downloads are called like name-7$linux.zip, and Notepad's files like name.md.txt.
    const std::string stem = file.extension() == ".txt" ? file.stem().stem() : file.stem();
    const std::string name = stem.substr(0, stem.find('$'));
    return name.find_first_not_of('.') == std::string::npos ? file.filename().string() : name;
}

HeldFolder unpack_zip(const fs::path& zip) {
    Digest version;
    version.add("named zip " + file_version(fs::canonical(zip)));
    return Cache::of_user().obtain(version.hex(), [&zip](const fs::path& folder) {
        try {
            Unzipper(zip).unpack_into(fs::canonical(folder) / name_of_packed(zip));
        } catch (const std::system_error& error) {
            throw UserError(text("cannot unpack {0}: {1}. Unpack it yourself",
                                 "Не удаётся распаковать {0}: {1}. Распакуйте его сами",
                                 zip.string(), error.code().message()));
        }
    });
}

Bytes unpacked_size(const fs::path& zip) {
    return Unzipper(zip).size();
}

Text too_large_to_unpack(const fs::path& zip) {
    return text("{0} unpacks to more than {1} or {2} files. Unpack it yourself",
                "{0} после распаковки превысит {1} или {2} файлов. Распакуйте его сами",
                zip.string(), describe_size(largest_unpacked), most_entries);
}

fs::path path_inside(const fs::path& folder, const std::string& relative) {
    const fs::path normal = fs::path(relative).lexically_normal();
    if (normal.empty() || normal.is_absolute() || *normal.begin() == "..")
        throw UserError(
            text("the path \"{0}\" leads outside its package. Move the file in, and mend the path",
                 "Путь «{0}» ведёт за пределы пакета. Перенесите файл в пакет и исправьте путь",
                 relative));
    return folder / normal;
}

}  // namespace olymp
