// Tiles are read eight to a word, and only those that are neither floor nor wall one by one.
#include "maze/model/level_index.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/bits.hpp"

namespace fewest::maze {
namespace {

static_assert(code_of(Tile::floor) == 0 && code_of(Tile::wall) == 1 && Grid::slack >= 64);
static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t each_byte(std::uint8_t byte) { return 0x0101010101010101U * byte; }

/// One bit for each of 64 tiles: `mark` gives it as bit 0 of that tile's byte in a word of eight.
std::uint64_t bits_of(const Tile* tiles, auto mark) {
  std::uint64_t bits = 0;
#pragma GCC unroll 8
  for (unsigned first = 0; first < 64; first += 8) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, tiles + first, sizeof bytes);
    bits |= ((mark(bytes) & each_byte(1)) * 0x0102040810204080U >> 56) << first;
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

void record(Cell cell, Tile tile, LevelIndex& index) {
  if (is_door(tile)) {
    index.door_cells.push_back(cell);
    index.doors |= only(key_of(tile));
    return;
  }
  if (gives_key(tile)) {
    index.key_cells.push_back(cell);
    index.keys |= only(key_of(tile));
  }
  if (tile == Tile::exit) {
    index.exits.push_back(cell);
  } else if (!is_key(tile)) {
    index.special_cells.push_back(cell);
    index.traits |= kind_of(tile).traits;
  }
}

void record_grounds(const Level& level, LevelIndex& index) {
  for (const auto& [cell, ground] : level.grounds) {
    index.traits |= trait::layered | kind_of(ground).traits;
    if (ground == Tile::exit) {
      index.exits.push_back(cell);
    } else if (level.grid[cell] != Tile::gate) {
      index.special_cells.push_back(cell);
    }
  }
  std::sort(index.exits.begin(), index.exits.end());
  std::sort(index.special_cells.begin(), index.special_cells.end());
}

/// Whether it can cease to hold as a play goes on.
bool can_lapse(const Condition& condition, KeySet spent_on_doors) {
  bool lapses = false;
  condition.for_each([&](const Condition& part) {
    using Kind = Condition::Kind;
    const bool counts_in_hand = part.kind == Kind::has || part.kind == Kind::at_least;
    lapses |= part.kind == Kind::negation || part.kind == Kind::exit ||
              (counts_in_hand && (spent_on_doors & only(part.key)));
  });
  return lapses;
}

/// Those that the kinds of the tiles do not show.
Traits further_traits(const Level& level, const LevelIndex& index) {
  const bool counts = level.counted_keys() & (index.keys | index.doors);
  const KeySet spent = level.spent_keys() & index.doors;
  bool is_lossy = !level.crates.empty() || !level.drops.empty();
  // A slide stops at a door only while it is shut, so the key of a door beside ice can be a loss.
  for (const auto& [cell, needs] : level.conditions) {
    is_lossy |=
        level.grid[cell] == Tile::gate && (can_lapse(needs, spent) || level.is_beside_ice(cell));
  }
  if (index.traits & trait::ranged) {
    for (const Cell door : index.door_cells) is_lossy |= level.is_beside_ice(door);
  }
  if (level.goal == Goal::condition) {
    level.goal_condition.for_each_term([&](const Condition& term) {
      is_lossy |= term.kind != Condition::Kind::exit && can_lapse(term, spent);
    });
  }
  return (counts || level.goal == Goal::condition ? trait::counted : 0) |
         (is_lossy ? trait::lossy : 0);
}

}  // namespace

std::uint64_t LevelIndex::bytes() const {
  const std::uint64_t cells =
      key_cells.capacity() + door_cells.capacity() + exits.capacity() + special_cells.capacity();
  return cells * sizeof(Cell) + open.words().size_bytes();
}

LevelIndex index_of(const Level& level) {
  const Grid& grid = level.grid;
  LevelIndex index{.open = CellSet(grid)};
  for (Cell first = 0; first < grid.size(); first += 64) {
    const Tile* tiles = grid.tiles().data() + first;
    const std::uint64_t things = things_among(tiles);
    index.open.words()[first / 64] =
        things | ~bits_of(tiles, [](std::uint64_t bytes) { return bytes; });
    for (const unsigned bit : SetBits{things}) record(first + bit, grid[first + bit], index);
  }
  if (!level.grounds.empty()) record_grounds(level, index);
  index.traits |= further_traits(level, index);
  return index;
}

std::size_t count_spent_items(const Level& level) {
  if (level.spent_keys() == 0) return 0;
  const LevelIndex index = index_of(level);
  const KeySet spent = level.spent_keys() & index.doors;
  const auto counts = [&](Cell cell) {
    return (spent & only(key_of(level.grid[cell]))) && level.lock_of(cell) == cell;
  };
  return std::count_if(index.key_cells.begin(), index.key_cells.end(), counts) +
         std::count_if(index.door_cells.begin(), index.door_cells.end(), counts);
}

}  // namespace fewest::maze
