#pragma once

#include <cstdint>
#include <string>

#include "fewest/options.hpp"
#include "jugs/obstacle.hpp"
#include "jugs/puzzle.hpp"
#include "jugs/route.hpp"

namespace fewest::jugs {

/// `water` is the amount poured between jugs, and then the moves.
enum class Minimize : std::uint8_t { moves, water };

struct Question {
  Goal goal;
  Minimize minimize = Minimize::moves;
  /// Whether to count the best routes.
  bool count = false;
};

struct Solution {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The moves when solved. When stopped, a proven lower bound on what is minimised.
  std::uint64_t length = 0;
  /// The least water poured, when solved for Minimize::water.
  Water water = 0;
  /// The number of best routes in decimal, when solved and asked for.
  std::string count;
  /// To be relied on only with Options::keep_path. The same for every thread count.
  Route route;
  /// When unsolvable.
  Obstacle obstacle;
};

/// The best route, by the method that suits the puzzle. Two jugs take O(log capacity) time.
Solution solve(const Puzzle& puzzle, const Question& question, const Options& options = {});

}  // namespace fewest::jugs
