// Every command that needs no server: on a bundled problem, and on a package at two sizes.
#include "base/text.hpp"
#include "bench/measure.hpp"

namespace olymp::bench {
namespace {

// A+B with a validator, and tests of 20 KB each.
class Bulky : public SumPackage {
public:
    explicit Bulky(int tests) : SumPackage(tests) {
        write("statement/problem.en.md", "Add two numbers.\n");
        write("input_validators/any.c", "int main(void) { return 42; }");
        write("submissions/accepted/sum.c", sum_in_c);
        for (const fs::path& file : folder_entries(path("data/secret"))) {
            std::string text = read_file(file);
            while (file.extension() == ".in" && text.size() < 20'000)
                text += fmt::format("{} ", text.size() * 7919 % 100'003);
            write_file(file, text);
        }
        must_run({"sh", "-c", R"(cd "$1" && zip -qr "$2" .)", "sh", path(), zip()});
    }

    std::string zip() const { return outside.path("sum.zip"); }

    Folder outside;
};

// With an empty cache, and then the median of five more.
void time_command(const std::string& name, const Words& arguments, int status = 0) {
    const Folder cache;
    const auto once = [&] {
        const Finished finished =
            run(Words{"XDG_CACHE_HOME=" + cache.path(), olymp_path()} + arguments);
        if (finished.status != status)
            throw std::runtime_error(name + " failed: " + finished.out + finished.err);
        return finished.wall;
    };
    const double cold = in_ms(once());
    row({name, ms(cold), ms(race(5, {once})[0])});
}

void on_bundled_problems() {
    const std::string input = bundled("tiles/data/sample/1.in");
    const Folder folder;
    time_command("`--version`", {"--version"});
    time_command("`list`", {"list"});
    time_command("`show`", {"show", "legowall", "--editorial"});
    time_command("Shell completion", {"complete", "olymp judge t"});
    time_command("`solve`", {"solve", "tiles", input});
    time_command("`solve --picture`", {"solve", "tiles", input, "--picture", folder.path("a.svg")});
    time_command("`check`", {"check", "tiles", input, bundled("tiles/data/sample/1.ans")});
    time_command("`judge`", {"judge", "tiles", bundled("tiles/submissions/accepted/model.cpp")});
    time_command("`stress`",
                 {"stress", "tiles", folder.write("a.c", "int main(void) {}"), "--json"}, 1);
    time_command("`verify`", {"verify", "tiles"});
    time_command("`export`", {"export", "tiles", "-o", folder.path("a.zip")});
    time_command("`demo`", {"demo"});
    time_command("`doctor`", {"doctor"});
}

void on_a_package(int tests) {
    const Bulky package(tests);
    const std::string source = package.path("submissions/accepted/sum.c");
    const auto sized = [tests](const char* name) {
        return fmt::format("{}, {} tests", name, tests);
    };
    time_command(sized("`show`"), {"show", package.path()});
    time_command(sized("`solve`"),
                 {"solve", package.path(), package.outside.write("input", "1 2")});
    time_command(sized("`judge`"), {"judge", package.path(), source});
    time_command(sized("`judge` a zip"), {"judge", package.zip(), source});
    time_command(sized("`verify`"), {"verify", package.path()});
    time_command(sized("`export`"),
                 {"export", package.path(), "-o", package.outside.path("out.zip")});
}

}  // namespace

void commands() {
    heading("Commands", {"Command", "Empty cache", "Warm"});
    on_bundled_problems();
    for (const int tests : {200, 2000}) on_a_package(tests);
}

}  // namespace olymp::bench
