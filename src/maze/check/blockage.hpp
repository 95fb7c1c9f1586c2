// Why a level cannot be won.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/task/task.hpp"

namespace fewest::maze {

struct Blockage {
  /// Why no play has the key to a door that it comes to.
  enum class Lack : std::uint8_t {
    /// The level has no such key.
    missing,
    /// It has, but none can be reached.
    locked_away,
    /// It is spent, and is used up before this door.
    too_few,
    /// It can be reached, but not brought here.
    left_behind,
  };

  /// What would have to give way for a cell to be reached, from the least to the most.
  enum class Obstacle : std::uint8_t { doors, special_tiles, walls };

  /// An exit or a key that no play reaches.
  struct Target {
    Cell cell = 0;
    Obstacle obstacle = Obstacle::doors;
  };

  /// The doors of one key that a player comes to and can never open.
  struct Barrier {
    KeyId key = 0;
    Lack lack = Lack::missing;
    /// One cell for each lock, in reading order.
    std::vector<Cell> doors;
    /// Where the key is locked away, its least obstructed cell.
    Target source;
  };

  /// A condition asks for more of a key than any play reaches.
  struct Shortfall {
    KeyId key = 0;
    std::uint64_t needed = 0;
    std::uint64_t reached = 0;
  };

  /// A gate that a player comes to and never passes.
  struct ShutGate {
    Cell cell = 0;
    /// Empty if the cause is another, such as keys that cannot be held together.
    std::vector<Shortfall> shortfalls;
  };

  /// Unless it is Stop::none, nothing else is known.
  Stop stop = Stop::none;
  /// Of the cells that are not wall, how many some play reaches.
  std::uint64_t reached_cells = 0;
  std::uint64_t open_cells = 0;
  KeySet reached_keys = 0;
  bool lacks_exit = false;
  std::vector<Barrier> barriers;
  std::vector<ShutGate> gates;
  /// Of a goal that is a condition.
  std::vector<Shortfall> goal_shortfalls;
  /// What the goal asks for; where one of several cells would do, the least obstructed. Empty if
  /// it can all be reached, though not in one play.
  std::vector<Target> targets;
};

/// Linear in the grid where keys are reusable and every move can be undone. A limit goes to
/// Blockage::stop, and is not thrown.
Blockage find_blockage(const Task& task, Budget& budget);

}  // namespace fewest::maze
