// How many shortest routes a level has.
#pragma once

#include <cstdint>
#include <string>

#include "fewest/options.hpp"
#include "maze/level.hpp"

namespace fewest::maze {

struct RouteCount {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The fewest moves when solved; a proven lower bound when stopped.
  std::uint64_t length = 0;
  /// In decimal: "0" when unsolvable, empty when stopped.
  std::string count = "0";
};

/// Counts the distinct sequences of the fewest moves, exactly. The level must have one walker.
RouteCount count_routes(const Level& level, const Options& options = {});

}  // namespace fewest::maze
