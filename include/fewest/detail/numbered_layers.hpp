// A breadth-first search that tells of every move between two layers, not only of new states.
// Counting and listing the shortest paths are built on it.
#pragma once

#include <algorithm>
#include <cstddef>

#include "fewest/budget.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/hash_audit.hpp"
#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

template <class P>
class NumberedLayers {
 public:
  using State = typename P::State;

  NumberedLayers(const P& problem, Budget& budget) : problem_(problem), budget_(budget) {
    detail::for_each_start(problem, [&](const State& state) { number(state); });
  }

  /// Goes on to the first layer that holds a goal, and completes it. Calls on_move(from, to) for
  /// each move into a new layer, and then on_layer(). False where there is none, or at a limit.
  template <class OnMove, class OnLayer>
  bool reach_goals(OnMove&& on_move, OnLayer&& on_layer) {
    while (!budget_.stopped() && begin(depth()) != size() && !has_goal()) {
      const Id parents_begin = begin(depth());
      const Id parents_end = size();
      if (!ends_.push(parents_end)) break;
      budget_.prove(depth());
      std::uint64_t work = 1;
      for (Id from = parents_begin; from < parents_end && budget_.work(work); ++from) {
        work = detail::for_each_move(problem_, state(from),
                                     [&](const auto& /*move*/, const State& next) {
                                       const Id to = number(next);
                                       if (to != no_id && to >= parents_end) on_move(from, to);
                                     });
      }
      on_layer();
    }
    return !budget_.stopped() && begin(depth()) != size();
  }

  void conclude(Summary& summary, bool solved) const {
    summary.states = size();
    if (solved) {
      conclude_solved(summary, depth(), depth());
    } else {
      conclude_without_goal(summary, budget_);
    }
  }

  /// Of the last layer.
  std::size_t depth() const { return ends_.size(); }
  Id begin(std::size_t layer) const { return layer == 0 ? 0 : ends_[layer - 1]; }
  Id end(std::size_t layer) const { return layer == depth() ? size() : ends_[layer]; }
  /// The state must not be in the last layer.
  Id end_of_layer_with(Id id) const { return *std::upper_bound(ends_.begin(), ends_.end(), id); }
  Id size() const { return index_.size(); }
  StateValue<P> state(Id id) const { return index_.state(id); }
  Id find(const State& sought) const { return index_.find(sought); }

 private:
  Id number(const State& found) {
    const auto [id, is_new] = index_.insert(found);
    if (is_new) audit_.observe(found, index_.evidence());
    return !is_new || budget_.spend() ? id : no_id;
  }

  bool has_goal() const {
    for (Id id = begin(depth()); id < size(); ++id) {
      if (problem_.is_goal(state(id))) return true;
    }
    return false;
  }

  const P& problem_;
  Budget& budget_;
  StateIndex<P> index_{problem_, budget_};
  HashAudit<P> audit_{problem_, budget_, Duplicates::spoil_answer};
  List<Id> ends_{budget_};
};

}  // namespace fewest::detail
