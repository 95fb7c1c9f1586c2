// Small helpers for sets of keys.
#pragma once

#include <bit>

#include "maze/grid.hpp"

namespace fewest::maze::graph {

inline constexpr KeySet every_key = ~KeySet{0};

constexpr bool within(KeySet part, KeySet whole) { return (part & ~whole) == 0; }

/// The keys of a set, ascending: `for (const KeyId key : Each{keys})`.
struct Each {
  KeySet rest;

  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return {0}; }
  constexpr KeyId operator*() const { return static_cast<KeyId>(std::countr_zero(rest)); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const Each&) const = default;
};

}  // namespace fewest::maze::graph
