// The solvers for open ground under plain rules, and with one-ways and teleports.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "maze/bitboard/bit_grid.hpp"
#include "maze/task/reach.hpp"

namespace fewest::maze::bitboard {

/// Breadth-first search over cells and key sets, for one walker: a wave for each key set, which
/// starts another at each key that it lacks. It is indifferent to how many keys, doors and exits
/// there are, and pays for the key sets that no larger one overtakes. A wave keeps to one colour at
/// a time, so there must be no teleport.
Solution search_key_waves(const BitGrid& bit_grid, Budget& budget);

/// Measures the distances between waypoints, and leaves the order of the keys to the graph search.
/// Every start, key, door, teleport and exit is a waypoint, and so are `doorways`, which may be any
/// floor cells within reach. `reach` is the level's, and must be solvable.
///
/// Nothing if the measuring alone would take more than `max_measuring_steps`.
std::optional<Solution> search_waypoints(const BitGrid& bit_grid, const Reach& reach,
                                         std::span<const Cell> doorways,
                                         std::uint64_t max_measuring_steps, Budget& budget);

/// The same for doors that stand about in the open, where each would cost a flood and hardly any is
/// in the way. It takes the doors out, but still asks for the keys that no solution can do without.
/// That can only shorten the answer, so if the route can be walked as quickly with the doors back
/// in, it is a shortest one. If not, the doors in its way become waypoints, and it tries again.
///
/// Nothing if a few tries do not settle it; the budget then has the lower bound that they proved.
std::optional<Solution> search_past_doors(const BitGrid& bit_grid, const Reach& reach,
                                          Budget& budget);

}  // namespace fewest::maze::bitboard
