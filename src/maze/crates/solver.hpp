// The searches for a level of crates and plates. Lengths are in moves, pushes among them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "base/limits.hpp"
#include "maze/crates/warehouse.hpp"
#include "search/solver.hpp"

namespace fewest::maze::crates {

/// It bears on time alone. Tests set it so that small levels use every cut.
struct Tuning {
  /// A table of deadlocks is built once the search has taken this many steps for each pattern that
  /// the table might hold.
  std::uint64_t steps_per_pattern = 128;
};

/// All that is passed by reference must outlive the solver.
std::unique_ptr<search::Solver> win_solver(const Warehouse& warehouse, const Tuning& tuning,
                                           Incumbent& incumbent, Budget& budget);

/// Some win, which is often found long before the shortest. Nothing if there is none.
std::optional<Route> any_win(const Warehouse& warehouse, const Tuning& tuning, Budget& budget);

/// A shortest route whose last move loses a level that could have been won, and enters a cell that
/// `accepts` does not. `accepts` may be null. Such a route that is found before the shortest goes
/// to `offer`.
std::optional<Route> shortest_loss(const Warehouse& warehouse,
                                   const std::function<bool(Cell)>& accepts,
                                   const std::function<void(const Route&)>& offer,
                                   const Tuning& tuning, Budget& budget);

}  // namespace fewest::maze::crates
