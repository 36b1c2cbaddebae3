#include "stress/space.hpp"

#include "judge/drawn_tests.hpp"
#include "stress/optional_build.hpp"
#include "stress/oracle.hpp"

namespace olymp::stress {
namespace {

Specimen specimen_of(notation::Drawn drawn, bool is_vouched_for) {
    Specimen specimen(std::move(drawn.input), std::move(drawn.choices));
    specimen.is_vouched_for = is_vouched_for;
    return specimen;
}

Source with_testlib_backwards(Source validator) {
    const auto is_testlib = [](const auto& file) {
        return ascii_lower(fs::path(file.first).filename().string()) == "testlib.h";
    };
    for (auto& file : validator.files) {
        if (is_testlib(file)) file.second = "#include \"olymp/jurylib/backwards.h\"\n";
    }
    for (const char* folder : {"jurylib", "jurylib/testlib", "kit"}) {
        for (const fs::path& file : folder_entries(shared_folder() / folder)) {
            if (file.extension() == ".h" || file.extension() == ".hpp")
                validator.files[fs::path("olymp") / folder / file.filename()] = read_file(file);
        }
    }
    // The kit needs C++20, so older standards are not worth trying.
    return {validator.language, std::move(validator.files), std::move(validator.compiled)};
}

// A failed condition is most likely about the last values, so those are drawn again.
std::optional<Specimen> draw_backwards(const Program& validator, Draft draft,
                                       const Arguments& arguments) {
    constexpr int most_runs = 24;
    constexpr int most_without_progress = 3;

    const Choices script = draft.choices;
    kit::Random random(draft.seed);
    std::size_t furthest = 0;
    for (int run = 0, stuck = 0; run < most_runs; ++run) {
        const Execution ran = replay(validator, draft, hasty_limits, arguments);
        notation::Drawn drawn = drawn_in(ran.output);
        if (ran.exited_with(0)) return specimen_of(std::move(drawn), false);
        if (draft.seed == 0 || ran.ending == sandbox::Ending::cpu_limit) break;
        stuck = drawn.choices.size() > furthest ? 0 : stuck + 1;
        furthest = std::max(furthest, drawn.choices.size());
        const bool starts_over = stuck == most_without_progress || drawn.choices.size() > 300 ||
                                 contains(ran.errors, "Too long");
        drawn.choices.resize(drawn.choices.size() -
                             std::min<std::size_t>(drawn.choices.size(), 2 + stuck));
        if (starts_over) furthest = stuck = 0;
        draft = {starts_over ? script : drawn.choices,
                 static_cast<std::uint64_t>(random.between(1, 1LL << 62)),
                 starts_over ? draft.scale * 3 / 4 : draft.scale};
    }
    return std::nullopt;
}

}  // namespace

Specimen::Specimen(std::string text, Choices made)
    : input(std::move(text)), choices(std::move(made)) {
    complexity.bytes = input.size();
    double number = 0;
    char previous = ' ';
    for (const char byte : input) {
        if (byte > ' ' && previous <= ' ') ++complexity.tokens;
        number = '0' <= byte && byte <= '9' ? 10 * number + (byte - '0')
                                            : (complexity.magnitude += number, 0);
        previous = byte;
    }
}

Specimen::Specimen(Node edited) : Specimen(text_of(edited)) {
    outline = std::make_shared<Node>(std::move(edited));
}

Space generator_space(const Jury& jury) {
    return [&generator = jury.generator(),
            &format = jury.problem().format](const Draft& draft) -> std::optional<Specimen> {
        const Execution run = replay(generator, draft);
        // A script need not expect the lowest choices, as the kit's generators do.
        if (format && !draft.choices.empty() && !run.exited_with(0)) return std::nullopt;
        return specimen_of(drawn_in(output_of("generator", run)), !format);
    };
}

Space format_space(const Jury& jury) {
    return [&problem = jury.problem()](const Draft& draft) -> std::optional<Specimen> {
        std::optional<notation::Drawn> drawn = problem.format->draw(draft);
        if (!drawn) return std::nullopt;
        return specimen_of(std::move(*drawn), problem.validators.empty());
    };
}

Space backwards_space(const Jury& jury, const Arguments& validator_arguments) {
    for (const JuryProgram& validator : jury.problem().validators) {
        const Source source = jury.source_of(validator);
        if (!source.uses_testlib || source.language->icpc_name != "cpp") continue;
        const Source backwards = with_testlib_backwards(source);
        const auto program =
            build_if_possible(jury.toolchain(), jury.toolchain().fingerprint(backwards),
                              [&] { return jury.toolchain().build(backwards); });
        if (program)
            return [program, validator_arguments](const Draft& draft) {
                return draw_backwards(*program, draft, validator_arguments);
            };
    }
    return {};
}

}  // namespace olymp::stress
