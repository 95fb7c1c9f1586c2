// A lower bound on the moves that a state needs to win: the greatest of the relaxed distance to the
// goal, a tour of the keys that are still to be collected, and the pushes that the plates need.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "maze/crates/matching.hpp"
#include "maze/informed/distances.hpp"

namespace fewest::maze::informed {

/// The shortest way past the targets that are left, and on to the goal. A table holds it for every
/// set of a few targets that lie far apart. Where there are more, a spanning tree bounds it too.
class TourBound {
 public:
  TourBound(const RelaxedDistances& distances, Budget& budget);

  /// For a lone walker. `left` has a bit for each target.
  Distance from(Vertex walker, std::uint64_t left) const;

 private:
  static constexpr std::size_t max_in_table = 16;
  using Row = std::array<Distance, max_in_table>;

  Distance between(std::size_t from, std::size_t to) const { return between_[from * size_ + to]; }
  Distance either_way(std::size_t one, std::size_t other) const {
    return std::min(between(one, other), between(other, one));
  }
  void choose_far_targets();
  void fill_table();
  Distance by_table(Vertex walker, std::uint64_t left) const;
  Distance by_tree(Vertex walker, std::uint64_t left) const;

  const RelaxedDistances& distances_;
  Budget& budget_;
  std::size_t size_ = distances_.targets().size();
  std::vector<Distance> between_;
  std::vector<Distance> to_goal_;
  std::vector<std::uint8_t> in_table_;
  /// By a set of `in_table_`, and then by the one from which the tour of that set begins.
  Vector<Row> tours_{budget_};
};

/// The matching bound, with the walk to the first crate and that from the last plate.
class PlateBound {
 public:
  /// `warehouse` is that of `sokoban_of` the rules.
  PlateBound(const Rules& rules, crates::Warehouse warehouse, const RelaxedDistances& distances,
             Budget& budget);

  Distance from(ConstWords state) const;

 private:
  const Rules& rules_;
  crates::Warehouse warehouse_;
  crates::Matcher matcher_;
  /// By cell. `none` outside the warehouse.
  Vector<std::uint32_t> squares_;
  Distance after_last_push_ = 0;
};

class Heuristic {
 public:
  /// The arguments must outlive it.
  Heuristic(const Rules& rules, Budget& budget);
  Heuristic(const Heuristic&) = delete;
  Heuristic& operator=(const Heuristic&) = delete;

  /// For a state that a play can come to. `infinity` or more where no win is left.
  Distance from(ConstWords state) const;

 private:
  const Rules& rules_;
  KeySet wanted_in_full_;
  RelaxedDistances distances_;
  std::optional<TourBound> tour_;
  std::optional<PlateBound> plates_;
};

}  // namespace fewest::maze::informed
