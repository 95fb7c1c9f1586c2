// The loop of Dijkstra's search, A*, weighted A* and greedy search, which differ in a state's key.
//
// States wait in a BucketQueue under their keys. Those at or below the queue's floor are "ready",
// and a heap orders them. In A* the deepest of a key goes first. An inconsistent estimate can put a
// state below the floor, even one that was expanded before. Such states go before all others, the
// cheapest first (Martelli's rule), which keeps the repeated work quadratic. No solution is ever
// cheaper than the floor, or under a weight, than the floor divided by it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/bucket_queue.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/hash_audit.hpp"
#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

/// A state's key: its cost, cost + estimate, cost + weight * estimate, or its estimate.
enum class Order : std::uint8_t { cost, total, weighted, estimate };

template <class P, Order By>
class BestFirst {
 public:
  using State = typename P::State;
  using Cost = CostOf<P>;

  BestFirst(const P& problem, Budget& budget, Duplicates duplicates = Duplicates::cost_time,
            double weight = 1)
      : problem_(problem), budget_(budget), weight_(weight), audit_(problem, budget, duplicates) {
    if (!(weight >= 1 && weight <= infinite<double>)) {
      throw std::domain_error("fewest: a weight must be a finite number of at least 1");
    }
    detail::for_each_start(problem_, [&](const State& state) { gather(state, {}); });
    relax_gathered(no_id, Ignore{});
  }

  bool advance_to(std::uint64_t steps, ResultOf<P>& result) {
    for (; steps_ < steps; ++steps_) {
      const Id best = take_best();
      if (best == no_id) break;
      const State& taken = nodes_.load(best, scratch_);
      if (problem_.is_goal(taken)) {
        conclude(best, result);
        break;
      }
      expand(best, taken, Ignore{});
    }
    result.states = size();
    return steps_ < steps;
  }

  std::uint64_t steps() const { return steps_; }

  /// The most promising state that waits. `no_id` when none is left, or at a limit.
  Id take_best() {
    while (budget_.work(std::exchange(uncounted_work_, 1))) {
      if (ready_.empty()) {
        if (!raise_floor()) break;
        continue;
      }
      const Ready best = pop_ready();
      const Node& node = nodes_.data(best.id);
      // An entry that a cheaper way has overtaken is skipped.
      if (best.cost != node.cost || (!is_exact && prunes(node))) continue;
      if constexpr (HasTwoPartCost<P>) {
        if (best.cost.first == infinite<Cost>.first || best.cost.second == infinite<Cost>.second) {
          budget_.halt(Stop::overflow);
          break;
        }
      }
      return best.id;
    }
    return no_id;
  }

  /// Whether `take_best` will give another state of this cost, where no heuristic is used.
  bool has_state_at(Cost tied) {
    while (!ready_.empty() && ready_[0].cost != cost(ready_[0].id)) pop_ready();
    return !ready_.empty() && ready_[0].cost == tied;
  }

  /// Calls on_arc(to, is_cheaper) for each move that is as cheap a way to its state as any known.
  template <class OnArc = Ignore>
  void expand(Id id, const OnArc& on_arc = {}) {
    expand(id, nodes_.load(id, scratch_), on_arc);
  }

  /// Makes `result` the solution that ends at `goal`, unless `budget` refuses the memory.
  bool trace(Id goal, ResultOf<P>& result, Budget& budget) const {
    return detail::conclude_by_parents(problem_, goal, first_part(cost(goal)), *this, result,
                                       budget);
  }

  Id size() const { return nodes_.size(); }
  Id find(const State& sought) const { return nodes_.find(sought); }
  StateValue<P> state(Id id) const { return nodes_.state(id); }
  Cost cost(Id id) const { return nodes_.data(id).cost; }
  Id parent(Id id) const { return nodes_.data(id).parent; }

 private:
  static constexpr bool is_exact = By == Order::cost || By == Order::total;
  /// Otherwise all that are ready are equal, and they form a stack.
  static constexpr bool has_heap = By != Order::cost || HasTwoPartCost<P>;

  static auto estimate(const P& problem, const State& state) {
    if constexpr (By == Order::cost) {
      return std::optional<std::uint8_t>(0);
    } else {
      return detail::estimate_of(problem, state);
    }
  }

  using Estimate = typename decltype(estimate(std::declval<const P&>(),
                                              std::declval<const State&>()))::value_type;

  struct Node {
    Cost cost;
    Id parent;
    Estimate estimate;
  };

  struct Ready {
    std::uint64_t order;
    Cost cost;
    Id id;

    /// Whether the other goes first.
    bool operator<(const Ready& other) const {
      if constexpr (By == Order::total) {
        return order > other.order;
      } else if constexpr (By == Order::weighted) {
        return std::tie(order, other.cost, id) > std::tie(other.order, cost, other.id);
      } else {
        return std::tie(order, cost, id) > std::tie(other.order, other.cost, other.id);
      }
    }
  };

  struct Successor {
    State state;
    std::uint64_t hash;
    Cost cost;
  };

  /// No solution through the node is cheaper. Greedy search does not trust its estimates.
  static std::uint64_t total_of(const Node& node) {
    const std::uint64_t rest = By == Order::estimate ? 0 : detail::as_cost(node.estimate);
    return add_costs(first_part(node.cost), rest);
  }

  std::uint64_t key_of(const Node& node) const {
    if constexpr (By == Order::weighted) {
      const double rest = (std::min)(weight_ * static_cast<double>(node.estimate), 0x1p63);
      return add_costs(node.cost, static_cast<std::uint64_t>(rest));
    } else {
      return By == Order::estimate ? detail::as_cost(node.estimate) : total_of(node);
    }
  }

  bool prunes(const Node& node) {
    const std::uint64_t total = total_of(node);
    if (total <= budget_.max_cost()) return false;
    least_pruned_ = (std::min)(least_pruned_, total);
    return true;
  }

  /// False when no state waits.
  bool raise_floor() {
    const bool has_risen = waiting_.take_least([&](Id id) {
      if (key_of(nodes_.data(id)) == waiting_.floor()) make_ready(id);
    });
    if (!has_risen) {
      check_exhausted();
    } else if constexpr (is_exact) {
      budget_.prove((std::min)(waiting_.floor(), least_pruned_));
    } else if constexpr (By == Order::weighted) {
      // Up to 2^52, rounding cannot carry the quotient past an integer.
      const double floor = (std::min)(static_cast<double>(waiting_.floor()), 0x1p52);
      budget_.prove((std::min)(static_cast<std::uint64_t>(floor / weight_), least_pruned_));
    }
    return has_risen;
  }

  /// Stops the search if a state was left out, as too costly for the bound or for 64 bits.
  void check_exhausted() {
    if (least_pruned_ != infinite_cost) {
      if (By != Order::estimate) budget_.prove(least_pruned_);
      budget_.halt(Stop::cost);
    }
    for (Id id = 0; id < size() && !budget_.stopped(); ++id) {
      if (cost(id) == infinite<Cost>) budget_.halt(Stop::overflow);
    }
  }

  void conclude(Id goal, ResultOf<P>& result) {
    const std::uint64_t lower_bound = budget_.progress().lower_bound;
    if (By != Order::cost) check_heuristic(lower_bound, first_part(cost(goal)));
    if (!trace(goal, result, budget_)) return;
    if constexpr (HasTwoPartCost<P>) result.costs = cost(goal);
    if constexpr (!is_exact) {
      result.lower_bound = lower_bound;
      // The path may be cheaper than the way by which the goal was queued.
      result.cost = 0;
      for (Id id = goal; parent(id) != no_id; id = parent(id)) {
        result.cost += detail::move_between<true>(problem_, state(parent(id)), state(id)).second;
      }
    }
  }

  template <class OnArc>
  void expand(Id id, const State& from, const OnArc& on_arc) {
    const Cost before = cost(id);
    uncounted_work_ = detail::for_each_weighted_move(
        problem_, from, [&](const auto& /*move*/, const State& next, Cost step) {
          gather(next, detail::add_costs(before, step));
        });
    relax_gathered(id, on_arc);
  }

  /// All of a state's successors are prefetched before any is looked up.
  void gather(const State& next, Cost next_cost) {
    const std::uint64_t hash = nodes_.hash(next);
    nodes_.prefetch(hash);
    if (!gathered_.resize(gathered_.size() + 1)) return;
    // Assigned in place, a state uses the memory of the one that was there before.
    Successor& successor = gathered_.back();
    successor.state = next;
    successor.hash = hash;
    successor.cost = next_cost;
  }

  template <class OnArc>
  void relax_gathered(Id from, const OnArc& on_arc) {
    for (const Successor& next : gathered_) {
      if (budget_.stopped()) break;
      relax(from, next, on_arc);
    }
    gathered_.clear();
  }

  template <class OnArc>
  void relax(Id from, const Successor& next, const OnArc& on_arc) {
    Node way{next.cost, from, {}};
    bool is_dead = false;
    const auto ask_heuristic = [&] {
      const auto guess = estimate(problem_, next.state);
      is_dead = !guess;
      way.estimate = guess.value_or(Estimate{});
    };
    const auto [id, is_new] = nodes_.insert(next.state, next.hash, [&] {
      ask_heuristic();
      return is_dead || !prunes(way);
    });
    if (id == no_id) return;
    Node& node = nodes_.data(id);
    if (is_new) {
      node = {infinite<Cost>, no_id, way.estimate};
      if (!budget_.spend()) return;
      audit_.observe(next.state, nodes_.evidence());
    } else if (next.cost >= node.cost || keeps_first_way(node)) {
      if (next.cost == node.cost) on_arc(id, false);
      return;
    } else if constexpr (HasVariants<P>) {
      nodes_.replace(id, next.state);
      ask_heuristic();
    } else {
      way.estimate = node.estimate;
    }
    if (is_dead) {
      // At cost 0 no way counts as cheaper. But a cheaper variant of the state may be alive.
      node = {HasVariants<P> && next.cost != infinite<Cost> ? next.cost : Cost{}, dead_end, {}};
    } else if (total_of(way) != infinite_cost) {
      on_arc(id, true);
      enqueue(id, node, way);
    }
  }

  /// Greedy search expands no state twice.
  static bool keeps_first_way(const Node& node) {
    return By == Order::estimate && node.cost != infinite<Cost> && node.parent != dead_end;
  }

  void enqueue(Id id, Node& node, const Node& way) {
    const std::uint64_t key = key_of(way);
    // A way that is cheaper only in its second part keeps its place in the queue.
    const bool has_place = HasTwoPartCost<P> && node.cost != infinite<Cost> && key_of(node) == key;
    node = way;
    if (key <= waiting_.floor()) {
      make_ready(id);
    } else if (!has_place) {
      waiting_.push(key, id);
    }
  }

  void make_ready(Id id) {
    const Node& node = nodes_.data(id);
    std::uint64_t order = key_of(node);
    if constexpr (By == Order::total) {
      const std::uint64_t floor = waiting_.floor();
      order = order < floor ? node.cost : add_costs(floor, detail::as_cost(node.estimate));
    }
    if (!ready_.push({order, node.cost, id})) return;
    if (has_heap && ready_.size() > 1) std::push_heap(ready_.begin(), ready_.end());
  }

  Ready pop_ready() {
    if (has_heap && ready_.size() > 1) std::pop_heap(ready_.begin(), ready_.end());
    const Ready best = ready_.back();
    ready_.pop();
    return best;
  }

  /// The parent of a state that the heuristic calls dead.
  static constexpr Id dead_end = no_id - 1;

  const P& problem_;
  Budget& budget_;
  double weight_;
  std::uint64_t steps_ = 0;
  std::uint64_t uncounted_work_ = 1;
  /// The least total of a state that was left out because it passes `max_cost`.
  std::uint64_t least_pruned_ = infinite_cost;
  State scratch_{};
  HashAudit<P> audit_;
  StateIndex<P, Node> nodes_{problem_, budget_};
  BucketQueue<Id> waiting_{budget_};
  List<Ready> ready_{budget_};
  List<Successor> gathered_{budget_};
};

}  // namespace fewest::detail
