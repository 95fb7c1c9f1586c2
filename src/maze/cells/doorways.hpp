#pragma once

#include <cstddef>
#include <vector>

#include "maze/cell_set.hpp"
#include "maze/grid.hpp"

namespace fewest::maze::cells {

/// The floor cells among `open` that look like the way into a room: a gap of one cell in a straight
/// wall, with space before it. As landmarks they keep each flood within a room or two, and give the
/// graph the shape of the floor plan. Any cell is a sound landmark, so a wrong guess costs only
/// time.
///
/// Empty if there are more than `most`.
std::vector<Cell> find_doorways(const Grid& grid, const CellSet& open, std::size_t most);

}  // namespace fewest::maze::cells
