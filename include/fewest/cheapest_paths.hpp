// All the cheapest paths under costs. Dijkstra's search keeps each move that ties for the cheapest
// way to its state, and a flood back from the cheapest goals picks out those that matter.
//
// A path ends at the first goal that it comes to. Two moves between the same states make two paths.
// Each of these searches uses one thread, and `length` is that of one of the paths.
#pragma once

#include "fewest/detail/language.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "fewest/count_paths.hpp"
#include "fewest/detail/best_first.hpp"
#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/path_lister.hpp"
#include "fewest/detail/reverse_graph.hpp"

namespace fewest {

template <class State>
struct PathStates : Summary {
  /// Each state once, the starts and goals too, in order of cost. Empty unless solved.
  std::vector<State> on_paths;
};

namespace detail {

/// The states and moves that lie on a cheapest path. Such states are called useful.
template <class P>
class CheapestPathGraph {
 public:
  using State = typename P::State;

  CheapestPathGraph(const P& problem, const Options& options)
      : problem_(problem), budget_(options) {
    find_goals();
    if (!goals_.empty()) useful_ = arcs_.leading_to(goals_, search_.size());
  }

  PathCount count() {
    PathCount result;
    Array<BigCount> ways(is_solved() ? search_.size() : 0, budget_);
    const auto add = [&](BigCount& sum, const BigCount& more) {
      const std::size_t before = sum.heap_bytes();
      sum += more;
      if (!budget_.reserve(sum.heap_bytes() - before)) sum = BigCount();
    };
    if (is_solved()) {
      for (const Id goal : goals_) ways[goal] = 1;
    }
    sort_backwards([&](Id to) {
      if (to < starts_) add(result.count, ways[to]);
      arcs_.for_each_predecessor(to, [&](Id from) { add(ways[from], ways[to]); });
      budget_.release(std::exchange(ways[to], {}).heap_bytes());
    });
    if (!conclude(result)) result.count = 0;
    return result;
  }

  template <class Visit>
  Summary list(Visit& visit) {
    sort_backwards(Ignore{});
    PathLister<P, CheapestPathGraph> lister(*this, budget_);
    for (Id start = 0; start < starts_ && is_solved(); ++start) {
      if (useful_[start] && !lister.list_from(start, visit)) break;
    }
    Summary summary;
    conclude(summary);
    return summary;
  }

  PathStates<State> states() {
    List<Id> ids(budget_);
    for (Id id = 0; id < search_.size() && is_solved(); ++id) {
      if (useful_[id]) ids.push(id);
    }
    std::sort(ids.begin(), ids.end(), [&](Id one, Id other) {
      return std::pair(search_.cost(one), one) < std::pair(search_.cost(other), other);
    });
    PathStates<State> result;
    if (detail::make_room(result.on_paths, ids.size(), budget_)) {
      for (const Id id : ids) {
        if (detail::reserve_owned(state(id), budget_)) result.on_paths.push_back(state(id));
      }
    }
    if (!conclude(result)) result.on_paths.clear();
    return result;
  }

  StateValue<P> state(Id id) const { return search_.state(id); }
  bool is_goal(Id id) const { return problem_.is_goal(state(id)); }

  template <class Visit>
  std::uint64_t for_each_move(Id from, const Visit& visit) const {
    return detail::for_each_weighted_move(
        problem_, state(from), [&](const auto& move, const State& next, CostOf<P> step) {
          const Id to = search_.find(next);
          if (to == no_id) reject_path();
          if (useful_[to] && add_costs(search_.cost(from), step) == search_.cost(to))
            visit(move, to);
        });
  }

 private:
  bool is_solved() const { return !goals_.empty() && !budget_.stopped(); }

  /// Goes on past the first goal for as long as states cost no more than it.
  void find_goals() {
    while (goals_.empty() || search_.has_state_at(search_.cost(goals_[0]))) {
      const Id from = search_.take_best();
      if (from == no_id) return;
      if (is_goal(from)) {
        goals_.push(from);
        continue;
      }
      search_.expand(from, [&](Id to, bool is_cheaper) {
        if (is_cheaper) arcs_.drop_arcs_to(to);
        arcs_.add_arc(from, to);
      });
    }
  }

  /// Kahn's algorithm: calls visit(id) for each useful state, after all that follow it on a path.
  template <class Visit>
  void sort_backwards(const Visit& visit) {
    Array<Id> unvisited_successors(is_solved() ? search_.size() : 0, budget_, Fill::dense_zeros);
    Id left = 0;
    for (Id to = 0; to < search_.size() && is_solved(); ++to) {
      if (!useful_[to]) continue;
      ++left;
      arcs_.for_each_predecessor(to, [&](Id from) { ++unvisited_successors[from]; });
    }
    List<Id> ready(budget_);
    for (const Id goal : goals_) ready.push(goal);
    for (; !ready.empty() && budget_.work(); --left) {
      const Id to = ready.back();
      ready.pop();
      visit(to);
      arcs_.for_each_predecessor(to, [&](Id from) {
        if (--unvisited_successors[from] == 0) ready.push(from);
      });
    }
    if (left != 0 && !budget_.stopped()) {
      throw std::domain_error(
          "fewest: a cycle of moves that cost 0 makes the cheapest paths infinitely many");
    }
  }

  bool conclude(Summary& summary) const {
    summary.states = search_.size();
    if (!is_solved()) {
      conclude_without_goal(summary, budget_);
      return false;
    }
    std::uint64_t length = 0;
    for (Id id = goals_[0]; search_.parent(id) != no_id; id = search_.parent(id)) ++length;
    conclude_solved(summary, length, first_part(search_.cost(goals_[0])));
    return true;
  }

  const P& problem_;
  Budget budget_;
  BestFirst<P, Order::cost> search_{problem_, budget_, Duplicates::spoil_answer};
  /// The starts have the first numbers.
  Id starts_ = search_.size();
  ReverseGraph arcs_{budget_};
  List<Id> goals_{budget_};
  Array<bool> useful_;
};

}  // namespace detail

/// How many paths have the least cost. Throws std::domain_error if they are infinitely many,
/// because one of them touches a cycle of moves that cost 0.
template <class P>
PathCount count_cheapest_paths(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal, detail::Costs::given>()) {
    return detail::CheapestPathGraph<P>(problem, options).count();
  } else {
    return {};
  }
}

/// `list_shortest_paths` for the paths that `count_cheapest_paths` counts.
template <class P, class Visit>
Summary list_cheapest_paths(const P& problem, Visit&& visit, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal, detail::Costs::given>()) {
    return detail::CheapestPathGraph<P>(problem, options).list(visit);
  } else {
    return {};
  }
}

/// The states that lie on some cheapest path, however many the paths are.
template <class P>
auto states_on_cheapest_paths(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal, detail::Costs::given>()) {
    return detail::CheapestPathGraph<P>(problem, options).states();
  } else {
    return PathStates<int>{};
  }
}

}  // namespace fewest
