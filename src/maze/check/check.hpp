// All that a designer asks of a level.
#pragma once

#include <cstdint>
#include <vector>

#include "fewest/options.hpp"
#include "maze/check/blockage.hpp"
#include "maze/check/soft_lock.hpp"
#include "search/policy.hpp"
#include "search/questions.hpp"

namespace fewest::maze {

using search::CheckOptions;
using search::FindingKind;
using search::Omission;
using search::Policy;
using search::Question;

/// What comes within reach with the keys of the stages before it.
struct Stage {
  std::vector<Cell> doors;
  std::vector<Cell> keys;
  std::vector<Cell> exits;
  std::uint64_t cells = 0;
};

/// Cells next to each other that no play reaches.
struct Pocket {
  Cell first = 0;
  std::uint64_t cells = 0;
  /// Its keys, doors and exits.
  std::vector<Cell> things;
  /// It is the empty space round the map, and no part of the level.
  bool is_outside = false;
};

/// A door that some win does not pass.
struct Bypass {
  Cell door = 0;
  /// Such a win: the shortest, except that in a large level several doors may share one. Empty
  /// where Check::win is one.
  Route route;
};

/// Lists of cells are in reading order, and name a door of several cells by the first of them.
/// The members of a question that is unknown are empty, but for the soft-locks found by then. No
/// list but the pockets names a thing that no play comes to.
struct Check : search::OpenQuestions {
  Solution win;
  /// Of a level that cannot be won.
  Blockage blockage;
  /// Whether every win crosses something that no rule matched and that is not allowed.
  bool needs_unmatched = false;
  /// By length, up to the first that is a fault. For each cause: the shortest for each accepted
  /// place, and the shortest of the others. At a limit some may not be proved to be the shortest.
  std::vector<SoftLock> soft_locks;

  /// By Cell: whether some play stands on it, steps into it (a teleport) or presses it.
  std::vector<bool> reached;
  std::vector<Pocket> pockets;
  std::vector<Stage> stages;

  /// Under Goal::exit: the keys with which every win opens a door.
  KeySet needed_keys = 0;
  /// Under Goal::exit: the key cells without any one of which the level can still be won.
  std::vector<Cell> removable_keys;
  /// Some of those that can all go at once, and to which no other can be added.
  std::vector<Cell> removable_together;

  std::vector<Bypass> bypasses;
  std::vector<Cell> doors_without_key;
  std::vector<Cell> keys_without_door;
};

/// All the questions share the limits. One that runs out of memory leaves it to the others.
Check check_level(const Level& level, const Options& limits = {}, const Policy& policy = {},
                  const CheckOptions& options = {});

}  // namespace fewest::maze
