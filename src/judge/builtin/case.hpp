// A judge's input as data, for generating and shrinking.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/builtin/char_grid.hpp"

namespace fewest::judge {

/// One test case of any problem.
struct Case {
  /// Capacities and amounts in the order of the input, or a maze's deadline.
  std::vector<std::uint64_t> numbers;
  /// It has no cells in a problem of numbers alone.
  CharGrid maze;
  /// The keys held from the start.
  std::string held;
};

/// What one run of a program reads. Most problems take one case.
using Input = std::vector<Case>;

/// The stages of a run go from the smallest inputs to the largest.
enum class Stage : std::uint8_t { sample, corner, tiny, small, medium, large };

}  // namespace fewest::judge
