// All that a designer asks of a level.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "fewest/options.hpp"
#include "maze/check/blockage.hpp"
#include "maze/check/policy.hpp"
#include "maze/check/soft_lock.hpp"

namespace fewest::maze {

/// Each is answered, or left unknown, on its own.
enum class Question : std::uint8_t { win, soft_lock, reach, keys, doors, unmatched };

/// Why a question is left out.
enum class Omission : std::uint8_t {
  /// It cannot be decided under the level's rules, as where a key can be a loss.
  rules,
  /// It took more steps than a check gives it unless it is exhaustive.
  effort,
};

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
struct Check {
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

  /// The questions that met a limit.
  std::map<Question, Stop> unknown;
  /// These do not bear on the verdict.
  std::map<Question, Omission> left_out;

  bool is_answered(Question question) const {
    return !unknown.contains(question) && !left_out.contains(question);
  }
};

struct CheckOptions {
  /// Otherwise a question that cannot change the verdict is left out once it has taken long.
  bool is_exhaustive = false;
  /// Called at most once, when it is known if there is a fault while a slow question is still open.
  std::function<void(Verdict)> on_verdict;
};

/// All the questions share the limits. One that runs out of memory leaves it to the others.
Check check_level(const Level& level, const Options& limits = {}, const Policy& policy = {},
                  const CheckOptions& options = {});

}  // namespace fewest::maze
