#include "service/fitness.hpp"

#include "base/error.hpp"
#include "judge/trial.hpp"
#include "service/routine.hpp"

namespace olymp::service {

std::vector<std::string> Fitness::languages_lacked() const {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> lacked;
    for (const Language& language : toolchain_.languages().all()) {
        const auto unfit = unfit_until_.find(language.id);
        if (!language.missing_packages().empty() ||
            (unfit != unfit_until_.end() && std::chrono::steady_clock::now() < unfit->second))
            lacked.push_back(language.id);
    }
    return lacked;
}

bool Fitness::finds_fault_with(const std::string& language) {
    try {
        for (const std::string& id : std::set<std::string>{"cpp", language}) {
            toolchain_.expect_working_compiler(toolchain_.languages().with_id(id));
            probe(toolchain_, toolchain_.languages().with_id(id));
        }
        return false;
    } catch (const UserError&) {
        return false;  // a language unknown here is for the teacher to hear of
    } catch (const std::exception& error) {
        log_line(
            fmt::format("leaving {} to other workers for a minute: {}", language, error.what()));
        const std::lock_guard lock(mutex_);
        unfit_until_[language] = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        return true;
    }
}

}  // namespace olymp::service
