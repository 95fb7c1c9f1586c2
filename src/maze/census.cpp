#include "maze/census.hpp"

namespace fewest::maze {

Census census_of(const Level& level) {
  Census census;
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    const Tile tile = level.grid[cell];
    if (tile <= Tile::wall) continue;
    if (gives_key(tile)) {
      census.key_cells.push_back(cell);
      census.keys |= only(key_of(tile));
      if (is_button(tile)) census.plain_rules = false;
    } else if (is_door(tile)) {
      census.door_cells.push_back(cell);
      census.doors |= only(key_of(tile));
    } else if (tile == Tile::exit) {
      census.exits.push_back(cell);
    } else {
      census.plain_rules = false;
    }
  }
  if (level.spent_keys() & (census.keys | census.doors)) census.plain_rules = false;
  return census;
}

}  // namespace fewest::maze
