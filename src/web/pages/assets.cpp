// Style sheets, scripts and fonts: ours, and Debian's KaTeX and CodeMirror, so no CDN is needed.
#include <sys/stat.h>

#include "web/files.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

Response asset(const Call& call, const fs::path& folder) {
    Response response = file_under(folder, call.captures, "/", false);
    struct stat file {};
    checked(::fstat(response.file.get(), &file), "fstat");
    const std::string tag =
        fmt::format(R"("{:x}-{:x}-{:x}")", file.st_ctim.tv_sec, file.st_ctim.tv_nsec, file.st_size);
    if (call.request.header("if-none-match") == tag) response = {304};
    response.headers = {{"ETag", tag}, {"Cache-Control", "max-age=600"}};
    return response;
}

}  // namespace

Routes asset_routes() {
    return {
        {"GET", "/static/*", Who::anyone, Work::reading,
         [](Call& call) { return asset(call, shared_folder() / "web/static"); }},
        {"GET", "/vendor/katex/**", Who::anyone, Work::reading,
         [](Call& call) { return asset(call, "/usr/share/javascript/katex"); }},
        {"GET", "/vendor/codemirror/**", Who::anyone, Work::reading,
         [](Call& call) { return asset(call, "/usr/share/javascript/codemirror"); }},
    };
}

}  // namespace olymp::web
