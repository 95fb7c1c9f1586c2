#include "maze/grid.hpp"

#include <algorithm>

namespace fewest::maze {

Grid::Grid(std::uint32_t rows, std::uint32_t columns, Tile fill)
    : rows_(rows), columns_(columns), tiles_(size() + slack, Tile::wall) {
  if (fill == Tile::wall) return;
  for (std::uint32_t index = 0; index < rows; ++index)
    std::fill_n(row(index).begin(), columns, fill);
}

}  // namespace fewest::maze
