#include "problem/formats/plain_checks.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/formats/plain_programs.hpp"

namespace olymp::plain {
namespace {

const Test* first_unanswered(const Problem& problem) {
    const auto found =
        std::ranges::find_if(problem.tests, [](const Test& test) { return test.answer.empty(); });
    return found == problem.tests.end() ? nullptr : &*found;
}

// A do05.dpr makes test 5, and a split.dpr cuts a split.in into tests.
bool makes_a_missing_test(const fs::path& maker, const Problem& problem,
                          const std::set<double>& numbers) {
    const std::string stem = ascii_lower(maker.stem().native());
    if (stem == "split")
        return problem.tests.size() == 1 && problem.tests[0].input.stem() == maker.stem();
    return stem.starts_with("do") && is_digits(stem.substr(2)) &&
           !numbers.contains(parse_number(stem.substr(2)).value_or(0));
}

// Nobody types that many tests, or so long a one.
bool look_generated(const std::vector<Test>& tests) {
    const auto is_long = [](const Test& test) { return fs::file_size(test.input) > 4 * kib; };
    return tests.size() >= 20 || (tests.size() >= 10 && std::ranges::any_of(tests, is_long));
}

// How many digits follow the point, if it is a number that has one.
std::size_t decimals_of(const std::string& token) {
    const std::size_t point = token.find('.');
    if (point == std::string::npos || !parse_number(token)) return 0;
    return std::min(token.find_first_of("eE"), token.size()) - point - 1;
}

}  // namespace

void expect_all_tests(const Problem& problem, const Yaml& extras) {
    const std::vector<fs::path> makers = find_test_makers(problem.folder);
    std::set<double> numbers;
    for (const Test& test : problem.tests) {
        for (const std::string_view part : name_parts(test.name))
            numbers.insert(parse_number(part).value_or(-1));
    }
    auto culprit = std::ranges::find_if(makers, [&](const fs::path& maker) {
        return makes_a_missing_test(maker, problem, numbers);
    });
    const bool is_certain = culprit != makers.end() || problem.tests.empty();
    // A lone test is the statement's, and the script that makes tests makes their answers too.
    const bool is_likely = !makers.empty() && !extras["model"] && !problem.is_interactive() &&
                           (problem.tests.size() == 1 || first_unanswered(problem) != nullptr) &&
                           !look_generated(problem.tests);
    if (!is_certain && !is_likely) return;
    if (makers.empty()) {
        throw UserError(text("{0} has no tests; put them in tests/, named like 01 and 01.a",
                             "В {0} нет тестов: положите их в tests/ под именами вида 01 и 01.a",
                             problem.folder.string()));
    }
    if (culprit == makers.end()) culprit = makers.begin();
    throw UserError(text(
        "{0}: the jury's tests have not been generated (tests found: {1}; the rest come from {2} "
        "and "
        "the like). Run the jury's scripts or unpack its archive, so that tests/ has every test{3}",
        "{0}: тесты жюри не сгенерированы (найдено тестов: {1}; остальные получаются из {2} и "
        "подобных файлов). Запустите скрипты жюри или распакуйте его архив, чтобы в tests/ были "
        "все тесты{3}",
        problem.folder.string(), problem.tests.size(),
        culprit->lexically_relative(problem.folder).string(),
        is_certain ? Text()
                   : text(". If none is missing, write \"model: FILE\" in olymp.yaml, and that "
                          "solution will make the answers",
                          ". Если все тесты на месте, напишите в olymp.yaml строку «model: ФАЙЛ», "
                          "и ответы создаст это решение")));
}

void note_gap_in_numbers(Problem& problem) {
    const auto number_of = [](const Test& test) {
        return parse_number(test.input.stem().native());
    };
    // A longer step starts a group, as from 15 to 101.
    const auto gap =
        std::ranges::adjacent_find(problem.tests, [&](const Test& one, const Test& next) {
            if (!number_of(one) || !number_of(next) ||
                one.input.parent_path() != next.input.parent_path())
                return false;
            const double step = *number_of(next) - *number_of(one);
            return 1 < step && step < 5;
        });
    if (gap == problem.tests.end()) return;
    problem.assumptions.push_back(
        text("there is no test between {0} and {1}; if one is lost, put it back",
             "Между тестами {0} и {1} пропуск; если тест потерян, верните его",
             gap[0].input.filename().string(), gap[1].input.filename().string()));
}

void expect_answers(Problem& problem, const Yaml& extras) {
    const Test* test = first_unanswered(problem);
    if (test == nullptr || problem.is_interactive() || extras["model"]) return;
    if (problem.model.empty()) {
        throw UserError(text(
            "test {0} has no answer, and there is no accepted solution to make one; add the "
            "answer, or write \"model: FILE\" in olymp.yaml",
            "У теста {0} нет ответа, и нет верного решения, которое бы его создало: добавьте ответ "
            "или напишите в olymp.yaml строку «model: ФАЙЛ»",
            test->input.string()));
    }
    problem.assumptions.push_back(text("the missing answers are made by {0}",
                                       "Недостающие ответы создаёт решение {0}",
                                       problem.model.path.filename().string()));
}

void expect_tolerance(const Problem& problem, const Yaml& extras) {
    if (!problem.checker.empty() || problem.is_interactive() || extras["compare"]) return;
    constexpr std::size_t most_sampled = 50;
    constexpr std::size_t finest = 6;
    std::size_t decimals = 0;
    Text example;
    const std::size_t step = problem.tests.size() / most_sampled + 1;
    for (std::size_t i = 0; i < problem.tests.size(); i += step) {
        const fs::path& answer = problem.tests[i].answer;
        const std::string start = answer.empty() ? "" : read_start(answer, kib);
        if (!contains(start, ".")) continue;
        for (const std::string& token : split(start)) {
            if (decimals_of(token) <= decimals) continue;
            decimals = decimals_of(token);
            example = text("{0} in {1}", "{0} в {1}", token, answer.string());
        }
    }
    if (decimals == 0) return;
    throw UserError(text(
        "the answers have fractions ({0}), and there is no checker to say how near is near enough. "
        "Write \"compare: float_tolerance 1e-{1}\", with the statement's precision, in {2}; or "
        "\"compare: exact\" if every digit must match",
        "В ответах есть дробные числа ({0}), а чекера, который задал бы точность, нет. Напишите в "
        "{2} строку «compare: float_tolerance 1e-{1}» с точностью из условия или строку «compare: "
        "exact», если должна совпадать каждая цифра",
        example, std::min(decimals, finest), (problem.folder / "olymp.yaml").string()));
}

}  // namespace olymp::plain
