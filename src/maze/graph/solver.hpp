// The solver that does not pay for cells times inventories.
//
//   graph        the level becomes a graph of events
//   reduce       which shrinks, with the help of key_order
//   search       A* from event to event
//     heuristic    its lower bound, by forest_bound and held_karp
//     winnability  finds the keys that every win needs, over the closures of the regions
//   history      the answer becomes a walk over the graph again
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "fewest/big_count.hpp"
#include "maze/graph/search.hpp"

namespace fewest::maze::graph {

/// As it settles, it gives `on_walk` the shortest walk to the goal that also picks up
/// `also_wanted`, if there is one. Dead ends and chains of forks cost next to nothing, so a builder
/// need not remove them. All that is passed by reference must outlive the solver.
std::unique_ptr<search::Solver> walk_solver(const Rules& rules, const Graph& graph,
                                            KeySet also_wanted, Tuning tuning,
                                            search::Bounds& bounds, OnWalk on_walk, Budget& budget);

/// The rules must fit a graph.
std::unique_ptr<search::Solver> win_solver(const Rules& rules, Tuning tuning, Incumbent& incumbent,
                                           Budget& budget);

/// What `count_wins` can handle.
inline constexpr Traits countable_traits = trait::directed;

/// How many routes of one walker win in `length` moves, which must be the fewest.
BigCount count_wins(const Rules& rules, std::uint64_t length, Budget& budget);

}  // namespace fewest::maze::graph
