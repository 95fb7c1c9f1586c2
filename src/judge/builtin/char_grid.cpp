#include "judge/builtin/char_grid.hpp"

#include <algorithm>
#include <cassert>

#include "base/digraph.hpp"
#include "maze/solve.hpp"

namespace fewest::judge {
namespace {

maze::Tile tile_of(char cell) {
  if (is_key(cell)) return maze::key_tile(letter_of(cell));
  if (is_door(cell)) return maze::door_tile(letter_of(cell));
  if (cell == '1') return maze::Tile::exit;
  return cell == '#' ? maze::Tile::wall : maze::Tile::floor;
}

}  // namespace

CharGrid::CharGrid(int height, int width, char fill)
    : rows(height), columns(width), cells(size(), fill) {}

CharGrid::CharGrid(std::string_view slashed) : cells(slashed) {
  rows = 1 + static_cast<int>(std::erase(cells, '/'));
  columns = static_cast<int>(cells.size()) / rows;
}

int CharGrid::count(char cell) const {
  return static_cast<int>(std::count(cells.begin(), cells.end(), cell));
}

bool CharGrid::on_edge(int cell) const {
  const int column = cell % columns;
  return cell < columns || cell >= size() - columns || column == 0 || column == columns - 1;
}

std::optional<int> CharGrid::next_to(int cell, maze::Direction direction) const {
  // The order is that of maze::Direction.
  const std::array cells_round{cell - columns, cell + columns, cell % columns == 0 ? -1 : cell - 1,
                               (cell + 1) % columns == 0 ? -1 : cell + 1};
  const int next = cells_round[static_cast<std::size_t>(direction)];
  return next >= 0 && next < size() ? std::optional(next) : std::nullopt;
}

void CharGrid::replace(char from, char to) { std::replace(cells.begin(), cells.end(), from, to); }

void CharGrid::rename(std::string_view keys) {
  for (char& cell : cells) {
    if (is_key(cell)) {
      cell = keys[letter_of(cell)];
    } else if (is_door(cell)) {
      cell = door_for(letter_of(keys[letter_of(cell)]));
    }
  }
}

void CharGrid::close_letter_gaps() {
  std::string keys;
  for (int letter = 0, used = 0; letter < 26; ++letter) {
    keys += key_for(used);
    if (has(key_for(letter)) || has(door_for(letter))) ++used;
  }
  rename(keys);
}

void CharGrid::paste(const CharGrid& part, int top, int left) {
  assert(top >= 0 && left >= 0 && top + part.rows <= rows && left + part.columns <= columns);
  for (int row = 0; row < part.rows; ++row) {
    std::copy_n(&part.cells[row * part.columns], part.columns, &at(top + row, left));
  }
}

CharGrid CharGrid::oriented(unsigned orientation) const {
  const bool transposes = (orientation & 4U) != 0;
  CharGrid turned = transposes ? CharGrid(columns, rows, '.') : *this;
  for (int cell = 0; cell < size(); ++cell) {
    const int row = orientation & 2U ? rows - 1 - cell / columns : cell / columns;
    const int column = orientation & 1U ? columns - 1 - cell % columns : cell % columns;
    (transposes ? turned.at(column, row) : turned.at(row, column)) = cells[cell];
  }
  return turned;
}

CharGrid CharGrid::framed(char frame) const {
  CharGrid whole(rows + 2, columns + 2, frame);
  whole.paste(*this, 1, 1);
  return whole;
}

std::string CharGrid::text(std::string_view from, std::string_view to,
                           std::string_view between_cells, std::string_view between_rows) const {
  assert(from.size() == to.size());
  std::string lines;
  for (int cell = 0; cell < size(); ++cell) {
    if (cell > 0) lines += cell % columns == 0 ? between_rows : between_cells;
    const std::size_t index = from.find(cells[cell]);
    lines += index == std::string_view::npos ? cells[cell] : to[index];
  }
  return lines;
}

BfsTree::BfsTree(const CharGrid& grid, int root, bool passes_doors,
                 const std::array<maze::Direction, 4>& directions)
    : parents(grid.size(), -1) {
  const Options no_limits;
  Budget budget(no_limits);
  Flood flood(grid.size(), budget);
  flood.add(root);
  parents[root] = root;
  flood.run([&](Vertex vertex, Distance /*distance*/) {
    const auto cell = static_cast<int>(vertex);
    for (const maze::Direction direction : directions) {
      const auto next = grid.next_to(cell, direction);
      if (!next || grid.cells[*next] == '#' || (is_door(grid.cells[*next]) && !passes_doors))
        continue;
      if (flood.add(*next)) parents[*next] = cell;
    }
  });
  order.assign(flood.reached().begin(), flood.reached().end());
}

std::vector<int> BfsTree::path_to(int cell) const {
  if (parents[cell] < 0) return {};
  std::vector<int> path{cell};
  while (path.back() != order.front()) path.push_back(parents[path.back()]);
  std::reverse(path.begin(), path.end());
  return path;
}

maze::Level level_of(const CharGrid& grid, maze::Goal goal) {
  maze::Level level{
      .grid = maze::Grid(grid.rows, grid.columns), .keys = maze::letter_keys(), .goal = goal};
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const maze::Cell cell = level.grid.cell_at(row, column);
      level.grid[cell] = tile_of(grid.at(row, column));
      if (grid.at(row, column) == '0') level.starts.push_back(cell);
    }
  }
  return level;
}

Length length_of(const CharGrid& grid, maze::Goal goal) {
  const maze::Solution solution = maze::solve(level_of(grid, goal), {.keep_path = false});
  if (solution.outcome != Outcome::solved) return std::nullopt;
  return solution.length;
}

}  // namespace fewest::judge
