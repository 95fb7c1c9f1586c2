#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "fewest/detail/diagnose.hpp"
#include "fewest/detail/numbered_layers.hpp"

namespace fewest {
namespace detail {

/// Marks the states that lie on a shortest path, from the goals back, and then walks depth first
/// through those alone. So no walk is ever in vain.
template <class P>
class PathLister {
 public:
  using State = typename P::State;
  using Move = typename P::Move;

  PathLister(const P& problem, const Options& options) : problem_(problem), budget_(options) {}

  template <class Visit>
  Summary run(Visit& visit) {
    if (layers_.reach_goals([](Id /*from*/, Id /*to*/) {}, [] {}) && mark_useful() &&
        detail::make_room(path_, layers_.depth(), budget_)) {
      for (Id start = 0; start < layers_.end(0); ++start) {
        if (useful_[start] && !list_from(start, visit)) break;
      }
    }
    Summary summary;
    layers_.conclude(summary, !useful_.empty() && !budget_.stopped());
    return summary;
  }

 private:
  struct Choice {
    std::optional<Move> move;
    Id to;
    std::size_t depth;
  };

  template <class OnMove>
  void for_each_useful_move(Id from, std::size_t depth, OnMove&& on_move) {
    detail::for_each_move(problem_, layers_.state(from), [&](const Move& move, const State& next) {
      const Id to = layers_.find(next);
      if (to == no_id) reject_path();
      if (to >= layers_.end(depth) && useful_[to]) on_move(move, to);
    });
  }

  bool mark_useful() {
    useful_ = Array<bool>(layers_.size(), budget_, Fill::dense_zeros);
    for (std::size_t depth = layers_.depth() + 1; depth-- > 0;) {
      for (Id id = layers_.begin(depth); id < layers_.end(depth); ++id) {
        if (!budget_.work()) return false;
        if (depth == layers_.depth()) {
          useful_[id] = problem_.is_goal(layers_.state(id));
        } else {
          for_each_useful_move(id, depth,
                               [&](const Move& /*move*/, Id /*to*/) { useful_[id] = true; });
        }
      }
    }
    return true;
  }

  /// False when the listing is over.
  template <class Visit>
  bool list_from(Id start, Visit& visit) {
    path_.clear();
    for (Id at = start; budget_.work();) {
      if (path_.size() < layers_.depth()) {
        offer_choices(at);
      } else if (!visit(layers_.state(start), std::as_const(path_))) {
        return false;
      }
      if (choices_.empty()) return !budget_.stopped();
      const Choice& choice = choices_.back();
      while (path_.size() > choice.depth) path_.pop_back();
      at = choice.to;
      path_.push_back({*choice.move, layers_.state(at)});
      choices_.pop();
    }
    return false;
  }

  /// The first move ends on top of the stack.
  void offer_choices(Id from) {
    const std::size_t before = choices_.size();
    for_each_useful_move(from, path_.size(),
                         [&](const Move& move, Id to) { choices_.push({move, to, path_.size()}); });
    std::reverse(choices_.begin() + before, choices_.end());
  }

  const P& problem_;
  Budget budget_;
  NumberedLayers<P> layers_{problem_, budget_};
  Array<bool> useful_;
  List<Choice> choices_{budget_};
  Path<State, Move> path_;
};

}  // namespace detail

/// Calls visit(start, path) for each path that `count_shortest_paths` counts, in the order in which
/// starts and moves are emitted, until it returns false. A limit that cuts the list short makes
/// the outcome `stopped`. It uses one thread.
template <class P, class Visit>
Summary list_shortest_paths(const P& problem, Visit&& visit, const Options& options = {}) {
  if constexpr (detail::check_problem<P>()) {
    return detail::PathLister<P>(problem, options).run(visit);
  } else {
    return {};
  }
}

}  // namespace fewest
