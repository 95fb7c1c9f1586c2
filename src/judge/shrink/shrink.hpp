// Finds a smaller legal input on which the program fails in the same way.
//
// The search is greedy: it takes the first edit of the input's draft after which the program still
// fails, and goes on from that place in the list until a whole round changes nothing. That can end
// far from the smallest input, so the suite's spare drafts are then tried as new places to start.
#pragma once

#include "judge/tester.hpp"

namespace fewest::judge {

struct Failure {
  explicit Failure(Trial found)
      : trial(std::move(found)), unshrunk_bytes(trial.test.input.size()) {}

  Trial trial;
  std::size_t unshrunk_bytes;
  /// Whether there was no edit left to try.
  bool is_fully_shrunk = false;
};

/// It ends early, with the smallest so far, when its time is up or the user interrupts it. A run
/// that is too slow gets only Patience::brief, so such a result is yet to be confirmed.
Failure shrink(Tester& tester, Trial trial);

}  // namespace fewest::judge
