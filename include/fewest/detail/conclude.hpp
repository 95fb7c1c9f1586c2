// The end of a search: from a budget and a chain of states to a result.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include "fewest/budget.hpp"
#include "fewest/detail/identity.hpp"
#include "fewest/detail/moves.hpp"
#include "fewest/detail/owned_bytes.hpp"
#include "fewest/detail/storage.hpp"
#include "fewest/result.hpp"

namespace fewest::detail {

/// Without a goal, the search was either stopped or exhaustive.
inline void conclude_without_goal(Summary& summary, const Budget& budget) {
  summary.stop = budget.stop();
  summary.outcome = budget.stopped() ? Outcome::stopped : Outcome::unsolvable;
  summary.lower_bound = budget.progress().lower_bound;
}

inline void conclude_solved(Summary& summary, std::uint64_t length, std::uint64_t cost) {
  summary.outcome = Outcome::solved;
  summary.length = length;
  summary.cost = summary.lower_bound = cost;
}

/// Makes room in a vector that the caller of the search will keep.
template <class T>
[[nodiscard]] bool make_room(std::vector<T>& list, std::size_t size, Budget& budget) {
  const std::size_t before = list.capacity();
  if (size <= before) return true;
  size = (std::max)(size, 2 * before);
  if (!budget.reserve(std::uint64_t{size} * sizeof(T))) return false;
  list.reserve(size);
  budget.release(std::uint64_t{before} * sizeof(T));
  return true;
}

[[nodiscard]] inline bool add_layer(Exploration& found, std::uint64_t states, Budget& budget) {
  if (!make_room(found.layers, found.layers.size() + 1, budget)) return false;
  found.add_layer(states);
  return true;
}

/// Calls a visitor of `explore`, which may return false to stop. Any other result is passed over.
template <class Visit, class State>
bool visit_state(Visit& visit, const State& state, std::uint64_t depth, Budget& budget) {
  if constexpr (std::is_same_v<decltype(visit(state, depth)), bool>) {
    return visit(state, depth) || budget.halt(Stop::cancelled);
  } else {
    visit(state, depth);
    return true;
  }
}

[[noreturn]] inline void reject_path() {
  throw std::logic_error(
      "fewest: a move on the path is not among the successors; they must be the same on every "
      "call, and agree with predecessors and rank");
}

template <class P>
bool leads_to(const P& problem, const typename P::State& from, const typename P::State& to) {
  bool leads = false;
  detail::for_each_move(problem, from, [&](const auto& /*move*/, const auto& next) {
    leads = leads || detail::same_state(problem, next, to);
  });
  return leads;
}

/// The first move from one state to the other, and its cost; if ByCost, the first of the cheapest.
template <bool ByCost, class P>
std::pair<MoveOf<P>, CostOf<P>> move_between(const P& problem, const typename P::State& from,
                                             const typename P::State& to) {
  std::optional<MoveOf<P>> best;
  CostOf<P> least{};
  const auto consider = [&](const auto& move, const auto& next, CostOf<P> cost = {}) {
    if ((best && cost >= least) || !detail::same_state(problem, next, to)) return;
    best.emplace(move);
    least = cost;
  };
  if constexpr (ByCost) {
    detail::for_each_weighted_move(problem, from, consider);
  } else {
    detail::for_each_move(problem, from, consider);
  }
  if (!best) reject_path();
  return {*best, least};
}

/// Sets the start, goal and path of `result` from every state on the way, the goal first.
template <bool ByCost, class P>
[[nodiscard]] bool recover_moves(const P& problem, const List<typename P::State>& backwards,
                                 ResultOf<P>& result, Budget& budget) {
  const std::size_t length = backwards.size() - 1;
  std::uint64_t owned = 0;
  for (const auto& state : backwards) owned += detail::owned_bytes(state);
  // Each state is held twice by now: in `backwards` and in the path.
  if ((owned != 0 && !budget.reserve(2 * owned)) || !detail::make_room(result.path, length, budget))
    return false;
  for (std::size_t at = length; at > 0; --at) {
    const auto& next = backwards[at - 1];
    result.path.push_back({detail::move_between<ByCost>(problem, backwards[at], next).first, next});
  }
  result.start = backwards[length];
  result.goal = backwards[0];
  return true;
}

/// Makes `result` the solution that ends at the node `goal` of a tree with state(id) and
/// parent(id).
template <class P, class Tree>
[[nodiscard]] bool conclude_by_parents(const P& problem, Id goal, std::uint64_t cost,
                                       const Tree& tree, ResultOf<P>& result, Budget& budget) {
  const bool keep_path = budget.options().keep_path;
  List<typename P::State> backwards(budget);
  std::uint64_t states = 0;
  for (Id id = goal; id != no_id; id = tree.parent(id), ++states) {
    if (keep_path && !backwards.push(tree.state(id))) return false;
  }
  if (keep_path && !detail::recover_moves<true>(problem, backwards, result, budget)) return false;
  result.goal = tree.state(goal);
  conclude_solved(result, states - 1, cost);
  return true;
}

}  // namespace fewest::detail
