#pragma once

#include "fewest/budget.hpp"
#include "maze/cells/terrain.hpp"
#include "maze/route.hpp"

namespace fewest::maze::cells {

/// Breadth-first search over cells and key sets, for one walker: a wave for each key set, which
/// starts another at each key that it lacks. It is indifferent to how many keys, doors and exits
/// there are, and pays for the key sets that no larger one overtakes.
Solution search_key_waves(const Terrain& terrain, Budget& budget);

}  // namespace fewest::maze::cells
