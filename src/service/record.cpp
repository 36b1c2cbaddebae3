#include "service/record.hpp"

#include "judge/json.hpp"

namespace olymp::service {
namespace {

// Each structure lists its fields once, for saving and for loading alike.

template <typename Field>
void fields(Text& both, Field field) {
    field("en", both.en);
    field("ru", both.ru);
}

template <typename Field>
void fields(TestResult& test, Field field) {
    field("name", test.name);
    field("verdict", test.verdict);
    field("message", test.message);
    field("pupil_message", test.pupil_message);
    field("time_us", test.time);
    field("memory", test.memory);
    field("input", test.input);
    field("output", test.output);
    field("answer", test.answer);
    field("stderr", test.errors);
}

template <typename Field>
void fields(GroupResult& group, Field field) {
    field("name", group.name);
    field("title", group.title);
    field("feedback", group.feedback);
    field("skipped", group.skipped);
    field("verdict", group.verdict);
    field("score", group.score);
    field("max_score", group.max_score);
    field("tests_run", group.tests_run);
}

template <typename Field>
void fields(Report& report, Field field) {
    field("verdict", report.verdict);
    field("scoring", report.scoring);
    field("score", report.score);
    field("max_score", report.max_score);
    field("time_limit_us", report.time_limit);
    field("memory_limit", report.memory_limit);
    field("groups", report.groups);
    field("tests", report.tests);
    field("log", report.log);
    field("hints", report.hints);
    field("source_hints", report.source_hints);
}

template <typename Field>
void fields(PartialReport& partial, Field field) {
    field("report", partial.report);
    field("finished_groups", partial.finished_groups);
}

template <typename Field>
void fields(Explanation& explanation, Field field) {
    field("found", explanation.found);
    field("tried", explanation.tried);
    field("failure", explanation.failure);
    field("disputed", explanation.is_disputed);
    field("used_tests", explanation.has_used_tests);
    field("from_test", explanation.is_from_test);
    field("test", explanation.test);
    field("line", explanation.line);
    field("code", explanation.code);
    field("cause", explanation.cause);
    field("picture", explanation.picture);
}

template <typename Field>
void fields(stress::Dispute& dispute, Field field) {
    field("input", dispute.input);
    field("reason", dispute.reason);
}

// Enumerations are stored by name, so that they can be reordered.
const std::vector<std::string>& names_of(Verdict /*any*/) {
    static const std::vector<std::string> codes = [] {
        std::vector<std::string> all(verdict_names.size());
        std::ranges::transform(verdict_names, all.begin(),
                               [](const VerdictName& name) { return std::string(name.code); });
        return all;
    }();
    return codes;
}

const std::vector<std::string>& names_of(Feedback /*any*/) {
    return feedback_names;
}

template <typename Value>
constexpr bool is_plain = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>;

template <typename Value>
Json saved(Value& value) {
    if constexpr (is_plain<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return names_of(value).at(static_cast<std::size_t>(value));
    } else if constexpr (std::is_same_v<Value, Duration>) {
        return value.count();
    } else if constexpr (std::is_same_v<Value, std::optional<Text>>) {
        return value ? Json::array({saved(*value)}) : Json();  // so that an empty one is kept
    } else if constexpr (std::ranges::range<Value>) {
        Json list = Json::array();
        for (auto& item : value) list.push_back(saved(item));
        return list;
    } else {
        Json object = Json::object();
        fields(value, [&object](const char* key, auto& field) {
            Json json = saved(field);
            const bool is_blank =
                json.empty() || (json.is_string() && json.get_ref<const std::string&>().empty());
            if (!is_blank) object[key] = std::move(json);
        });
        return object;
    }
}

template <typename Value>
void load(const Json& json, Value& value) {
    if constexpr (is_plain<Value>) {
        json.get_to(value);
    } else if constexpr (std::is_enum_v<Value>) {
        value = static_cast<Value>(std::ranges::find(names_of(value), json.get<std::string>()) -
                                   names_of(value).begin());
    } else if constexpr (std::is_same_v<Value, Duration>) {
        value = Duration(json.get<Duration::rep>());
    } else if constexpr (std::is_same_v<Value, std::optional<Text>>) {
        load(json.at(0), value.emplace());
    } else if constexpr (std::ranges::range<Value>) {
        for (const Json& item : json) load(item, value.emplace_back());
    } else {
        fields(value, [&json](const char* key, auto& field) {
            if (json.contains(key)) load(json[key], field);
        });
    }
}

template <typename Value>
std::string record_of(Value value) {
    return serialize(saved(value));
}

template <typename Value>
Value parsed(const std::string& record) {
    Value value;
    load(Json::parse(record), value);
    return value;
}

}  // namespace

Report input_refusal(const Text& reason) {
    return {.verdict = Verdict::ce,
            .groups = {{.name = "input",
                        .title = text("Your input", "Ваш ввод"),
                        .feedback = Feedback::full,
                        .skipped = true,
                        .verdict = Verdict::ce}},
            .hints = {reason}};
}

bool refuses_input(const Report& report) {
    return report.verdict == Verdict::ce && !report.groups.empty();
}

std::string to_record(const Report& report) {
    return record_of(report);
}

std::string to_record(const PartialReport& partial) {
    return record_of(partial);
}

std::string to_record(const Explanation& explanation) {
    return record_of(explanation);
}

std::string to_record(const stress::Dispute& dispute) {
    constexpr Bytes kept = 8 * kib;
    return record_of(stress::Dispute{
        dispute.input.substr(0, kept) + (dispute.input.size() > kept ? "…" : ""), dispute.reason});
}

Report report_from(const std::string& record) {
    return parsed<Report>(record);
}

PartialReport partial_report_from(const std::string& record) {
    return parsed<PartialReport>(record);
}

Explanation explanation_from(const std::string& record) {
    return parsed<Explanation>(record);
}

stress::Dispute dispute_from(const std::string& record) {
    return parsed<stress::Dispute>(record);
}

}  // namespace olymp::service
