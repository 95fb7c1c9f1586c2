// Dijkstra's search for what the engine's does not do: a cost of two parts, of which the first can
// pass 2^64, and a count of the cheapest routes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>

#include "fewest/big_count.hpp"
#include "fewest/budget.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/state_index.hpp"
#include "jugs/solve.hpp"

namespace fewest::jugs {

/// `P` is an engine problem that emits a Move or a Leg, the next state and the water poured.
template <class P>
class Cheapest {
 public:
  Cheapest(const P& problem, const Question& question, const Options& options)
      : problem_(problem), question_(question), budget_(options) {}

  Solution run() {
    const Id goal = find_goal();
    Solution solution;
    if (goal != detail::no_id && budget_.options().keep_path) trace(goal, solution.route);
    if (budget_.stopped()) {
      return {Outcome::stopped, budget_.stop(), budget_.progress().lower_bound};
    }
    if (goal == detail::no_id) return solution;
    solution.outcome = Outcome::solved;
    solution.length = nodes_.data(goal).moves;
    solution.water = nodes_.data(goal).water;
    if (question_.count) solution.count = routes_to_goals_.to_string();
    return solution;
  }

 private:
  using Id = detail::Id;
  using State = typename P::State;

  /// A way to a state. In the queue `id` is the state's own number; in a node, its parent's.
  struct Way {
    auto cost() const { return std::tie(water, moves); }
    /// The heap's greatest is the cheapest, and of those the state that was found first.
    bool operator<(const Way& other) const {
      return std::tie(other.water, other.moves, other.id) < std::tie(water, moves, id);
    }

    Water water = 0;
    std::uint64_t moves = 0;
    Id id = detail::no_id;
  };

  Way extended(const Way& way, Leg leg, Water poured) const {
    const bool water_counts = question_.minimize == Minimize::water;
    return {water_counts ? way.water + poured : 0, way.moves + leg.length, way.id};
  }

  /// Every leg has a move, so all the cheapest ways to a state are known before it is taken.
  Id find_goal() {
    Id goal = detail::no_id;
    arrive(problem_.start(), {});
    while (!queue_.empty() && !budget_.stopped()) {
      std::pop_heap(queue_.begin(), queue_.end());
      const Way way = queue_.back();
      queue_.pop();
      if (goal != detail::no_id && (!question_.count || way.cost() != cost_of(goal))) break;
      if (way.cost() != cost_of(way.id)) continue;
      budget_.prove(static_cast<std::uint64_t>(std::min<Water>(way.water, unlimited)));
      const State& state = nodes_.state(way.id);
      if (problem_.is_goal(state)) {
        goal = std::min(goal, way.id);
        if (question_.count) routes_to_goals_ += routes_[way.id];
      } else if (goal == detail::no_id) {
        problem_.successors(state, [&](auto leg, const State& next, Water poured) {
          arrive(next, extended(way, Leg{leg}, poured));
        });
      }
    }
    return goal;
  }

  void arrive(const State& state, const Way& way) {
    const auto [id, is_new] = nodes_.insert(state, detail::hash_of(problem_, state));
    if (id == detail::no_id || !budget_.spend(is_new ? 1 : 0)) return;
    const bool is_cheaper = is_new || way.cost() < cost_of(id);
    if (is_cheaper) {
      nodes_.data(id) = way;
      if (!queue_.push({way.water, way.moves, id})) return;
      std::push_heap(queue_.begin(), queue_.end());
    }
    if (question_.count && way.cost() == cost_of(id)) count_routes(way.id, id, is_cheaper);
  }

  void count_routes(Id from, Id to, bool afresh) {
    if (to == routes_.size() && !routes_.push({})) return;
    BigCount& routes = routes_[to];
    budget_.release(routes.heap_bytes());
    if (afresh) routes = 0;
    routes += from == detail::no_id ? BigCount(1) : routes_[from];
    std::ignore = budget_.reserve(routes.heap_bytes());
  }

  void trace(Id id, Route& route) {
    for (; nodes_.data(id).id != detail::no_id; id = nodes_.data(id).id) {
      if (!detail::make_room(route, route.size() + 1, budget_)) return;
      route.push_back(last_leg_to(id));
    }
    std::reverse(route.begin(), route.end());
  }

  Leg last_leg_to(Id id) const {
    const auto& parent = nodes_.data(id).id;
    Leg found;
    problem_.successors(nodes_.state(parent), [&](auto leg, const State& next, Water poured) {
      const Way way = extended(nodes_.data(parent), Leg{leg}, poured);
      if (next == nodes_.state(id) && way.cost() == cost_of(id)) found = Leg{leg};
    });
    return found;
  }

  auto cost_of(Id id) const { return nodes_.data(id).cost(); }

  const P& problem_;
  const Question& question_;
  Budget budget_;
  detail::StateIndex<P, Way> nodes_{problem_, budget_};
  detail::List<Way> queue_{budget_};
  /// For each state, how many of the cheapest known routes lead there.
  detail::BlockList<BigCount> routes_{budget_};
  BigCount routes_to_goals_;
};

}  // namespace fewest::jugs
