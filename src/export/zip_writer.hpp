#pragma once

#include <string>
#include <string_view>

#include "base/blob.hpp"

namespace olymp::exporting {

// A zip of one folder. It grows in an anonymous file, so however olymp ends, nothing half-written
// is left. The same entries give the same bytes.
class ZipWriter {
public:
    explicit ZipWriter(std::string folder);
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;
    ~ZipWriter();

    // `name` is relative to the folder.
    void add(const std::string& name, std::string_view bytes);
    // Nothing can be added afterwards.
    void save(const fs::path& file);

private:
    std::string folder_;
    Blob draft_ = Blob::writable();
    void* zip_;
};

}  // namespace olymp::exporting
