// Finds a smaller legal input on which the program fails in the same way.
//
// The search is greedy: it takes the first edit after which the program still fails, and goes on
// from that place in the list until a whole round changes nothing. That can end far from the
// smallest input, so the suite's other small inputs are then tried as new places to start from.
#pragma once

#include "judge/tester.hpp"

namespace fewest::judge {

struct Shrunk {
  Trial trial;
  /// It is false if the time for shrinking ran out while there were edits left to try.
  bool finished = true;
};

Shrunk shrink(Tester& tester, Trial failure);

}  // namespace fewest::judge
