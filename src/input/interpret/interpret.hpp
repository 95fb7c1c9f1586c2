// From what was drawn to a level: each thing gets its first rule (matcher, or for text,
// characters), the roles are laid on the grid (canvas), references become keys (links), and
// each cell is settled (place_objects).
#pragma once

#include <vector>

#include "input/legend/rule.hpp"
#include "input/loaded_level.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// Throws InputError.
LoadedLevel interpret(Scene scene, const std::vector<Rule>& rules, bool otherwise_wall,
                      Counting counting);

}  // namespace fewest::input
