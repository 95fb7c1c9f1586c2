// Breadth-first search from the starts and from the goals, a whole layer at a time, always on the
// side whose last layer is smaller. While the sides have no state in common, every solution is
// longer than their two depths together. So the first state in common lies on a shortest path.
#pragma once

#include "fewest/detail/language.hpp"

#include <algorithm>
#include <cstdint>

#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/layers.hpp"

namespace fewest {
namespace detail {

template <class P>
struct Reversed : SameStates<P> {
  using State = typename P::State;
  using Move = MoveOf<P>;
  using SameStates<P>::problem;

  void starts(auto&& emit) const { problem.goals(emit); }
  void successors(const State& state, auto&& emit) const { problem.predecessors(state, emit); }
  auto rank(const State& state) const
    requires Ranked<P>
  {
    return problem.rank(state);
  }
  auto rank_count() const
    requires Ranked<P>
  {
    return problem.rank_count();
  }
};

template <class P>
class Bidirectional {
 public:
  using State = typename P::State;

  Bidirectional(const P& problem, const Options& options) : problem_(problem), budget_(options) {}

  ResultOf<P> run() {
    std::uint64_t length = 0;
    if (advance(forward_, backward_) && advance(backward_, forward_)) {
      do {
        budget_.prove(++length);
      } while (forward_.layer_size() <= backward_.layer_size() ? advance(forward_, backward_)
                                                               : advance(backward_, forward_));
    }
    ResultOf<P> result;
    const bool met = forward_.wanted() || backward_.wanted();
    result.states = forward_.size() + backward_.size();
    if (met && (!keep_path_ || trace(result))) {
      conclude_solved(result, length, length);
    } else {
      conclude_without_goal(result, budget_);
    }
    return result;
  }

 private:
  static bool advance(auto& side, const auto& other) {
    return side.advance([&](const State& state) { return other.contains(state); });
  }

  /// The meeting state lies in the last layer of each side.
  bool trace(ResultOf<P>& result) {
    const State meeting =
        forward_.wanted() ? forward_[*forward_.wanted()] : backward_[*backward_.wanted()];
    List<State> backwards(budget_);
    if (!backward_.trace(backward_.last_number_of(meeting), backwards)) return false;
    std::reverse(backwards.begin(), backwards.end());
    backwards.pop();
    return forward_.trace(forward_.last_number_of(meeting), backwards) &&
           detail::recover_moves<false>(problem_, backwards, result, budget_);
  }

  const P& problem_;
  Reversed<P> reversed_{{problem_}};
  Budget budget_;
  bool keep_path_ = budget_.options().keep_path;
  Team team_{budget_.options().threads};
  HashAudit<P> audit_{problem_, budget_, Duplicates::spoil_answer};
  Layers<P> forward_{problem_, budget_, team_, audit_, keep_path_};
  Layers<Reversed<P>, HashAudit<P>> backward_{reversed_, budget_, team_, audit_, keep_path_};
};

}  // namespace detail

/// A path with the fewest moves, found from both ends: where states multiply with depth, it sees
/// about the square root of what `bfs` sees. The goals are those of `goals`; `is_goal` is not used.
template <class P>
ResultOf<P> bidirectional_bfs(const P& problem, const Options& options = {}) {
  if constexpr (!detail::check_problem<P, detail::Needs::moves>()) {
    return {};
  } else if constexpr (!Reversible<P>) {
    static_assert(Reversible<P>,
                  "fewest: bidirectional_bfs needs `void goals(auto&& emit) const` and "
                  "`void predecessors(State, auto&& emit) const`");
    return {};
  } else {
    return detail::Bidirectional<P>(problem, options).run();
  }
}

}  // namespace fewest
