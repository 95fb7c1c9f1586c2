// Outputs as testcase.ac reads them.
#pragma once

#include <string>
#include <string_view>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// Without a checker, the ends of the outputs may differ in blanks. Besides that, either spaces
/// and line ends may stand for each other, or lines may end in one space; but not both.
Fault compare_outputs(std::string_view expected, std::string_view output);

/// What a checker is handed: no line ends in blanks, and the last has no line end.
std::string text_for_checker(std::string_view output);

}  // namespace fewest::judge
