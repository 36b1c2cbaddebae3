#include "problem/formats/one_file_tests.hpp"

#include "base/error.hpp"
#include "notation/recipes.hpp"
#include "problem/formats/common.hpp"

namespace olymp::one_file {
namespace {

using SharedFormat = std::shared_ptr<const notation::InputFormat>;

constexpr double full_score = 100;

struct Subtask {
    SharedFormat format;
    double points = 0;
    std::vector<Test> tests;
};

// Points that are left over go to one without further bounds.
std::vector<Subtask> subtasks_of(const Document& document, const SharedFormat& format) {
    constexpr std::size_t most_subtasks = 20;
    std::vector<Subtask> subtasks;
    double left = full_score;
    for (const Block* block : document.all(Block::Kind::subtask)) {
        const double points = block->points.value_or(0);
        if (points <= 0 || points > left || subtasks.size() == most_subtasks) {
            block->refuse(
                text(
                    "give the subtask its points; {0} of 100 are left, for up to {1} subtasks in "
                    "all",
                    "укажите баллы подзадачи; из 100 осталось {0}, а всего подзадач может быть {1}",
                    describe_score(left), most_subtasks),
                "```subtask 30\nn <= 1000\n```");
        }
        left -= points;
        subtasks.push_back(
            {std::make_shared<notation::InputFormat>(format->narrowed(block->body)), points});
    }
    if (left > 0) subtasks.push_back({format, left});
    return subtasks;
}

std::string name_for(const Block& block) {
    return fmt::format("line-{}", block.body.first_line - 1);
}

// `block` is a sample or a test, written out.
Test written_test(Unpacking& unpacking, const Block& block) {
    const notation::InputFormat& format = *unpacking.problem.format;
    if (const auto objection = format.objection(block.body.text)) {
        const auto example = format.draw({.seed = 1});
        block.refuse(
            text("this input does not keep to the format. Its {0}",
                 "этот ввод не соответствует формату. В нём {0}", *objection),
            example && example->input.size() < 200 ? std::string(trimmed(example->input)) : "");
    }
    return {name_for(block),
            unpacking.add("tests/" + name_for(block) + ".in", format.canonical(block.body.text))};
}

void add_answer(Unpacking& unpacking, const Document& document, const Block& block, Test& test) {
    if (&block != &document.blocks.back() && (&block + 1)->kind == Block::Kind::output)
        test.answer = unpacking.add("tests/" + name_for(block) + ".ans", (&block + 1)->body.text);
}

void add_samples(Unpacking& unpacking, const Document& document) {
    Problem& problem = unpacking.problem;
    for (const Block* block : document.all(Block::Kind::sample)) {
        Test& test = problem.tests.emplace_back(written_test(unpacking, *block));
        add_answer(unpacking, document, *block, test);
        test.name = fmt::format("sample/{}", ++problem.sample_count);
        problem.samples.push_back({test.input, test.answer});
    }
    for (const Block* block : document.all(Block::Kind::output)) {
        const Block* before = block == document.blocks.data() ? block : block - 1;
        if (before->kind != Block::Kind::sample &&
            (before->kind != Block::Kind::test || before->language != nullptr))
            block->refuse(text("an output comes right after its sample",
                               "блок output должен идти сразу после своего примера"),
                          "```sample\n2 3\n```\n```output\n5\n```");
    }
}

// A written test goes to the first subtask that it fits, and any other to the last.
void add_own_tests(Unpacking& unpacking, const Document& document, std::vector<Subtask>& subtasks) {
    for (const Block* block : document.all(Block::Kind::test)) {
        if (block->language != nullptr) {
            subtasks.back().tests.push_back(
                {.name = name_for(*block),
                 .generator_program = unpacking.add_program("test", *block, Protocol::icpc)});
            continue;
        }
        Test test = written_test(unpacking, *block);
        add_answer(unpacking, document, *block, test);
        std::find_if(subtasks.begin(), subtasks.end() - 1, [block](const Subtask& subtask) {
            return !subtask.format->objection(block->body.text);
        })->tests.push_back(std::move(test));
    }
    for (const Block* block : document.all(Block::Kind::drawn)) {
        const std::string recipe(trimmed(block->body.text));
        if (!notation::is_recipe_of_draft(recipe))
            block->refuse(
                text("`olymp verify` writes this block; remove it, and run that again",
                     "этот блок пишет `olymp verify`; удалите его и запустите проверку снова"),
                "");
        subtasks.back().tests.push_back(
            {.name = name_for(*block), .generator = {recipe}, .format = unpacking.problem.format});
    }
}

void add_group(Problem& problem, Subtask& subtask, Group& group) {
    group.first_test = problem.tests.size();
    for (Test& test : subtask.tests) {
        test.name = fmt::format("{}/{:02}-{}", group.name,
                                problem.tests.size() - group.first_test + 1, test.name);
        problem.tests.push_back(std::move(test));
    }
    group.end_test = problem.tests.size();
}

Group group_of_subtasks(Problem& problem, std::vector<Subtask>& subtasks) {
    Group secret{.rule = Sum{}, .max_score = full_score};
    for (Subtask& subtask : subtasks) {
        const std::size_t number = secret.subgroups.size() + 1;
        Group group{.name = fmt::format("secret/subtask{}", number),
                    .title = text("Subtask {0}", "Подзадача {0}", number),
                    .constraints = {subtask.format->further_constraints(Locale::en),
                                    subtask.format->further_constraints(Locale::ru)},
                    .max_score = subtask.points};
        // The other subtasks' tests are within its bounds too.
        if (group.constraints.en.empty()) {
            group.constraints = text("No further constraints", "Без дополнительных ограничений");
            for (const Group& earlier : secret.subgroups) group.needs.push_back(earlier.name);
        }
        add_group(problem, subtask, group);
        secret.subgroups.push_back(std::move(group));
    }
    return secret;
}

}  // namespace

fs::path Unpacking::add(const std::string& name, std::string content) {
    files[name] = std::move(content);
    return problem.folder / name;
}

JuryProgram Unpacking::add_program(const std::string& role, const Block& block, Protocol protocol) {
    const std::string name = fmt::format("programs/{}_line{}{}", role, block.body.first_line - 1,
                                         block.language->extensions[0]);
    return {add(name, on_its_own_lines(block)), protocol, block.language->id};
}

std::string on_its_own_lines(const Block& block) {
    return std::string(block.body.first_line - 1, '\n') + block.body.text;
}

void add_tests(Unpacking& unpacking, const Document& document) {
    Problem& problem = unpacking.problem;
    add_samples(unpacking, document);
    std::vector<Subtask> subtasks = subtasks_of(document, problem.format);
    add_own_tests(unpacking, document, subtasks);
    for (Subtask& subtask : subtasks) {
        for (const std::string& recipe : problem.generator.empty()
                                             ? recipes_for(*subtask.format)
                                             : notation::recipes_for_generator())
            subtask.tests.push_back(
                {.name = recipe, .generator = {recipe}, .format = subtask.format});
    }
    Group secret{.name = "secret"};
    if (!problem.scoring) add_group(problem, subtasks[0], secret);
    set_groups(problem, problem.scoring ? group_of_subtasks(problem, subtasks) : secret);
}

std::vector<SharedFormat> formats_of_tests(const Problem& problem) {
    std::vector<SharedFormat> formats{problem.format};
    for (const Test& test : problem.tests) {
        if (test.format && std::ranges::count(formats, test.format) == 0)
            formats.push_back(test.format);
    }
    return formats;
}

std::string test_block(const std::string& input, const std::optional<notation::Draft>& draft) {
    constexpr Bytes longest_written = 2 * kib;
    if (input.size() > longest_written && draft)
        return "\n```drawn\n" + notation::recipe_of(*draft) + "\n```\n";
    std::string fence = "```";
    while (contains(input, fence)) fence += '`';
    return fmt::format("\n{0}test\n{1}{0}\n", fence, input);
}

}  // namespace olymp::one_file
