// Tiles are read eight to a word, and only those that are neither floor nor wall one by one.
#include "maze/census.hpp"

#include "maze/byte_bits.hpp"
#include "maze/set_bits.hpp"

namespace fewest::maze {
namespace {

static_assert(code_of(Tile::floor) == 0 && code_of(Tile::wall) == 1 && Grid::slack >= 64);

/// Of 64 tiles, those that are neither floor nor wall.
std::uint64_t things_among(const Tile* tiles) {
  std::uint8_t all = 0;
  for (unsigned index = 0; index < 64; ++index) all |= code_of(tiles[index]);
  if (all <= code_of(Tile::wall)) return 0;
  return bits_of(tiles, [](std::uint64_t bytes) {
    return ((bytes >> 1 & each_byte(0x7F)) + each_byte(0x7F)) >> 7;
  });
}

void record(Cell cell, Tile tile, Census& census) {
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

}  // namespace

Census census_of(const Level& level) {
  const Grid& grid = level.grid;
  Census census{.open = CellSet(grid)};
  for (Cell first = 0; first < grid.size(); first += 64) {
    const Tile* tiles = grid.tiles().data() + first;
    const std::uint64_t things = things_among(tiles);
    census.open.word(first / 64) =
        things | ~bits_of(tiles, [](std::uint64_t bytes) { return bytes; });
    for (const unsigned bit : SetBits{things}) {
      const Cell cell = first + bit;
      record(cell, grid[cell], census);
    }
  }
  if (level.spent_keys() & (census.keys | census.doors)) census.plain_rules = false;
  return census;
}

}  // namespace fewest::maze
