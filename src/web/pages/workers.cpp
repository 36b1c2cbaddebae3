// Which machines are judging, and what.
#include "store/roster.hpp"
#include "web/parts.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

Json worker_part(const Call& call, const store::WorkerStatus& worker) {
    Json tasks = Json::array();
    for (const auto& [id, name] : worker.tasks) {
        const auto submission = store::submission_with_id(call.db, id);
        if (!submission) continue;
        tasks.push_back(submission_row(call, *submission));
        tasks.back()["is_search"] = name == store::task::explain;
    }
    return {{"machine", worker.machine},
            {"slots", worker.slots},
            {"tasks", tasks},
            {"silent", worker.silent_for >= store::lease_length},
            {"seconds", std::to_string(worker.silent_for / store::second)}};
}

Response workers_page(Call& call) {
    Json workers = Json::array();
    for (const store::WorkerStatus& worker : store::roster(call.db, call.db.clock()))
        workers.push_back(worker_part(call, worker));
    return call.page("workers", call.tr("Workers", "Проверка"),
                     {{"workers", workers},
                      {"any", !workers.empty()},
                      {"queued", store::queue_length(call.db)}});
}

}  // namespace

Routes worker_routes() {
    return {{"GET", "/teacher/workers", Who::teacher, Work::reading, workers_page}};
}

}  // namespace olymp::web
