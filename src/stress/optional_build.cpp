#include "stress/optional_build.hpp"

#include "base/digest.hpp"

namespace olymp::stress {

std::shared_ptr<const Program> build_if_possible(const Toolchain& toolchain,
                                                 const std::string& fingerprint,
                                                 const std::function<Program()>& build) {
    const bool compiles = cached_fact(toolchain.cache(), "compiles " + fingerprint, [&build] {
        try {
            build();
            return true;
        } catch (const CompileError&) {
            return false;
        }
    });
    return compiles ? std::make_shared<Program>(build()) : nullptr;
}

bool cached_fact(const Cache& cache, const std::string& key, const std::function<bool()>& find) {
    const HeldFolder fact = cache.obtain(Digest().add(key).hex(), [&find](const fs::path& folder) {
        write_file(folder / "holds", find() ? "yes" : "no");
    });
    return read_file(fact.path() / "holds") == "yes";
}

}  // namespace olymp::stress
