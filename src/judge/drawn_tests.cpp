#include "judge/drawn_tests.hpp"

#include "base/error.hpp"
#include "kit/choices.hpp"
#include "notation/recipes.hpp"

namespace olymp {

Execution replay(const Program& generator, const notation::Draft& draft,
                 const sandbox::Limits& limits, const Arguments& further) {
    Arguments arguments{"--replay", std::to_string(draft.seed), std::to_string(draft.scale)};
    arguments.insert(arguments.end(), further.begin(), further.end());
    return generator.run({limits, arguments, Blob::of(kit::pack(draft.choices))});
}

notation::Drawn drawn_in(const Blob& reply) {
    const std::string bytes = reply.str();
    std::string_view rest = bytes;
    std::vector<kit::Choice> choices = kit::unpack(rest);
    return {std::move(choices), std::string(rest)};
}

Blob in_format(const notation::InputFormat& format, const std::string& generated) {
    const auto objection = format.objection(generated);
    if (!objection) return Blob::of(format.canonical(generated));
    throw JudgeError(text("the generator's input does not keep to the format. Its {0}\n{1}",
                          "ввод от генератора не соответствует формату. В нём {0}\n{1}", *objection,
                          generated.substr(0, 200)));
}

Blob draw_test(const Jury& jury, const Test& test) {
    const Problem& problem = jury.problem();
    const std::string& recipe = test.generator[0];
    if (problem.generator.empty()) return Blob::of(make_test(*test.format, recipe));
    // A generator knows nothing of subtasks, so it is asked for ever smaller inputs until one fits.
    constexpr int attempts = 60;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::string input =
            drawn_in(output_of("generator",
                               replay(jury.generator(), notation::draft_of(recipe, attempt))))
                .input;
        Blob tidy = in_format(*problem.format, input);
        if (!test.format->objection(input)) return tidy;
    }
    const notation::Excerpt& bounds = test.format->written();
    notation::refuse_line(
        bounds.file, bounds.first_line,
        text("the generator gives no input within these bounds; let it do so now and then",
             "генератор не выдаёт вводов с такими ограничениями; пусть он иногда их выдаёт"));
}

}  // namespace olymp
