#include "maze/graph/tour_bound.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "maze/set_bits.hpp"

namespace fewest::maze::graph {
namespace {

constexpr std::size_t first_cache_size = 64;
constexpr std::size_t tuned_cache_size = 1U << 12;
/// 2^64 divided by the golden ratio.
constexpr std::uint64_t hash_factor = 0x9E3779B97F4A7C15;
constexpr int tuning_rounds = 300;
constexpr double step_decay = 0.98;
/// Keeps a leg with two tolls within 32 bits.
constexpr double greatest_toll = never / 2.0;

}  // namespace

TourBound::TourBound(const Reduced& reduced, const Distances& distances, Team team,
                     bool then_finish)
    : distances_(distances), team_(std::move(team)), summaries_(first_cache_size) {
  measure_legs(reduced, then_finish);
}

void TourBound::measure_legs(const Reduced& reduced, bool then_finish) {
  const KeySet duties = team_.duties;
  KeySet cannot_end = 0;
  for (const KeyId key : SetBits{duties}) {
    if (team_.walkers.size() == 1) {
      earlier_[key] = reduced.order.held_with(only(key)) & duties & ~only(key);
    }
    cannot_end |= earlier_[key];
    to_end_[key] = never;
    for (const KeyId other : SetBits{duties}) between_[key][other] = never;
  }
  // By key: those that cannot come right before it, being due later or with a third between.
  std::array<KeySet, max_keys> cannot_precede{};
  for (const KeyId key : SetBits{duties}) {
    for (const KeyId early : SetBits{earlier_[key]}) {
      cannot_precede[key] |= earlier_[early];
      cannot_precede[early] |= only(key);
    }
  }
  for (Node spot = 0; spot < reduced.network.spots.size(); ++spot) {
    for (const KeyId key : SetBits{reduced.network.spots[spot].gives & duties}) {
      if (!(cannot_end & only(key))) {
        to_end_[key] = std::min(to_end_[key], then_finish ? distances_.to_finish(spot) : 0);
      }
      for (const KeyId next : SetBits{duties}) {
        if (cannot_precede[next] & only(key)) continue;
        const std::int32_t least = std::min(between_[key][next], distances_.to_key(spot, next));
        between_[key][next] = between_[next][key] = least;
      }
    }
  }
}

// Prim's algorithm. The keys outside the tree are the edges from `size` on, each with its
// cheapest leg into the tree.
void TourBound::grow(KeySet rest, Forest& forest) const {
  std::size_t count = 0;
  for (const KeyId key : SetBits{rest}) {
    forest.ends[count] = {to_end_[key] + tolls_[key], key, key};
    forest.edges[count++] = {std::numeric_limits<std::int32_t>::max(), key, key};
  }
  forest.size = count - 1;
  KeyId newest = forest.edges[forest.size].key;
  for (std::size_t size = 0; size < forest.size; ++size) {
    std::size_t cheapest = size;
    std::int32_t least = std::numeric_limits<std::int32_t>::max();
    for (std::size_t index = size; index < forest.size; ++index) {
      Leg& edge = forest.edges[index];
      const std::int32_t cost = between_[newest][edge.key] + tolls_[newest] + tolls_[edge.key];
      edge.other = cost < edge.cost ? newest : edge.other;
      edge.cost = std::min(cost, edge.cost);
      cheapest = edge.cost < least ? index : cheapest;
      least = std::min(least, edge.cost);
    }
    std::swap(forest.edges[size], forest.edges[cheapest]);
    newest = forest.edges[size].key;
  }
  if (team_.walkers.size() == 1) {
    forest.ends[0] = *std::min_element(forest.ends.begin(), forest.ends.begin() + count);
  } else {
    std::sort(forest.ends.begin(), forest.ends.begin() + count);
    std::sort(forest.edges.begin(), forest.edges.begin() + forest.size);
  }
}

TourBound::Summary TourBound::summarize(KeySet rest, const Forest& forest) const {
  Summary summary{.rest = rest};
  std::int64_t weight = 0;
  for (const KeyId key : SetBits{rest}) {
    weight -= 2 * std::int64_t{tolls_[key]};
    if (!(earlier_[key] & rest)) summary.firsts |= only(key);
  }
  for (std::size_t index = 0; index < forest.size; ++index) weight += forest.edges[index].cost;
  summary.most_paths = std::min(team_.walkers.size(), forest.size + 1);
  for (std::size_t cuts = 0; cuts < summary.most_paths; ++cuts) {
    weight += forest.ends[cuts].cost;
    if (cuts != 0) weight -= forest.edges[forest.size - cuts].cost;
    summary.weights[cuts] = weight;
  }
  return summary;
}

TourBound::Choice TourBound::choose(const Summary& summary, std::span<const Node> walkers,
                                    FirstLegs& firsts) const {
  std::size_t count = 0;
  for (const std::uint8_t walker : team_.walkers) {
    Leg first{std::numeric_limits<std::int32_t>::max(), 0, 0};
    for (const KeyId key : SetBits{summary.firsts}) {
      first = std::min(first, {distances_.to_key(walkers[walker], key) + tolls_[key], key, key});
    }
    std::size_t place = count++;
    for (; place > 0 && first < firsts[place - 1]; --place) firsts[place] = firsts[place - 1];
    firsts[place] = first;
  }
  Choice best{std::int64_t{firsts[0].cost} + summary.weights[0], 1};
  std::int64_t sum = firsts[0].cost;
  for (std::size_t paths = 2; paths <= summary.most_paths; ++paths) {
    sum += firsts[paths - 1].cost;
    const std::int64_t bound = sum + summary.weights[paths - 1];
    if (bound < best.bound) best = {bound, paths};
  }
  return best;
}

std::int64_t TourBound::from(std::span<const Node> walkers, KeySet held) {
  const KeySet rest = team_.duties & ~held;
  Summary& summary = summaries_[(rest * hash_factor) >> (64 - std::countr_zero(summaries_.size()))];
  if (summary.rest != rest) {
    Forest forest;
    grow(rest, forest);
    summary = summarize(rest, forest);
  }
  FirstLegs firsts;
  return std::max<std::int64_t>(choose(summary, walkers, firsts).bound, 0);
}

std::array<int, max_keys> TourBound::legs_at_keys(const Forest& forest, const FirstLegs& firsts,
                                                  std::size_t paths) {
  std::array<int, max_keys> legs{};
  for (std::size_t index = 0; index + paths <= forest.size; ++index) {
    ++legs[forest.edges[index].key];
    ++legs[forest.edges[index].other];
  }
  for (std::size_t path = 0; path < paths; ++path) {
    ++legs[firsts[path].key];
    ++legs[forest.ends[path].key];
  }
  return legs;
}

// Subgradient ascent: a key with more than two legs gets dearer, one with fewer cheaper.
void TourBound::tune(std::span<const Node> walkers, KeySet held) {
  const KeySet rest = team_.duties & ~held;
  if (rest == 0) return;
  double step = static_cast<double>(from(walkers, held)) / std::popcount(rest) / 4;
  std::array<double, max_keys> exact_tolls{};
  auto best_tolls = tolls_;
  std::int64_t best_bound = 0;
  for (int round = 0; round < tuning_rounds; ++round, step *= step_decay) {
    Forest forest;
    FirstLegs firsts;
    grow(rest, forest);
    const Choice choice = choose(summarize(rest, forest), walkers, firsts);
    if (choice.bound > best_bound) {
      best_bound = choice.bound;
      best_tolls = tolls_;
    }
    const auto legs = legs_at_keys(forest, firsts, choice.paths);
    for (const KeyId key : SetBits{rest}) {
      exact_tolls[key] =
          std::clamp(exact_tolls[key] + step * (legs[key] - 2), -greatest_toll, greatest_toll);
      tolls_[key] = static_cast<std::int32_t>(std::lround(exact_tolls[key]));
    }
  }
  tolls_ = best_tolls;
  summaries_.assign(tuned_cache_size, {});
}

}  // namespace fewest::maze::graph
