// Held and Karp's lower bound on the tours of a subproblem, in which the start and the end have one
// edge each. The trees are grown over the few edges that the subproblem has left.
//
// Doors make a tour go to and fro, which no tree does by itself. So there are multipliers also for
// the cuts that the order of the keys makes every tour cross three times or more.
#pragma once

#include <cstdint>
#include <optional>

#include "maze/tour/subproblem.hpp"

namespace fewest::maze::tour {

class TreeBound {
 public:
  TreeBound(const Problem& problem, Budget& budget);

  /// Tunes the multipliers, and returns a length that no tour is below. It ends early
  /// once that is over `limit`.
  Length ascend(Subproblem& subproblem, Length limit, held_karp::Schedule schedule);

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

  const Problem& problem_;
  Budget& budget_;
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
};

}  // namespace fewest::maze::tour
