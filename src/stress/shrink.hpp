#pragma once

#include <cstdint>

#include "judges/plan.hpp"
#include "stress/tester.hpp"

namespace fewest::stress {

struct Shrunk {
  Trial trial;
  /// False if the time for shrinking ran out while there were edits left to try.
  bool finished = true;
};

/// The smallest legal input that can be found on which the program fails in the same way.
Shrunk shrink(Tester& tester, Trial failure, const judges::Plan& plan, std::uint64_t seed);

}  // namespace fewest::stress
