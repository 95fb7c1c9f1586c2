// The graph of an open grid: its landmarks, and the distances between them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "fewest/budget.hpp"
#include "maze/cells/terrain.hpp"
#include "maze/graph/graph.hpp"

namespace fewest::maze::cells {

/// Joins each two of `landmarks` that a way joins without passing a third, by the shortest such
/// way. An edge's ends are indices into `landmarks`, which must all be open to one who holds
/// `keys`; so is every door on a way. It takes one flood for each landmark, on as many threads as
/// the budget allows and the grid repays, and gives the same edges in the same order on any number
/// of them.
///
/// Nothing if `budget` is stopped, or the floods together take more than `max_states`.
std::optional<std::vector<graph::Edge>> survey(const Terrain& terrain,
                                               std::span<const Cell> landmarks, KeySet keys,
                                               std::uint64_t max_states, Budget& budget);

}  // namespace fewest::maze::cells
