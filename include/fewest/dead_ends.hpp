// Finds every state breadth first, and then floods back from the goals along the moves that it
// saw. What the flood does not reach is dead. Every state before a live one is live too, so the
// shortest way into a dead end is a shortest path to a live state, and one fatal move.
#pragma once

#include "fewest/detail/language.hpp"

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/hash_audit.hpp"
#include "fewest/detail/reverse_graph.hpp"
#include "fewest/detail/state_index.hpp"

namespace fewest {

/// After a stop nothing is known, and only `stop` and `states` are set.
template <class State, class Move>
struct DeadEnds {
  Stop stop = Stop::none;
  /// How many states were found, dead or not.
  std::uint64_t states = 0;
  /// Whether a goal can be reached from some start.
  bool solvable = false;
  /// The states that can be reached and from which no goal can, the nearest first.
  std::vector<State> dead;
  /// The nearest of those that is a start, or is entered by a fatal move that counts.
  std::optional<State> nearest;
  /// The number of moves to `nearest`.
  std::uint64_t length = 0;
  /// The way to `nearest`, with Options::keep_path. Its last move is the fatal one.
  std::optional<State> start;
  Path<State, Move> path;

  bool complete() const { return stop == Stop::none; }
  bool found() const { return nearest.has_value(); }
};

namespace detail {

template <class P>
class DeadEndSearch {
 public:
  using State = typename P::State;
  using Move = MoveOf<P>;
  using Answer = DeadEnds<State, Move>;

  DeadEndSearch(const P& problem, const Options& options) : problem_(problem), budget_(options) {}

  template <class Counts>
  Answer run(Counts& counts) {
    Answer answer;
    mark_live_states();
    if (!budget_.stopped()) list_dead_states(answer);
    if (!budget_.stopped() && !answer.dead.empty()) find_nearest(counts, answer);
    if (budget_.stopped()) answer = {};
    answer.stop = budget_.stop();
    answer.states = states_.size();
    return answer;
  }

 private:
  void mark_live_states() {
    ReverseGraph graph(budget_);
    List<Id> goals(budget_);
    detail::for_each_start(problem_, [&](const State& start) { number(start, no_id); });
    Id layer_end = states_.size();
    std::uint64_t depth = 0;
    std::uint64_t work = 1;
    for (Id from = 0; from < states_.size(); ++from) {
      if (from == layer_end) {
        layer_end = states_.size();
        if (++depth > budget_.options().max_cost) budget_.halt(Stop::cost);
      }
      if (!budget_.work(std::exchange(work, 1))) return;
      if (problem_.is_goal(states_.state(from))) {
        goals.push(from);
        continue;
      }
      work = detail::for_each_move(problem_, states_.state(from),
                                   [&](const Move& /*move*/, const State& next) {
                                     const Id to = number(next, from);
                                     if (to != no_id) graph.add_arc(from, to);
                                   });
    }
    is_live_ = graph.leading_to(goals, states_.size());
    has_fatal_move_ = Array<bool>(states_.size(), budget_, Fill::dense_zeros);
    for (Id id = 0; id < states_.size() && budget_.work(); ++id) {
      if (is_live_[id]) continue;
      graph.for_each_predecessor(id, [&](Id from) { has_fatal_move_[from] = is_live_[from]; });
    }
  }

  Id number(const State& found, Id parent) {
    const auto [id, is_new] = states_.insert(found);
    if (!is_new) return id;
    states_.data(id) = parent;
    audit_.observe(found, states_.evidence());
    return budget_.spend() ? id : no_id;
  }

  void list_dead_states(Answer& answer) {
    const auto dead = static_cast<Id>(std::count(is_live_.begin(), is_live_.end(), false));
    answer.solvable = dead < states_.size();
    if (!detail::make_room(answer.dead, dead, budget_)) return;
    for (Id id = 0; id < states_.size(); ++id) {
      if (is_live_[id]) continue;
      if (!detail::reserve_owned(states_.state(id), budget_)) return;
      answer.dead.push_back(states_.state(id));
    }
  }

  template <class Counts>
  void find_nearest(Counts& counts, Answer& answer) {
    for (Id id = 0; id < states_.size() && parent(id) == no_id; ++id) {
      if (is_live_[id]) continue;
      answer.nearest = states_.state(id);
      return trace(id, std::nullopt, answer);
    }
    std::uint64_t work = 1;
    for (Id from = 0; from < states_.size() && budget_.work(std::exchange(work, 1)); ++from) {
      if (!has_fatal_move_[from]) continue;
      std::optional<Move> fatal;
      work = detail::for_each_move(problem_, states_.state(from),
                                   [&](const Move& move, const State& next) {
                                     if (fatal) return;
                                     const Id to = states_.find(next);
                                     if (to == no_id) reject_path();
                                     if (is_live_[to] || !counts(states_.state(from), move, next))
                                       return;
                                     fatal.emplace(move);
                                     answer.nearest = next;
                                   });
      if (fatal) return trace(from, fatal, answer);
    }
  }

  void trace(Id last, const std::optional<Move>& fatal, Answer& answer) {
    List<State> backwards(budget_);
    for (Id id = last; id != no_id; id = parent(id)) {
      if (!backwards.push(states_.state(id))) return;
    }
    answer.length = backwards.size() - (fatal ? 0 : 1);
    ResultOf<P> way;
    if (!budget_.options().keep_path || !detail::make_room(way.path, answer.length, budget_) ||
        !detail::recover_moves<false>(problem_, backwards, way, budget_)) {
      return;
    }
    if (fatal) way.path.push_back({*fatal, *answer.nearest});
    answer.start = std::move(way.start);
    answer.path = std::move(way.path);
  }

  Id parent(Id id) const { return states_.data(id); }

  const P& problem_;
  Budget budget_;
  HashAudit<P> audit_{problem_, budget_, Duplicates::spoil_answer};
  /// With the parent of each.
  StateIndex<P, Id> states_{problem_, budget_};
  Array<bool> is_live_;
  Array<bool> has_fatal_move_;
};

}  // namespace detail

/// The states from which no goal can be reached, and the path with the fewest moves into one. Play
/// ends at a goal. A fatal move leads from a live state to a dead one, and the path ends with one
/// for which counts(live, move, dead) is true. It uses one thread.
template <class P, class Counts>
  requires(!std::convertible_to<Counts, Options>)
auto dead_ends(const P& problem, Counts&& counts, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal>()) {
    return detail::DeadEndSearch<P>(problem, options).run(counts);
  } else {
    return DeadEnds<int, int>{};
  }
}

/// Every fatal move counts.
template <class P>
auto dead_ends(const P& problem, const Options& options = {}) {
  return fewest::dead_ends(problem, [](const auto&... /*fatal_move*/) { return true; }, options);
}

}  // namespace fewest
