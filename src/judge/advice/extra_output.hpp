// Outputs that hold the right answer, but with something round it or in the wrong capitals.
#pragma once

#include <optional>

#include "judge/tester.hpp"

namespace fewest::judge {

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
