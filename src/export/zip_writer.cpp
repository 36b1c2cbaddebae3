#include "export/zip_writer.hpp"

#include <minizip/zip.h>
#include <sys/stat.h>

#include "base/error.hpp"

namespace olymp::exporting {
namespace {

void expect_zip_ok(int status) {
    if (status != ZIP_OK) throw JudgeError("cannot write the zip: minizip's error {}", status);
}

}  // namespace

ZipWriter::ZipWriter(std::string folder)
    : folder_(std::move(folder)),
      zip_(
          ::zipOpen64(fmt::format("/proc/self/fd/{}", draft_.fd()).c_str(), APPEND_STATUS_CREATE)) {
    if (zip_ == nullptr) expect_zip_ok(ZIP_ERRNO);
}

ZipWriter::~ZipWriter() {
    if (zip_ != nullptr) ::zipClose(zip_, nullptr);
}

void ZipWriter::add(const std::string& name, std::string_view bytes) {
    constexpr uLong made_on_unix = 3 << 8 | 20;
    constexpr uLong utf8_name = 1 << 11;
    const zip_fileinfo attributes{.tmz_date = {.tm_mday = 1, .tm_year = 2000},
                                  .external_fa = uLong{S_IFREG | 0644} << 16};
    expect_zip_ok(::zipOpenNewFileInZip4_64(
        zip_, (folder_ + "/" + name).c_str(), &attributes, nullptr, 0, nullptr, 0, nullptr,
        Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0,
        made_on_unix, utf8_name, bytes.size() >= 2 * gib ? 1 : 0));
    while (!bytes.empty()) {
        const std::string_view block = bytes.substr(0, gib);
        expect_zip_ok(::zipWriteInFileInZip(zip_, block.data(), block.size()));
        bytes.remove_prefix(block.size());
    }
    expect_zip_ok(::zipCloseFileInZip(zip_));
}

void ZipWriter::save(const fs::path& file) {
    expect_zip_ok(::zipClose(std::exchange(zip_, nullptr), nullptr));
    replace_file(file, draft_.str());
}

}  // namespace olymp::exporting
