// Tiles are read eight to a word, and only those that are neither floor nor wall one by one.
#include "maze/census.hpp"

#include <bit>
#include <cstring>

#include "maze/set_bits.hpp"

namespace fewest::maze {
namespace {

static_assert(std::endian::native == std::endian::little);
static_assert(code_of(Tile::floor) == 0 && code_of(Tile::wall) == 1 && Grid::slack >= 64);

constexpr std::uint64_t each_byte(std::uint8_t byte) { return 0x0101010101010101U * byte; }

/// Bit 0 of each byte, packed into eight bits.
constexpr std::uint64_t low_bits(std::uint64_t bytes) {
  return (bytes & each_byte(1)) * 0x0102040810204080U >> 56;
}

/// One bit for each of 64 tiles: `mark` gives it as bit 0 of the tile's byte.
template <class Mark>
std::uint64_t bits_of(const Tile* tiles, Mark mark) {
  std::uint64_t bits = 0;
#pragma GCC unroll 8
  for (unsigned first = 0; first < 64; first += 8) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, tiles + first, sizeof bytes);
    bits |= low_bits(mark(bytes)) << first;
  }
  return bits;
}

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
