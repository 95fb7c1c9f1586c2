// A text grid straight to a level, with no legend and no options: for the judge's problems, and for
// programs that hold a grid in the standard notation.
#pragma once

#include <vector>

#include "input/loaded_level.hpp"

namespace fewest::input {

/// Its goal is Goal::exit, and it has no other readings. It must have its starts if a rule gives
/// any. Throws InputError.
LoadedLevel read_maze(Scene scene, const std::vector<Rule>& rules);

/// A whole file in the standard notation.
LoadedLevel read_maze(const Source& source);

}  // namespace fewest::input
