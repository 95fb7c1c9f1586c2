// A node of the branch and bound: the tours that use all of some edges, and none of some others.
#pragma once

#include <cstdint>

#include "maze/tour/problem.hpp"

namespace fewest::maze::tour {

/// Bounds and multipliers are whole numbers, in this many parts of a move.
inline constexpr Length scale = 4096;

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

/// A set of cities that every tour goes into or out of so many times, or more.
struct Cut {
  int crossings = 0;
  /// The rebate on each edge that crosses it. Any that is not negative gives a true bound.
  Length multiplier = 0;
};

inline constexpr std::size_t max_cuts = 64;

struct Subproblem {
  /// All tours of the problem.
  Subproblem(const Problem& problem, Budget& budget);

  City size() const { return static_cast<City>(multipliers.size()); }
  /// How many edges a tour has at the city.
  int degree(City city) const { return city == 0 || city == size() - 1 ? 1 : 2; }

  std::uint64_t cuts_crossed_by(const Edge& edge) const {
    return sides[edge.one] ^ sides[edge.other];
  }

  /// Fixes and removes what follows from the degrees and from the ban on subtours, and erases the
  /// removed edges. False if no tour is left.
  bool propagate(Budget& budget, Tally& tally);

  /// The cities that the fixed edges string on from the start.
  Tour prefix(Budget& budget) const;

  /// In each, `one` is less than `other`.
  Vector<Edge> edges;
  /// By city. Any values give a true bound.
  Vector<Length> multipliers;
  Vector<Cut> cuts;
  /// By city: one bit for each cut that it is inside.
  Vector<std::uint64_t> sides;
};

}  // namespace fewest::maze::tour
