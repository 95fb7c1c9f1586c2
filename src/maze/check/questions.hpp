// The questions of a check besides the win and the soft-locks. Those that take the regions are for
// levels that fit a graph, where keys and doors can only help.
#pragma once

#include <set>
#include <vector>

#include "maze/check/check.hpp"
#include "maze/graph/winnability.hpp"

namespace fewest::maze {

/// Sets Check::stages and Check::reached.
void find_stages(const graph::Regions& regions, Budget& budget, Check& check);

struct PlainReach {
  /// As Check::reached.
  std::vector<bool> cells;
  /// The plates that a crate is pushed onto. Some that are among `cells` may be missing.
  std::set<Cell> pressed;
};

/// For any level, by listing the states of the Rules.
PlainReach plain_reach(const Task& task, Budget& budget);

/// Sets Check::needed_keys, Check::removable_keys and Check::removable_together, for a level that
/// can be won.
void find_keys_that_matter(const graph::Regions& regions, Budget& budget, Check& check);

/// In reading order. `win` is a shortest one.
std::vector<Bypass> find_bypasses(const graph::Regions& regions, const Route& win, Budget& budget);

/// `reached` is by Cell. A plate that is `pressed` is in play, and so in no pocket.
std::vector<Pocket> find_pockets(const Level& level, const std::vector<bool>& reached,
                                 const std::set<Cell>& pressed, Budget& budget);

/// The door cells without a key and the key cells without a door. A key or a door that walls part
/// from every start is no partner.
std::vector<Cell> find_unpaired(const Level& level, Budget& budget);

/// Sets Check::doors_without_key and Check::keys_without_door from `unpaired`, and takes out of the
/// check's lists the keys and doors that no play comes to.
void keep_to_what_is_reached(const Task& task, const std::vector<Cell>& unpaired, Check& check);

/// See Check::needs_unmatched. `win` is a shortest one.
bool needs_unmatched(const Level& level, const Solution& win, const Policy& policy, Budget& budget);

}  // namespace fewest::maze
