// The rule of movement. Every search, graph and replay learns from `step` where a move leads.
#pragma once

#include <optional>

#include "maze/model/level.hpp"

namespace fewest::maze {

struct Step {
  /// The cell whose tile acts on the walker: of a slide, the last.
  Cell entered = 0;
  /// Where the walker then stands: beyond a teleport, and in front of a button.
  Cell landed = 0;

  bool operator==(const Step&) const = default;
};

/// What a step asks about the state of play. This one answers as if every door were open, every
/// hole filled and every crate gone.
struct OpenDoors {
  /// These two are asked only of cells that are neither floor nor wall.
  static constexpr bool bars_walker(Cell /*cell*/) { return false; }
  static constexpr bool bars_crate(Cell /*cell*/) { return false; }
  /// Whether a slide has no key left for a door when it comes to it.
  static constexpr bool runs_out_of_keys(Cell /*from*/, Direction, Cell /*door*/) { return false; }
  static constexpr bool is_hole(Cell /*cell*/) { return false; }
  static constexpr bool has_crate(Cell /*cell*/) { return false; }
  static constexpr bool has_walker(Cell /*cell*/) { return false; }
};

/// Where a crate that is pushed comes to rest, or falls into a hole. Nothing if it cannot move.
template <class World>
std::optional<Cell> push(const Level& level, Cell crate, Direction direction, const World& world) {
  const Grid& grid = level.grid;
  const auto can_enter = [&](Cell cell) {
    const Tile tile = grid[cell];
    if (tile == Tile::wall || is_button(tile) || is_one_way(tile) || tile == Tile::teleport) {
      return false;
    }
    return !world.has_crate(cell) && !world.has_walker(cell) &&
           (tile == Tile::floor || !world.bars_crate(cell));
  };

  Cell cell = crate;
  while ((cell == crate || level.ground_at(cell) == Tile::ice) &&
         can_enter(grid.next_to(cell, direction))) {
    cell = grid.next_to(cell, direction);
  }
  return cell == crate ? std::nullopt : std::optional(cell);
}

/// The whole rule. Callers use `step`, below.
template <class World>
std::optional<Step> step_in_full(const Level& level, Cell from, Direction direction,
                                 const World& world) {
  const Grid& grid = level.grid;
  const auto can_enter = [&](Cell cell) {
    const Tile tile = grid[cell];
    if (tile <= Tile::wall) return tile == Tile::floor;
    return !is_button(tile) && tile != one_way_tile(opposite(direction)) &&
           !world.bars_walker(cell);
  };

  if (is_one_way(grid[from]) && arrow_of(grid[from]) != direction) return std::nullopt;
  Cell cell = grid.next_to(from, direction);
  if (is_button(grid[cell])) return Step{cell, from};
  if (!can_enter(cell)) return std::nullopt;
  const bool pushes = world.has_crate(cell);
  if (pushes && !push(level, cell, direction, world)) return std::nullopt;
  while (!pushes && level.ground_at(cell) == Tile::ice) {
    const Cell next = grid.next_to(cell, direction);
    if (world.has_crate(next)) break;
    if (world.is_hole(next)) return std::nullopt;
    if (!can_enter(next) || world.runs_out_of_keys(from, direction, next)) break;
    cell = next;
  }
  if (grid[cell] != Tile::teleport) return Step{cell, cell};
  const Cell landed = level.teleports.at(cell);
  return world.has_crate(landed) ? std::nullopt : std::optional(Step{cell, landed});
}

/// Nothing where the move is barred. Most moves meet bare floor or a wall, and need no call.
template <class World = OpenDoors>
[[gnu::always_inline]] inline std::optional<Step> step(const Level& level, Cell from,
                                                       Direction direction,
                                                       const World& world = {}) {
  const Cell cell = level.grid.next_to(from, direction);
  if (level.grid[cell] == Tile::wall) return std::nullopt;
  const bool is_bare = level.grid[cell] == Tile::floor && level.grid[from] == Tile::floor;
  if (is_bare && !world.has_crate(cell)) return Step{cell, cell};
  return step_in_full(level, from, direction, world);
}

/// Calls visit(direction, step) for each move from a cell, with every door open.
void for_each_step(const Level& level, Cell from, auto&& visit) {
#pragma GCC unroll 4
  for (const Direction direction : directions) {
    if (const auto made = step(level, from, direction)) visit(direction, *made);
  }
}

/// Calls visit(cell) for the cells that a step runs into, from the next one to the entered one.
void for_each_cell_passed(const Grid& grid, Cell from, Direction direction, Step made,
                          auto&& visit) {
  while (from != made.entered) visit(from = grid.next_to(from, direction));
}

}  // namespace fewest::maze
