#include "maze/crates/warehouse.hpp"

#include <algorithm>

#include "base/digraph.hpp"

namespace fewest::maze::crates {
namespace {

/// The plates that the goal asks for. Nothing if the level has other things, or the goal asks for
/// more than those and an exit.
std::optional<std::vector<Cell>> wanted_plates(const Rules& rules) {
  const LevelIndex& index = rules.index();
  const Items& items = rules.items();
  const bool has_keys = !is_subset(index.keys, items.held_at_start());
  if (has_keys || !index.door_cells.empty() || !rules.level().grounds.empty() ||
      !items.goal_is_only_bits()) {
    return std::nullopt;
  }
  std::vector<Cell> plates;
  Rules::State inventory(items.words());
  inventory[0] = items.held_at_start();
  for (const Cell cell : index.special_cells) {
    const Item item = items.at(cell);
    if (item.tile != Tile::plate) return std::nullopt;
    set_bit(inventory, item.bit);
    if (has_bit(items.goal_bits(), item.bit)) plates.push_back(cell);
  }
  return items.has_goal_bits(inventory) ? std::optional(plates) : std::nullopt;
}

/// Sets the stride and the cells. False if they would be too many.
bool lay_out(const Grid& grid, std::span<const Cell> floor, Warehouse& warehouse) {
  const auto is_left_of = [&](Cell a, Cell b) { return grid.column_of(a) < grid.column_of(b); };
  const auto [top, bottom] = std::minmax_element(floor.begin(), floor.end());
  const auto [left, right] = std::minmax_element(floor.begin(), floor.end(), is_left_of);
  const std::size_t rows = grid.row_of(*bottom) - grid.row_of(*top) + 1;
  const std::size_t columns = grid.column_of(*right) - grid.column_of(*left) + 1;
  warehouse.stride = std::min(rows, columns) + 1;
  const std::size_t size = warehouse.stride * std::max(rows, columns) - 1;
  if (size > max_squares) return false;
  warehouse.cells.resize(size);
  for (const Cell cell : floor) {
    const std::size_t row = grid.row_of(cell) - grid.row_of(*top);
    const std::size_t column = grid.column_of(cell) - grid.column_of(*left);
    warehouse.cells[columns <= rows ? row * warehouse.stride + column
                                    : column * warehouse.stride + row] = cell;
  }
  return true;
}

}  // namespace

Route Warehouse::route_along(std::span<const Square> squares) const {
  Route route;
  for (std::size_t index = 1; index < squares.size(); ++index) {
    const Cell from = cells[squares[index - 1]];
    const Cell to = cells[squares[index]];
    const Direction onward =
        std::max(from, to) - std::min(from, to) == 1 ? Direction::right : Direction::down;
    route.push_back({0, to > from ? onward : opposite(onward)});
  }
  return route;
}

std::optional<Warehouse> warehouse_of(const Rules& rules, Budget& budget) {
  const Level& level = rules.level();
  if (level.starts.size() != 1 || level.crates.empty()) return std::nullopt;
  const std::optional<std::vector<Cell>> plates = wanted_plates(rules);
  if (!plates) return std::nullopt;

  Flood floor(level.grid.size(), budget);
  floor.add(level.starts[0]);
  floor.run([&](Cell cell, Distance /*distance*/) {
    for_each_step(level, cell, [&](Direction, Step made) { floor.add(made.landed); });
    if (floor.reached().size() > max_squares) floor.stop();
  });
  Warehouse warehouse;
  if (!lay_out(level.grid, floor.reached(), warehouse)) return std::nullopt;

  const auto is_among = [](const std::vector<Cell>& cells, Cell cell) {
    return std::binary_search(cells.begin(), cells.end(), cell);
  };
  for (std::size_t index = 0; index < warehouse.cells.size(); ++index) {
    const auto square = static_cast<Square>(index);
    const Cell cell = warehouse.cells[square];
    if (cell == 0) continue;
    if (cell == level.starts[0]) warehouse.start = square;
    if (is_among(level.crates, cell)) warehouse.crates.push_back(square);
    if (is_among(*plates, cell)) warehouse.plates.push_back(square);
    if (level.grid[cell] == Tile::exit || !rules.items().goal_needs_exit()) {
      warehouse.ends.push_back(square);
    }
  }
  const auto stays_bare = [&](Cell at) {
    return !floor.contains(at) && !is_among(level.crates, at);
  };
  warehouse.is_hopeless = warehouse.crates.size() < warehouse.plates.size() ||
                          std::any_of(plates->begin(), plates->end(), stays_bare);
  return warehouse.crates.size() <= max_crates ? std::optional(warehouse) : std::nullopt;
}

}  // namespace fewest::maze::crates
