#include "store/data_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

namespace olymp::store {
namespace {

// By descriptor, as that owner could put a link in its place. Some file systems have no owners.
void give_to_owner_of(const fs::path& folder, const Fd& made) {
    struct stat place {};
    if (made && ::geteuid() == 0 && ::stat(folder.c_str(), &place) == 0)
        std::ignore = ::fchown(made.get(), place.st_uid, place.st_gid);
}

}  // namespace

void create_data_folder(const fs::path& folder) {
    fs::path reached;
    for (const fs::path& name : fs::absolute(folder)) {
        reached /= name;
        if (::mkdir(reached.c_str(), 0777) != 0) continue;
        give_to_owner_of(reached.parent_path(),
                         Fd(::open(reached.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)));
    }
}

Fd create_data_file(const fs::path& file) {
    Fd made(::open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    give_to_owner_of(file.parent_path(), made);
    return made;
}

}  // namespace olymp::store
