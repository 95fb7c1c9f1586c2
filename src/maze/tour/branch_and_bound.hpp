// Decides whether a problem has a tour within a limit, depth first, with a subproblem a level.
//
// It branches on an edge that the trees are undecided about, and prefers the cities at which that
// has led to cuts, as a grid has many ties that make no difference. The costs of the edges are
// those of the better direction with every door open. While that is too good to be true it branches
// on the next city from the start instead, as the legs so far then have their real lengths.
#pragma once

#include <optional>
#include <vector>

#include "fewest/state_numbers.hpp"
#include "maze/tour/tree_bound.hpp"

namespace fewest::maze::tour {

class BranchAndBound {
 public:
  BranchAndBound(const Problem& problem, Budget& budget);

  /// Tunes the bound at the root, and drops for good the edges that only tours over `limit` use.
  /// Returns a length that no tour within `limit` is below.
  Length prepare(Length limit);
  /// The same at a small part of the cost, from the prices and the cuts of a similar problem that
  /// has been prepared.
  Length prepare_like(const BranchAndBound& other, Length limit);

  /// Begins to look for any tour of `limit` moves or fewer. That must be no more than the limit of
  /// `prepare`.
  void begin(Length limit);
  /// Works on one subproblem. The search ends with the first tour, or with the last subproblem.
  std::optional<Tour> step();
  bool is_searching() const { return !stack_.empty(); }
  Length limit() const { return limit_; }

 private:
  /// How much of the tour's beginning has its real length.
  struct Pricing {
    std::size_t cities = 0;
    /// Whether the other edges' costs are real too, in whatever order they come.
    bool is_complete = false;
  };

  struct Node {
    Subproblem subproblem;
    Pricing pricing;
    /// The edge that it last branched on, which its child fixed and it has since removed.
    std::optional<Edge> branch;
  };

  void take_prices_and_cuts(const BranchAndBound& other);
  void round_to_parity(Subproblem& subproblem) const;
  bool tighten(Node& node, std::optional<Tour>& found);
  void branch();
  void reward_decision();
  bool settle(Subproblem& subproblem, Pricing& pricing);
  Length price(Subproblem& subproblem, const Tour& prefix, Pricing& pricing) const;
  bool is_dominated(const Tour& prefix, Length length);
  /// Both are null if every edge is fixed.
  Edge* next_from_start(Subproblem& subproblem) const;
  Edge* most_fractional(Subproblem& subproblem) const;

  const Problem& problem_;
  Budget& budget_;
  TreeBound bound_{problem_, budget_};
  Subproblem root_{problem_, budget_};
  Length limit_ = 0;
  /// From the root to the subproblem in hand.
  std::vector<Node> stack_;
  /// The latest edge to be branched on.
  Edge decision_{};
  /// By city: how often a decision there has lately ended in a cut.
  Vector<Length> activities_{problem_.size(), budget_};
  /// The set of cities and the last of them, for each prefix that has been tried, and its length.
  StateNumbers<std::vector<std::uint64_t>> prefixes_{budget_};
  Vector<Length> prefix_lengths_{budget_};
};

}  // namespace fewest::maze::tour
