#pragma once

#include "fewest/detail/language.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "fewest/detail/best_first.hpp"
#include "fewest/detail/check_problem.hpp"

namespace fewest {

/// The least cost from the starts to every state. It holds its own copy of the problem. Copies of
/// it share one table, which never changes, so any number of threads may read it.
template <class P>
class DistanceTable {
 public:
  using State = typename P::State;

  DistanceTable(P problem, const Options& options)
      : table_(std::make_shared<const Table>(std::move(problem), options)) {}

  /// Empty for a state that cannot be reached; after a stop, also for one whose cost is not proved.
  std::optional<std::uint64_t> cost(const State& state) const {
    const detail::Id id = find(state);
    return id == detail::no_id ? std::nullopt : std::optional(table_->search.cost(id));
  }

  /// A cheapest path to the state, as `dijkstra` would give it with that state as the goal.
  ResultOf<P> path_to(const State& state) const {
    ResultOf<P> result;
    result.states = states();
    const detail::Id id = find(state);
    const Options no_limits;
    Budget budget(no_limits);
    if (id == detail::no_id) {
      detail::conclude_without_goal(result, table_->budget);
    } else if (!table_->search.trace(id, result, budget)) {
      detail::conclude_without_goal(result, budget);
    }
    return result;
  }

  /// Calls visit(state, cost) for each state that has a cost, in the order in which they were
  /// found.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (detail::Id id = 0; id < table_->search.size(); ++id) {
      if (table_->is_proved(id)) visit(table_->search.state(id), table_->search.cost(id));
    }
  }

  /// How many states have a cost.
  std::uint64_t states() const { return table_->proved_states; }
  Stop stop() const { return table_->budget.stop(); }
  bool complete() const { return stop() == Stop::none; }

 private:
  struct Table {
    Table(P given, Options limits) : problem(std::move(given)), options(std::move(limits)) {
      for (detail::Id id = search.take_best(); id != detail::no_id; id = search.take_best()) {
        search.expand(id);
      }
      max_proved = (std::min)(budget.progress().lower_bound, options.max_cost);
      for (detail::Id id = 0; id < search.size(); ++id) proved_states += is_proved(id) ? 1 : 0;
    }

    /// Every cheaper state has been expanded, so no cheaper way to this one is left to find.
    bool is_proved(detail::Id id) const { return search.cost(id) <= max_proved; }

    P problem;
    Options options;
    Budget budget{options};
    detail::BestFirst<P, detail::Order::cost> search{problem, budget,
                                                     detail::Duplicates::spoil_answer};
    std::uint64_t max_proved = 0;
    std::uint64_t proved_states = 0;
  };

  detail::Id find(const State& state) const {
    const detail::Id id = table_->search.find(state);
    return id != detail::no_id && table_->is_proved(id) ? id : detail::no_id;
  }

  std::shared_ptr<const Table> table_;
};

/// Dijkstra's search without a goal. With Options::max_cost it finds the states within that cost.
/// It uses one thread.
template <class P>
auto distances(P problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::moves, detail::Costs::given>())
    return DistanceTable<P>(std::move(problem), options);
}

}  // namespace fewest
