// Numbers, without gaps, the states that have a jug full or empty. Every move leads to one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "jugs/rules.hpp"

namespace fewest::jugs {

/// How many states have this jug as their first that is full or empty.
template <class Number>
Number group_size(std::span<const Amount> capacities, std::size_t first_full_or_empty) {
  Number size = 2;
  for (std::size_t jug = 0; jug < capacities.size(); ++jug) {
    if (jug < first_full_or_empty) size *= static_cast<Number>(capacities[jug] - 1);
    if (jug > first_full_or_empty) size *= static_cast<Number>(capacities[jug] + 1);
  }
  return size;
}

/// How many such states there are, roughly, however many: prod(c + 1) - prod(c - 1).
inline double rough_boundary_size(std::span<const Amount> capacities) {
  double size = 0;
  for (std::size_t jug = 0; jug < capacities.size(); ++jug)
    size += group_size<double>(capacities, jug);
  return size;
}

/// States are grouped by the first jug that is full or empty. Within a group the amounts are the
/// digits of a number: the jugs before it have c - 1 values, it has 2 and those after it c + 1.
class Ranking {
 public:
  /// The capacities are positive, and rough_boundary_size() is below 2^62.
  explicit Ranking(std::span<const Amount> capacities)
      : jugs_(capacities.size()), capacities_(holding_of(capacities)) {
    for (std::size_t jug = 0; jug < jugs_; ++jug) {
      group_begin_[jug + 1] = group_begin_[jug] + group_size<std::uint64_t>(capacities, jug);
    }
  }

  /// One more than the states, as a start may have no jug full or empty.
  std::uint64_t count() const { return group_begin_[jugs_] + 1; }

  std::uint64_t rank(const Holding& held) const {
    std::uint64_t rank = 0;
    std::size_t jug = 0;
    for (; jug < jugs_ && held[jug] - 1 < capacities_[jug] - 1; ++jug) {
      rank = rank * (capacities_[jug] - 1) + held[jug] - 1;
    }
    const std::uint64_t group_begin = group_begin_[jug];
    if (jug == jugs_) return group_begin;
    rank = rank * 2 + (held[jug] == 0 ? 0 : 1);
    while (++jug < jugs_) rank = rank * (capacities_[jug] + 1) + held[jug];
    return group_begin + rank;
  }

 private:
  std::size_t jugs_;
  Holding capacities_;
  std::array<std::uint64_t, max_jugs + 1> group_begin_{};
};

}  // namespace fewest::jugs
