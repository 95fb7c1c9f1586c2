// The matching bound: the fewest shoves that give each target a crate of its own, if no crate were
// ever in another's way. One shove lowers it by at most one, so it is a consistent heuristic.
//
// A matching comes with its dual prices. When one crate moves, a single shortest augmenting path
// makes it optimal again, as in the Hungarian method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/digraph.hpp"
#include "maze/crates/warehouse.hpp"

namespace fewest::maze::crates {

/// What a matching holds for one target.
struct Match {
  Square crate = 0;
  std::int16_t price = 0;
};

class Matcher {
 public:
  /// A bound of this or more means that the crates cannot cover the targets.
  static constexpr Distance unmatched = 1 << 14;

  Matcher(const Warehouse& warehouse, Side side, Budget& budget);

  /// Whether a crate that is alone on the board can get from the square to some target.
  bool is_live(Square square) const;

  /// Each leaves an optimal matching, and returns its bound. A matching has room for a target for
  /// every crate: a spare crate has one that it reaches at no cost.
  Distance match(std::span<const Square> crates, std::span<Match> matching) const;
  Distance move(Square from, Square to, std::span<Match> matching) const;

 private:
  const std::int16_t* costs_from(Square square) const { return costs_.data() + square * size_; }
  std::size_t augment(Square crate, std::uint64_t vacant, std::span<Match> matching) const;
  Distance cost_of(std::span<const Match> matching) const;

  Budget& budget_;
  std::size_t size_;
  /// By square, then by target.
  Vector<std::int16_t> costs_;
};

}  // namespace fewest::maze::crates
