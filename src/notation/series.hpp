// Numbers that have to be drawn together: distinct ones, and the edges of a graph.
#pragma once

#include <functional>

#include "kit/chooser.hpp"
#include "kit/format/values.hpp"

namespace olymp::notation {

// Where a variable's numbers come from.
struct Tap {
    kit::Chooser& chooser;
    long long site;
    kit::Spread spread;

    long long number(long long low, long long high, std::optional<long long> wanted = {}) const {
        return wanted ? chooser.choose(low, high, site, *wanted)
                      : chooser.number(low, high, site, spread);
    }
};

// These give nothing if there cannot be so many.

std::optional<std::vector<long long>> draw_distinct(
    const Tap& tap, kit::format::Bounds bounds, long long count,
    const std::function<bool(long long)>& is_allowed);

using Edge = std::pair<long long, long long>;
std::optional<std::vector<Edge>> draw_edges(const Tap& tap, kit::format::Bounds vertices,
                                            long long count, const kit::format::Ensemble& graph);

}  // namespace olymp::notation
