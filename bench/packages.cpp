// Opening a large archive.
#include <thread>

#include "base/text.hpp"
#include "bench/measure.hpp"

namespace olymp::bench {
namespace {

// Until the server says that it is listening.
Duration time_to_serve(const Folder& archive, const Folder& home) {
    const auto started = std::chrono::steady_clock::now();
    const Process server({olymp_path(), "serve", "--port", "0", "--data", home.path(), "--problems",
                          archive.path()});
    for (int look = 0; !contains(server.errors_so_far(), "Serving 1007 problems"); ++look) {
        if (look > 30'000)
            throw std::runtime_error("the server did not start: " + server.errors_so_far());
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - started);
}

}  // namespace

void packages() {
    const Folder archive;
    const Folder home;
    for (int i = 0; i < 1000; ++i) {
        for (const char* file : {"problem.yaml", "olymp.yaml"})
            archive.write(fmt::format("p{}/{}", i, file), read_file(bundled("tiles/") + file));
    }
    heading("Packages", {"Work", "Time"});
    row({"Start serving 1,000 more packages",
         ms(race(5, {[&] { return time_to_serve(archive, home); }})[0])});
}

}  // namespace olymp::bench
