#include "maze/graph/forest_bound.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <utility>

#include "maze/graph/held_karp.hpp"

namespace fewest::maze::graph {
namespace {

constexpr std::size_t first_cache_size = 64;
constexpr std::size_t tuned_cache_size = 1U << 12;
constexpr held_karp::Schedule tuning_schedule{.patience = 20, .halvings = 8, .momentum = 8};
/// Keeps an edge with two multipliers within 32 bits.
constexpr std::int64_t max_multiplier = infinity / 2;

/// A few landmarks have few subsets, and so need few slots.
std::size_t cache_size_for(KeySet landmarks, std::size_t most) {
  return std::min(most, std::size_t{4} << std::min(std::popcount(landmarks), 16));
}

}  // namespace

LandmarkDistances::LandmarkDistances(const Reduction& reduction, KeySet landmarks,
                                     const EndCost& end_cost, const KeyOrder* order, Budget& budget)
    : width_(std::popcount(landmarks) + 1),
      table_(reduction.graph.sites.size() * width_, infinity, budget) {
  const auto size = static_cast<Vertex>(reduction.graph.sites.size());
  Dijkstra dijkstra(size, budget);
  std::uint8_t column = 0;
  const auto fill_column = [&](KeySet open, const auto& distance_at) {
    dijkstra.clear();
    for (Vertex vertex = 0; vertex < size; ++vertex) {
      dijkstra.add_source(vertex, distance_at(vertex));
    }
    dijkstra.run(reduction.arcs.in(), opened_by(open), [&](Vertex vertex, Distance distance) {
      table_[vertex * width_ + column] = distance;
      return Then::expand;
    });
    return column++;
  };
  fill_column(every_key, end_cost);
  for (const KeyId key : SetBits{landmarks}) {
    KeySet open = every_key;
    for (const KeyId other : SetBits{order != nullptr ? order->found() : 0}) {
      if (order->held_with(only(other)) & only(key)) open &= ~only(other);
    }
    columns_[key] = fill_column(open, [&](Vertex vertex) {
      return landmarks_at(reduction.graph.sites[vertex]) & only(key) ? 0 : infinity;
    });
  }
}

ForestBound::ForestBound(const ReducedGraph& graph, const LandmarkDistances& distances,
                         const Component& component, const KeyOrder* order, Budget& budget)
    : distances_(distances),
      budget_(budget),
      component_(component),
      summaries_(cache_size_for(component.landmarks,
                                order != nullptr ? first_cache_size : tuned_cache_size),
                 budget) {
  weigh_edges(graph, component.size() == 1 ? order : nullptr);
}

void ForestBound::weigh_edges(const ReducedGraph& graph, const KeyOrder* order) {
  const KeySet landmarks = component_.landmarks;
  const bool then_end = graph.starts.size() == 1;
  KeySet cannot_end = 0;
  for (const KeyId key : SetBits{landmarks}) {
    if (order != nullptr) earlier_[key] = order->held_with(only(key)) & landmarks & ~only(key);
    cannot_end |= earlier_[key];
    to_end_[key] = infinity;
    for (const KeyId other : SetBits{landmarks}) between_[key][other] = infinity;
  }
  // By key: those that cannot come right before it, being due later or with a third between.
  std::array<KeySet, max_keys> cannot_precede{};
  for (const KeyId key : SetBits{landmarks}) {
    for (const KeyId early : SetBits{earlier_[key]}) {
      cannot_precede[key] |= earlier_[early];
      cannot_precede[early] |= only(key);
    }
  }
  for (Vertex vertex = 0; vertex < graph.sites.size(); ++vertex) {
    for (const KeyId key : SetBits{landmarks_at(graph.sites[vertex]) & landmarks}) {
      if (!(cannot_end & only(key))) {
        to_end_[key] = std::min(to_end_[key], then_end ? distances_.to_end(vertex) : 0);
      }
      for (const KeyId next : SetBits{landmarks}) {
        if (cannot_precede[next] & only(key)) continue;
        const Distance least = std::min(between_[key][next], distances_.to_landmark(vertex, next));
        between_[key][next] = between_[next][key] = least;
      }
    }
  }
}

void ForestBound::grow(KeySet rest, Forest& forest) const {
  std::size_t count = 0;
  for (const KeyId key : SetBits{rest}) {
    forest.ends[count] = {to_end_[key] + multipliers_[key], key, key};
    forest.edges[count++].vertex = key;
  }
  forest.size = count - 1;
  charge_steps(budget_, count * count / 16);
  spanning_tree(forest.edges[forest.size].vertex, {forest.edges.data(), forest.size},
                [&](std::uint16_t one, std::uint16_t other) {
                  return between_[one][other] + multipliers_[one] + multipliers_[other];
                });
  if (component_.size() == 1) {
    forest.ends[0] = *std::min_element(forest.ends.begin(), forest.ends.begin() + count);
  } else {
    std::sort(forest.ends.begin(), forest.ends.begin() + count);
    std::sort(forest.edges.begin(), forest.edges.begin() + forest.size);
  }
}

ForestBound::Summary ForestBound::summarize(KeySet rest, const Forest& forest) const {
  Summary summary{.rest = rest};
  std::int64_t weight = 0;
  for (const KeyId key : SetBits{rest}) {
    weight -= 2 * std::int64_t{multipliers_[key]};
    if (!(earlier_[key] & rest)) summary.firsts |= only(key);
  }
  for (std::size_t index = 0; index < forest.size; ++index) weight += forest.edges[index].weight;
  summary.max_paths = std::min(component_.size(), forest.size + 1);
  for (std::size_t cuts = 0; cuts < summary.max_paths; ++cuts) {
    weight += forest.ends[cuts].weight;
    if (cuts != 0) weight -= forest.edges[forest.size - cuts].weight;
    summary.weights[cuts] = weight;
  }
  return summary;
}

ForestBound::Choice ForestBound::choose(const Summary& summary, std::span<const Vertex> walkers,
                                        FirstEdges& firsts) const {
  std::size_t count = 0;
  for (const std::uint8_t walker : SetBits{component_.walkers}) {
    TreeEdge first{std::numeric_limits<Distance>::max(), 0, 0};
    for (const KeyId key : SetBits{summary.firsts}) {
      first = std::min(
          first, {distances_.to_landmark(walkers[walker], key) + multipliers_[key], key, key});
    }
    std::size_t place = count++;
    for (; place > 0 && first < firsts[place - 1]; --place) firsts[place] = firsts[place - 1];
    firsts[place] = first;
  }
  Choice best{std::int64_t{firsts[0].weight} + summary.weights[0], 1};
  std::int64_t sum = firsts[0].weight;
  for (std::size_t paths = 2; paths <= summary.max_paths; ++paths) {
    sum += firsts[paths - 1].weight;
    const std::int64_t bound = sum + summary.weights[paths - 1];
    if (bound < best.bound) best = {bound, paths};
  }
  return best;
}

std::int64_t ForestBound::from(std::span<const Vertex> walkers, KeySet passed) {
  const KeySet rest = component_.landmarks & ~passed;
  Summary& summary = summaries_[(rest * hash_factor) >> (64 - std::countr_zero(summaries_.size()))];
  if (summary.rest != rest) {
    Forest forest;
    grow(rest, forest);
    summary = summarize(rest, forest);
  }
  FirstEdges firsts;
  return std::max<std::int64_t>(choose(summary, walkers, firsts).bound, 0);
}

std::array<int, max_keys> ForestBound::degrees(const Forest& forest, const FirstEdges& firsts,
                                               std::size_t paths) {
  std::array<int, max_keys> counts{};
  for (std::size_t index = 0; index + paths <= forest.size; ++index) {
    ++counts[forest.edges[index].vertex];
    ++counts[forest.edges[index].parent];
  }
  for (std::size_t path = 0; path < paths; ++path) {
    ++counts[firsts[path].vertex];
    ++counts[forest.ends[path].vertex];
  }
  return counts;
}

void ForestBound::tune(std::span<const Vertex> walkers, KeySet passed) {
  using held_karp::scale;
  const KeySet rest = component_.landmarks & ~passed;
  if (rest == 0) return;
  Vector<std::int64_t> exact(max_keys, budget_);
  std::array<int, max_keys> degree{};
  const auto grow_forest = [&]() -> std::optional<std::int64_t> {
    for (const KeyId key : SetBits{rest}) {
      multipliers_[key] =
          static_cast<Distance>(std::clamp(exact[key] / scale, -max_multiplier, max_multiplier));
    }
    Forest forest;
    FirstEdges firsts;
    grow(rest, forest);
    const Choice choice = choose(summarize(rest, forest), walkers, firsts);
    degree = degrees(forest, firsts, choice.paths);
    return choice.bound * scale;
  };
  const auto excess = [&](std::size_t key) { return rest >> key & 1U ? degree[key] - 2 : 0; };
  // No tour is known, so the target is a guess at the length of one.
  const std::int64_t target = 2 * from(walkers, passed) * scale;
  held_karp::ascend(exact, exact.size(), target, tuning_schedule, grow_forest, excess);
  summaries_.assign(cache_size_for(component_.landmarks, tuned_cache_size), {});
}

}  // namespace fewest::maze::graph
