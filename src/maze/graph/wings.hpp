// What the shape of a dungeon tells about its locks, where every step can be undone.
#pragma once

#include <optional>
#include <vector>

#include "maze/graph/regions.hpp"

namespace fewest::maze::graph {

/// What lies behind a lock that is the only way there.
struct Wing {
  Vertex lock = 0;
  /// The keys that are reached without passing another door.
  std::vector<Vertex> keys;
  /// Whether there is nothing else: no door and no exit.
  bool is_closet = true;
  /// Of a closet: an earlier one on the same region with the same lock and keys, or `none`. It is
  /// an index into the wings.
  std::uint32_t twin = none;
};

/// By ascending lock. There are none in a level with one-sided arcs.
std::vector<Wing> find_wings(const Regions& regions, Budget& budget);

/// Locks that can be opened in this order, given the keys, and that leave a player with no key and
/// no way to an exit. Empty if there are none, which proves that no key can be wasted. Nothing
/// unless the goal is an exit, every door takes the same spent key, and every step can be undone.
std::optional<std::vector<Vertex>> locks_that_use_up_the_keys(const Regions& regions,
                                                              Budget& budget);

}  // namespace fewest::maze::graph
