#include "notation/series.hpp"

#include <unordered_set>

namespace olymp::notation {
namespace {

constexpr int tries_for_a_number = 100;

std::optional<std::vector<long long>> picked_from(std::vector<long long> pool, const Tap& tap,
                                                  long long count) {
    if (count > std::ssize(pool)) return std::nullopt;
    for (long long i = 0; i < count; ++i)
        std::swap(pool[i], pool[i + tap.number(0, std::ssize(pool) - 1 - i)]);
    pool.resize(count);
    return pool;
}

// Vertices are counted from 0. The highest choices give a path, and the lowest a star.
std::vector<Edge> spanning_tree(const Tap& tap, long long vertices) {
    std::vector<Edge> edges;
    for (long long vertex = 1; vertex < vertices; ++vertex)
        edges.emplace_back(tap.number(0, vertex - 1), vertex);
    return edges;
}

bool add_simple_edges(const Tap& tap, long long vertices, long long count, bool directed,
                      std::vector<Edge>& edges) {
    const auto key_of = [=](Edge edge) {
        if (!directed && edge.first > edge.second) std::swap(edge.first, edge.second);
        return static_cast<std::uint64_t>(edge.first) * vertices + edge.second;
    };
    std::unordered_set<std::uint64_t> taken;
    for (const Edge& edge : edges) taken.insert(key_of(edge));
    const long long wanted = count - std::ssize(edges);
    if (wanted == 0) return true;
    // In a dense graph, chance would seldom hit a free pair.
    if (static_cast<double>(vertices) * vertices <= 8.0 * count) {
        std::vector<long long> pairs;
        for (long long key = 0; key < vertices * vertices; ++key) {
            const Edge edge{key / vertices, key % vertices};
            if ((directed ? edge.first != edge.second : edge.first < edge.second) &&
                !taken.contains(key))
                pairs.push_back(key);
        }
        const auto picked = picked_from(std::move(pairs), tap, wanted);
        if (!picked) return false;
        for (const long long key : *picked) edges.emplace_back(key / vertices, key % vertices);
        return true;
    }
    const Tap anywhere{tap.chooser, tap.site, kit::Spread::uniform};
    while (std::ssize(edges) < count) {
        Edge edge;
        if (!tap.chooser.insist(tries_for_a_number, [&] {
                edge.first = tap.number(0, vertices - 1);
                edge.second = anywhere.number(0, vertices - 1);
                return edge.first != edge.second && taken.insert(key_of(edge)).second;
            }))
            return false;
        edges.push_back(edge);
    }
    return true;
}

}  // namespace

std::optional<std::vector<long long>> draw_distinct(
    const Tap& tap, kit::format::Bounds bounds, long long count,
    const std::function<bool(long long)>& is_allowed) {
    const long long low = bounds.low;
    const long long high = bounds.high;
    std::vector<long long> numbers;
    if (static_cast<kit::format::Number>(high) - low < 4.0L * count) {
        for (long long step = 0; step <= high - low; ++step) {
            if (is_allowed(low + step)) numbers.push_back(low + step);
        }
        return picked_from(std::move(numbers), tap, count);
    }
    std::unordered_set<long long> taken;
    for (long long number = 0; std::ssize(numbers) < count; numbers.push_back(number)) {
        if (!tap.chooser.insist(tries_for_a_number, [&] {
                number = tap.number(low, high);
                return is_allowed(number) && taken.insert(number).second;
            }))
            return std::nullopt;
    }
    return numbers;
}

std::optional<std::vector<Edge>> draw_edges(const Tap& tap, kit::format::Bounds vertices,
                                            long long count, const kit::format::Ensemble& graph) {
    const long long size =
        kit::format::whole(static_cast<kit::format::Number>(vertices.high) - vertices.low + 1);
    if (size < 1 || (graph.connected && count < size - 1) || (graph.tree && count >= size))
        return std::nullopt;
    std::vector<Edge> edges = graph.connected ? spanning_tree(tap, size) : std::vector<Edge>();
    if (graph.simple && !add_simple_edges(tap, size, count, graph.directed, edges))
        return std::nullopt;
    const Tap disorder{tap.chooser, -tap.site, kit::Spread::uniform};
    while (std::ssize(edges) < count) {
        const long long from = tap.number(0, size - 1);
        edges.emplace_back(from, disorder.number(0, size - 1));
    }
    // A solution must not get by on parents coming before their children.
    std::vector<long long> names(graph.connected ? size : 0);
    std::iota(names.begin(), names.end(), 0);
    names = *picked_from(names, disorder, std::ssize(names));
    for (long long i = 0; i < count; ++i) {
        std::swap(edges[i], edges[i + disorder.number(0, count - 1 - i)]);
        auto& [from, to] = edges[i];
        if (!(graph.directed && graph.simple) && disorder.number(0, 1) == 1) std::swap(from, to);
        from = vertices.low + (names.empty() ? from : names[from]);
        to = vertices.low + (names.empty() ? to : names[to]);
    }
    return edges;
}

}  // namespace olymp::notation
