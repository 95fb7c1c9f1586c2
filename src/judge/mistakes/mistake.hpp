// Known mistakes, each as a small wrong solver that gives the answers of a program that makes it.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "judge/advice/evidence.hpp"

namespace fewest::judge {

/// The numbers in an answer: none where it says that there is no way, and 1 for "true".
using Numbers = std::vector<std::uint64_t>;

/// What stands for the answer of a program that never ends.
inline const Numbers no_end{unlimited};

Numbers numbers_in(std::string_view output);

/// The right numbers. The case need only be well formed.
Numbers right_numbers(const Problem& problem, const Case& test);

struct Mistake {
  Message advice;
  /// It is asked only about small cases.
  std::function<Numbers(const Case&, unsigned variant)> answer;
  /// The answers may depend on details that are no mistake, such as the order of the directions.
  unsigned variants = 1;
};

/// Of two that explain a program equally well, the earlier is named.
std::vector<Mistake> known_mistakes(const Problem& problem);

std::vector<Mistake> maze_mistakes(const Problem& problem);
std::vector<Mistake> crossing_mistakes(const CrossingStyle& style);
std::vector<Mistake> number_mistakes(const Problem& problem);

/// Runs the program on inputs that tell the known mistakes apart. A mistake is named only if it
/// gives the program's answer on the failure, on several more trials, and on nine in ten of those
/// where either of the two is wrong. Otherwise the message is empty.
Message matching_mistake(const Problem& problem, Evidence& evidence);

}  // namespace fewest::judge
