// From what was drawn to a level: each thing gets its first rule (matcher), the roles are laid on
// the grid (canvas), references become keys (follow_links), and each cell is settled (furnish).
#pragma once

#include <vector>

#include "editors/legend/rule.hpp"
#include "editors/reading.hpp"
#include "editors/scene.hpp"

namespace fewest::editors {

/// Throws InputError.
Reading interpret(Scene scene, const std::vector<Rule>& rules, bool otherwise_wall,
                  Tallies tallies);

}  // namespace fewest::editors
