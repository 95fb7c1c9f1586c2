#include "maze/cells/doorways.hpp"

#include <cstdint>

#include "maze/set_bits.hpp"

namespace fewest::maze::cells {
namespace {

/// Of the 64 cells from `first`, the gaps in a wall that runs in steps of `along`.
std::uint64_t gaps(const CellSet& open, Cell first, Cell along, Cell across) {
  const std::uint64_t narrows =
      open.from(first) & ~open.from(first - along) & ~open.from(first + along);
  if (narrows == 0) return 0;
  const auto is_wide = [&](Cell cell) { return open.from(cell - along) & open.from(cell + along); };
  return narrows & ~open.from(first - 2 * along) & ~open.from(first + 2 * along) &
         open.from(first - across) & open.from(first + across) &
         (is_wide(first - across) | is_wide(first + across));
}

}  // namespace

std::vector<Cell> find_doorways(const Grid& grid, const CellSet& open, std::size_t most) {
  std::vector<Cell> doorways;
  const Cell stride = grid.stride();
  for (Cell first = 2 * stride; first + 2 * stride < grid.size(); first += 64) {
    const std::uint64_t found = gaps(open, first, 1, stride) | gaps(open, first, stride, 1);
    for (const unsigned bit : SetBits{found}) {
      const Cell cell = first + bit;
      if (grid[cell] == Tile::floor) doorways.push_back(cell);
    }
    if (doorways.size() > most) return {};
  }
  return doorways;
}

}  // namespace fewest::maze::cells
