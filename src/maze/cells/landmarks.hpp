// Solvers for a large open grid with few keys and exits, for any number of walkers. They survey
// the distances between its landmarks, and leave the order of the keys to the graph search.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "fewest/budget.hpp"
#include "maze/cells/terrain.hpp"
#include "maze/reach.hpp"
#include "maze/route.hpp"

namespace fewest::maze::cells {

/// Every start, key, door and exit is a landmark, and so are `doorways`, which may be any floor
/// cells within reach. `reach` is the level's, and must be solvable.
///
/// Nothing if the survey alone would take more than `max_survey_states`.
std::optional<Solution> search_landmarks(const Terrain& terrain, const Reach& reach,
                                         std::span<const Cell> doorways,
                                         std::uint64_t max_survey_states, Budget& budget);

/// For doors that stand about in the open, where each would cost a flood and hardly any is in the
/// way. It takes the doors out, but still asks for the keys that no solution can do without. That
/// can only shorten the answer, so if the route can be walked as quickly with the doors back in, it
/// is a shortest one. If not, the doors in its way become landmarks, and it tries again.
///
/// Nothing if a few tries do not settle it; `budget` then has the lower bound that they proved.
std::optional<Solution> search_past_doors(const Terrain& terrain, const Reach& reach,
                                          Budget& budget);

}  // namespace fewest::maze::cells
