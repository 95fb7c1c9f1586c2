// The best route of a jug puzzle.
#pragma once

#include <cstdint>
#include <string>

#include "fewest/options.hpp"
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

/// Why a goal cannot be met.
struct Obstacle {
  enum class Kind : std::uint8_t {
    /// Arithmetic allows the goal, but no reachable state meets it.
    never_reached,
    /// `wanted` is more than the capacity `bound`: of `jug`, of the largest jug or of all together.
    too_much,
    /// `wanted` is not a multiple of `bound`, as every capacity and starting amount is.
    not_a_multiple,
    /// Every move leaves a jug full or empty, and the goal has none.
    no_jug_full_or_empty,
    /// Without a tap the jugs always hold `bound` together, and the goal needs at least `wanted`.
    too_little_water,
    /// The same, but the goal has room for at most `wanted`.
    too_much_water,
  };

  Kind kind = Kind::never_reached;
  Amount wanted = 0;
  Amount bound = 0;
  std::size_t jug = 0;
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
