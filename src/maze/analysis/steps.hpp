// The moves that the ground allows, whatever a player holds.
#pragma once

#include "maze/level.hpp"

namespace fewest::maze::analysis {

struct Step {
  Direction direction = Direction::up;
  /// The neighbour that the move goes towards.
  Cell entered = 0;
  /// Where the walker then stands: beyond a teleport, and in front of a button.
  Cell landed = 0;
};

constexpr bool may_step(Tile from, Tile to, Direction direction) {
  return to != Tile::wall && (!is_one_way(from) || arrow_of(from) == direction) &&
         to != one_way_tile(opposite(direction));
}

/// Whether a walker can stand on such a tile and play on.
inline bool can_leave(const Level& level, Tile tile) {
  return tile != Tile::wall && !is_button(tile) && (tile != Tile::exit || level.goal != Goal::exit);
}

/// Takes every door as open.
template <class Visit>
void for_each_step(const Level& level, Cell from, Visit&& visit) {
  const Grid& grid = level.grid;
  for (const Direction direction : directions) {
    const Cell entered = grid.next_to(from, direction);
    const Tile tile = grid[entered];
    if (!may_step(grid[from], tile, direction)) continue;
    Cell landed = is_button(tile) ? from : entered;
    if (tile == Tile::teleport) landed = level.teleports.at(entered);
    visit(Step{direction, entered, landed});
  }
}

/// The cell whose tile a step acts on: the button that it presses, or where it lands.
inline Cell touched_by(const Grid& grid, const Step& step) {
  return is_button(grid[step.entered]) ? step.entered : step.landed;
}

/// Calls visit(from) for each cell from which a step goes towards `entered`.
template <class Visit>
void for_each_approach(const Level& level, Cell entered, Visit&& visit) {
  const Grid& grid = level.grid;
  for (const Direction direction : directions) {
    const Cell from = grid.next_to(entered, opposite(direction));
    if (can_leave(level, grid[from]) && may_step(grid[from], grid[entered], direction)) visit(from);
  }
}

/// Calls visit(from, touched) for each step that is not from floor to floor.
template <class Visit>
void for_each_crossing(const Level& level, Visit&& visit) {
  const Grid& grid = level.grid;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] <= Tile::wall) continue;
    const Cell touched = grid[cell] == Tile::teleport ? level.teleports.at(cell) : cell;
    for_each_approach(level, cell, [&](Cell from) {
      if (grid[from] == Tile::floor) visit(from, touched);
    });
    if (!can_leave(level, grid[cell])) continue;
    for_each_step(level, cell, [&](const Step& step) { visit(cell, touched_by(grid, step)); });
  }
}

}  // namespace fewest::maze::analysis
