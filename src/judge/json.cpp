#include "judge/json.hpp"

namespace olymp {
namespace {

void add_score(Json& json, double score, double max_score) {
    json["score"] = Json::parse(describe_score(score));
    json["max_score"] = Json::parse(describe_score(max_score));
}

}  // namespace

Json to_json(const TestResult& test, Locale locale) {
    Json json{{"name", test.name},
              {"verdict", name_of(test.verdict).code},
              {"time_ms", in_ms(test.time)},
              {"memory_kib", test.memory / kib},
              {"message", localized(test.message, locale)}};
    for (const auto& [key, data] : {std::pair{"input", &test.input},
                                    {"output", &test.output},
                                    {"answer", &test.answer},
                                    {"stderr", &test.errors}}) {
        if (!data->empty()) json[key] = *data;
    }
    return json;
}

Json to_json(const Report& report, Locale locale) {
    Json json{{"verdict", name_of(report.verdict).code}};
    if (report.scoring) add_score(json, report.score, report.max_score);
    json["time_limit_ms"] = in_ms(report.time_limit);
    json["memory_limit_kib"] = report.memory_limit / kib;
    json["groups"] = json["tests"] = Json::array();
    for (const GroupResult& group : report.groups) {
        Json& entry = json["groups"].emplace_back(Json{{"name", group.name}});
        if (report.scoring) add_score(entry, group.score, group.max_score);
        entry["verdict"] = name_of(group.verdict).code;
        if (group.skipped) entry["skipped"] = true;
    }
    for (const TestResult& test : report.tests) json["tests"].push_back(to_json(test, locale));
    if (!report.log.empty()) json["message"] = report.log;
    for (const Text& hint : report.hints) json["hints"].push_back(localized(hint, locale));
    return json;
}

std::string serialize(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace olymp
