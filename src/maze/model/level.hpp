// The level model: plain data, with nothing derived in it, so any part may be edited.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "maze/model/condition.hpp"
#include "maze/model/grid.hpp"

namespace fewest::maze {

inline constexpr std::uint64_t max_cells = std::uint64_t{1} << 26;
inline constexpr std::size_t max_keys = 64;
inline constexpr std::size_t max_walkers = 8;
/// The locks of spent keys, together with the cells of the keys that they spend.
inline constexpr std::size_t max_spent_items = 256;

enum class Goal : std::uint8_t { exit, keys, keys_then_exit, condition };

/// By Goal, for those that have a name.
inline constexpr auto goal_names =
    std::to_array<std::string_view>({"exit", "keys", "keys-then-exit"});

/// A kind of key, and of the doors that it opens. It need not occur in the grid.
struct Key {
  std::string name;
  /// Each cell gives one key, once; a closed door uses one up and stays open.
  bool spent = false;
  /// How many are held from the start.
  std::uint32_t held = 0;
};

/// What the level's author calls things. No search reads it.
struct Labels {
  /// One of several rooms that were joined into the grid, in the grid's rows and columns.
  struct Area {
    std::string name;
    std::uint32_t top = 0, left = 0, rows = 0, columns = 0;
  };

  /// An editor names a place by x and y, a text grid by row and column.
  bool from_editor = false;
  /// What the editor calls the grid's first row and column.
  std::int64_t first_row = 0, first_column = 0;
  std::vector<Area> areas;
  /// Objects that have a name of their own.
  std::map<Cell, std::string> names;

  /// An object, or the tiles of one kind, that no rule matched and that was read as floor.
  struct Unmatched {
    /// "Gate", or "Gate 'Portcullis'".
    std::string name;
    /// Ascending, and none of them wall.
    std::vector<Cell> cells;
  };
  std::vector<Unmatched> unmatched;
  /// Whether routes are also to be written as Sokoban programs write them.
  bool from_sokoban = false;
};

struct Level {
  Grid grid;
  /// One for each walker, in reading order. A start stands on floor, ice, crumbling floor, a
  /// plate or an exit.
  std::vector<Cell> starts;
  /// By KeyId. Text mazes have a to z as 0 to 25.
  std::vector<Key> keys;
  /// For every teleport cell, where a step onto it ends: its twin, or for a teleport that works
  /// one way only, a floor cell.
  std::map<Cell, Cell> teleports;
  /// For every cell of a door of several cells, the first of them. Together they are one lock.
  std::map<Cell, Cell> wide_doors;
  Goal goal = Goal::exit;
  Labels labels;
  /// For Goal::condition.
  Condition goal_condition;
  /// Where crates start, ascending. None is on a wall, a button or a start.
  std::vector<Cell> crates;
  /// For every cell of a gate.
  std::map<Cell, Condition> conditions;
  /// For every drop, the keys that entering it loses. A key cell may be one too, until its key is
  /// taken.
  std::map<Cell, KeySet> drops;
  /// For every switch and every plate.
  std::map<Cell, KeyId> device_keys;
  /// The ice, crumbling floor, plate or exit that lies under a key, a door or a gate. Those that
  /// are not listed lie on floor.
  std::map<Cell, Tile> grounds;

  /// The ground under the cell's key or door where one is listed, and otherwise the grid's tile.
  Tile ground_at(Cell cell) const {
    if (grounds.empty()) return grid[cell];
    const auto listed = grounds.find(cell);
    return listed == grounds.end() ? grid[cell] : listed->second;
  }
  /// Whether `ground_at` gives it for some cell.
  bool has_ground(Tile ground) const;
  bool is_start(Cell cell) const;
  bool has_crate(Cell cell) const;
  bool is_beside_ice(Cell cell) const;
  /// The cell that stands for a door's whole lock.
  Cell lock_of(Cell door) const;
  /// The keys of which one or more is held from the start.
  KeySet held_keys() const;
  /// A plate's key is never spent.
  KeySet spent_keys() const;
  /// Those that are spent or dropped, that drop others, that a condition counts, or that plates
  /// give.
  KeySet counted_keys() const;
  KeySet dropped_keys() const;
  /// Those that the switches, or the plates, give.
  KeySet keys_of(Tile device) const;
  /// Those that a gate names, and those together with the ones in the goal's condition.
  KeySet keys_at_gates() const;
  KeySet keys_in_conditions() const;
  /// Whether a gate's condition or the goal's has a part of this kind.
  bool has_condition(Condition::Kind kind) const;

  /// A cell's row and column, in the editor's numbering where there is one.
  std::int64_t row_label(Cell cell) const { return labels.first_row + grid.row_of(cell); }
  std::int64_t column_label(Cell cell) const { return labels.first_column + grid.column_of(cell); }
  /// The key's name, which in a text grid is a capital on its doors.
  std::string door_label(KeyId key) const;
};

/// "row 3, column 4", counted from 0; for an editor's level "x 4, y 3", or "x 4, y 3 in Cellar".
Message place_name(const Level& level, Cell cell);

/// A condition, and the level's goal, as a user would write them.
std::string written(const Level& level, const Condition& condition);
std::string written_goal(const Level& level);

/// The keys a to z, reusable and not held.
std::vector<Key> letter_keys();

}  // namespace fewest::maze
