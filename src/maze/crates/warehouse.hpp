// A level of crates and plates, with its floor numbered so that a set of squares fits a few words.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/limits.hpp"
#include "maze/model/route.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze::crates {

/// An index into Warehouse::cells.
using Square = std::uint16_t;

/// Those that a level with a warehouse may have.
inline constexpr Traits crate_traits = trait::counted | trait::lossy;

inline constexpr std::size_t max_squares = 2048;
inline constexpr std::size_t max_crates = 64;

/// A search goes forward from the start by pushes, or backward from the goal by pulls.
enum Side : std::uint8_t { forward, backward };

inline constexpr std::array sides{forward, backward};

constexpr Side other(Side side) { return side == forward ? backward : forward; }

/// The rectangle round the floor that the walker could reach if there were no crates, with one
/// square of wall after each row. Its rows run along the shorter side, so its directions need not
/// be the grid's.
struct Warehouse {
  /// The distance between a square and the one below it. It is less than 64.
  unsigned stride = 0;
  /// By square. 0 for a wall.
  std::vector<Cell> cells;
  Square start = 0;
  std::vector<Square> crates;
  /// Those that the goal asks for.
  std::vector<Square> plates;
  /// Where the walker may stand at the win: the exits, or else all the floor.
  std::vector<Square> ends;
  /// There are too few crates, or a bare plate lies out of reach.
  bool is_hopeless = false;

  /// How many crates need no plate.
  std::size_t spare_crates() const { return crates.size() - plates.size(); }
  /// The squares that a side's search has to cover with crates.
  const std::vector<Square>& targets(Side side) const { return side == forward ? plates : crates; }

  int offset(Direction direction) const {
    const int length = direction < Direction::left ? static_cast<int>(stride) : 1;
    return direction == Direction::up || direction == Direction::left ? -length : length;
  }
  bool is_floor(int square) const {
    return static_cast<std::size_t>(square) < cells.size() && cells[square] != 0;
  }

  /// The moves of a walker who stands on these squares in turn.
  Route route_along(std::span<const Square> squares) const;
};

/// Nothing unless the level has one walker, crates, and only floor, walls, plates and exits, its
/// goal is to cover plates or to reach an exit or both, and it is within the limits above.
std::optional<Warehouse> warehouse_of(const Rules& rules, Budget& budget);

}  // namespace fewest::maze::crates
