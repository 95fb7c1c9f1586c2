// Small helpers for sets of keys.
#pragma once

#include "maze/grid.hpp"

namespace fewest::maze::graph {

inline constexpr KeySet every_key = ~KeySet{0};

constexpr bool within(KeySet part, KeySet whole) { return (part & ~whole) == 0; }

}  // namespace fewest::maze::graph
