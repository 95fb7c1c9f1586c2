// What can be told of the mistake behind a failure. Nothing is said that further runs do not bear
// out.
#pragma once

#include <vector>

#include "judge/tester.hpp"

namespace fewest::judge {

/// Either message is empty when unsure.
struct Advice {
  /// A known mistake that the program behaves like.
  Message mistake;
  /// What its failures have in common.
  Message shared;
  /// Whether it did not read the input, or prints something of the wrong shape.
  bool concerns_format = false;
};

/// `failure` was shrunk from `original`. Runs the program on more inputs.
Advice diagnose(Tester& tester, const Trial& failure, const Trial& original);

/// Those that are not empty, one after another.
Message sentences(const std::vector<Message>& parts);

}  // namespace fewest::judge
