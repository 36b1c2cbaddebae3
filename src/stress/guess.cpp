#include "stress/guess.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "stress/shape.hpp"

namespace olymp::stress {
namespace {

// A role costs 1, and anything unusual a little more.
struct Option {
    Shape shape;
    double cost = 0;
    Role next_role = 0;
};

// Shapes that take the input as far as the cursor.
struct Reading {
    std::vector<Shape> shapes;
    Cursor cursor;
    double cost = 0;
    Role next_role = 0;
    std::set<Role> counters{};
};

bool has_no_lists(const Reading& reading) {
    return std::ranges::all_of(reading.shapes, [](const Shape& shape) {
        return shape.kind == Shape::Kind::line && shape.stride == 0;
    });
}

class Guesser {
public:
    explicit Guesser(const Lines& lines) : lines_(lines) {}

    // Of the whole input, or of any start of a case that begins at `start`.
    std::vector<Reading> readings(const Reading& start, bool in_case) {
        const std::size_t most_shapes = in_case ? 5 : 12;
        const std::size_t most_lines = in_case ? most_lines_passed / 2 : most_lines_passed;
        std::vector<Reading> found;
        std::map<std::size_t, std::vector<Reading>> open{{start.cursor.line, {start}}};
        for (; !open.empty(); open.erase(open.begin())) {
            auto& [line, rivals] = *open.begin();
            const bool is_end = line == lines_.size();
            if (!is_end || in_case) keep_cheapest(rivals);
            for (const Reading& reading : rivals) {
                if (in_case ? reading.shapes.size() > 1 : is_end) found.push_back(reading);
                if (is_end || reading.shapes.size() == most_shapes || lines_passed_ > most_lines)
                    continue;
                for (const Option& option : options_after(reading, in_case)) {
                    if (auto longer = extended(reading, option))
                        open[longer->cursor.line].push_back(std::move(*longer));
                }
            }
        }
        return found;
    }

private:
    static bool is_cheaper(const Reading& one, const Reading& other) {
        return one.cost < other.cost;
    }

    static void keep_cheapest(std::vector<Reading>& rivals) {
        constexpr long kept = 6;
        std::sort(rivals.begin(), rivals.end(), is_cheaper);
        const auto costly = rivals.begin() + std::min(std::ssize(rivals), kept);
        rivals.erase(std::remove_if(costly, rivals.end(), std::not_fn(has_no_lists)), rivals.end());
    }

    static double cost_of(Count count, const Reading& before) {
        if (count.role == no_role) return 2;
        // Of two equal numbers, the earlier more often counts the earlier list.
        return (count.plus == 0  ? 0
                : count.plus < 0 ? 0.5
                                 : 0.8) +
               (before.counters.contains(count.role) ? 0.2 : -0.3) +
               count.role * 1e-4 * (1 + before.counters.empty());
    }

    // The counts that come to `length`.
    static std::vector<Count> counts_of(const Cursor& cursor, long long length) {
        std::vector<Count> counts;
        for (const auto& [role, number] : cursor.numbers) {
            if (number >= 0 && std::abs(length - number) <= (length > 0 ? 1 : 0))
                counts.push_back({role, static_cast<int>(length - number)});
        }
        return counts;
    }

    std::vector<Option> line_options(const Reading& before) const {
        constexpr int most_plain = 12;
        constexpr int most_before_a_row = 3;
        const Tokens& tokens = lines_[before.cursor.line];
        const int size = static_cast<int>(tokens.size());
        const Role role = before.next_role;
        std::vector<Option> options;
        if (size <= most_plain)
            options.push_back({{.role = role, .fixed = size}, 1.0 * size, role + size});
        if (size >= 2) options.push_back({{.role = role, .stride = 1}, 3.2, role + 1});
        for (int fixed = 0; fixed <= std::min(size, most_before_a_row); ++fixed) {
            Cursor head{0, before.cursor.numbers};
            skip({.role = role, .fixed = fixed}, {Tokens(tokens.begin(), tokens.begin() + fixed)},
                 head);
            for (const int stride : {1, 2}) {
                if ((size - fixed) % stride != 0) continue;
                for (const Count count : counts_of(head, (size - fixed) / stride)) {
                    const double oddity =
                        (fixed > 0 && count.role < role ? 1.5 : 0) + (size - fixed <= 1 ? 0.6 : 0);
                    options.push_back(
                        {{.role = role, .fixed = fixed, .stride = stride, .count = count},
                         fixed + stride + oddity + cost_of(count, before),
                         role + fixed + stride});
                }
            }
        }
        return options;
    }

    std::vector<Option> options_after(const Reading& before, bool in_case) {
        std::vector<Option> options = line_options(before);
        std::vector<Reading> bodies;
        bodies.reserve(options.size() + 1);
        for (const Option& line : options)
            bodies.push_back({{line.shape}, {}, line.cost, line.next_role});
        bodies.push_back({{{Shape::Kind::any_line, before.next_role}},
                          {},
                          5,
                          before.next_role + Shape::roles_of_any_line});
        if (!in_case && before.shapes.size() <= 2)
            std::ranges::move(
                readings({{}, before.cursor, 0, before.next_role, before.counters}, true),
                std::back_inserter(bodies));
        for (const Reading& body : bodies) {
            const auto repeat = [&](Count count, std::size_t spare, double oddity) {
                options.push_back({{.kind = Shape::Kind::rounds,
                                    .count = count,
                                    .body = body.shapes,
                                    .spare_lines = spare},
                                   body.cost + oddity + cost_of(count, before),
                                   body.next_role});
            };
            for (const auto& [role, number] : before.cursor.numbers) {
                for (const int plus : {0, -1, 1}) {
                    if (number + plus > 0 && (plus == 0 || body.shapes.size() == 1))
                        repeat(
                            {role, plus}, 0,
                            number + plus == 1 || (plus != 0 && body.shapes[0].count.role == role)
                                ? 1.3
                                : 0);
                }
            }
            for (std::size_t spare = 0; spare <= 1 && !in_case; ++spare)
                repeat({}, spare, 0.5 * spare);
        }
        return options;
    }

    std::optional<Reading> extended(const Reading& before, const Option& option) {
        if (option.shape.body.size() > 1 && lines_passed_ > most_lines_passed) return std::nullopt;
        Cursor cursor = before.cursor;
        const bool fits = skip(option.shape, lines_, cursor);
        lines_passed_ += 1 + cursor.line - before.cursor.line;
        if (!fits || cursor.line == before.cursor.line) return std::nullopt;
        Reading longer{before.shapes, std::move(cursor), before.cost + option.cost,
                       option.next_role, before.counters};
        longer.shapes.push_back(option.shape);
        longer.counters.insert(option.shape.count.role);
        for (const Shape& inner : option.shape.body) longer.counters.insert(inner.count.role);
        return longer;
    }

    // Bounds the work on a long input, where most of the guesses read much of it.
    static constexpr std::size_t most_lines_passed = 2'000'000;

    const Lines& lines_;
    std::size_t lines_passed_ = 0;
};

std::size_t count_fitting(const std::vector<Shape>& shapes, const std::vector<Lines>& texts) {
    return std::count_if(texts.begin() + 1, texts.end(), [&shapes](const Lines& lines) {
        Cursor cursor;
        return std::ranges::all_of(
                   shapes, [&](const Shape& shape) { return skip(shape, lines, cursor); }) &&
               cursor.line == lines.size();
    });
}

std::size_t count_measured_words(const Guess& guess) {
    std::size_t words = 0;
    walk(guess.at(0), [&words](const Node& node) {
        words += node.kind == Node::Kind::word && node.count.role != no_role ? 1 : 0;
    });
    return words;
}

}  // namespace

std::vector<Guess> guess_outlines(const std::vector<std::string>& texts, std::size_t most) {
    std::vector<Lines> all;
    all.reserve(texts.size());
    for (const std::string& text : texts) all.push_back(lines_of(text));
    std::vector<Reading> readings = Guesser(all[0]).readings({}, false);
    constexpr double worth_of_a_text = 2.5;
    for (Reading& reading : readings)
        reading.cost -= worth_of_a_text * count_fitting(reading.shapes, all);
    std::sort(readings.begin(), readings.end(),
              [](const Reading& one, const Reading& other) { return one.cost < other.cost; });
    // Should no list be borne out, that without any is the one left.
    const auto plain_reading = std::ranges::find_if(readings, has_no_lists);
    if (most > 2 && plain_reading != readings.end() && plain_reading - readings.begin() > 2)
        std::rotate(readings.begin() + 2, plain_reading, plain_reading + 1);
    std::vector<Guess> guesses;
    for (std::size_t i = 0; i < readings.size() && guesses.size() < most; ++i) {
        guesses.push_back(outlines_of(readings[i].shapes, all, true));
        if (guesses.size() == most) break;
        Guess plain = outlines_of(readings[i].shapes, all, false);
        if (count_measured_words(plain) != count_measured_words(guesses.back()))
            guesses.push_back(std::move(plain));
    }
    return guesses;
}

}  // namespace olymp::stress
