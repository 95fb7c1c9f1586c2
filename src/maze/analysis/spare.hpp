// What a level can be won without.
//
// Taking away keys or doors never helps a player. So a whole batch is tried at once, and split
// only where it fails: the tries number about the essential groups times the logarithm of all.
#pragma once

#include <cstdint>
#include <functional>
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

std::vector<Cell> first_cells(const Regions& regions, const std::vector<Group>& groups);

/// Both keep the order of the groups. Where the budget stops, the undecided ones are `spare`.
struct Sifted {
  std::vector<Group> spare;
  std::vector<Group> essential;
};

/// The level, which can be won, still can without any one of the spare groups.
Sifted sift_alone(Explorer& explorer, const std::vector<Group>& groups);

/// It can without all the spare groups at once, and not without one more.
Sifted sift_together(Explorer& explorer, const std::vector<Group>& groups);

}  // namespace fewest::maze::analysis
