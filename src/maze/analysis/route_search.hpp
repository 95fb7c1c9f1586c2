// The fewest moves to a situation of a given kind, by the engine's A* over hops.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/hops.hpp"
#include "maze/analysis/regions.hpp"
#include "maze/analysis/stride.hpp"
#include "maze/route.hpp"

namespace fewest::maze::analysis {

/// What a search is after. Situations are on cells.
class Aim {
 public:
  virtual ~Aim() = default;

  virtual bool is_met(const Situation& situation) = 0;
  /// A lower bound on the moves still to make; nothing where the aim is out of reach.
  virtual std::optional<std::uint32_t> estimate(const Situation& situation) = 0;
  virtual bool permits(const Hop& /*hop*/, const Situation& /*next*/) { return true; }
};

bool is_won(const Regions& regions, const Situation& on_cells);

/// The aim may be met only at the start or by an event: see Hops, also for `stops`. Play ends at a
/// win. The search ends once `budget` stops.
Solution shortest_route(const Regions& regions, Aim& aim, const std::vector<Cell>& stops,
                        Stride stride, Budget& budget, std::uint64_t max_states = unlimited);

}  // namespace fewest::maze::analysis
