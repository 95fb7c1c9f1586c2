// Held and Karp's method of raising a spanning tree's bound on a tour.
//
// A tour is a spanning tree in which each stop has two edges. A price on each edge at a stop
// changes all tours alike, but steers the minimum spanning tree towards a tour. Any prices, or
// Lagrange multipliers, give a true bound, and subgradient ascent looks for those that give the
// highest. The caller grows the trees: ForestBound over landmarks, and the tour's TreeBound over
// the edges that a subproblem has left.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "base/limits.hpp"

namespace fewest::maze::held_karp {

/// Bounds and multipliers are whole numbers, in this many parts of a move.
inline constexpr std::int64_t scale = 4096;

/// How long an ascent goes on.
struct Schedule {
  /// The steps are halved after so many trees that bring no gain.
  int patience;
  int halvings;
  /// How many sixteenths of the last direction stay in the next, against zigzags.
  int momentum;
};

/// Moves `multipliers` towards a bound of `target`. Those from index `equalities` on stand for
/// inequalities, and are never negative.
///
/// `grow()` makes the minimum tree under the present multipliers and returns its bound, or nothing
/// to end the ascent there. `violation(index)` says by how much that tree breaks a constraint. If
/// the schedule runs out, the last tree is grown under the best multipliers.
void ascend(Vector<std::int64_t>& multipliers, std::size_t equalities, std::int64_t target,
            Schedule schedule, auto&& grow, auto&& violation) {
  // The entries of a direction are in these parts of a violation.
  constexpr std::int64_t unit = 64;
  // No product in a step overflows with a gap of up to this.
  constexpr std::int64_t max_gap = scale << 20;
  constexpr std::int64_t least_gain = scale / 64;

  Vector<std::int64_t> direction(multipliers.size(), multipliers.get_allocator());
  // Polyak's step, which would close the gap if the bound were linear.
  const auto step = [&](std::int64_t gap) {
    std::int64_t norm = 1;
    for (std::size_t index = 0; index < direction.size(); ++index) {
      std::int64_t& along = direction[index];
      along = along * schedule.momentum / 16 + violation(index) * unit;
      if (index >= equalities && along < 0 && multipliers[index] == 0) along = 0;
      norm += along * along;
    }
    const std::int64_t size = std::min(gap, max_gap) * unit * scale / std::max(norm, unit * unit);
    for (std::size_t index = 0; index < direction.size(); ++index) {
      multipliers[index] += size * direction[index] / scale;
      if (index >= equalities) multipliers[index] = std::max<std::int64_t>(multipliers[index], 0);
    }
  };

  Vector<std::int64_t> best_multipliers(multipliers.get_allocator());
  std::int64_t best = std::numeric_limits<std::int64_t>::min();
  int halvings = 0;
  int idle = 0;
  while (const std::optional<std::int64_t> bound = grow()) {
    if (halvings == schedule.halvings) return;
    if (*bound > best + least_gain) idle = 0;
    if (*bound > best) {
      best = *bound;
      best_multipliers = multipliers;
    }
    if (++idle > schedule.patience) {
      idle = 0;
      ++halvings;
    }
    if (halvings < schedule.halvings) {
      step(std::max(target - *bound, scale) >> halvings);
    } else {
      multipliers = best_multipliers;
    }
  }
}

}  // namespace fewest::maze::held_karp
