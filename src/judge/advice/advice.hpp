// What can be told of the mistake behind a failure. Nothing is said that further runs do not bear
// out.
#pragma once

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

/// An output that holds the right answer, but with something round it or in the wrong capitals.
struct ExtraOutput {
  /// What is wrong with the output. It does not say that the program is right otherwise.
  Message advice;
  /// It takes the fault away.
  AnswerFilter filter;
};

/// The fault, if taking it away puts right most of the wrong answers to a spread of inputs.
std::optional<ExtraOutput> find_extra_output(Tester& tester, const Trial& failure);

/// Whether a trial that failed under such a filter is sure to have a fault besides its output.
bool is_wrong_besides(Tester& tester, const Trial& failure);

}  // namespace fewest::judge
