// What the shape of a dungeon tells about its locks, where every step can be undone.
#pragma once

#include <optional>
#include <vector>

#include "maze/graph/regions.hpp"

namespace fewest::maze::graph {

/// A lock that is a cut vertex: the only way to what lies behind it.
struct CutLock {
  Vertex lock = 0;
  /// The keys behind it that are reached without passing another door.
  std::vector<Vertex> keys;
  /// Whether there is nothing else behind it: no door and no exit.
  bool is_leaf = true;
  /// Of a leaf: the index of an earlier one with the same lock and keys, which opens off the same
  /// region. The two are symmetric. `none` if there is no such leaf.
  std::uint32_t twin = none;
};

/// By ascending lock. There are none in a level with one-sided arcs.
std::vector<CutLock> find_cut_locks(const Regions& regions, Budget& budget);

/// Locks that can be opened in this order, given the keys, and that leave a player with no key and
/// no way to an exit. Empty if there are none, which proves that no key can be wasted. Nothing
/// unless the goal is an exit, every door takes the same spent key, and every step can be undone.
std::optional<std::vector<Vertex>> locks_that_use_up_the_keys(const Regions& regions,
                                                              Budget& budget);

}  // namespace fewest::maze::graph
