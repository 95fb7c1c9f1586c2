// Decides whether a problem has a tour within a limit, depth first, with a subproblem a level.
//
// It branches on an edge that the trees are undecided about, and prefers the cities at which that
// has led to cuts, as a grid has many ties that make no difference. The costs of the edges are
// those of the better direction with every door open. While that is too good to be true it branches
// on the next city from the start instead, as the legs so far then have their real lengths.
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "fewest/state_numbers.hpp"
#include "maze/model/coverage.hpp"
#include "maze/tour/tree_bound.hpp"

namespace fewest::maze::tour {

class BranchAndBound {
 public:
  BranchAndBound(const Problem& problem, Budget& budget) : problem_(problem), budget_(budget) {}

  /// Tunes the bound at the root, and drops for good the edges that only tours over `limit` use.
  /// Returns a length that no tour within `limit` is below.
  Length prepare(Length limit) {
    Length bound = 0;
    bool has_new_cuts = true;
    for (int ascents = 0; root_.propagate(budget_); ++ascents) {
      const bool is_last = ascents > 1 && (!has_new_cuts || ascents > max_separations);
      bound =
          std::max(bound, bound_.ascend(root_, limit, is_last ? last_schedule : first_schedule));
      if (bound > limit) break;
      has_new_cuts = !is_last && problem_.keys() != 0 && bound_.separate(root_);
      bound_.eliminate(root_, limit);
      if (is_last) return bound;
    }
    return limit + 1;
  }

  /// The same at a small part of the cost, from the prices and the cuts of a similar problem that
  /// has been prepared.
  Length prepare_like(const BranchAndBound& other, Length limit) {
    take_prices_and_cuts(other);
    Length bound = 0;
    for (int ascents = 0; root_.propagate(budget_); ++ascents) {
      bound = std::max(bound, bound_.ascend(root_, limit, node_schedule));
      if (bound > limit) break;
      const bool has_new_cuts =
          ascents < max_separations && problem_.keys() != 0 && bound_.separate(root_);
      bound_.eliminate(root_, limit);
      if (!has_new_cuts) return bound;
    }
    return limit + 1;
  }

  /// Begins to look for any tour of `limit` moves or fewer. That must be no more than the limit of
  /// `prepare`.
  void begin(Length limit) {
    assert(!is_searching());
    limit_ = limit;
    prefixes_.clear();
    prefix_lengths_.clear();
    stack_.push_back({root_, {.is_complete = problem_.is_symmetric()}});
    round_to_parity(stack_.back().subproblem);
  }

  /// Works on one subproblem. The search ends with the first tour, or with the last subproblem.
  std::optional<Tour> step() {
    assert(is_searching());
    Node& node = stack_.back();
    if (node.branch) decision_ = *std::exchange(node.branch, std::nullopt);
    std::optional<Tour> found;
    if (tighten(node, found)) {
      branch();
    } else if (found) {
      stack_.clear();
    } else {
      stack_.pop_back();
    }
    return found;
  }

  bool is_searching() const { return !stack_.empty(); }
  Length limit() const { return limit_; }

 private:
  /// Past this many, prefixes are looked up but no longer kept.
  static constexpr std::uint32_t max_prefixes = 1U << 20;

  /// Each ascent at the root leaves fewer edges, so that the next can afford more patience.
  static constexpr held_karp::Schedule first_schedule{6, 8, 8};
  static constexpr held_karp::Schedule last_schedule{30, 8, 8};
  static constexpr held_karp::Schedule node_schedule{6, 4, 6};
  static constexpr int max_separations = 12;

  /// Each cut adds this to the activity of two cities, and takes such a part from that of all.
  static constexpr Length reward = 512;
  static constexpr Length decay = 128;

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

  /// Any prices and any sets of cities give a true bound, once the crossings are counted anew.
  void take_prices_and_cuts(const BranchAndBound& other) {
    for (City city = 0; city < problem_.size(); ++city) {
      const City like = other.problem_.nearest_to(problem_.site(city));
      root_.sides[city] = other.root_.sides[like];
      // The price of the start and the end suits no other city.
      if (other.root_.degree(like) == root_.degree(city))
        root_.multipliers[city] = other.root_.multipliers[like];
    }
    Vector<std::uint8_t> is_inside(problem_.size(), budget_);
    for (std::size_t cut = 0; cut < other.root_.crossings.size(); ++cut) {
      charge_steps(budget_, problem_.size());
      for (City city = 0; city < problem_.size(); ++city)
        is_inside[city] = root_.sides[city] >> cut & 1U;
      root_.crossings.push_back(problem_.least_crossings(is_inside));
      root_.multipliers.push_back(other.root_.rebate(cut));
    }
  }

  /// A tour within the limit, but of the other parity, is still within it with one move more.
  void round_to_parity(Subproblem& subproblem) const {
    for (Edge& edge : subproblem.edges) {
      if (edge.other != problem_.end() || problem_.parity_by(edge.one) != 1 - limit_ % 2) continue;
      ++edge.cost;
      hit("rounded to parity");
    }
  }

  /// Bounds the subproblem and eliminates edges for as long as that pays. False if it has no tour
  /// within the limit, or if `found` is one.
  bool tighten(Node& node, std::optional<Tour>& found) {
    Subproblem& subproblem = node.subproblem;
    if (!settle(subproblem, node.pricing)) return false;
    for (;;) {
      charge_states(budget_, 1);
      if (bound_.ascend(subproblem, limit_, node_schedule) > limit_) {
        hit("cut by the bound");
        reward_decision();
        return false;
      }
      if (auto tour = bound_.tour()) {
        const bool is_only_tour = subproblem.edges.size() < tour->size();
        if (problem_.length(*tour) <= limit_) found = std::move(tour);
        if (found || is_only_tour) return false;
      }
      bound_.eliminate(subproblem, limit_);
      const std::size_t before = subproblem.edges.size();
      if (!settle(subproblem, node.pricing)) return false;
      // With a fifth of the edges gone, the bound may well rise further.
      if (5 * subproblem.edges.size() >= 4 * before) return true;
    }
  }

  /// The child takes the tours with the edge, and leaves its parent those without.
  void branch() {
    Node& node = stack_.back();
    Edge* const edge = node.pricing.is_complete ? most_fractional(node.subproblem)
                                                : next_from_start(node.subproblem);
    if (edge == nullptr) return;
    hit("branching");
    decision_ = *edge;
    edge->state = Edge::State::fixed;
    Node child = node;
    node.branch = *edge;
    edge->state = Edge::State::removed;
    stack_.push_back(std::move(child));
  }

  void reward_decision() {
    for (Length& activity : activities_) activity -= activity / decay;
    activities_[decision_.one] += reward;
    activities_[decision_.other] += reward;
  }

  /// False if the subproblem has no tour, or none that is not matched elsewhere.
  bool settle(Subproblem& subproblem, Pricing& pricing) {
    while (subproblem.propagate(budget_)) {
      if (pricing.is_complete) return true;
      const Tour prefix = subproblem.prefix(budget_);
      if (prefix.size() == pricing.cities) return true;
      const Length length = price(subproblem, prefix, pricing);
      if (length >= infinity || is_dominated(prefix, length)) break;
    }
    return false;
  }

  /// Gives each edge at a city of the prefix its real length, and returns the length of the prefix.
  Length price(Subproblem& subproblem, const Tour& prefix, Pricing& pricing) const {
    const auto beyond = static_cast<City>(prefix.size());
    Vector<City> places(problem_.size(), beyond, budget_);
    for (City place = 0; place < beyond; ++place) places[prefix[place]] = place;
    // By place: the keys with which that city is left.
    Vector<DoorKeys> held(beyond, problem_.keys(), budget_);
    for (City city = 0; city < problem_.size(); ++city) {
      if (places[city] != 0) held[places[city] - 1] &= ~problem_.gives(city);
    }
    for (City place = beyond - 1; place > 0; --place) held[place - 1] &= held[place];

    charge_steps(budget_, 8 + subproblem.edges.size());
    pricing = {prefix.size(), true};
    Length length = 0;
    for (Edge& edge : subproblem.edges) {
      if (edge.other == problem_.end()) continue;
      const City from = places[edge.one] < places[edge.other] ? edge.one : edge.other;
      const City to = edge.opposite(from);
      if (places[from] == beyond) {
        pricing.is_complete &= problem_.distance(from, to, held.back()) == edge.cost &&
                               problem_.distance(to, from, held.back()) == edge.cost;
        continue;
      }
      edge.cost = problem_.distance(from, to, held[places[from]]);
      if (edge.is_fixed()) length += edge.cost;
      if (edge.cost == infinity) edge.state = Edge::State::removed;
    }
    return length;
  }

  /// What can follow a prefix depends only on its set of cities and on the last of them.
  bool is_dominated(const Tour& prefix, Length length) {
    // The length leaves out the leg to the end, so it cannot compare whole tours.
    if (prefix.back() == problem_.end()) return false;
    std::vector<std::uint64_t> name(problem_.size() / 64U + 2U);
    for (const City city : prefix) set_bit(name, city);
    name.back() = prefix.back();
    if (const std::uint32_t known = prefixes_.find(name); known != none) {
      const bool is_longer = length >= prefix_lengths_[known];
      prefix_lengths_[known] = std::min(length, prefix_lengths_[known]);
      return hit("prefix dominated", is_longer);
    }
    if (prefixes_.size() < max_prefixes) {
      number_state(prefixes_, name);
      prefix_lengths_.push_back(length);
    }
    return false;
  }

  /// This and the next are null if every edge is fixed.
  Edge* next_from_start(Subproblem& subproblem) const {
    const City last = subproblem.prefix(budget_).back();
    Edge* chosen = nullptr;
    for (Edge& edge : subproblem.edges) {
      if (!edge.is_free() || !edge.touches(last)) continue;
      if (chosen == nullptr || edge.usage > chosen->usage) chosen = &edge;
    }
    return chosen;
  }

  Edge* most_fractional(Subproblem& subproblem) const {
    Edge* chosen = nullptr;
    Length best = -1;
    for (Edge& edge : subproblem.edges) {
      const Length activity = reward / 8 + activities_[edge.one] + activities_[edge.other];
      const Length score = activity * edge.usage * (scale - edge.usage);
      if (!edge.is_free() || score <= best) continue;
      chosen = &edge;
      best = score;
    }
    return chosen;
  }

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
