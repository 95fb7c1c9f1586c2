// Lists the paths through an acyclic graph in which every move leads on to a goal, depth first. So
// no walk is ever in vain.
//
// The graph has state(id), is_goal(id), and for_each_move(id, visit), which calls visit(move, to)
// and returns the work that it did.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest::detail {

template <class P, class Graph>
class PathLister {
 public:
  using State = typename P::State;
  using Move = MoveOf<P>;

  PathLister(const Graph& graph, Budget& budget) : graph_(graph), budget_(budget) {}

  /// Calls visit(start, path) for each path from one start. False when the listing is over.
  template <class Visit>
  bool list_from(Id start, Visit& visit) {
    path_.clear();
    std::uint64_t work = 1;
    for (Id at = start; budget_.work(std::exchange(work, 1));) {
      if (!graph_.is_goal(at)) {
        work = push_choices(at);
      } else if (!show(graph_.state(start), visit)) {
        return false;
      }
      if (choices_.empty()) return !budget_.stopped();
      const Choice& choice = choices_.back();
      while (path_.size() > choice.depth) path_.pop_back();
      if (!detail::make_room(path_, path_.size() + 1, budget_)) break;
      at = choice.to;
      path_.push_back({*choice.move, graph_.state(at)});
      choices_.pop();
    }
    return false;
  }

 private:
  struct Choice {
    std::optional<Move> move;
    Id to;
    std::size_t depth;
  };

  template <class Visit>
  bool show(const State& start, Visit& visit) const {
    if constexpr (std::is_void_v<decltype(visit(start, path_))>) {
      visit(start, path_);
      return true;
    } else {
      return static_cast<bool>(visit(start, path_));
    }
  }

  /// The first move ends on top of the stack.
  std::uint64_t push_choices(Id from) {
    const std::size_t before = choices_.size();
    const std::uint64_t work = graph_.for_each_move(
        from, [&](const Move& move, Id to) { choices_.push({move, to, path_.size()}); });
    std::reverse(choices_.begin() + before, choices_.end());
    return work;
  }

  const Graph& graph_;
  Budget& budget_;
  List<Choice> choices_{budget_};
  Path<State, Move> path_;
};

}  // namespace fewest::detail
