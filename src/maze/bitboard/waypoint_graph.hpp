// The graph of an open grid: its waypoints, and the distances between them.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "maze/bitboard/bit_grid.hpp"
#include "maze/graph/graph.hpp"

namespace fewest::maze::bitboard {

/// Joins each two of `waypoints` that a path joins without passing a third, by the shortest such
/// path. The starts and teleports must be among them, the exits must come last, and all must be
/// open to one who holds `keys`, as is every door on a path. It takes one flood for each waypoint,
/// on as many threads as the options allow and the grid repays, and gives the same edges in the
/// same order on any number of them.
graph::Graph waypoint_graph(const BitGrid& bit_grid, std::span<const Cell> waypoints, KeySet keys,
                            Budget& budget);

/// The floor cells among `open` that look like the way into a room: a gap of one cell in a straight
/// wall, with space before it. As waypoints they keep each flood within a room or two, and give the
/// graph the shape of the floor plan. Any cell is a sound waypoint, so a wrong guess costs only
/// time. Empty if there are more than `max_count`.
std::vector<Cell> find_doorways(const Grid& grid, const CellSet& open, std::size_t max_count);

}  // namespace fewest::maze::bitboard
