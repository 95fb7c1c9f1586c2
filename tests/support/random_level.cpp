#include <algorithm>

#include "support/mazes.hpp"

namespace fewest::testing {
namespace {

using maze::Cell;
using maze::Tile;

class Builder {
 public:
  Builder(const Recipe& recipe, std::mt19937_64& random) : recipe_(recipe), random_(random) {
    level_.grid = maze::Grid(recipe.rows, recipe.columns);
    level_.goal = recipe.goal;
    level_.keys = maze::letter_keys();
    while (recipe.high_key_ids && level_.keys.size() < maze::max_keys) {
      level_.keys.push_back({"key" + std::to_string(level_.keys.size())});
    }
  }

  maze::Level build() {
    grow_corridors();
    place_walkers();
    place_exits();
    lock_up();
    knock_out_walls();
    for (unsigned left = up_to(recipe_.extra_keys); left > 0; --left)
      put_anywhere(maze::key_tile(any_kind()));
    for (unsigned left = up_to(recipe_.extra_doors); left > 0; --left)
      put_anywhere(maze::door_tile(any_kind()));
    for (unsigned left = up_to(recipe_.one_ways); left > 0; --left)
      put_anywhere(maze::one_way_tile(any_direction()));
    for (unsigned left = up_to(recipe_.buttons); left > 0; --left)
      put_anywhere(maze::button_tile(any_kind()));
    for (unsigned left = up_to(recipe_.wide_doors); left > 0; --left) add_wide_door();
    for (unsigned left = up_to(recipe_.teleports); left > 0; --left) add_teleport();
    for (unsigned left = recipe_.ice; left > 0; --left) put_anywhere(Tile::ice);
    lay_grounds();
    return level_;
  }

 private:
  unsigned up_to(unsigned most) { return below(most + 1, random_); }
  bool chance(unsigned percent) { return below(100, random_) < percent; }
  maze::Direction any_direction() { return maze::directions[below(4, random_)]; }
  maze::KeyId any_kind() { return kinds_[below(kinds_.size(), random_)]; }

  Cell any_cell() {
    const std::uint32_t row = below(recipe_.rows, random_);
    return level_.grid.cell_at(row, below(recipe_.columns, random_));
  }

  bool is_inside(Cell cell) const {
    return level_.grid.row_of(cell) < recipe_.rows && level_.grid.column_of(cell) < recipe_.columns;
  }

  bool is_free(Cell cell) const {
    return is_inside(cell) && level_.grid[cell] <= Tile::wall && !claimed(cell);
  }

  bool claimed(Cell cell) const {
    const auto lands_here = [&](const auto& teleport) { return teleport.second == cell; };
    return std::count(level_.starts.begin(), level_.starts.end(), cell) > 0 ||
           std::any_of(level_.teleports.begin(), level_.teleports.end(), lands_here);
  }

  bool put(Cell cell, Tile tile) {
    if (!is_free(cell)) return false;
    level_.grid[cell] = tile;
    return true;
  }

  /// The tile is drawn before the cell, where two arguments would be drawn in either order.
  void put_anywhere(Tile tile) { put(any_cell(), tile); }

  /// A tree: a cell is opened only while it has one open neighbour.
  void grow_corridors() {
    std::vector<Cell> edge{any_cell()};
    while (!edge.empty()) {
      std::swap(
          edge.back(),
          edge[edge.size() - 1 -
               below(chance(15) ? edge.size() : std::min<std::size_t>(edge.size(), 3), random_)]);
      const Cell cell = edge.back();
      edge.pop_back();
      if (!is_inside(cell) || level_.grid[cell] != Tile::wall) continue;
      const auto is_open = [&](maze::Direction way) {
        return level_.grid[level_.grid.next_to(cell, way)] != Tile::wall;
      };
      if (std::count_if(maze::directions.begin(), maze::directions.end(), is_open) > 1) continue;
      level_.grid[cell] = Tile::floor;
      grown_.push_back(cell);
      for (const maze::Direction way : maze::directions)
        edge.push_back(level_.grid.next_to(cell, way));
    }
  }

  void place_walkers() {
    for (Cell cell = grown_[0]; level_.starts.size() < recipe_.walkers; cell = any_cell()) {
      if (put(cell, Tile::floor)) level_.starts.push_back(cell);
    }
    std::sort(level_.starts.begin(), level_.starts.end());
  }

  void place_exits() {
    for (unsigned left = recipe_.exits ? 1 + below(recipe_.exits, random_) : 0; left > 0; --left) {
      put(grown_[grown_.size() - 1 - below(grown_.size() / 3 + 1, random_)], Tile::exit);
    }
  }

  void lock_up() {
    const unsigned kinds = std::max(1U, recipe_.kinds - up_to(recipe_.kinds / 3));
    for (unsigned kind = 0; kind < kinds; ++kind) {
      const auto key = static_cast<maze::KeyId>(recipe_.high_key_ids ? 63 - kind * 5 % 64 : kind);
      kinds_.push_back(key);
      level_.keys[key].spent = chance(recipe_.spent_percent);
      level_.keys[key].held = chance(recipe_.held_percent) ? 1 + up_to(1) : 0;
      if (recipe_.kinds == 0) return;
      const std::size_t door = below(grown_.size(), random_);
      put(grown_[door], maze::door_tile(key));
      for (int tries = 0; tries < 4 && !put(grown_[below(door + 1, random_)], maze::key_tile(key));)
        ++tries;
    }
  }

  void knock_out_walls() {
    for (Cell cell = 0; cell < level_.grid.size(); ++cell) {
      if (level_.grid[cell] == Tile::wall && chance(recipe_.open_percent)) put(cell, Tile::floor);
    }
  }

  void lay_grounds() {
    for (Cell cell = 0; recipe_.on_ice_percent != 0 && cell < level_.grid.size(); ++cell) {
      const bool is_thing = is_key(level_.grid[cell]) || is_door(level_.grid[cell]);
      if (is_thing && chance(recipe_.on_ice_percent)) level_.grounds[cell] = Tile::ice;
    }
    for (const Cell start : level_.starts) {
      if (recipe_.starts_on_exits && start % 4 == 0) level_.grid[start] = Tile::exit;
    }
  }

  void add_wide_door() {
    const Cell first = any_cell();
    const Cell second =
        level_.grid.next_to(first, chance(50) ? maze::Direction::right : maze::Direction::down);
    if (!is_free(first) || !is_free(second)) return;
    level_.grid[first] = level_.grid[second] = maze::door_tile(any_kind());
    level_.wide_doors[first] = level_.wide_doors[second] = first;
  }

  void add_teleport() {
    const Cell from = any_cell();
    const Cell to = any_cell();
    if (from == to || !is_free(from) || !is_free(to)) return;
    const bool both_ways = chance(75);
    level_.grid[from] = Tile::teleport;
    level_.grid[to] = both_ways ? Tile::teleport : Tile::floor;
    level_.teleports[from] = to;
    if (both_ways) level_.teleports[to] = from;
  }

  const Recipe& recipe_;
  std::mt19937_64& random_;
  maze::Level level_;
  std::vector<Cell> grown_;
  std::vector<maze::KeyId> kinds_;
};

}  // namespace

maze::Level random_level(const Recipe& recipe, std::mt19937_64& random) {
  return Builder(recipe, random).build();
}

}  // namespace fewest::testing
