#include "service/inspector.hpp"

#include "base/error.hpp"
#include "judge/validation.hpp"
#include "service/manifest.hpp"
#include "stress/inputs.hpp"

namespace olymp::service {
namespace {

std::optional<Text> obstacle_to_running(const Jury& jury) {
    try {
        try_out_checker(jury, TestData(jury, jury.problem().tests.size(), ignore_events));
        return std::nullopt;
    } catch (const CacheDamage&) {
        return std::nullopt;  // no fault of the package's
    } catch (const std::runtime_error& error) {
        return text("One of the package's programs fails. Mend it, then reload the problems.\n{0}",
                    "Одна из программ пакета не работает. Исправьте её и обновите задачи.\n{0}",
                    Error::wording_of(error));
    }
}

std::vector<Text> faults_in_tests(const Jury& jury) {
    const Problem& problem = jury.problem();
    if (problem.validators.empty() && !problem.format) return {};
    const std::size_t count = problem.tests.size();
    const TestData data(jury, count, ignore_events);
    if (const auto misfit = misfit_of_format(jury, data)) return {*misfit};
    const Objections objections = objections_to_tests(jury, data, count);
    if (objections.empty()) return {};
    const auto& [index, reason] = *objections.begin();
    return {text(
        "Its validator refuses {0} of its {1} tests. Mend the tests or the validator, then reload. "
        "The first is {2}: {3}",
        "Валидатор пакета отвергает тесты ({0} из {1}). Исправьте тесты или валидатор и обновите "
        "задачи. Первый из них — {2}: {3}",
        objections.size(), count, problem.tests[index].name, reason)};
}

}  // namespace

Inspector::Inspector(const Catalog& catalog, const Toolchain& second_opinion)
    : catalog_(catalog),
      toolchain_(sandbox::Protection::required, sandbox::Priority::idle),
      second_opinion_(second_opinion),
      routine_(1, std::chrono::milliseconds(250), [this](int) { return inspect_next(); }) {}

std::size_t Inspector::waiting() const {
    const std::shared_ptr<const Shelf> current = catalog_.shelf();
    const std::lock_guard lock(mutex_);
    return shelf_ == current ? queue_.size() : current->listings.size();
}

Diagnosis Inspector::inspect(const Listing& listing) const {
    try {
        // Not the listing's own copy, which would stay in memory.
        const Problem problem = read_in_full(listing.summary);
        // An inferred time limit is stored under the hash.
        if (problem.limits.inference && listing.hash().empty())
            listing.set_hash(Manifest::of(problem).hash());
        // Another machine may have the language.
        if (const auto lack = missing_language(problem, toolchain_.languages()))
            return {.flaws = {*lack}};
        const Jury jury(problem, toolchain_);
        if (obstacle_to_running(jury)) {
            if (auto obstacle = obstacle_to_running(Jury(problem, second_opinion_)))
                return {obstacle};
        }
        sample_answers(jury);  // so that its page finds them in the cache
        return {.flaws = faults_in_tests(jury)};
    } catch (const std::runtime_error& error) {
        return {
            .flaws = {text("Its tests cannot be validated: {0}",
                           "Не удалось проверить тесты пакета: {0}", Error::wording_of(error))}};
    }
}

bool Inspector::inspect_next() {
    if (const std::shared_ptr<const Shelf> current = catalog_.shelf(); current != shelf_) {
        std::deque<const Listing*> queue;
        for (const Listing* listing : current->in_order) {
            // The bundled problems are verified before every release.
            if (is_bundled(listing->summary.id)) continue;
            // Those that were closed come first: the teacher has probably just mended one.
            const bool was_closed = listing->inspection().obstacle.has_value();
            if (was_closed) queue.push_front(listing);
            if (listing->can_be_judged()) queue.push_back(listing);
        }
        const std::lock_guard lock(mutex_);
        shelf_ = current;
        queue_ = std::move(queue);
        inspected_.clear();
    }
    if (queue_.empty()) return try_next_for_inputs();
    const Listing& listing = *queue_.front();
    const Diagnosis found = inspect(listing);
    for (const Text& fault : found.obstacle ? std::vector{*found.obstacle} : found.flaws)
        log_line(listing.summary.id + ": " + fault.en);
    listing.set_inspection(found);
    if (!found.obstacle) inspected_.push_back(&listing);
    const std::lock_guard lock(mutex_);
    queue_.pop_front();
    return true;
}

bool Inspector::try_next_for_inputs() {
    if (inspected_.empty()) return false;
    const Listing& listing = *inspected_.front();
    inspected_.pop_front();
    if (listing.diagnosis().lack_of_inputs) return true;
    const Problem problem = read_in_full(listing.summary);
    Diagnosis found = listing.inspection();
    if (stress::inputs_of(Jury(problem, toolchain_)).lack)
        found.lack_of_inputs = stress::inputs_of(Jury(problem, second_opinion_)).lack;
    listing.set_inspection(found);
    return true;
}

}  // namespace olymp::service
