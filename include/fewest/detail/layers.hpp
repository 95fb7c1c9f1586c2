// Breadth-first search, one layer at a time: the core of bfs, bidirectional_bfs and explore.
//
// States are numbered in the order in which a plain queue would find them. A batch of parents is
// expanded, and all of its successors are prefetched, before any is looked up. No parent is
// stored: a mark for each batch tells which few states to expand again to find one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "fewest/budget.hpp"
#include "fewest/detail/conclude.hpp"
#include "fewest/detail/storage.hpp"
#include "fewest/detail/visited.hpp"

namespace fewest::detail {

template <class P>
class Layers {
 public:
  using State = typename P::State;

  /// Without `keep_all`, a state is forgotten once it is expanded, and `trace` cannot be used.
  Layers(const P& problem, Budget& budget, bool keep_all)
      : problem_(problem), budget_(budget), keep_all_(keep_all), visited_(problem, budget, 1) {}

  /// Finds the next layer, or at first the starts, and calls is_wanted(state) on each new state.
  /// Stops at the first that is wanted. False unless the layer is complete and not empty.
  template <class IsWanted>
  bool advance(const IsWanted& is_wanted) {
    if (budget_.stopped()) return false;
    const std::uint64_t parents_end = queue_.size();
    std::uint64_t parent = layer_begin_;
    layer_begin_ = parents_end;
    if (parents_end == 0) {
      detail::for_each_start(problem_, [&](const State& state) { announce(state); });
      if (!admit(is_wanted)) return false;
    }
    while (parent < parents_end) {
      if (keep_all_ && !marks_.push({parent, queue_.size()})) return false;
      for (const std::uint64_t end = std::min(parent + batch_size, parents_end); parent < end;
           ++parent) {
        detail::for_each_move(problem_, queue_[parent],
                              [&](const auto& /*move*/, const State& next) { announce(next); });
      }
      if (!keep_all_) queue_.forget_before(parent);
      if (!admit(is_wanted)) return false;
    }
    return layer_size() != 0;
  }

  /// The number of the state at which `advance` stopped because it was wanted.
  std::optional<std::uint64_t> wanted() const { return wanted_; }
  std::uint64_t layer_size() const { return queue_.size() - layer_begin_; }
  std::uint64_t size() const { return queue_.size(); }
  const State& operator[](std::uint64_t number) const { return queue_[number]; }

  /// Appends a state and its ancestors, back to a start.
  [[nodiscard]] bool trace(std::uint64_t number, List<State>& backwards) const {
    for (std::uint64_t mark = marks_.size(); backwards.push(queue_[number]);) {
      while (mark > 0 && marks_[mark - 1].first_child > number) --mark;
      if (mark == 0) return true;
      number = first_parent(number, marks_[mark - 1].first_parent);
    }
    return false;
  }

 private:
  static constexpr std::uint64_t batch_size = 32;

  struct Arrival {
    State state;
    std::uint64_t key;
  };

  struct Mark {
    std::uint64_t first_parent;
    std::uint64_t first_child;
  };

  void announce(const State& state) {
    const std::uint64_t key = visited_.key(state);
    visited_.prefetch(key);
    arrivals_.push({state, key});
  }

  template <class IsWanted>
  bool admit(const IsWanted& is_wanted) {
    if (budget_.stopped()) return false;
    for (const Arrival& arrival : arrivals_) {
      if (!visited_.insert(arrival.state, arrival.key)) continue;
      if (!budget_.spend() || !queue_.push(arrival.state)) return false;
      if (is_wanted(arrival.state)) {
        wanted_ = queue_.size() - 1;
        return false;
      }
    }
    arrivals_.clear();
    return !budget_.stopped();
  }

  std::uint64_t first_parent(std::uint64_t child, std::uint64_t parent) const {
    for (; parent < child; ++parent) {
      bool leads_there = false;
      detail::for_each_move(problem_, queue_[parent], [&](const auto& /*move*/, const State& next) {
        leads_there = leads_there || detail::same_state(problem_, next, queue_[child]);
      });
      if (leads_there) return parent;
    }
    reject_path();
  }

  const P& problem_;
  Budget& budget_;
  bool keep_all_;
  VisitedSet<P> visited_;
  BlockList<State> queue_{budget_};
  List<Mark> marks_{budget_};
  List<Arrival> arrivals_{budget_};
  std::uint64_t layer_begin_ = 0;
  std::optional<std::uint64_t> wanted_;
};

}  // namespace fewest::detail
