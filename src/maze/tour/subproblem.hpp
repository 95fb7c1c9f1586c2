// A node of the branch and bound: the tours that use all of some edges, and none of some others.
#pragma once

#include <cstdint>

#include "maze/graph/held_karp.hpp"
#include "maze/tour/problem.hpp"

namespace fewest::maze::tour {

using held_karp::scale;

struct Edge {
  enum class State : std::uint8_t { free, fixed, removed };

  City one;
  City other;
  /// No tour of the subproblem pays less for it.
  Distance cost;
  /// Out of `scale`, how often it was in the latest trees.
  std::int32_t usage = 0;
  State state = State::free;

  bool is_free() const { return state == State::free; }
  bool is_fixed() const { return state == State::fixed; }
  bool touches(City city) const { return one == city || other == city; }
  City opposite(City city) const { return one ^ other ^ city; }
};

inline constexpr std::size_t max_cuts = 64;

struct Subproblem {
  /// All tours of the problem.
  Subproblem(const Problem& problem, Budget& budget);

  City size() const { return static_cast<City>(sides.size()); }
  /// How many edges a tour has at the city.
  int degree(City city) const { return city == 0 || city == size() - 1 ? 1 : 2; }

  Length rebate(std::size_t cut) const { return multipliers[size() + cut]; }
  std::uint64_t cuts_crossed_by(const Edge& edge) const {
    return sides[edge.one] ^ sides[edge.other];
  }

  /// Fixes and removes what follows from the degrees and from the ban on subtours, and erases the
  /// removed edges. False if no tour is left.
  bool propagate(Budget& budget);

  /// The cities that the fixed edges string on from the start.
  Tour prefix(Budget& budget) const;

  /// In each, `one` is less than `other`.
  Vector<Edge> edges;
  /// For each city a price on its edges, and then for each cut a rebate on those that cross it.
  Vector<Length> multipliers;
  /// A cut is a set of cities. By cut: how often every tour goes into or out of it, at the least.
  Vector<int> crossings;
  /// By city: one bit for each cut that it is inside.
  Vector<std::uint64_t> sides;
};

}  // namespace fewest::maze::tour
