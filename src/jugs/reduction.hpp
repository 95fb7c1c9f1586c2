// The smallest puzzle that has the same answers.
#pragma once

#include <cstddef>
#include <vector>

#include "jugs/solve.hpp"

namespace fewest::jugs {

/// Drops the jugs of no capacity, divides all amounts by their common unit and puts the jugs in
/// ascending order. The solvers behind solve() and explore() expect such a puzzle.
class Reduction {
 public:
  explicit Reduction(const Puzzle& original);

  const Puzzle& puzzle() const { return puzzle_; }
  /// For a goal of the original that its start does not meet, and that has no obstacle.
  Goal reduce(const Goal& goal) const;
  /// From the reduced puzzle's solution to the original's.
  void restore(Solution& solution, Minimize minimize) const;

 private:
  Amount unit_;
  /// For each jug of the reduced puzzle, its number in the original.
  std::vector<std::size_t> origins_;
  Puzzle puzzle_{Amounts{}};
};

}  // namespace fewest::jugs
