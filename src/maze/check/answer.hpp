// All that `fewest maze` says of a level.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "maze/check/blockage.hpp"
#include "maze/model/replay.hpp"
#include "maze/solve.hpp"

namespace fewest::maze {

/// How many distinct sequences of the fewest moves win.
struct RouteCount {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The fewest moves, unless there is no win.
  std::uint64_t length = 0;
  /// In decimal: "0" when unsolvable, empty when stopped.
  std::string count = "0";
};

struct Answer {
  Solution solution;
  /// The route, played to its win.
  Replay route;
  /// Of a level that cannot be won.
  Blockage blockage;
  /// If it was asked for, and the level is solved or unsolvable.
  std::optional<RouteCount> count;

  /// What the whole question came to: a limit on the count alone stops it too.
  Outcome outcome() const { return count ? count->outcome : solution.outcome; }
};

/// With `with_count`, the level must have one walker.
Answer answer_for(const Level& level, Options options = {}, bool with_count = false);

}  // namespace fewest::maze
