// A lower bound on the moves that a state needs to win: the greatest of the relaxed distance to the
// goal, a tour of the keys that are still to be collected, and the pushes that the plates need.
#pragma once

#include <memory>

#include "maze/informed/distances.hpp"

namespace fewest::maze::informed {

class TourBound;
class PlateBound;

class Heuristic {
 public:
  /// The arguments must outlive it.
  Heuristic(const Rules& rules, Budget& budget);
  Heuristic(const Heuristic&) = delete;
  Heuristic& operator=(const Heuristic&) = delete;
  ~Heuristic();

  /// For a state that a play can come to. `infinity` or more where no win is left.
  Distance from(ConstWords state) const;

 private:
  const Rules& rules_;
  KeySet wanted_in_full_;
  RelaxedDistances distances_;
  std::unique_ptr<TourBound> tour_;
  std::unique_ptr<PlateBound> plates_;
};

}  // namespace fewest::maze::informed
