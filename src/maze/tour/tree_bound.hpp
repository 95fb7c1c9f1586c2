// Held and Karp's lower bound on the tours of a subproblem.
//
// A tour is a spanning tree in which each city has two edges, and the start and the end have one. A
// price on each edge at a city changes all tours alike, but steers the minimum spanning tree
// towards a tour. Subgradient ascent looks for the prices, or multipliers, that give the highest
// bound.
//
// Doors make a tour go to and fro, which no tree does by itself. So there are multipliers also for
// the cuts that the order of the keys makes every tour cross three times or more.
//
// Unlike the graph solver's bound, this one works on the few edges that a subproblem has left.
#pragma once

#include <cstdint>
#include <optional>

#include "maze/tour/subproblem.hpp"

namespace fewest::maze::tour {

/// How long an ascent goes on.
struct Schedule {
  /// The steps are halved after so many trees that bring no gain.
  int patience;
  int halvings;
  /// How many sixteenths of the last direction stay in the next, against zigzags.
  int momentum;
};

class TreeBound {
 public:
  TreeBound(const Problem& problem, Budget& budget, Tally& tally);

  /// Tunes the multipliers, and returns a length that no tour is below. It ends early
  /// once that is over `limit`.
  Length ascend(Subproblem& subproblem, Length limit, Schedule schedule);

  // These are for after an ascent that did not get over its limit.

  /// The best tree, if it is a tour.
  std::optional<Tour> tour() const;
  /// Removes each edge that lifts the bound over `limit` when it is put into the best tree, and
  /// fixes each that does so when it is taken out.
  void eliminate(Subproblem& subproblem, Length limit);
  /// Replaces the cuts that have no rebate by those that the best tree crosses too seldom. False if
  /// there are none of those.
  bool separate(Subproblem& subproblem);

 private:
  struct Arc {
    City to;
    std::uint32_t edge;
  };

  /// A city in the tree, which is rooted at the start.
  struct Node {
    City parent;
    City depth;
    /// Its degree, less that in a tour.
    int excess;
    /// The edge to the parent. A fixed one is lighter than all others.
    std::uint32_t edge;
    Length weight;
  };

  void list_arcs(const Subproblem& subproblem);
  void weigh_edges(const Subproblem& subproblem);
  /// Prim's algorithm. False if the edges do not join all cities.
  bool grow(const Subproblem& subproblem);
  bool is_tour() const;
  bool crosses_every_cut() const;
  void step(Subproblem& subproblem, Length gap, int momentum);

  const Problem& problem_;
  Budget& budget_;
  Tally& tally_;
  Digraph<Arc> arcs_{budget_};
  /// By edge, with the multipliers.
  Vector<Length> weights_{budget_};
  /// By cut: how many more crossings it needs than the tree has.
  Vector<int> shortfalls_{budget_};
  Vector<Node> tree_{problem_.size(), budget_};
  /// The tree's bound, times `scale`.
  Length value_ = 0;
  Vector<City> frontier_{problem_.size(), budget_};
  Vector<Length> keys_{problem_.size(), budget_};
  /// For the cities, and then for the cuts.
  Vector<Length> direction_{budget_};
  Vector<Length> best_multipliers_{budget_};
  Vector<Cut> best_cuts_{budget_};
};

}  // namespace fewest::maze::tour
