#include "notation/recipes.hpp"

#include <set>

#include "base/error.hpp"
#include "kit/generator.hpp"
#include "notation/drawing.hpp"

namespace olymp::notation {
namespace {

using enum kit::Spread;
using kit::format::Order;

struct Recipe {
    std::string_view name;
    int scale;
    Wishes wishes;
    int copies = 1;
};

constexpr int full = kit::Random::full_scale;

const std::vector<Recipe>& all_recipes() {
    static const std::vector<Recipe> recipes{
        {"smallest", 0, {lowest, simplest}},
        {"lowest", 0, {lowest, lowest}},
        {"highest", 0, {lowest, highest}},
        {"tiny", 20, {}, 6},
        {"ends", 30, {.values = ends}, 3},
        {"small", 40, {}, 6},
        {"round", 30, {.values = kit::Spread::round}, 4},
        {"sparse", 48, {.values = sparse}, 6},
        {"mirrored", 60, {.values = uniform, .symmetry = Symmetry::mirrored}, 2},
        {"nearly-mirrored", 60, {.values = uniform, .symmetry = Symmetry::nearly_mirrored}, 2},
        {"periodic", 60, {.values = uniform, .symmetry = Symmetry::periodic}},
        {"medium", 60, {.values = magnitudes}, 2},
        {"any", full, {}, 12},
        {"largest", full, {highest, uniform}},
        {"largest-lowest", full, {highest, lowest}},
        {"largest-highest", full, {highest, highest}},
        {"largest-few", full, {highest, few, {}, Order::any, Symmetry::mirrored}},
        {"largest-sparse", full, {highest, sparse}},
        {"largest-rising", full, {highest, uniform, {}, Order::rising}},
        {"largest-falling", full, {highest, uniform, {}, Order::falling}},
        {"uneven", full, {highest, uniform}, 3}};
    return recipes;
}

std::vector<std::size_t> sizes_of(const kit::format::Format& format) {
    std::vector<std::size_t> sizes;
    for (std::size_t i = 0; i < format.variables.size(); ++i) {
        const kit::format::Pattern* pattern = format.variables[i].pattern();
        const auto has_own_length = [](const kit::format::Letters& part) {
            return part.fewest.kind != part.most.kind || part.fewest.number != part.most.number;
        };
        if (pattern != nullptr ? std::ranges::any_of(*pattern, has_own_length)
                               : format.variables[i].is_size)
            sizes.push_back(i);
    }
    return sizes;
}

// A name is that of a recipe, and then perhaps the number of its copy.
std::pair<const Recipe&, int> recipe_named(const std::string& name) {
    const std::size_t digits = name.find_first_of("0123456789");
    const bool is_copy = digits != std::string::npos;
    return {*std::ranges::find(all_recipes(), name.substr(0, is_copy ? digits - 1 : digits),
                               &Recipe::name),
            is_copy ? std::stoi(name.substr(digits)) : 1};
}

std::string name_of(const Recipe& recipe, int copy) {
    return recipe.copies == 1 ? std::string(recipe.name) : fmt::format("{}-{}", recipe.name, copy);
}

// A dead end is followed by other seeds, and then by ever freer choices.
Drawing drawing_for(const InputFormat& format, const std::string& name, long long most_values) {
    constexpr int attempts = 400;
    constexpr int strict_attempts = 3;
    const auto [recipe, copy] = recipe_named(name);
    Wishes wishes = recipe.wishes;
    wishes.most_values = most_values;
    if (wishes.sizes && !wishes.symmetry) wishes.symmetry = Symmetry::none;
    const std::vector<std::size_t> sizes = sizes_of(format.model());
    if (recipe.name == "uneven" && copy <= std::ssize(sizes)) wishes.least_size = sizes[copy - 1];
    Drawing drawing;
    for (int attempt = 0; attempt < attempts && !drawing.drawn && !drawing.is_too_large;
         ++attempt) {
        if (attempt == strict_attempts) wishes.values.reset();
        if (attempt == 2 * strict_attempts) wishes = {.most_values = most_values};
        const int scale = attempt < 4 * strict_attempts ? recipe.scale : attempt % (full / 2);
        drawing = draw_input(format.model(), {{}, kit::seed_from(name) + attempt, scale}, wishes);
    }
    return drawing;
}

}  // namespace

std::vector<std::string> recipes_for(const InputFormat& format) {
    // Only small inputs are drawn here, to leave out those that come twice.
    constexpr long long few_values = 300;
    const auto is_free_list = [](const kit::format::Variable& variable) {
        return variable.count && !variable.place && variable.range() != nullptr &&
               variable.order == Order::any;
    };
    const bool has_free_lists = std::ranges::any_of(format.model().variables, is_free_list);
    const bool is_always_small = !drawing_for(format, "largest", few_values).is_too_large;
    const auto sizes = std::ssize(sizes_of(format.model()));
    std::set<std::string> inputs;
    std::vector<std::string> names;
    for (const Recipe& recipe : all_recipes()) {
        if ((recipe.wishes.order != Order::any && !has_free_lists) ||
            (recipe.name == "any" && !is_always_small))
            continue;
        const auto copies = recipe.name != "uneven" ? recipe.copies
                            : sizes < 2             ? 0
                                                    : std::min<long>(sizes, recipe.copies);
        for (int copy = 1; copy <= copies; ++copy) {
            const Drawing drawing = drawing_for(format, name_of(recipe, copy), few_values);
            if (!drawing.drawn || inputs.insert(drawing.drawn->input).second)
                names.push_back(name_of(recipe, copy));
        }
    }
    return names;
}

std::vector<std::string> recipes_for_generator() {
    std::vector<std::string> names{"smallest"};
    for (const Recipe& recipe : all_recipes()) {
        const bool is_taken = !recipe.wishes.sizes && !recipe.wishes.values;
        for (int copy = 1;
             copy <= std::min(recipe.copies, 6) && (is_taken || recipe.name == "medium"); ++copy)
            names.push_back(name_of(recipe, copy));
    }
    names.insert(names.end(), {"largest-1", "largest-2", "largest-3"});
    return names;
}

Draft draft_of(const std::string& recipe, int attempt) {
    if (is_recipe_of_draft(recipe)) {
        const std::vector<std::string> words = split(recipe, "-");
        return {{}, std::stoull(words[1]), std::stoi(words[2])};
    }
    const auto [known, copy] = recipe_named(recipe);
    if (known.name == "smallest" && attempt == 0) return {};
    constexpr int step_down = 3;
    Draft draft{
        {}, kit::seed_from(recipe) + attempt, std::max(0, known.scale - step_down * attempt)};
    // A generator chooses its sizes first.
    if (known.name == "largest" && attempt == 0) draft.choices.assign(copy, {LLONG_MAX});
    return draft;
}

std::string recipe_of(const Draft& draft) {
    return fmt::format("drawn-{}-{}", draft.seed, draft.scale);
}

bool is_recipe_of_draft(const std::string& recipe) {
    const std::vector<std::string> words = split(recipe, "-");
    const auto is_number = [](const std::string& word, std::size_t longest) {
        return word.size() <= longest && word.find_first_not_of("0123456789") == std::string::npos;
    };
    return words.size() == 3 && words[0] == "drawn" && is_number(words[1], 19) &&
           is_number(words[2], 3) && std::stoi(words[2]) <= full;
}

std::string make_test(const InputFormat& format, const std::string& recipe) {
    if (is_recipe_of_draft(recipe)) {
        if (auto drawn = format.draw(draft_of(recipe, 0))) return std::move(drawn->input);
    }
    Drawing drawing = drawing_for(format, is_recipe_of_draft(recipe) ? "largest" : recipe,
                                  kit::format::most_values);
    if (drawing.drawn) return std::move(drawing.drawn->input);
    const Excerpt& written = format.written();
    refuse_line(
        written.file, std::max(drawing.line, written.first_line),
        drawing.is_too_large
            ? text("the largest input would have over {0} numbers and letters. Lower a bound, or "
                   "bound them together. For example:\n    n * m <= 10^6\n    sum(n) <= 2*10^5",
                   "в самом большом вводе было бы больше {0} чисел и символов. Уменьшите границу "
                   "или ограничьте их вместе. Например:\n    n * m <= 10^6\n    sum(n) <= 2*10^5",
                   kit::format::most_values)
            : text("no input that keeps to this can be found. Check that the ranges are not empty "
                   "and "
                   "the conditions agree; if they are only hard to meet, add a generator. For "
                   "example:\n    n: 2..100, k: 1..n, k < n",
                   "не удаётся найти ввод, который этому удовлетворяет. Проверьте, что диапазоны "
                   "не пусты, а условия совместны; если их просто трудно выполнить, добавьте "
                   "генератор. Например:\n    n: 2..100, k: 1..n, k < n"));
}

void expect_drawable(const InputFormat& format) {
    make_test(format, "smallest");
    make_test(format, "largest");
}

}  // namespace olymp::notation
