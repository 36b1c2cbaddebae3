// Retells a LaTeX statement in Markdown: the ICPC format's subset, and olymp.sty's.
#pragma once

#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"

namespace olymp {

// A sample as pupils see it. A dialogue has no output.
struct ShownSample {
    std::string input;
    std::string output;
};

// Where samples go is marked as in a Markdown statement.
constexpr std::string_view next_sample_mark = "{{nextsample}}";
constexpr std::string_view remaining_samples_mark = "{{remainingsamples}}";
// Markdown cannot size a picture, so its title does: "width 40%", or "illustration 40%" for one
// that the text flows around. The second is in whole tens, from 20 to 50.
constexpr std::string_view width_mark = "width ";
constexpr std::string_view illustration_mark = "illustration ";

struct Retelling {
    std::string markdown;
    std::vector<ShownSample> examples;  // those written in the text itself
};

// Formulas are kept, and unknown markup is dropped. Pictures are looked for in `folder`.
Retelling retell_tex(std::string_view source, Locale language, const fs::path& folder);

}  // namespace olymp
