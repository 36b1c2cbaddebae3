#include "service/inspector.hpp"

#include "base/error.hpp"
#include "judge/validation.hpp"
#include "problem/archive.hpp"
#include "service/manifest.hpp"

namespace olymp::service {
namespace {

std::optional<Text> fault_in(const Listing& listing, const Toolchain& toolchain) {
    const std::string& id = listing.summary.id;
    try {
        // Not the listing's own copy, which would stay in memory.
        const Problem problem = read_package(listing.summary.package);
        // An inferred time limit is stored under the hash.
        if (problem.limits.inference && listing.hash().empty())
            listing.set_hash(Manifest::of(problem.folder).hash());
        if (problem.validators.empty()) return std::nullopt;
        const Jury jury(problem, toolchain);
        const std::size_t count = problem.tests.size();
        const Objections objections =
            objections_to_tests(jury, TestData(jury, count, ignore_events), count);
        if (objections.empty()) return std::nullopt;
        const auto& [index, reason] = *objections.begin();
        return text(
            "{0}: its validator refuses {1} of its {2} tests. Mend the tests or the validator, "
            "then "
            "reload. The first is {3}: {4}",
            "{0}: валидатор пакета отвергает тесты ({1} из {2}). Исправьте тесты или валидатор и "
            "обновите задачи. Первый из них — {3}: {4}",
            id, objections.size(), count, problem.tests[index].name, reason);
    } catch (const std::runtime_error& error) {
        return text("{0} cannot be checked: {1}", "Не удалось проверить пакет {0}: {1}", id,
                    std::string(error.what()));
    }
}

}  // namespace

Inspector::Inspector(const Catalog& catalog)
    : catalog_(catalog),
      toolchain_(sandbox::Protection::required, sandbox::Priority::idle),
      routine_(1, std::chrono::milliseconds(250), [this](int) { return inspect_next(); }) {}

std::vector<Text> Inspector::faults() const {
    const std::lock_guard lock(mutex_);
    return shelf_ == catalog_.shelf() ? faults_ : std::vector<Text>();
}

bool Inspector::inspect_next() {
    if (const std::lock_guard lock(mutex_); shelf_ != catalog_.shelf()) {
        shelf_ = catalog_.shelf();
        next_ = shelf_->listings.begin();
        faults_.clear();
    }
    if (next_ == shelf_->listings.end()) return false;
    const auto& [id, listing] = *next_++;
    // The bundled problems are verified before every release.
    if (const auto fault = is_bundled(id) ? std::nullopt : fault_in(listing, toolchain_)) {
        log_line(fault->en);
        const std::lock_guard lock(mutex_);
        faults_.push_back(*fault);
    }
    return true;
}

}  // namespace olymp::service
