// What a level can be won without.
//
// Taking away keys or doors never helps a player. So a whole batch is tried at once, and split
// only where it fails: the tries number about the essential groups times the logarithm of all.
#pragma once

#include <vector>

#include "maze/analysis/explorer.hpp"

namespace fewest::maze::analysis {

/// Nodes that are removed as one.
using Group = std::vector<Node>;

/// The nodes of `cells`, in one group for each value of `label`, by ascending value.
std::vector<Group> group_by(const Regions& regions, const std::vector<Cell>& cells,
                            const std::function<std::uint32_t(Cell)>& label);

/// The same for keys and doors by their bits, without those that are set from the start.
std::vector<Group> group_by_unset_bit(const Regions& regions, std::vector<Cell> cells);

/// For each group of a level that can be won, whether it still can without that group. Where the
/// budget stops, those not yet decided are given as spare.
std::vector<bool> spare_alone(Explorer& explorer, const std::vector<Group>& groups);

/// A choice of groups that can all go at once, and to which no other can be added.
std::vector<bool> spare_together(Explorer& explorer, const std::vector<Group>& groups);

}  // namespace fewest::maze::analysis
