#pragma once

#include "fewest/detail/language.hpp"

#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/numbered_layers.hpp"
#include "fewest/detail/path_lister.hpp"

namespace fewest {
namespace detail {

/// The states and moves that lie on a path with the fewest moves.
template <class P>
class ShortestPathGraph {
 public:
  using State = typename P::State;

  ShortestPathGraph(const P& problem, const Options& options)
      : problem_(problem), budget_(options) {}

  template <class Visit>
  Summary list(Visit& visit) {
    if (layers_.reach_goals(Ignore{}, Ignore{}) && mark_useful()) {
      PathLister<P, ShortestPathGraph> lister(*this, budget_);
      for (Id start = 0; start < layers_.end(0); ++start) {
        if (useful_[start] && !lister.list_from(start, visit)) break;
      }
    }
    Summary summary;
    layers_.conclude(summary, !useful_.empty() && !budget_.stopped());
    return summary;
  }

  StateValue<P> state(Id id) const { return layers_.state(id); }
  bool is_goal(Id useful) const { return useful >= layers_.begin(layers_.depth()); }

  template <class Visit>
  std::uint64_t for_each_move(Id from, const Visit& visit) const {
    const Id next_layer = layers_.end_of_layer_with(from);
    return detail::for_each_move(problem_, state(from), [&](const auto& move, const State& next) {
      const Id to = layers_.find(next);
      if (to == no_id) reject_path();
      if (to >= next_layer && useful_[to]) visit(move, to);
    });
  }

 private:
  /// From the goals back.
  bool mark_useful() {
    useful_ = Array<bool>(layers_.size(), budget_, Fill::dense_zeros);
    std::uint64_t work = 1;
    for (Id id = layers_.size(); id-- > 0;) {
      if (!budget_.work(work)) return false;
      if (id >= layers_.begin(layers_.depth())) {
        useful_[id] = problem_.is_goal(state(id));
      } else {
        work = for_each_move(id, [&](const auto& /*move*/, Id /*to*/) { useful_[id] = true; });
      }
    }
    return true;
  }

  const P& problem_;
  Budget budget_;
  NumberedLayers<P> layers_{problem_, budget_};
  Array<bool> useful_;
};

}  // namespace detail

/// Calls visit(start, path) for each path that `count_shortest_paths` counts, in the order in which
/// starts and moves are emitted. It may return false to end the list. A limit that cuts the list
/// short makes the outcome `stopped`. It uses one thread.
template <class P, class Visit>
Summary list_shortest_paths(const P& problem, Visit&& visit, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal>()) {
    return detail::ShortestPathGraph<P>(problem, options).list(visit);
  } else {
    return {};
  }
}

}  // namespace fewest
