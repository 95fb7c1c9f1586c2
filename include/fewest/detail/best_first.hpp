// Dijkstra's search and A*, which is the same search with an estimate added to each cost.
//
// States wait in a BucketQueue under cost + estimate. Those at the queue's floor are "ready", and
// the deepest goes first. An inconsistent estimate can put a state below the floor, even one that
// was expanded before. Such states go before all others, the cheapest first (Martelli's rule),
// which keeps the repeated work quadratic. No solution is ever cheaper than the floor.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "fewest/budget.hpp"
#include "fewest/detail/bucket_queue.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

/// Gives each state its estimate, in the heuristic's own type, or nothing for a dead end.
struct ByHeuristic {
  template <class P>
  static auto estimate(const P& problem, const typename P::State& state) {
    return std::optional(problem.heuristic(state));
  }
};

struct ByCostAlone {
  template <class P>
  static std::optional<std::uint8_t> estimate(const P& /*problem*/,
                                              const typename P::State& /*state*/) {
    return 0;
  }
};

template <class P, class Guide>
class BestFirst {
 public:
  using State = typename P::State;

  BestFirst(const P& problem, const Options& options) : problem_(problem), budget_(options) {}

  ResultOf<P> run() {
    ResultOf<P> result;
    const Id goal = find_goal();
    result.states = nodes_.size();
    if (goal == no_id || !trace(goal, result)) conclude_without_goal(result, budget_);
    return result;
  }

 private:
  using Estimate = typename decltype(Guide::estimate(std::declval<const P&>(),
                                                     std::declval<const State&>()))::value_type;
  static constexpr bool guided = std::is_same_v<Guide, ByHeuristic>;
  /// The cost of a state to which every known way overflows.
  static constexpr std::uint64_t too_dear = unlimited;

  /// A dead end has cost 0, so that no way to it ever counts as better.
  struct Node {
    std::uint64_t cost;
    Id parent;
    Estimate estimate;
  };

  struct Ready {
    std::uint64_t order;
    std::uint64_t cost;
    Id id;

    bool operator<(const Ready& other) const { return order > other.order; }
  };

  struct Arrival {
    State state;
    std::uint64_t hash;
    std::uint64_t cost;
  };

  static std::uint64_t add(std::uint64_t one, std::uint64_t other) {
    return other > too_dear - one ? too_dear : one + other;
  }

  Id find_goal() {
    detail::for_each_start(problem_, [&](const State& state) { announce(state, 0); });
    admit_arrivals(no_id);
    while (budget_.work()) {
      const Id id = take_best();
      if (id == no_id) break;
      const auto& [state, node] = nodes_[id];
      if (problem_.is_goal(state)) return id;
      expand(state, node.cost);
      admit_arrivals(id);
    }
    if (!budget_.stopped() && overflowed()) budget_.halt(Stop::overflow);
    return no_id;
  }

  void expand(const State& state, std::uint64_t cost) {
    detail::for_each_priced_move(problem_, state,
                                 [&](const auto& /*move*/, const State& next, std::uint64_t step) {
                                   announce(next, add(cost, step));
                                 });
  }

  /// All of a state's successors are prefetched before any is looked up.
  void announce(const State& state, std::uint64_t cost) {
    const std::uint64_t hash = detail::hash_of(problem_, state);
    nodes_.prefetch(hash);
    if (arrivals_.resize(arrivals_.size() + 1)) arrivals_.back() = {state, hash, cost};
  }

  void admit_arrivals(Id parent) {
    for (const Arrival& arrival : arrivals_) {
      const auto [id, is_new] = nodes_.insert(arrival.state, arrival.hash);
      if (id == no_id || (is_new && !budget_.spend())) break;
      Node& node = nodes_[id].data;
      if (is_new) {
        const auto estimate = Guide::estimate(problem_, arrival.state);
        node = {estimate ? too_dear : 0, no_id, estimate.value_or(0)};
      }
      if (arrival.cost >= node.cost) continue;
      const std::uint64_t total = add(arrival.cost, detail::as_cost(node.estimate));
      if (total == too_dear) continue;
      node.cost = arrival.cost;
      node.parent = parent;
      if (total > waiting_.floor()) {
        waiting_.push(total, id);
      } else {
        make_ready(id, node);
      }
    }
    arrivals_.clear();
  }

  void make_ready(Id id, const Node& node) {
    const std::uint64_t floor = waiting_.floor();
    const bool is_below = node.cost + node.estimate < floor;
    if (!ready_.resize(ready_.size() + 1)) return;
    ready_.back() = {is_below ? node.cost : add(floor, node.estimate), node.cost, id};
    if (guided && ready_.size() > 1) std::push_heap(ready_.begin(), ready_.end());
  }

  /// Skips the entries that a cheaper way has overtaken. `no_id` when none is left, or at a limit.
  Id take_best() {
    const auto wake = [&](Id id) {
      const Node& node = nodes_[id].data;
      if (node.cost + node.estimate == waiting_.floor()) make_ready(id, node);
    };
    while (!budget_.stopped()) {
      if (ready_.empty()) {
        if (!waiting_.take_least(wake)) break;
        budget_.prove(waiting_.floor());
        continue;
      }
      if (guided && ready_.size() > 1) std::pop_heap(ready_.begin(), ready_.end());
      const Ready& best = ready_.back();
      ready_.pop();
      if (best.cost == nodes_[best.id].data.cost) return best.id;
    }
    return no_id;
  }

  bool overflowed() const {
    for (Id id = 0; id < nodes_.size(); ++id) {
      if (nodes_[id].data.cost == too_dear) return true;
    }
    return false;
  }

  bool trace(Id goal, ResultOf<P>& result) {
    const bool keep_path = budget_.options().keep_path;
    List<State> backwards(budget_);
    std::uint64_t states = 0;
    for (Id id = goal; id != no_id; id = nodes_[id].data.parent, ++states) {
      if (keep_path && !backwards.push(nodes_[id].state)) return false;
    }
    if (keep_path && !detail::recover_moves<true>(problem_, backwards, result, budget_)) {
      return false;
    }
    result.goal = nodes_[goal].state;
    conclude_solved(result, states - 1, nodes_[goal].data.cost);
    return true;
  }

  const P& problem_;
  Budget budget_;
  StateIndex<P, Node> nodes_{problem_, budget_};
  BucketQueue waiting_{budget_};
  /// A heap with estimates; without them all entries are equal, and it is a stack.
  List<Ready> ready_{budget_};
  List<Arrival> arrivals_{budget_};
};

}  // namespace fewest::detail
