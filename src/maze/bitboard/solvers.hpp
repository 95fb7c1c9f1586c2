// The solvers for open ground under plain rules, and with one-ways and teleports. All that they are
// given by reference must outlive them.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "maze/bitboard/bit_grid.hpp"
#include "maze/task/reach.hpp"
#include "search/solver.hpp"

namespace fewest::maze::bitboard {

/// Breadth-first search over cells and key sets, for one walker: a wave for each key set, which
/// starts another at each key that it lacks. It is indifferent to how many keys, doors and exits
/// there are, and pays for the key sets that no larger one overtakes. A wave keeps to one colour at
/// a time, so there must be no teleport.
std::unique_ptr<search::Solver> key_wave_solver(const BitGrid& bit_grid, Incumbent& incumbent,
                                                Budget& budget);

/// Whether the level has plain rules, one walker, one exit to go to, and at most six keys to fetch.
bool fits_detours(const Rules& rules);

/// Searches all key sets at once, with one pass over the grid for each move that must lead away
/// from the exit. It suits a level whose keys lie nearly on the way, and retires after some dozens
/// of passes.
std::unique_ptr<search::Solver> detour_solver(const Rules& rules, Incumbent& incumbent,
                                              Budget& budget);

/// A beam search that keeps one way to each cell, under plain rules and for a goal with an exit. It
/// suits a level with so many keys that they cost hardly a detour, however many kinds of key and
/// walkers there are. It retires, with a lower bound, if the way that it kept is not good enough.
std::unique_ptr<search::Solver> beam_solver(const Rules& rules, Incumbent& incumbent,
                                            Budget& budget);

/// The floor cells among `open` that look like the way into a room: a gap of one cell in a straight
/// wall, with space before it. As waypoints they keep each flood within a room or two, and give the
/// graph the shape of the floor plan. Any cell is a sound waypoint, so a wrong guess costs only
/// time. Empty if there are more than `max_count`.
std::vector<Cell> find_doorways(const Grid& grid, const CellSet& open, std::size_t max_count);

/// Measures the distances between waypoints, and leaves the order of the keys to the graph search.
/// Every start, key, door, teleport and exit is a waypoint, and so are `doorways`, which may be any
/// floor cells within reach. `reach` is the level's, and must be solvable.
///
/// It retires if the measuring alone would take more than `max_measuring_steps`.
std::unique_ptr<search::Solver> waypoint_solver(const BitGrid& bit_grid, const Reach& reach,
                                                std::span<const Cell> doorways,
                                                std::uint64_t max_measuring_steps,
                                                Incumbent& incumbent, Budget& budget);

/// The same for doors that stand about in the open, where each would cost a flood and hardly any is
/// in the way. It takes the doors out, but still asks for the keys that no solution can do without.
/// That can only shorten the answer, so if the route can be walked as quickly with the doors back
/// in, it is a shortest one. If not, the doors in its way become waypoints, and it tries again.
///
/// It retires, with the lower bound that they proved, if a few tries do not settle it.
std::unique_ptr<search::Solver> relaxed_waypoint_solver(const BitGrid& bit_grid, const Reach& reach,
                                                        Incumbent& incumbent, Budget& budget);

}  // namespace fewest::maze::bitboard
