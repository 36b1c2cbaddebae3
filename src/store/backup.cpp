#include "store/backup.hpp"

#include <fcntl.h>

#include "base/error.hpp"
#include "store/data_files.hpp"
#include "store/sqlite.hpp"

namespace olymp::store {
namespace {

// Unlike the data, a backup stays with whoever asked for it.
Fd create_backup_file(const fs::path& file) {
    return Fd(::open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
}

void copy_database(const fs::path& from, const fs::path& to, Fd (*create)(const fs::path&)) {
    if (!fs::is_regular_file(from)) throw UserError("there is no {}", from.string());
    if (fs::exists(to)) throw UserError("{} exists; move it away first", to.string());
    const fs::path draft = to.string() + ".partial";
    try {
        const std::unique_ptr<Backend> file = sqlite_at(from);
        const std::unique_ptr<Connection> source = file->connect();
        const auto verdict = source->one("PRAGMA quick_check(1)", {}, first_text);
        if (verdict != "ok") throw JudgeError("it is damaged");
        source->integer("SELECT max(version) FROM schema_versions");
        ::unlink(draft.c_str());
        const Fd copy = create(draft);
        checked(copy.get(), draft.c_str());
        source->integer("VACUUM INTO $1", {draft.native()});
        checked(::fsync(copy.get()), "fsync");
        fs::rename(draft, to);
    } catch (const std::runtime_error& error) {
        ::unlink(draft.c_str());
        throw UserError("cannot copy {} as olymp's data: {}", from.string(), error.what());
    }
}

}  // namespace

void back_up(const fs::path& data_folder, const fs::path& file) {
    refuse_if_moved(data_folder);
    copy_database(sqlite_file_in(data_folder), file, create_backup_file);
}

void restore(const fs::path& file, const fs::path& data_folder) {
    const fs::path target = sqlite_file_in(data_folder);
    // SQLite would replay another database's log over the restored one.
    if (const fs::path log = target.string() + "-wal"; fs::exists(log))
        throw UserError("{} exists; restore into an empty folder", log.string());
    create_data_folder(data_folder);
    copy_database(file, target, create_data_file);
}

}  // namespace olymp::store
