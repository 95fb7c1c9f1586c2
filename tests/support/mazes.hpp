// Levels for tests, and the comparison of a solver with the plain search.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>

#include "maze/graph/search.hpp"
#include "maze/model/level.hpp"
#include "maze/model/route.hpp"
#include "search/solver.hpp"

namespace fewest::testing {

/// From rows parted by '/' or line ends. `spent` and `have` are letters.
maze::Level level_from(std::string_view rows, maze::Goal goal = maze::Goal::exit,
                       std::string_view spent = "", std::string_view have = "");

/// Everything about a level, for the message of a test that fails.
std::string describe(const maze::Level& level);

/// What a random level holds. Counts are upper bounds, except for rows, columns and walkers.
struct Recipe {
  std::uint32_t rows = 7, columns = 7;
  maze::Goal goal = maze::Goal::exit;
  unsigned walkers = 1, exits = 2;
  /// Kinds of key, each with a key cell and a door on the way.
  unsigned kinds = 4;
  /// Keys and doors beyond those, anywhere: repeats, and doors without a key.
  unsigned extra_keys = 2, extra_doors = 2;
  /// The share of walls that are knocked out of the tree of corridors, to make loops and rooms.
  unsigned open_percent = 20;
  /// For each kind.
  unsigned spent_percent = 0, held_percent = 5;
  unsigned one_ways = 0, teleports = 0, buttons = 0, wide_doors = 0, ice = 0;
  /// For each key and door.
  unsigned on_ice_percent = 0;
  /// Puts an exit under one start in four.
  bool starts_on_exits = false;
  /// Spreads the kinds over all 64 KeyIds.
  bool high_key_ids = false;
};

/// A level that is grown outwards from the start with each key laid before its door, so that keys
/// often matter. It needs at least as many cells as walkers.
maze::Level random_level(const Recipe& recipe, std::mt19937_64& random);

/// A number from 0 to `bound` - 1, the same on every platform.
inline std::uint32_t below(std::uint64_t bound, std::mt19937_64& random) {
  return static_cast<std::uint32_t>(random() % bound);
}

/// Counts the coverage marks that this thread hits once the tally is made.
class Tally {
 public:
  using Counts = std::map<std::pair<std::string_view, unsigned>, std::uint64_t>;

  Tally();

  std::uint64_t operator()(std::string_view shortcut, unsigned variant = 0) const;

 private:
  Counts before_;
};

using MakeSolver = std::function<std::unique_ptr<search::Solver>(maze::Incumbent&, Budget&)>;

/// What one solver finds by itself, in turns of many lengths. Nothing if it is null or retires.
std::optional<maze::Solution> solution_by(const MakeSolver& make, const Options& options = {});

/// The same for the graph solver, which must fit the level.
maze::Solution solution_by_graph(const maze::Level& level, const maze::graph::Tuning& tuning,
                                 const Options& options = {});

/// Empty if `found` has the outcome and length of the plain search and, `with_route`, a legal
/// winning route of that length. Otherwise what is wrong, and the level.
std::string fault_in(const maze::Solution& found, const maze::Level& level, bool with_route = true);

}  // namespace fewest::testing
