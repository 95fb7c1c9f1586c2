// Iterative-deepening A* (Korf, 1985): depth-first searches that turn back where cost + estimate
// passes a bound. Each next bound is the least total that was turned back, so no solution is
// cheaper.
//
// A transposition table of fixed size remembers the cost at which recent states were entered. A
// state is skipped if it is known to have a cheaper way, or was entered at this cost under this
// bound. A state on the current path is never evicted, which is how cycles are caught.
#pragma once

#include "fewest/detail/language.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest {
namespace detail {

template <class P>
class IdaStar {
 public:
  using State = typename P::State;

  IdaStar(const P& problem, const Options& options) : problem_(problem), budget_(options) {}

  ResultOf<P> run() {
    bool found = false;
    while (grow_table() && !(found = search_within_bound()) && !budget_.stopped()) {
      if (next_bound_ == infinite_cost) {
        if (overflowed_) budget_.halt(Stop::overflow);
        break;
      }
      bound_ = next_bound_;
      budget_.prove(bound_);
    }
    ResultOf<P> result;
    result.states = budget_.progress().states;
    if (found) check_heuristic(bound_, goal_cost_);
    if (!found || !detail::conclude_by_parents(problem_, static_cast<Id>(path_.size() - 1),
                                               goal_cost_, *this, result, budget_)) {
      conclude_without_goal(result, budget_);
    }
    return result;
  }

  const State& state(Id depth) const { return path_[depth].state; }
  static Id parent(Id depth) { return depth == 0 ? no_id : depth - 1; }

 private:
  /// A larger table saves fewer states than its cache misses cost.
  static constexpr std::uint64_t max_table_bytes = 1 << 20;

  struct Node {
    State state;
    std::uint64_t cost;
    Id depth;
    /// Its place in the table.
    Id slot;
  };

  struct Ancestor {
    State state;
    Id slot;
  };

  struct Entry {
    State state;
    std::uint64_t cost;
    Id depth;
    /// 0 for an empty entry.
    std::uint32_t iteration;
  };

  /// The table keeps pace with the work done, so that a small search has a small one.
  bool grow_table() {
    const std::uint64_t room =
        (std::min)(max_table_bytes, budget_.options().max_bytes / 4) / entry_bytes_;
    const std::uint64_t size = std::bit_floor(
        std::max<std::uint64_t>((std::min)(8 * budget_.progress().states + 64, room), 2));
    if (size > table_.size()) {
      for (Entry& entry : table_) forget(entry);
      table_ = Array<Entry>(size, budget_, Fill::dense_zeros);
      shift_ = 64 - static_cast<unsigned>(std::countr_zero(size));
    }
    return !budget_.stopped();
  }

  /// Whether it came to a goal, which then ends `path_`.
  FEWEST_FLATTEN bool search_within_bound() {
    ++iteration_;
    next_bound_ = infinite_cost;
    overflowed_ = false;
    push_nodes(0, [&](const auto& offer) {
      detail::for_each_start(problem_, [&](const State& start) {
        entry_bytes_ = sizeof(Entry) + detail::owned_bytes(start);
        offer(start, 0);
      });
    });
    while (!pending_.empty()) {
      // Read field by field, as it was just written, it comes straight from the store buffer.
      Node& top = pending_.back();
      Node node{std::move(top.state), top.cost, top.depth, top.slot};
      pending_.pop();
      retreat_to(node.depth);
      if (!record(node)) {
        detail::release_owned(node.state, budget_);
        continue;
      }
      if (!budget_.spend() || !path_.push({node.state, node.slot})) return false;
      if (problem_.is_goal(node.state)) {
        goal_cost_ = node.cost;
        return true;
      }
      learn_from(node.state);
      if (!budget_.work(expand(node))) return false;
    }
    return false;
  }

  void retreat_to(Id depth) {
    for (std::size_t at = depth; at < path_.size(); ++at)
      detail::release_owned(path_[at].state, budget_);
    path_.truncate(depth);
  }

  /// The first states show which fields `==` ignores. A hash that is wrong only costs time here.
  void learn_from([[maybe_unused]] const State& entered) {
    if constexpr (LearnsHash<P>) {
      if (sample_.size() < table_.size() / 8) sample_.insert(entered);
    }
  }

  Id slot_of(const State& next) const {
    if constexpr (LearnsHash<P>) {
      if (const FieldSet ignored = sample_.evidence().ignored; ignored != 0) {
        return static_cast<Id>(detail::hash_fields(detail::key_of(problem_, next), ~ignored) >>
                               shift_);
      }
    }
    return static_cast<Id>(detail::hash_of(problem_, next) >> shift_);
  }

  /// Returns the work that it was.
  std::uint64_t expand(const Node& node) {
    std::uint64_t work = 0;
    Argument<State> previous = state(node.depth == 0 ? 0 : node.depth - 1);
    push_nodes(node.depth + 1, [&](const auto& offer) {
      work = detail::for_each_weighted_move(
          problem_, node.state, [&](const auto& /*move*/, const State& next, std::uint64_t step) {
            if (!detail::same_state(problem_, next, previous))
              offer(next, add_costs(node.cost, step));
          });
    });
    return work;
  }

  /// Calls produce(offer), and stacks what offer(state, cost) finds within the bound, the first on
  /// top.
  template <class Produce>
  void push_nodes(Id depth, const Produce& produce) {
    const std::size_t before = pending_.size();
    const std::uint64_t bound = bound_;
    std::uint64_t next_bound = next_bound_;
    pending_.append([&](auto&& push) {
      produce([&](const State& next, std::uint64_t cost) {
        const auto estimate = detail::estimate_of(problem_, next);
        if (!estimate) return;
        const std::uint64_t total = add_costs(cost, detail::as_cost(*estimate));
        if (total > bound) {
          next_bound = (std::min)(next_bound, total);
          if (total == infinite_cost) overflowed_ = true;
          return;
        }
        Node node{next, cost, depth, slot_of(next)};
        prefetch(&table_[node.slot]);
        if (detail::reserve_owned(node.state, budget_)) push(std::move(node));
      });
    });
    next_bound_ = next_bound;
    std::reverse(pending_.begin() + before, pending_.end());
  }

  /// Notes the state in the table. False if it need not be entered.
  bool record(const Node& node) {
    const Id slot = node.slot;
    Entry& entry = table_[slot];
    if (entry.iteration != 0 && detail::same_state(problem_, entry.state, node.state)) {
      if (entry.cost < node.cost || (entry.cost == node.cost && entry.iteration == iteration_))
        return false;
    }
    if (node.depth != 0 && path_[(std::min)(entry.depth, node.depth - 1)].slot == slot) {
      // The entry must stay, so the states of the path that share its slot are not in the table.
      for (const Ancestor& earlier : path_) {
        if (earlier.slot == slot && detail::same_state(problem_, earlier.state, node.state))
          return false;
      }
      return true;
    }
    forget(entry);
    entry = {node.state, node.cost, node.depth, iteration_};
    if (!detail::reserve_owned(entry.state, budget_)) entry.iteration = 0;
    return true;
  }

  void forget(Entry& entry) {
    if (entry.iteration != 0) detail::release_owned(entry.state, budget_);
  }

  const P& problem_;
  Budget budget_;
  std::uint64_t bound_ = 0;
  std::uint64_t next_bound_ = infinite_cost;
  bool overflowed_ = false;
  std::uint32_t iteration_ = 0;
  std::uint64_t goal_cost_ = 0;
  List<Ancestor> path_{budget_};
  List<Node> pending_{budget_};
  Array<Entry> table_;
  StateIndex<P> sample_{problem_, budget_};
  /// With what a typical state owns.
  std::uint64_t entry_bytes_ = sizeof(Entry);
  unsigned shift_ = 0;
};

}  // namespace detail

/// The answer of `astar` in a few megabytes, for spaces too large to hold. It comes to a state many
/// times, and asks the heuristic each time. It suits few distinct costs and few ways to each state.
template <class P>
ResultOf<P> ida_star(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::heuristic, detail::Costs::given>()) {
    return detail::IdaStar<P>(problem, options).run();
  } else {
    return {};
  }
}

/// The same from closures: see `make_problem`.
template <class Move = NoMove, class Start, class Successors, class IsGoal, class Heuristic>
auto ida_star(Start start, Successors successors, IsGoal is_goal, Heuristic heuristic,
              const Options& options = {}) {
  return fewest::ida_star(fewest::make_problem<Move>(std::move(start), std::move(successors),
                                                     std::move(is_goal), std::move(heuristic)),
                          options);
}

}  // namespace fewest
