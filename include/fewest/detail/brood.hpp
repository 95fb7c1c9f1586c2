// The successors of a run of states, on their way into the visited set.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "fewest/budget.hpp"
#include "fewest/detail/storage.hpp"
#include "fewest/detail/visited.hpp"
#include "fewest/problem.hpp"

namespace fewest::detail {

/// Enough parents to keep the memory busy, and few enough that their successors stay in the cache.
inline constexpr std::uint64_t batch_size = 64;

template <class P>
class alignas(cache_line) Brood {
 public:
  using State = typename P::State;

  struct Child {
    State state;
    std::uint64_t key;
  };

  Brood() = default;
  explicit Brood(Budget& budget)
      : children_(budget), by_owner_(budget), is_new_(budget), ends_(budget) {}

  const List<Child>& children() const { return children_; }
  void clear() { children_.clear(); }

  /// Calls produce(emit), and adds and prefetches each state that is emitted.
  template <class Produce>
  void gather(const VisitedSet<P>& visited, Produce&& produce) {
    children_.append([&](auto&& push) {
      produce([&](const State& state) {
        const std::uint64_t key = visited.key(state);
        visited.prefetch(key);
        push({state, key});
      });
    });
  }

  void gather_successors(const P& problem, const VisitedSet<P>& visited,
                         const BlockList<State>& parents, std::uint64_t begin, std::uint64_t end) {
    gather(visited, [&](auto&& emit) {
      for (std::uint64_t parent = begin; parent < end; ++parent) {
        detail::for_each_move(problem, parents[parent],
                              [&](const auto& /*move*/, const State& next) { emit(next); });
      }
    });
  }

  /// Adds the children to the set, and keeps those that are new.
  void admit(VisitedSet<P>& visited) {
    children_.keep_if(0, [&](const Child& child) { return visited.add(child.state, child.key); });
  }

  // With threads, `admit` is done in the four steps below.

  void drop_seen(const VisitedSet<P>& visited, std::size_t first) {
    children_.keep_if(
        first, [&](const Child& child) { return !visited.contains(child.state, child.key); });
  }

  /// A counting sort, which keeps the order within an owner.
  void sort_by_owner(const VisitedSet<P>& visited) {
    if (!by_owner_.resize(children_.size()) || !is_new_.resize(children_.size()) ||
        !ends_.resize(visited.owners())) {
      return;
    }
    std::fill(ends_.begin(), ends_.end(), 0);
    for (const Child& child : children_) ++ends_[visited.owner(child.key)];
    std::size_t begin = 0;
    for (std::size_t& end : ends_) begin += std::exchange(end, begin);
    for (const Child& child : children_) by_owner_[ends_[visited.owner(child.key)]++] = child;
  }

  FEWEST_FLATTEN void admit_for(unsigned owner, VisitedSet<P>& visited) {
    constexpr std::size_t lead = 16;
    const std::size_t begin = owner == 0 ? 0 : ends_[owner - 1];
    const std::size_t end = ends_[owner];
    for (std::size_t at = begin; at < std::min(begin + lead, end); ++at)
      visited.prefetch(by_owner_[at].key);
    for (std::size_t at = begin; at < end; ++at) {
      if (at + lead < end) visited.prefetch(by_owner_[at + lead].key);
      is_new_[at] = visited.add(by_owner_[at].state, by_owner_[at].key);
    }
  }

  void keep_admitted(const VisitedSet<P>& visited) {
    std::copy_backward(ends_.begin(), ends_.end() - 1, ends_.end());
    ends_[0] = 0;
    children_.keep_if(
        0, [&](const Child& child) { return is_new_[ends_[visited.owner(child.key)]++]; });
  }

 private:
  List<Child> children_;
  List<Child> by_owner_;
  /// For each of `by_owner_`.
  List<bool> is_new_;
  /// Where each owner's part of `by_owner_` ends.
  List<std::size_t> ends_;
};

}  // namespace fewest::detail
