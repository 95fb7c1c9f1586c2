// The plainest search of the rules, and the checks that hold each solver to it.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "fewest/big_count.hpp"
#include "jugs/explore.hpp"
#include "jugs/solve.hpp"

namespace fewest::jugs {

/// The best routes to every state of a puzzle.
class Reference {
 public:
  explicit Reference(Puzzle puzzle, Minimize minimize = Minimize::moves);

  /// Whether the solution has the right outcome, cost and count, and a route that replays.
  testing::AssertionResult agrees(const Question& question, const Solution& solution) const;
  std::vector<std::uint64_t> layers() const;

 private:
  /// The water, where it is minimised, and the moves.
  using Cost = std::pair<Water, std::uint64_t>;

  struct Best {
    Cost cost;
    BigCount routes;
  };

  Puzzle puzzle_;
  std::map<Amounts, Best> best_;
};

/// Whether the route has the solution's length and water, and ends at the goal.
testing::AssertionResult replays(const Puzzle& puzzle, const Question& question,
                                 const Solution& solution);

/// Capacities from `least` to `most`; a third of the puzzles start with some water.
Puzzle random_puzzle(std::mt19937_64& random, std::size_t jugs, Amount least, Amount most);
/// Of every kind, and more often than not one that can be met.
Goal random_goal(std::mt19937_64& random, const Puzzle& puzzle);

std::string describe(const Puzzle& puzzle, const Goal& goal = {});

}  // namespace fewest::jugs
